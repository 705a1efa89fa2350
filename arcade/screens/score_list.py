"""A board's rows, with medals, dates, the player's own place, and new scores arriving."""

from arcade.core.boards import Board
from arcade.core.colour import faded, rgb
from arcade.core.easing import clamp, overshoot
from arcade.core.geometry import Rect
from arcade.leaderboard.protocol import TOP
from arcade.leaderboard.score_file import UNSIGNED
from arcade.leaderboard.table import Row, Table
from arcade.ui import layout, widgets
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.numbers import short_date, with_local_marks
from arcade.ui.shapes import CENTRE, RIGHT, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

ARRIVAL_SECONDS, STAGGER_SECONDS = 0.3, 0.025
MAX_SCORE_LENGTH = 13
ROW_HEIGHT, MIN_ROW_HEIGHT, ROW_GAP = 38, 30, 4
_MEDALS = ((rgb(0xFFE58A), rgb(0xF0A020)), (rgb(0xFFFFFF), rgb(0xA9B4C8)), (rgb(0xF7BD8F), rgb(0xC06C32)))
_ON_MEDAL = rgb(0x3A2300)


def shown_name(kit: Kit, row: Row) -> str:
    return kit.translate("No name") if row.name == UNSIGNED else row.name


def score_text(kit: Kit, board: Board, score: str) -> str:
    """A board may shorten its scores. Those that it leaves as digits are grouped."""
    text = board.readable(int(score))
    text = kit.number(int(text)) if text.isdigit() else with_local_marks(text, kit.translate)
    return text if len(text) <= MAX_SCORE_LENGTH else text[:MAX_SCORE_LENGTH] + "…"


class ScoreList:
    """Shows a table, and lets each new row slide into place."""

    def __init__(self) -> None:
        self.table = Table(())
        self._ages: dict[tuple[str, str], float] = {}

    @property
    def in_motion(self) -> bool:
        return any(age < ARRIVAL_SECONDS for age in self._ages.values())

    @property
    def shown(self) -> object:
        """This changes whenever the rows look different."""
        return self.table, tuple(self._ages.values())

    @property
    def rows(self) -> list[Row]:
        own = self.table.own
        return [*self.table.entries, *(row for row in (own.neighbours if own else ()) if row.rank > TOP)]

    def clear(self) -> None:
        self.table, self._ages = Table(()), {}

    def update(self, dt: float, table: Table, *, reduced_motion: bool) -> None:
        self.table, step = table, ARRIVAL_SECONDS + 1 if reduced_motion else dt
        keys = [(row.name, row.score) for row in self.rows]
        self._ages = {
            key: min(ARRIVAL_SECONDS, self._ages.get(key, -STAGGER_SECONDS * n) + step) for n, key in enumerate(keys)
        }

    def scroll_list(self, kit: Kit, id: str, room: Rect, board: Board, today: int) -> Widget:
        """Its rows shrink a little to avoid scrolling. It opens with the player's own row in view."""
        rows, own = self.rows, self.table.own
        own_index = next((n for n, row in enumerate(rows) if own and own.rank == row.rank), 0)
        gap = kit.px(ROW_GAP)
        fitting = (room.h - kit.list_height([0] * len(rows), gap)) // len(rows)
        height = clamp(fitting, kit.px(MIN_ROW_HEIGHT), kit.px(ROW_HEIGHT))
        return kit.scroll_list(
            id,
            room,
            len(rows),
            height,
            lambda n, rect: self.row(kit, rect, board, rows[n], today),
            start_at=own_index,
            gap=gap,
        )

    def row(self, kit: Kit, rect: Rect, board: Board, row: Row, today: int) -> Widget:
        theme, rows, score = kit.theme, self.rows, score_text(kit, board, row.score)
        is_own = self.table.own is not None and self.table.own.rank == row.rank
        who = shown_name(kit, row)
        size, small = TextSize.BODY + 1, TextSize.SMALL
        # The columns are as wide as their widest entries, so that they line up. A narrow list cannot afford that.
        peers = rows if rect.w >= kit.px(400) else [row]
        rank, name, amount = layout.columns(
            rect._replace(w=rect.w - kit.px(12)),
            max(kit.px(40), kit.text_width(kit.number(peers[-1].rank), small) + kit.px(14)),
            FILL,
            max(kit.text_width(score_text(kit, board, each.score), size, bold=True) for each in rows) + kit.px(6),
            gap=kit.px(8),
        )
        face: list[Shape] = [kit.well(rect)]
        if is_own:
            face.append(
                Box(rect, kit.radius, faded(theme.accent, 0.22), faded(theme.accent, 0.1), kit.px(1.5), theme.accent)
            )
            pointer, name = layout.columns(name, kit.px(12), FILL, gap=kit.px(3))
            face.append(kit.art(pointer, "play"))
        day = short_date(row.date, today, kit.translate) if row.date else ""
        if kit.text_width(who, small) + kit.text_width(day, small) + kit.gap > name.w:
            day = ""  # The name matters more.
        name, date = layout.columns(name, FILL, kit.text_width(day, small) if day else 0, gap=kit.gap)
        if has_medal := row.rank <= len(_MEDALS):
            side = min(rect.h - kit.px(4), kit.px(27))
            light, dark = _MEDALS[row.rank - 1]
            face.append(Box(layout.centred(rank, side, side), side, light, dark, kit.px(2), dark))
        face += [
            kit.text(
                rank,
                kit.number(row.rank),
                small + 1,
                _ON_MEDAL if has_medal else theme.soft_ink,
                CENTRE,
                bold=has_medal,
            ),
            kit.text(name, who, size, theme.soft_ink if row.name == UNSIGNED else None)._replace(wrap=False),
            kit.text(date, day, small, theme.soft_ink, RIGHT),
            kit.text(amount, score, size, theme.accent, RIGHT, bold=True),
        ]
        text = f"› {who} {score}" if is_own else f"{who} {score}"
        arrived = clamp(self._ages.get((row.name, row.score), 0.0) / ARRIVAL_SECONDS)
        widget = Widget(f"rank{row.rank}", rect, tuple(face), text=text)
        return widgets.arriving(widget, kit.px(12) * (1 - overshoot(arrived)), clamp(2 * arrived))
