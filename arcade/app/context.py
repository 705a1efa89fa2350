"""What the shell's screens share for one run: the games, their saves and scores, the settings, and the kiosk's lock."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arcade.core.boards import Board
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.pin_lock import PinLock
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.notices import Notices
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.userdata.settings import Preferences
from arcade.userdata.store import Saves


@dataclass(frozen=True)
class Kiosk:
    config: KioskConfig
    lock: PinLock


@dataclass(frozen=True)
class Context:
    services: Services
    games: Mapping[str, Game[Any]]
    saves: Saves
    preferences: Preferences
    scores: Scorekeeper
    notices: Notices
    system_language: str
    kiosk: Kiosk | None = None

    def save_of(self, game: Game[Any]) -> Any:
        return self.saves.load(game.id, game.save_format)

    def report_running_score(self, game: Game[Any]) -> None:
        if (save := self.save_of(game)) and (scored := game.running_score(save)):
            self.scores.record(scored)

    def end_visit(self) -> None:
        """What a kiosk's visitor left half played still counts, and is cleared away for the next."""
        for game in self.games.values():
            if save := self.save_of(game):
                for scored in game.unfinished(save):
                    self.scores.record(scored)
                self.saves.keep(game.id, game.for_next_visitor(save, self.services.seed))
        self.scores.forget_visitor()

    def boards(self) -> list[tuple[Game[Any], Board]]:
        return [(game, board) for game in self.games.values() for board in game.boards]
