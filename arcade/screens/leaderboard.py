"""The boards of one game or of all: the device's own and, once there is a server, everybody's."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade.core.boards import Board
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.core.schema import require
from arcade.leaderboard.protocol import PERIOD_NAMES, TOP, Period, default_period
from arcade.leaderboard.score_file import UNSIGNED
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.signing import INITIALS, Names
from arcade.leaderboard.table import Table
from arcade.screens.score_list import ROW_GAP, ROW_HEIGHT, ScoreList
from arcade.screens.text_entry import NAME, Form, TextEntry
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game
from arcade.stage.requests import MenuId, Open, Pop, Push, SceneChange, ShowBoard
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import hints, layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.numbers import grouped
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

THIS_DEVICE = mark("This device")
MIN_ROWS, NEIGHBOURS = 4, 3
SCOPES_WIDTH = 140


def name_form(scores: Scorekeeper, form: Form = NAME) -> Form:
    """A name that is refused is wiped, so that it does not stay on the screen."""

    def tidy(text: str) -> str:
        require(not scores.refuses(name := form.tidy(text)), "the name is refused")
        return name

    checked = form._replace(tidy=tidy, error=mark("That name is not allowed here. Choose another."), wipes_refused=True)
    if form is NAME and scores.names is Names.INITIALS:
        return checked._replace(title=mark("Your initials"), advice=mark("Up to three letters."), longest=INITIALS)
    return checked


def open_board(services: Services, frame: Frame, game: Game[Any], request: ShowBoard, scores: Scorekeeper) -> Scene:
    """A new score that has no name is asked for one first."""
    board = request.board
    if not scores.awaits_name(board):
        # The next guest in the queue must not be able to rename the last one's score.
        just_played = request.just_played and services.permissions.own_progress
        return Leaderboard(services, frame, [game], ShowBoard(board, just_played), scores)

    def go_on(later: Frame) -> SceneChange:
        return Push(Leaderboard(services, later, [game], ShowBoard(board, True), scores), replacing=1)

    def sign(name: str, later: Frame) -> SceneChange:
        scores.sign(board, name)
        return go_on(later)

    return TextEntry(services, frame, game.palette, name_form(scores), scores.suggested_name, sign, go_on)


class Leaderboard(WindowMenu):
    name = "leaderboard"
    closes_from_outside = True

    def __init__(
        self,
        services: Services,
        frame: Frame,
        games: Sequence[Game[Any]],
        request: ShowBoard,
        scores: Scorekeeper,
    ) -> None:
        """It has a tab for each game, and under those for each of its boards. It opens on the request's board."""
        board = request.board
        self._games = {
            each: game
            for game in games
            for each in game.boards
            if each is board or not each.is_retired or scores.top(each, frame.day)
        }
        super().__init__(services, frame, self._games[board].palette)
        self._scores, self._board = scores, board
        self._longest_own = max(len(scores.own_table(each, frame.day).entries) for each in self._games)
        self._score_list = ScoreList()
        self._just_played = board if request.just_played else None
        day = scores.day_of_latest(board)
        self._past_day = day if request.just_played and day != frame.day else 0
        """A daily game that ran past midnight is shown among its own day's."""
        is_live = scores.server.is_live
        self._period = default_period(board) if is_live and not self._past_day else None
        """None is the device's own board."""
        self._table: Table | None = None
        self.gui.focus = "back" if request.just_played else board.id

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=60 if self._score_list.in_motion or self.gui.scrolling else 5)

    def _show_board(self, board: Board) -> None:
        if board is not self._board:
            self._board, self._past_day, self.theme = board, 0, self._games[board].palette
            self._show_period(self._period and default_period(board))

    def _show_game(self, game: Game[Any]) -> None:
        if game is not self._games[self._board]:
            self._show_board(game.boards[0])

    def _show_period(self, period: Period | None) -> None:
        self._period = period
        self._score_list.clear()
        self.animate(0.0, 0.0)

    def _ask_name(self) -> None:
        self.ask(
            Push(TextEntry(self.services, self.frame, self.theme, name_form(self._scores), self._name, self._sign))
        )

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
            first_player = self.translate("Player 1") if self.services.permissions.own_progress else UNSIGNED
            self._table = self._scores.own_table(self._board, self._past_day or self.frame.day, first_player)
        self._score_list.update(dt, self._table or Table(()), reduced_motion=self.frame.view_settings.reduced_motion)

    def shown(self) -> object:
        scores = self._scores
        return (
            self._board,
            self._period,
            self._score_list.shown,
            self._status(),
            self._name,
            scores.server.is_online,
            self.frame.day,
        )

    def build(self, kit: Kit) -> Sequence[Widget]:
        scopes, gap = self._scopes(), kit.px(4)
        # The panel keeps one height for every tab, so that the tabs stay under the finger.
        row_count = TOP + NEIGHBOURS if scopes else max(MIN_ROWS, self._longest_own)
        scopes_beside = bool(scopes) and not self.screen.upright
        status = self._status()
        heights = [
            kit.row_height if len(self._games) > 1 else 0,
            kit.row_height if scopes and not scopes_beside else 0,
            kit.list_height([kit.px(ROW_HEIGHT)] * row_count, kit.px(ROW_GAP)),
            kit.row_height if scopes or self._may_name or self._may_join else 0,
        ]
        turning = [hints.NEXT_TAB] if len(self._games) > 1 else []
        width = 740 if scopes_beside else 600
        frame, room = self.window(kit, self._title(), width, sum(heights) + 3 * gap, more_hints=turning)
        boards, strip, table, foot = layout.rows(room, *heights[:2], FILL, heights[3], gap=gap)
        result = [*frame]
        if len(self._games) > 1:
            result += self._board_tabs(kit, boards)
        if scopes_beside:
            side, table = layout.columns(table, min(kit.px(SCOPES_WIDTH), table.w * 0.26), FILL, gap=kit.px(10))
            places = layout.rows(side.inset(0, kit.px(5)), *[kit.row_height] * len(scopes), gap=gap)
            result += [kit.tabs(place, [scope])[0] for place, scope in zip(places, scopes, strict=True)]
        elif scopes:
            result += kit.tabs(strip, scopes)
        if self._score_list.rows:
            # The player's own row can arrive after the others. It then opens a new list, which starts at that row.
            kind = "own_rows" if self._score_list.table.own else "rows"
            list_id = f"{self._board.id}_{self._period or 'device'}_{kind}"
            result.append(self._score_list.scroll_list(kit, list_id, table, self._board, self.frame.day))
        else:
            result.append(kit.message("status", table, self._board.icon, status))
        return result + self._foot(kit, foot, status if self._score_list.rows else "")

    def _board_tabs(self, kit: Kit, rect: Rect) -> list[Widget]:
        """A game with one board has nothing to choose, so the strip only names it."""
        shown = self._board
        boards = [board for board, game in self._games.items() if game is self._games[shown]]
        if len(boards) == 1:
            return [kit.label(shown.id, rect, self.translate(shown.tab), TextSize.HEADING, kit.theme.accent)]
        tabs = [Tab(b.id, self.translate(b.tab), partial(self._show_board, b), b is shown, b.icon) for b in boards]
        return kit.tabs(rect, tabs)

    def _title(self) -> str | list[Tab]:
        shown = self._games[self._board]
        games = dict.fromkeys(self._games.values())
        if len(games) == 1:
            return f"{self.translate(shown.title)} · {self.translate(self._board.tab)}"
        return [
            Tab(f"game_{game.id}", self.translate(game.title), partial(self._show_game, game), game is shown)
            for game in games
        ]

    @property
    def _may_name(self) -> bool:
        is_theirs = self.services.permissions.own_progress or self._board is self._just_played
        return is_theirs and self._scores.names is not Names.OFF

    @property
    def _may_join(self) -> bool:
        return self.services.permissions.change_settings and not self._scores.server.is_online

    def _scopes(self) -> list[Tab]:
        """The device's own board, and the server's for each period. Without a server there is no choice."""
        if not self._scores.server.is_online:
            return []
        names: list[tuple[Period | None, str]] = [(None, THIS_DEVICE), *PERIOD_NAMES.items()]
        return [
            Tab(period or "device", self.translate(name), partial(self._show_period, period), period is self._period)
            for period, name in names
        ]

    def _foot(self, kit: Kit, rect: Rect, status: str) -> list[Widget]:
        """The player's name is at the left. At the right is the way to a server, or how the player stands."""
        left, right = layout.columns(rect, FILL if self._may_name else 0, FILL, gap=kit.gap)
        result = [self._name_button(kit, left)] if self._may_name else []
        if self._may_join:
            join = partial(self.ask, Open(MenuId.SERVER_ADDRESS))
            result.append(kit.button("go_online", right, self.translate("Join a server"), join, "globe"))
        elif status and rect.h:
            result.append(kit.label("status", right, status, TextSize.SMALL + 1))
        return result

    def _name_button(self, kit: Kit, rect: Rect) -> Widget:
        if self._name == UNSIGNED:
            return kit.button("name", rect, self.translate("Add your name"), self._ask_name, "person")
        return kit.row("name", rect, self.translate("Name"), self._ask_name, self._name)

    def _status(self) -> str:
        translate, scores, table = self.translate, self._scores, self._table
        if scores.server.is_unreachable:
            waiting = translate("No connection. Scores waiting to be sent: {count}")
            count = len(scores.server.outbox)
            return waiting.format(count=count) if count else translate("No connection. Trying again…")
        if table is None:
            return translate("Connecting…")
        if not table.entries:
            return translate("No scores yet. Be the first!")
        if table.own:
            return translate("You are number {rank}.").format(rank=grouped(table.own.rank, translate))
        return translate("Live") if self._period else ""
