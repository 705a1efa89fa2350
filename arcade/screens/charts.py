"""The two charts of the records page: bars for recent games, and an area for an amount over time."""

import time
from collections.abc import Callable, Sequence

import numpy as np

from arcade.core.colour import WHITE, faded, tinted
from arcade.core.geometry import Rect
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.numbers import with_local_marks
from arcade.ui.shapes import CENTRE, LEFT, RIGHT, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.records import RESULTS_KEPT, Sample

MIN_BARS = 6
GRID_LINES = 3


def bar_chart(kit: Kit, id: str, rect: Rect, title: str, values: Sequence[int]) -> Widget:
    """The best game's bar is the brightest, and a line marks the average. A few bars show their values instead."""
    if not values:
        return _empty(kit, id, rect, title, has_bars=True)
    best, mean, accent = max(values), sum(values) / len(values), kit.theme.accent
    summary = kit.translate("Best {best} · Average {mean}").format(best=kit.number(best), mean=kit.number(round(mean)))
    ends = (
        kit.translate("Earlier"),
        kit.translate("Latest") if len(values) >= MIN_BARS else kit.translate("Still to play"),
    )
    face, plot = _frame(kit, rect, title, summary, ends)
    count = min(RESULTS_KEPT, max(MIN_BARS, len(values)))
    is_labelled = count == MIN_BARS and kit.text_width(kit.number(best), TextSize.SMALL) <= plot.w / count
    label_height = kit.px(16) if is_labelled else 0
    _, plot = layout.rows(plot, label_height, FILL)
    places = layout.columns(plot, *[FILL] * count, gap=max(1, plot.w // count // 5))
    face += _unplayed(kit, places[len(values) :])
    for value, place in zip(values, places, strict=False):
        height = max(kit.px(2), round(plot.h * value / max(1, best)))
        top = tinted(accent, WHITE, 0.55) if value == best else faded(accent, 0.85)
        face.append(Box(place._replace(y=plot.bottom - height, h=height), kit.px(2), top, faded(accent, 0.4)))
        if is_labelled:
            label = Rect.around(
                (place.centre[0], plot.bottom - height - label_height / 2), plot.w / count, label_height
            )
            face.append(kit.text(label, kit.number(value), TextSize.SMALL, align=CENTRE))
    average = plot._replace(y=round(plot.bottom - plot.h * mean / max(1, best)), h=kit.px(1))
    if not is_labelled:
        face.append(Box(average, 0, faded(WHITE, 0.6)))
    return Widget(id, rect, tuple(face), text=f"{title} · {summary}")


def curve_chart(
    kit: Kit, id: str, rect: Rect, title: str, samples: Sequence[Sample], latest: int, readable: Callable[[int], str]
) -> Widget:
    """The height is the logarithm of the amount, so each line of the grid is a power of ten."""
    if len(samples) < 2:
        return _empty(kit, id, rect, title)
    times, heights = np.array(samples).T
    low = int(heights.min())
    step = max(1, int(np.ceil((heights.max() - low) / GRID_LINES)))
    pattern = "%H:%M" if times[-1] - times[0] < 86400 else "%Y-%m-%d"
    first, last = (time.strftime(pattern, time.localtime(each)) for each in (times[0], times[-1]))
    total = with_local_marks(readable(latest), kit.translate)
    face, plot = _frame(kit, rect, title, total, (first, last))
    accent, width = kit.theme.accent, kit.px(2)
    columns = np.interp(np.linspace(times[0], times[-1], max(2, int(plot.w // width))), times, heights)
    tops = np.round(plot.bottom - plot.h * (columns - low) / (step * GRID_LINES)).tolist()
    for n, top in enumerate(tops):
        column, rise = Rect(plot.x + n * width, top, width, plot.bottom - top), abs(tops[max(0, n - 1)] - top)
        fill = faded(accent, 0.06 + 0.45 * column.h / plot.h)
        face += [Box(column, 0, fill, faded(accent, 0.06)), Box(column._replace(y=top - 1, h=width + rise), 0, accent)]
    for line, place in enumerate(reversed(layout.rows(plot, *[FILL] * GRID_LINES)), start=1):
        mark = place._replace(h=kit.px(16))
        amount = with_local_marks(readable(10 ** (low + line * step)), kit.translate)
        face.append(kit.text(mark, amount, TextSize.SMALL, kit.theme.soft_ink))
    return Widget(id, rect, tuple(face), text=f"{title} · {total}")


def _frame(kit: Kit, rect: Rect, title: str, summary: str, ends: tuple[str, str]) -> tuple[list[Shape], Rect]:
    """Returns a chart's titles and grid, and the room for its plot."""
    head, plot, foot = layout.rows(rect.inset(kit.px(12), kit.px(6)), kit.px(24), FILL, kit.px(17), gap=kit.px(3))
    name, figures = layout.columns(head, min(kit.text_width(title, bold=True), head.w * 0.45), FILL, gap=kit.gap)
    soft = kit.theme.soft_ink
    return [
        kit.well(rect),
        *(Box(place._replace(h=1), 0, faded(WHITE, 0.1)) for place in layout.rows(plot, *[FILL] * GRID_LINES)),
        Box(plot._replace(y=plot.bottom, h=1), 0, faded(WHITE, 0.3)),
        kit.text(name, title, bold=True),
        kit.text(figures, summary, TextSize.SMALL + 1, kit.theme.accent, RIGHT),
        *(kit.text(foot, text, TextSize.SMALL, soft, align) for text, align in zip(ends, (LEFT, RIGHT), strict=True)),
    ], plot


def _unplayed(kit: Kit, places: Sequence[Rect]) -> list[Shape]:
    """Faint places stand for the games to come."""
    return [Box(place, kit.px(2), faded(WHITE, 0.0), faded(WHITE, 0.08)) for place in places]


def _empty(kit: Kit, id: str, rect: Rect, title: str, *, has_bars: bool = False) -> Widget:
    face, plot = _frame(kit, rect, title, "", ("", ""))
    words = kit.translate("Play, and this chart will fill in.")
    if has_bars:
        face += _unplayed(kit, layout.columns(plot, *[FILL] * MIN_BARS, gap=plot.w // MIN_BARS // 5))
    return Widget(id, rect, (*face, kit.text(plot, words, colour=kit.theme.soft_ink, align=CENTRE)), text=title)
