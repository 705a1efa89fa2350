"""The operator takes a score off the device's boards, and off the server's."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from arcade.core.boards import Board
from arcade.core.language import mark
from arcade.leaderboard.score_file import Score
from arcade.leaderboard.scorekeeper import Scorekeeper, running_id
from arcade.screens.confirm import Confirm
from arcade.screens.menu import BLANK, Menu, Page, more_button
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, MenuItem, boards_of
from arcade.stage.requests import Pop, Push, SceneChange
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

SCORES_A_PAGE = 5
_TEXTS = mark("It goes from the online board too."), mark("Hold to erase")


class ScoreRemoval(Menu):
    name = "removal"

    def __init__(
        self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], userdata: UserData, scores: Scorekeeper
    ) -> None:
        super().__init__(services, frame, ARCADE_PALETTE)
        self._games, self._userdata, self._scores = games, userdata, scores
        self._page = 0

    def _pages(self) -> list[tuple[Game[Any], Board, int]]:
        return [
            (game, board, first)
            for game, board in boards_of(self._games)
            for first in range(0, len(self._removable(game, board)), SCORES_A_PAGE)
        ]

    def _removable(self, game: Game[Any], board: Board) -> list[Score]:
        """A score that is still running is left out, since it would only come back."""
        running = set(map(running_id, game.running_scores(self._userdata.load(game.id))))
        return [score for score in self._scores.top(board, self.frame.day) if score.id not in running]

    def page(self) -> Page:
        translate, pages = self.translate, self._pages()
        back = MenuItem("back", translate("Back"), "back")
        if not pages:
            return Page(translate("Remove a score"), ((back,),), translate("There are no scores."))
        game, board, first = pages[self._page]
        entries = [
            MenuItem(f"score{n}", score.name, value=board.readable(int(score.score)))
            for n, score in list(enumerate(self._removable(game, board)))[first : first + SCORES_A_PAGE]
        ]
        entries += [BLANK] * (SCORES_A_PAGE - len(entries))
        last = back, *more_button(translate, self._page, len(pages))
        return Page(
            translate("Remove: {board}").format(board=translate(board.tab)), (*((entry,) for entry in entries), last)
        )

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id == "more":
            self._page = (self._page + 1) % len(self._pages())
        else:
            game, board, _ = self._pages()[self._page]
            score = self._removable(game, board)[int(widget.id.removeprefix("score"))]
            remove = partial(self._remove, game, board, score)
            question = self.translate("Remove {score}?").format(score=widget.text)
            self.ask(Push(Confirm(self.services, self.frame, ARCADE_PALETTE, (question, *_TEXTS), remove, held=True)))

    def _remove(self, game: Game[Any], board: Board, score: Score, _: Frame) -> SceneChange:
        self._scores.remove(score)
        if save := self._userdata.load(game.id):
            best = max((int(other.score) for other in self._removable(game, board)), default=0)
            self._userdata.save(game.id, game.with_best(save, board, best))
        self._page = max(0, min(self._page, len(self._pages()) - 1))
        return Pop()
