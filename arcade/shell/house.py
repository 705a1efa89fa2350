"""What the shell's screens share for one run: the games, their saves and scores, the settings, and the kiosk's lock."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from arcade.core.boards import Board
from arcade.core.chance import MAX_SEED
from arcade.leaderboard.ledger import LEDGER_FORMAT
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.shell.kiosk.config import KioskConfig
from arcade.shell.kiosk.lock import Lock
from arcade.shell.machine import Machine
from arcade.shell.notices import Notices
from arcade.shell.options import Options
from arcade.shell.saves import Saves
from arcade.shell.settings import SETTINGS_FORMAT, Preferences, Settings
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.storage.translations import system_language


@dataclass(frozen=True)
class Kiosk:
    config: KioskConfig
    lock: Lock


@dataclass(frozen=True)
class House:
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


def open_house(
    machine: Machine,
    folder: Path | None,
    games: Mapping[str, Game[Any]],
    options: Options,
    kiosk: KioskConfig | None = None,
) -> House:
    """With no folder, nothing is read from a disk or written to one."""
    notices = Notices()
    saves = Saves(folder, notices)
    flags: dict[str, Any] = kiosk.settings() if kiosk else {}
    given = {
        "fullscreen": options.fullscreen or None,
        "rotation": options.rotate,
        "quality": options.quality,
        "language": options.lang,
    }
    flags |= {name: value for name, value in given.items() if value is not None}
    remembered = saves.load("settings", SETTINGS_FORMAT) or Settings()
    seed = random.randint(0, MAX_SEED) if options.seed is None else options.seed
    return House(
        Services(machine.gpu, machine.painter, machine.canvas, seed),
        {name: games[name] for name in kiosk.games} if kiosk else games,
        saves,
        Preferences(remembered, flags, partial(saves.keep, "settings")),
        Scorekeeper(partial(saves.load, "scores", LEDGER_FORMAT), partial(saves.keep, "scores"), public=bool(kiosk)),
        notices,
        system_language(),
        Kiosk(kiosk, Lock(kiosk.pin)) if kiosk else None,
    )
