"""The operator takes a score off the device's boards, and off the server's."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from arcade.core.boards import Board
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard.score_file import Score
from arcade.leaderboard.scorekeeper import Scorekeeper, running_id
from arcade.screens.confirm import Confirm
from arcade.screens.overlay import Overlay
from arcade.screens.score_list import score_text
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
_TEXTS = mark("It goes from the online board too."), mark("Hold to erase")


class ScoreRemoval(Overlay):
    name = "removal"

    def __init__(
        self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], userdata: UserData, scores: Scorekeeper
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._games, self._userdata, self._scores = games, userdata, scores
        self._chosen: Board | None = None

    def _removable(self, game: Game[Any], board: Board) -> list[Score]:
        """A score that is still running is left out, since it would only come back."""
        running = set(map(running_id, game.running_scores(self._userdata.load(game.id))))
        return [score for score in self._scores.top(board, self.frame.day) if score.id not in running]

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate = self.translate
        games = {board: game for game, board in boards_of(self._games) if self._removable(game, board)}
        height = kit.row_height + kit.px(4) + kit.list_height([kit.row_height] * ROWS_SHOWN) if games else kit.px(96)
        frame, room = self.window(kit, translate("Remove a score"), 560, height)
        if not games:
            return [*frame, kit.message("message", room, "crown", translate("There are no scores."))]
        board = self._chosen if self._chosen in games else next(iter(games))
        scores = self._removable(games[board], board)
        strip, body = layout.rows(room, kit.row_height, FILL, gap=kit.px(4))
        tabs = [
            Tab(each.id, translate(each.tab), partial(self._choose, each), each is board, each.icon) for each in games
        ]

        def row(index: int, rect: Rect) -> Widget:
            score = scores[index]
            amount = score_text(kit, board, score.score)
            ask = partial(self._ask, f"{score.name}: {amount}", partial(self._remove, games[board], board, score))
            return kit.row(f"score{index}", rect, score.name, ask, amount)

        return [
            *frame,
            *kit.tabs(strip, tabs),
            kit.scroll_list(f"{board.id}_rows", body, len(scores), kit.row_height, row),
        ]

    def _choose(self, board: Board) -> None:
        self._chosen = board

    def _ask(self, score: str, remove: Callable[[Frame], SceneChange]) -> None:
        question = self.translate("Remove {score}?").format(score=score)
        self.ask(Push(Confirm(self.services, self.frame, self.theme, (question, *_TEXTS), remove, held=True)))

    def _remove(self, game: Game[Any], board: Board, score: Score, _: Frame) -> SceneChange:
        self._scores.remove(score)
        if save := self._userdata.load(game.id):
            best = max((int(other.score) for other in self._removable(game, board)), default=0)
            self._userdata.save(game.id, game.with_best(save, board, best))
        return Pop()
