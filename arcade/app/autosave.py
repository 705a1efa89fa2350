"""Decides when the game in play is saved."""

import math
from typing import Any

from arcade.app.service_boundary import SAVING_FAILED, ServiceBoundary
from arcade.stage.game import GameScene
from arcade.stage.notify import Notify
from arcade.stage.requests import KeepBackup
from arcade.userdata.store import SaveStatus, UserData


class Autosave:
    """Saves a game when the deadline that it asked for comes, and whenever the player leaves it."""

    def __init__(self, userdata: UserData, notify: Notify) -> None:
        self._userdata = userdata
        self._boundary = ServiceBoundary("Saving", notify, SAVING_FAILED)
        self.due_in = math.inf
        """The next save is this many seconds away."""
        self._unsaved: set[str] = set()
        """The last save of each of these games raised an exception."""

    @property
    def status(self) -> SaveStatus:
        return SaveStatus.FAILING if self._unsaved else self._userdata.status

    def save_within(self, seconds: float) -> None:
        self.due_in = min(self.due_in, seconds)

    def update(self, dt: float, game: GameScene[Any] | None) -> None:
        self.due_in -= dt
        if self.due_in <= 0:
            self.save(game)
        with self._boundary:
            self._userdata.report_failures()

    def save(self, game: GameScene[Any] | None) -> None:
        self.due_in = math.inf
        if game:
            save = game.snapshot()  # A fault in here is the game's, so it stays outside this boundary.
            self._unsaved.add(game.name)
            with self._boundary:
                self._userdata.save(game.name, save)
                self._unsaved.remove(game.name)

    def back_up(self, game: GameScene[Any], request: KeepBackup) -> None:
        with self._boundary:
            self._userdata.back_up(game.name, request.label, request.save, numbered=request.numbered)

    def close(self) -> dict[str, str]:
        """Wait for the disk. Returns the cause for each file that was not saved."""
        return {f"{name}.json": "an error in the arcade" for name in self._unsaved} | self._userdata.close()
