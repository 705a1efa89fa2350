"""Divides a rectangle into rows, columns or a grid. Sizes are in pixels, and every edge lands on a whole one."""

import math
from collections.abc import Sequence

from msgspec import Struct

from arcade.core.geometry import Rect


class Share(Struct, frozen=True):
    """A size that takes its part, by weight, of what the fixed sizes leave."""

    weight: float


FILL = Share(1)
Length = float | Share


def rows(rect: Rect, *heights: Length, gap: float = 0) -> list[Rect]:
    """A height of 0 takes no gap either. Where the fixed heights do not fit, they all shrink alike."""
    return [Rect(rect.x, rect.y + start, rect.w, size).snapped() for start, size in _spans(rect.h, heights, gap)]


def columns(rect: Rect, *widths: Length, gap: float = 0) -> list[Rect]:
    """This is `rows`, from left to right."""
    return [Rect(rect.x + start, rect.y, size, rect.h).snapped() for start, size in _spans(rect.w, widths, gap)]


def grid(rect: Rect, count: int, across: int, gap: float = 0) -> list[Rect]:
    """Equal cells that fill the rectangle, row by row."""
    lines = rows(rect, *[FILL] * math.ceil(count / across), gap=gap)
    return [cell for line in lines for cell in columns(line, *[FILL] * across, gap=gap)][:count]


def centred(rect: Rect, width: float, height: float) -> Rect:
    """A rectangle of at most this size, in the middle of the other."""
    return Rect.around(rect.centre, max(0, min(width, rect.w)), max(0, min(height, rect.h))).snapped()


def _spans(length: float, sizes: Sequence[Length], gap: float) -> list[tuple[float, float]]:
    length = max(0, length)
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    needed = fixed + gap * max(0, len(sizes) - sizes.count(0) - 1)
    scale, spare = length / needed if needed > length else 1, max(0, length - needed)
    spans, start = [], 0.0
    for size in sizes:
        pixels = spare * size.weight / weights if isinstance(size, Share) else size * scale
        spans.append((min(start, length), pixels))
        if size != 0:
            start += pixels + gap * scale
    return spans
