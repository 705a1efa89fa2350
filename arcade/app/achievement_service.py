"""Feeds the current player's achievements from the game in play, and announces new ones."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from arcade.app.service_boundary import RECORDS_FAILED, ServiceBoundary
from arcade.stage.frame import Frame
from arcade.stage.game import Game
from arcade.stage.notify import Notify
from arcade.stage.records import Achievement
from arcade.stage.requests import Result, Tally
from arcade.userdata.achievements import Achievements

READ_SECONDS, SAVE_SECONDS = 2.0, 30.0


class AchievementService:
    """Runs the counting inside its own error boundary. With no `Achievements`, as for a guest, it does nothing."""

    def __init__(
        self,
        achievements: Achievements | None,
        games: Mapping[str, Game[Any]],
        announce: Callable[[Sequence[Achievement]], None],
        notify: Notify,
    ) -> None:
        self._achievements, self._games, self._announce = achievements, games, announce
        self._boundary = ServiceBoundary("The achievements", notify, RECORDS_FAILED)
        self._read_in, self._save_in = READ_SECONDS, SAVE_SECONDS

    def update(self, game_id: str, frame: Frame) -> None:
        self._read_in -= frame.dt
        self._save_in -= frame.dt
        if self._read_in <= 0:
            self.catch_up(game_id, frame, save=self._save_in <= 0)

    def count(self, game_id: str, report: Tally | Result, frame: Frame) -> None:
        with self._boundary:
            if self._achievements:
                self._announce(self._achievements.count(self._games[game_id], report, frame.day))

    def catch_up(self, game_id: str, frame: Frame, *, save: bool = True) -> None:
        """Grant what the game's latest save proves."""
        self._read_in = READ_SECONDS
        with self._boundary:
            if self._achievements:
                self._announce(self._achievements.read_save(self._games[game_id], frame.now, frame.day))
                if save:
                    self._save_in = SAVE_SECONDS
                    self._achievements.save()

    def note_overwritten(self, game_id: str, frame: Frame) -> None:
        self.catch_up(game_id, frame)
        with self._boundary:
            if self._achievements:
                self._achievements.note_overwritten(self._games[game_id])

    def note_restarted(self, game_id: str) -> None:
        game = self._games[game_id]
        with self._boundary:
            if self._achievements and game.records and game.restart_erases_all:
                self._achievements.note_erased(game)
