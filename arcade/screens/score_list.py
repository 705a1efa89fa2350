"""A board's rows, with medals, the player's own place, and new scores arriving."""

from functools import lru_cache

from msgspec.structs import replace

from arcade.core.boards import Board
from arcade.core.colour import BLACK, WHITE, faded, rgb
from arcade.core.easing import clamp, overshoot
from arcade.core.geometry import Rect
from arcade.leaderboard.protocol import TOP
from arcade.leaderboard.table import Row, Table
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, RIGHT, Box, Icon, Shape, Text
from arcade.ui.theme import Palette, Screen, TextSize
from arcade.ui.widgets import Widget

ARRIVAL_SECONDS, STAGGER_SECONDS = 0.3, 0.025
MAX_SCORE_LENGTH = 12
_MEDALS = ((rgb(0xFFE58A), rgb(0xF0A020)), (rgb(0xFFFFFF), rgb(0xA9B4C8)), (rgb(0xF7BD8F), rgb(0xC06C32)))
_ON_MEDAL = rgb(0x3A2300)


class ScoreList:
    def __init__(self) -> None:
        self._table = Table(())
        self._ages: dict[tuple[str, str], float] = {}

    @property
    def in_motion(self) -> bool:
        return any(age < ARRIVAL_SECONDS for age in self._ages.values())

    def clear(self) -> None:
        self._ages = {}

    def update(self, dt: float, table: Table, *, reduced_motion: bool) -> None:
        self._table, keys = table, [(row.name, row.score) for row in self._rows()]
        self._ages = {
            key: ARRIVAL_SECONDS if reduced_motion else self._ages.get(key, -STAGGER_SECONDS * n) + dt
            for n, key in enumerate(keys)
        }

    def widgets(self, screen: Screen, palette: Palette, room: Rect, board: Board) -> list[Widget]:
        own, top, rows = self._table.own, len(self._table.entries), self._rows()
        below = len(rows) - top
        leap = screen.gap if below and rows[top].rank > TOP + 1 else 0
        places = room._replace(h=room.h - leap).rows(TOP + below, screen.px(3))
        places = [place.moved(0, leap * (n >= TOP)).snapped() for n, place in enumerate(places)]
        result = [_free_place(screen, palette, n + 1, places[n]) for n in range(top, TOP)]
        for row, place in zip(rows, places[:top] + places[TOP:], strict=True):
            is_own = own is not None and own.rank == row.rank
            arrived = clamp(self._ages.get((row.name, row.score), 0.0) / ARRIVAL_SECONDS)
            widget = _row(screen, palette, place, board, row, is_own)
            result.append(widgets.arriving(widget, screen.px(12) * (1 - overshoot(arrived)), clamp(2 * arrived)))
        return result

    def _rows(self) -> list[Row]:
        own = self._table.own
        return [*self._table.entries, *(row for row in (own.neighbours if own else ()) if row.rank > TOP)]


@lru_cache(maxsize=32)
def _free_place(screen: Screen, palette: Palette, rank: int, rect: Rect) -> Widget:
    number = Text(
        _cells(screen, rect, rank)[0], str(rank), screen.px(TextSize.SMALL + 1), faded(palette.soft_ink, 0.45)
    )
    return Widget(f"free{rank}", rect, (Box(rect, screen.px(8), faded(BLACK, 0.16)), number))


@lru_cache(maxsize=32)
def _row(screen: Screen, palette: Palette, rect: Rect, board: Board, row: Row, is_own: bool) -> Widget:
    px, score = screen.px, board.readable(int(row.score))
    score = score if len(score) <= MAX_SCORE_LENGTH else score[:MAX_SCORE_LENGTH] + "…"
    badge, name, amount = _cells(screen, rect, row.rank)
    size = min(px(TextSize.HEADING), max(px(TextSize.SMALL + 1), round(rect.h * 0.5)))
    face: list[Shape] = [Box(rect, px(8), faded(WHITE, 0.08))]
    if is_own:
        face = [Box(rect, px(8), faded(palette.accent, 0.2), None, px(1.5), palette.accent)]
        pointer, name = name.cut_left(size * 0.8, px(3))
        face.append(Icon(Rect.around(pointer.centre, pointer.w, pointer.w), "play", palette.accent))
    if has_medal := row.rank <= len(_MEDALS):
        side = min(rect.h - px(4), badge.w - px(6))
        face.append(Box(Rect.around(badge.centre, side, side).snapped(), side, *_MEDALS[row.rank - 1]))
    face += [
        Text(
            badge, str(row.rank), px(TextSize.SMALL + 1), _ON_MEDAL if has_medal else palette.soft_ink, bold=has_medal
        ),
        Text(name, row.name, size, palette.ink, align=LEFT),
        Text(amount, score, size, palette.accent, align=RIGHT, bold=True),
    ]
    widget = Widget(f"rank{row.rank}", rect, tuple(face), text=f"{row.name} {score}")
    return replace(widget, text=f"› {widget.text}") if is_own else widget


def _cells(screen: Screen, rect: Rect, rank: int) -> tuple[Rect, Rect, Rect]:
    badge, rest = rect.cut_left(screen.px(max(36, 10 + 9 * len(str(rank)))), screen.px(4))
    return badge, *rest._replace(w=rest.w - screen.px(10)).cut_left(rest.w * 0.58, screen.px(4))
