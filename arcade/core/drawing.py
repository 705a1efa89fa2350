"""An icon as a value: strokes and fills on a square of 24 units, with y pointing down.

A game defines its own icons in its own folder, and uses them wherever a shared icon's name can stand:

    ACORN = drawing(disc(12, 14, 7), without(stroke(3, 11, 21, 11, width=1)), stroke(12, 7, 13, 3))
"""

import math
from typing import NamedTuple

from msgspec import Struct

from arcade.core.geometry import Point

GRID = 24


class Mark(NamedTuple):
    """A line through the points, thickened all round by the radius."""

    points: tuple[Point, ...]
    radius: float
    filled: bool = False
    erases: bool = False


class Drawing(Struct, frozen=True, cache_hash=True):
    """An icon in one colour. Its marks are applied in order."""

    marks: tuple[Mark, ...]


IconSource = Drawing | str
"""A drawing, or the name of a shared one in `arcade.ui.icons.ICONS`."""


def drawing(*marks: Mark) -> Drawing:
    return Drawing(marks)


def stroke(*xy: float, width: float = 2.4) -> Mark:
    return Mark(tuple(zip(xy[::2], xy[1::2], strict=True)), width / 2)


def fill(*xy: float, rounding: float = 0.8) -> Mark:
    return stroke(*xy, *xy[:2], width=2 * rounding)._replace(filled=True)


def disc(x: float, y: float, radius: float) -> Mark:
    return stroke(x, y, x, y, width=2 * radius)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360, width: float = 2.4) -> Mark:
    """The angles are in degrees, clockwise from twelve o'clock."""
    turns = [math.radians(start + (end - start) * n / 24) for n in range(25)]
    return Mark(tuple((x + radius * math.sin(t), y - radius * math.cos(t)) for t in turns), width / 2)


def star(tips: int, outer: float, inner: float, rounding: float, centre: Point = (12, 12)) -> Mark:
    x, y = centre
    corners = [(math.pi * n / tips, inner if n % 2 else outer) for n in range(2 * tips + 1)]
    return Mark(tuple((x + r * math.sin(t), y - r * math.cos(t)) for t, r in corners), rounding, filled=True)


def without(mark: Mark) -> Mark:
    """The mark as a hole in the marks before it."""
    return mark._replace(erases=True)
