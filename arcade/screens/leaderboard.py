"""A game's boards: the device's own and, once there is a server, everybody's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade.core.colour import faded
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard.protocol import PERIOD_NAMES, Period, default_period
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.table import Table
from arcade.screens.menu import button
from arcade.screens.overlay import TITLE_HEIGHT, Overlay, titled_panel
from arcade.screens.score_list import ScoreList
from arcade.screens.text_entry import NAME, TextEntry
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, MenuItem
from arcade.stage.permissions import Permissions
from arcade.stage.requests import MenuId, Open, Pop, Push, SceneChange, ShowBoard
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import widgets
from arcade.ui.shapes import Box, Icon, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

THIS_DEVICE = mark("This device")
MIN_BADGE_SIDE, MAX_BADGE_SIDE = 48, 170


def open_board(
    services: Services, frame: Frame, game: Game[Any], request: ShowBoard, scores: Scorekeeper, permissions: Permissions
) -> Scene:
    """A new score that has no name is asked for one first."""
    board = request.board
    if not scores.awaits_name(board):
        # The next guest in the queue must not be able to rename the last one's score.
        just_played = request.just_played and permissions.own_progress
        return Leaderboard(services, frame, game, ShowBoard(board, just_played), scores, permissions)

    def go_on(later: Frame) -> SceneChange:
        return Push(Leaderboard(services, later, game, ShowBoard(board, True), scores, permissions), replacing=1)

    def sign(name: str, later: Frame) -> SceneChange:
        scores.sign(board, name)
        return go_on(later)

    return TextEntry(services, frame, game.palette, NAME, scores.suggested_name, sign, go_on)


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

    def __init__(
        self,
        services: Services,
        frame: Frame,
        game: Game[Any],
        request: ShowBoard,
        scores: Scorekeeper,
        permissions: Permissions,
    ) -> None:
        super().__init__(services, frame, game.palette)
        board = request.board
        self._scores, self._game, self._board, self._permissions = scores, game, board, permissions
        self._score_list = ScoreList()
        self._just_played = board if request.just_played else None
        day = scores.day_of_latest(board)
        self._past_day = day if request.just_played and day != frame.day else 0
        """A daily game that ran past midnight is shown among its own day's."""
        is_live = scores.is_online and not scores.is_unreachable
        self._period = default_period(board) if is_live and not self._past_day else None
        """None is the device's own board."""
        self._table: Table | None = None
        self.gui.focus = "back"

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=30 if self._score_list.in_motion else 5)

    def on_press(self, widget: Widget) -> None:
        boards = {board.id: board for board in self._game.boards}
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id == "name":
            self.ask(Push(TextEntry(self.services, self.frame, self.palette, NAME, self._name, self._sign)))
        elif widget.id == "go_online":
            self.ask(Open(MenuId.SERVER_ADDRESS))
        else:
            self._score_list.clear()
            if widget.id in boards:
                self._board, self._past_day = boards[widget.id], 0
                self._period = self._period and default_period(self._board)
            else:
                self._period = None if widget.id == "device" else Period(widget.id)

    @property
    def _name(self) -> str:
        """The name that a change would replace."""
        if self._board is self._just_played:
            return self._scores.name_on(self._board)
        return self._scores.default_name(self._board)

    def _sign(self, name: str, _: Frame) -> SceneChange:
        self._scores.sign(self._board, name, renames_latest=self._board is self._just_played)
        return Pop()

    def animate(self, dt: float, blend: float) -> None:
        if self._period:
            self._table = self._scores.online_table(self._board, self._period)
        else:
            self._table = self._scores.own_table(self._board, self._past_day or self.frame.day)
        self._score_list.update(dt, self._table or Table(()), reduced_motion=self.frame.view_settings.reduced_motion)

    def widgets(self) -> Sequence[Widget]:
        screen, palette, rows = self.screen, self.palette, self._buttons()
        places = _lay_out(screen, len(rows))
        title = self._board.tab if len(self._game.boards) == 1 else mark("Leaderboard")
        status = Text(places.status, self._status(), screen.px(TextSize.SMALL), palette.soft_ink)
        return [
            *titled_panel(screen, palette, places.panel, places.title, self.translate(title)),
            *self._badge(places.spare),
            *self._score_list.widgets(screen, palette, places.table, self._board),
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
        side = min(room.w, room.h, px(MAX_BADGE_SIDE)) - px(20)
        if side < px(MIN_BADGE_SIDE):
            return []
        disc = Rect.around(room.centre, side, side).snapped()
        glow = Box(disc.inset(side * 0.2), side, faded(accent, 0.16), blur=side * 0.2)
        return [
            Widget("badge", disc, (glow, Icon(disc.inset(side * 0.1).snapped(), self._board.icon, faded(accent, 0.5))))
        ]

    def _buttons(self) -> list[list[MenuItem]]:
        """In rows, of which the last is at the foot."""
        translate, boards, permissions = self.translate, self._game.boards, self._permissions
        tabs = [
            MenuItem(each.id, translate(each.tab), primary=each is self._board) for each in boards if len(boards) > 1
        ]
        scopes = [MenuItem("device", translate(THIS_DEVICE), primary=self._period is None)]
        if self._scores.is_online:
            scopes += [
                MenuItem(each, translate(name), primary=each is self._period) for each, name in PERIOD_NAMES.items()
            ]
        else:
            scopes = [*scopes, MenuItem("go_online", translate("Go online"))] if permissions.change_settings else []
        may_sign = permissions.own_progress or self._board is self._just_played
        own = [MenuItem("name", translate("Name"), value=self._name)] if may_sign else []
        back = [MenuItem("back", translate("Back"), "back")]
        rows = [tabs, scopes, back + own] if self.screen.upright else [tabs, scopes[:2], scopes[2:], own, back]
        return [row for row in rows if row]

    def _status(self) -> str:
        translate, scores, table = self.translate, self._scores, self._table
        if scores.is_unreachable:
            waiting = translate("No connection. Scores waiting to be sent: {count}")
            count = len(scores.score_file.outbox)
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
