"""Carries scores from the game in play to the scorekeeper, and the player's rank back."""

from collections.abc import Mapping
from typing import Any

from arcade.app.service_boundary import SCORES_FAILED, ServiceBoundary
from arcade.core.language import mark
from arcade.leaderboard.protocol import Refusal
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.stage.game import Game, GameScene
from arcade.stage.notify import Notify
from arcade.stage.requests import Scored

REPORT_SECONDS = 25.0
"""A running score is recorded this seldom, because each record is a write to the disk."""
STANDING_SECONDS = 1.0

_NOT_TAKEN = mark("The leaderboard server did not accept a score. It stays on this device; the reason is in the log.")
_NOTICES = {
    Refusal.BLOCKED: mark("The leaderboard server does not allow that name. Choose another."),
    Refusal.INVALID: _NOT_TAKEN,
    Refusal.TOO_LARGE: _NOT_TAKEN,
    Refusal.NO_BOARD: _NOT_TAKEN,
}


class ScoreReporter:
    """Runs the scorekeeper inside its own error boundary. Calls into the game stay outside that boundary."""

    def __init__(self, scores: Scorekeeper, games: Mapping[str, Game[Any]], notify: Notify) -> None:
        self._scores, self._games, self._notify = scores, games, notify
        self._boundary = ServiceBoundary("The scorekeeper", notify, SCORES_FAILED)
        self._report_in, self._standing_in = REPORT_SECONDS, STANDING_SECONDS

    def connect(self, address: str) -> None:
        with self._boundary:
            self._scores.server.connect(address)

    def update(self, dt: float, scene: GameScene[Any] | None, day: int, *, saved: bool) -> None:
        with self._boundary:
            if (refusal := self._scores.update(saved=saved)) in _NOTICES:
                self._notify(_NOTICES[refusal])
        self._report_in -= dt
        self._standing_in -= dt
        if scene and self._report_in <= 0:
            self.record_running_scores(scene, day)
        elif scene and self._standing_in <= 0:
            self._send_standings(scene)

    def record(self, scene: GameScene[Any], day: int, *results: Scored) -> None:
        with self._boundary:
            for scored in results:
                self._scores.record(scored, day)
        self._send_standings(scene)

    def record_running_scores(self, scene: GameScene[Any], day: int) -> None:
        self._report_in = REPORT_SECONDS
        game = self._games[scene.name]
        self.record(scene, day, *(game.running_scores(scene.snapshot()) if game.has_running_board else ()))

    def close(self) -> None:
        with self._boundary:
            self._scores.server.close()

    def _send_standings(self, scene: GameScene[Any]) -> None:
        self._standing_in = STANDING_SECONDS
        standings = {}
        with self._boundary:
            standings = {board: self._scores.standing(board) for board in self._games[scene.name].boards}
        for board, standing in standings.items():
            scene.on_standing(board, standing)
