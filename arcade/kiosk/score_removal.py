"""The operator takes down any row that the kiosk shows."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from arcade.core.boards import Board
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard.protocol import PERIOD_NAMES, Period
from arcade.leaderboard.score_file import Score, Takedown
from arcade.leaderboard.scorekeeper import Scorekeeper, running_id
from arcade.leaderboard.table import Row
from arcade.leaderboard.takedowns import takedown_of
from arcade.screens.confirm import Confirm
from arcade.screens.leaderboard import THIS_DEVICE
from arcade.screens.score_list import score_text, shown_name
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, boards_of
from arcade.stage.requests import Pop, Push, SceneChange
from arcade.ui import layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

ROWS_SHOWN = 6
HIDDEN = "hidden"
_REMOVE = mark("Remove {score}?"), mark("It goes from the online board too."), mark("Hold to erase")
_HIDE = (
    mark("Hide {score}?"),
    mark("This kiosk stops showing it, and that name. For the wall and the other kiosks, use `scores block`."),
    mark("Hold to hide"),
)


class ScoreRemoval(WindowMenu):
    """The kiosk's own finished games are erased. Another device's row, or a running score, can only be hidden."""

    name = "removal"

    def __init__(
        self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], userdata: UserData, scores: Scorekeeper
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._userdata, self._scores = userdata, scores
        self._games = {
            board: game for game, board in boards_of(games) if not board.is_retired or scores.top(board, frame.day)
        }
        self._board = next((each for each in self._games if scores.top(each, frame.day)), next(iter(self._games)))
        self._scope: str = "device"

    def shown(self) -> object:
        return self._board, self._scope, self._rows(), self._scores.score_file.takedowns

    def _rows(self) -> tuple[Row, ...]:
        if self._scope in PERIOD_NAMES:
            table = self._scores.online_table(self._board, Period(self._scope))
            return table.entries if table else ()
        return self._scores.own_table(self._board, self.frame.day).entries

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, scopes, gap = self.translate, self._scopes(), kit.px(4)
        heights = kit.row_height, kit.row_height if len(scopes) > 1 else 0
        height = sum(heights) + 2 * gap + kit.list_height([kit.row_height] * ROWS_SHOWN)
        frame, room = self.window(kit, translate("Remove a score"), 620, height)
        boards, strip, body = layout.rows(room, *heights, FILL, gap=gap)
        tabs = [
            Tab(each.id, translate(each.tab), partial(self._choose, each, self._scope), each is self._board, each.icon)
            for each in self._games
        ]
        result = [*frame, *kit.tabs(boards, tabs), *(kit.tabs(strip, scopes) if len(scopes) > 1 else ())]
        items: Sequence[Any] = self._scores.score_file.takedowns if self._scope == HIDDEN else self._rows()
        if not items:
            return [*result, kit.message("message", body, "crown", translate("There are no scores."))]
        build: Callable[[Kit, int, Any, Rect], Widget] = self._hidden_row if self._scope == HIDDEN else self._score_row
        list_id = f"{self._board.id}_{self._scope}_rows"
        return [
            *result,
            kit.scroll_list(list_id, body, len(items), kit.row_height, lambda n, rect: build(kit, n, items[n], rect)),
        ]

    def _scopes(self) -> list[Tab]:
        names: dict[str, str] = {"device": THIS_DEVICE}
        if self._scores.server.is_online:
            names.update(PERIOD_NAMES.items())
        if self._scores.score_file.takedowns or self._scope == HIDDEN:
            names[HIDDEN] = mark("Hidden")
        return [
            Tab(scope, self.translate(name), partial(self._choose, self._board, scope), scope == self._scope)
            for scope, name in names.items()
        ]

    def _choose(self, board: Board, scope: str) -> None:
        self._board, self._scope = board, scope

    def _score_row(self, kit: Kit, index: int, row: Row, rect: Rect) -> Widget:
        amount = score_text(kit, self._board, row.score)
        name = shown_name(kit, row)
        return kit.row(f"score{index}", rect, name, partial(self._ask, row, f"{name}: {amount}"), amount)

    def _hidden_row(self, kit: Kit, index: int, takedown: Takedown, rect: Rect) -> Widget:
        show = partial(self._scores.show_again, takedown)
        return kit.row(
            f"hidden{index}", rect, f"{takedown.name} {takedown.score}".strip(), show, self.translate("Show again")
        )

    def _ask(self, row: Row, words: str) -> None:
        game = self._games[self._board]
        running = set(map(running_id, game.running_scores(self._userdata.load(game.id))))
        if row.id and row.id not in running:
            texts, act = _REMOVE, partial(self._remove, Score(row.id, self._board.id, row.name, row.score))
        else:
            texts, act = _HIDE, partial(self._hide, takedown_of(self._board, row))
        question = self.translate(texts[0]).format(score=words)
        self.ask(Push(Confirm(self.services, self.frame, self.theme, (question, *texts[1:]), act, held=True)))

    def _remove(self, score: Score, frame: Frame) -> SceneChange:
        self._scores.remove(score)
        lower_best(self._userdata, self._scores, self._games[self._board], self._board, frame.day)
        return Pop()

    def _hide(self, takedown: Takedown, _: Frame) -> SceneChange:
        self._scores.hide(takedown)
        return Pop()


def lower_best(userdata: UserData, scores: Scorekeeper, game: Game[Any], board: Board, day: int) -> None:
    """The best score that a game shows must not be one that has left its board."""
    if save := userdata.load(game.id):
        best = max((int(entry.score) for entry in scores.top(board, day)), default=0)
        userdata.save(game.id, game.saved_scores.with_best(save, board, best))
