"""A game's boards: the device's own and, once there is a server, everybody's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade.core.boards import Board
from arcade.core.colour import faded
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard.table import Table
from arcade.leaderboard.terms import PERIOD_NAMES, Period, usual_period
from arcade.shell.house import House
from arcade.shell.screens.menu import button
from arcade.shell.screens.overlay import TITLE_HEIGHT, Overlay, titled_panel
from arcade.shell.screens.settings import address_form
from arcade.shell.screens.standings import Standings
from arcade.shell.screens.typing import NAME, Typing
from arcade.stage.frame import Frame
from arcade.stage.game import Game, MenuItem
from arcade.stage.requests import Change, Pop, Push
from arcade.stage.scene import Rest, Scene
from arcade.ui import widgets
from arcade.ui.shapes import Box, Icon, Text
from arcade.ui.theme import Screen, Type
from arcade.ui.widgets import Widget

THIS_DEVICE = mark("This device")
SMALLEST_BADGE, LARGEST_BADGE = 48, 170


def open_board(house: House, frame: Frame, game: Game[Any], board: Board) -> Scene:
    """A new score that has no name gets one first."""
    if not house.scores.awaits_name(board):
        return Leaderboard(house, frame, game, board)

    def go_on(later: Frame) -> Change:
        return Push(Leaderboard(house, later, game, board, just_asked=True), replacing=1)

    def sign(name: str, later: Frame) -> Change:
        house.scores.sign(board, name)
        return go_on(later)

    return Typing(house.services, frame, game.palette, NAME, house.scores.suggested_name, sign, go_on)


class _Places(NamedTuple):
    panel: Rect
    title: Rect
    rows: list[Rect]
    """For the buttons."""
    spare: Rect
    """What the buttons leave of the side."""
    table: Rect
    status: Rect


class Leaderboard(Overlay):
    name = "leaderboard"

    def __init__(self, house: House, frame: Frame, game: Game[Any], board: Board, *, just_asked: bool = False) -> None:
        super().__init__(house.services, frame, game.palette)
        self._house, self._scores, self._game, self._board = house, house.scores, game, board
        self._standings = Standings()
        self._signable = board if just_asked else None
        """In a kiosk, a name can be corrected only on the way from the form."""
        day = house.scores.day_of_latest(board)
        self._past_day = day if just_asked and day != frame.day else 0
        """A daily game that ran past midnight is shown among its own day's."""
        is_live = house.scores.is_online and not house.scores.is_cut_off
        self._period = usual_period(board) if is_live and not self._past_day else None
        """None is the device's own board."""
        self._table: Table | None = None
        self.interface.focus = "back"

    @property
    def rest(self) -> Rest:
        return Rest(after=0.7, rate=30 if self._standings.in_motion else 5)

    def on_press(self, widget: Widget) -> None:
        boards = {board.id: board for board in self._game.boards}
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id == "name":
            name = self._scores.name_on(self._board)
            self.ask(Push(Typing(self.services, self.frame, self.palette, NAME, name, self._sign)))
        elif widget.id == "go_online":
            self.ask(Push(address_form(self._house, self.frame, self.palette)))
        else:
            self._standings.clear()
            if widget.id in boards:
                self._board, self._past_day = boards[widget.id], 0
                self._period = self._period and usual_period(self._board)
            else:
                self._period = None if widget.id == "device" else Period(widget.id)

    def _sign(self, name: str, _: Frame) -> Change:
        self._scores.sign(self._board, name)
        return Pop()

    def animate(self, dt: float, blend: float) -> None:
        if self._period:
            self._table = self._scores.online_table(self._board, self._period)
        else:
            self._table = self._scores.own_table(self._board, self._past_day or self.frame.day)
        self._standings.update(dt, self._table or Table(()), calm=self.frame.viewer.calm)

    def widgets(self) -> Sequence[Widget]:
        screen, palette, rows = self.screen, self.palette, self._buttons()
        places = _lay_out(screen, len(rows))
        title = self._board.tab if len(self._game.boards) == 1 else mark("Leaderboard")
        status = Text(places.status, self._status(), screen.px(Type.SMALL), palette.soft_ink)
        return [
            *titled_panel(screen, palette, places.panel, places.title, self.translate(title)),
            *self._badge(places.spare),
            *self._standings.widgets(screen, palette, places.table, self._board),
            widgets.label("status", status),
            *(
                button(screen, palette, entry, place.snapped())
                for row, line in zip(rows, places.rows, strict=True)
                for entry, place in zip(row, line.columns(len(row), screen.px(6)), strict=True)
            ),
        ]

    def _badge(self, room: Rect) -> list[Widget]:
        """The board's icon, where there is room for one."""
        px, accent = self.screen.px, self.palette.accent
        side = min(room.w, room.h, px(LARGEST_BADGE)) - px(20)
        if side < px(SMALLEST_BADGE):
            return []
        disc = Rect.around(room.centre, side, side).snapped()
        glow = Box(disc.inset(side * 0.2), side, faded(accent, 0.16), blur=side * 0.2)
        return [
            Widget("badge", disc, (glow, Icon(disc.inset(side * 0.1).snapped(), self._board.icon, faded(accent, 0.5))))
        ]

    def _buttons(self) -> list[list[MenuItem]]:
        """In rows, of which the last is at the foot."""
        translate, boards, in_kiosk = self.translate, self._game.boards, self._house.kiosk is not None
        tabs = [
            MenuItem(each.id, translate(each.tab), primary=each is self._board) for each in boards if len(boards) > 1
        ]
        scopes = [MenuItem("device", translate(THIS_DEVICE), primary=self._period is None)]
        if self._scores.is_online:
            scopes += [
                MenuItem(each, translate(name), primary=each is self._period) for each, name in PERIOD_NAMES.items()
            ]
        else:
            scopes = [] if in_kiosk else [*scopes, MenuItem("go_online", translate("Go online"))]
        own = [MenuItem("name", translate("Name"), value=self._scores.name_on(self._board))]
        own *= not in_kiosk or self._board is self._signable
        back = [MenuItem("back", translate("Back"), "back")]
        rows = [tabs, scopes, back + own] if self.screen.upright else [tabs, scopes[:2], scopes[2:], own, back]
        return [row for row in rows if row]

    def _status(self) -> str:
        translate, scores, table = self.translate, self._scores, self._table
        if scores.is_cut_off:
            waiting = translate("No connection. Scores waiting to be sent: {count}")
            count = len(scores.ledger.outbox)
            return waiting.format(count=count) if count else translate("No connection. Trying again…")
        if table is None:
            return translate("Connecting…")
        if not table.entries:
            return translate("No scores yet. Be the first!")
        if table.own:
            return translate("You are number {rank}.").format(rank=table.own.rank)
        return translate("Live") if self._period else ""


def _lay_out(screen: Screen, rows: int) -> _Places:
    px, gap, target = screen.px, screen.gap, screen.target
    width, height = (px(500), px(760)) if screen.upright else (px(740), px(480))
    panel = Rect.around(screen.rect.centre, min(width, screen.width - gap), min(height, screen.height - gap)).snapped()
    room = panel.inset(px(14))
    side, table = (room, room) if screen.upright else room.cut_left(min(px(236), room.w * 0.39), px(12))
    title, side = side.cut_top(px(TITLE_HEIGHT), gap)
    side, foot = side.cut_top(side.h - target - gap, gap)
    lines = [Rect(side.x, side.y + n * (target + gap), side.w, target) for n in range(rows - 1)]
    spare = side.cut_top((rows - 1) * (target + gap))[1]
    if screen.upright:
        table, spare = spare, spare._replace(h=0)
    return _Places(panel, title, [*lines, foot], spare, *table.cut_top(table.h - px(22), px(4)))
