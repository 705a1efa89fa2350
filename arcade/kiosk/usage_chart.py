"""The last two weeks of use, as a bar for each day with a band for each game."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import Any

from arcade.core.colour import BLACK, WHITE, faded, rgb, tinted
from arcade.core.days import day_number
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard.usage import UsageRow
from arcade.stage.game import Game
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, RIGHT, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

DAYS = 14
_COLOURS = tuple(map(rgb, (0x8FE85A, 0xFFB534, 0x5AB4FF, 0xFF8AD0, 0xFFFFFF)))


class Measure(StrEnum):
    VISITS = auto()
    MINUTES = auto()
    PLAYS = auto()


MEASURE_NAMES = {Measure.VISITS: mark("Visits"), Measure.MINUTES: mark("Minutes"), Measure.PLAYS: mark("Plays")}


def usage_chart(
    kit: Kit, rect: Rect, rows: Sequence[UsageRow], games: Mapping[str, Game[Any]], today: date, measure: Measure
) -> list[Widget]:
    """The legend lists the games in the order of their bands, so colour is not the only clue."""
    days = [day_number(today - timedelta(days=n)) for n in reversed(range(DAYS))]
    seconds_or_counts: Counter[tuple[int, str]] = Counter()
    for row in rows:
        seconds_or_counts[row.day or days[-1], row.game] += (
            row.seconds if measure is Measure.MINUTES else getattr(row, measure)
        )
    unit = 60 if measure is Measure.MINUTES else 1
    bars = [[seconds_or_counts[day, game] / unit for game in games] for day in days]
    if not any(map(any, bars)):
        return [kit.message("chart", rect, "calendar", kit.translate("Nobody has played in the last two weeks."))]
    legend_height = min(kit.px(20) * len(games), rect.h * 0.34)
    heading, plot, legend = layout.rows(rect, min(kit.px(24), rect.h * 0.12), FILL, legend_height, gap=kit.px(2))
    words = kit.translate("{measure} in the last two weeks").format(measure=kit.translate(MEASURE_NAMES[measure]))
    lines = layout.rows(legend, *[FILL] * len(games))[::-1]
    return [
        kit.label("measure", heading, words, TextSize.SMALL + 1, kit.theme.ink),
        Widget("chart", plot, _plot(kit, plot, days, bars), text=" ".join(str(round(sum(bar))) for bar in bars)),
        *(_legend(kit, lines[n], n, game, sum(bar[n] for bar in bars)) for n, game in enumerate(games.values())),
    ]


def _plot(kit: Kit, rect: Rect, days: Sequence[int], bars: Sequence[Sequence[float]]) -> tuple[Shape, ...]:
    top, soft = _round_up(max(map(sum, bars))), kit.theme.soft_ink
    body, dates = layout.rows(rect.inset(kit.px(6), kit.px(3)), kit.px(8), FILL, kit.px(18))[1:]
    scale, field = layout.columns(body, kit.text_width(kit.number(top), TextSize.SMALL), FILL, gap=kit.px(5))
    shapes: list[Shape] = [kit.well(rect)]
    for value in (0, top // 2, top):
        y = round(field.bottom - field.h * value / top)
        label = Rect(scale.x, y - kit.px(8), scale.w, kit.px(16))
        shapes.append(Box(Rect(field.x, y, field.w, 1), 0, faded(WHITE, 0.14 if value else 0.4)))
        shapes.append(kit.text(label, kit.number(value), TextSize.SMALL, soft, RIGHT))
    columns = layout.columns(field, *[FILL] * DAYS)
    every = 1 if columns[0].w >= kit.text_width("00", TextSize.SMALL) + kit.px(3) else 2
    for n, (day, bar, column) in enumerate(zip(days, bars, columns, strict=True)):
        bottom: float = field.bottom
        for game, amount in enumerate(bar):
            if height := field.h * amount / top:
                band = Rect(column.x, bottom - height, column.w, max(1, height - 1)).inset(column.w * 0.14, 0)
                colour = _COLOURS[game % len(_COLOURS)]
                shapes.append(Box(band.snapped(), min(kit.px(2), band.h / 2), colour, tinted(colour, BLACK, 0.22)))
                bottom -= height
        if (DAYS - 1 - n) % every == 0:
            label = Rect(column.x, dates.y, column.w, dates.h).inset(-kit.px(4), 0)
            shapes.append(
                kit.text(label, str(day % 100), TextSize.SMALL, kit.theme.accent if day == days[-1] else soft, CENTRE)
            )
    return tuple(shapes)


def _legend(kit: Kit, rect: Rect, index: int, game: Game[Any], total: float) -> Widget:
    title, amount = kit.translate(game.title), kit.number(round(total))
    swatch, name, number = layout.columns(rect.inset(kit.px(6), 0), kit.px(11), FILL, kit.px(60), gap=kit.px(7))
    face = (
        Box(layout.centred(swatch, swatch.w, swatch.w), kit.px(2), _COLOURS[index % len(_COLOURS)]),
        kit.text(name, title, TextSize.SMALL + 1),
        kit.text(number, amount, TextSize.SMALL + 1, kit.theme.accent, RIGHT),
    )
    return Widget(f"total_{game.id}", rect, face, text=f"{title}: {amount}")


def _round_up(value: float) -> int:
    """Returns a round number for the top of the scale, whose half is whole too."""
    power: int = 10 ** int(math.log10(max(1, value)))
    return next(step * power for step in (2, 4, 6, 8, 10) if step * power >= value)
