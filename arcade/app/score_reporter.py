"""Carries scores from the game in play to the scorekeeper, and its standing back."""

from typing import Any

from arcade.app.context import Context
from arcade.core.language import mark
from arcade.leaderboard.protocol import Refusal
from arcade.stage.game import GameScene

REPORT_EVERY = 25.0
"""Seconds between two reports of a running score. Each is a write to the disk."""
TELL_EVERY = 1.0

_NOT_TAKEN = mark("The leaderboard server did not accept a score. It stays on this device; the reason is in the log.")
_NOTICES = {
    Refusal.BLOCKED: mark("The leaderboard server does not allow that name. Choose another."),
    Refusal.INVALID: _NOT_TAKEN,
    Refusal.TOO_LARGE: _NOT_TAKEN,
    Refusal.NO_BOARD: _NOT_TAKEN,
}


class Scoring:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.scores.connect(context.preferences.now.leaderboard_url)
        self._report_in, self._tell_in = REPORT_EVERY, TELL_EVERY

    def update(self, dt: float, scene: GameScene[Any] | None) -> None:
        context = self._context
        context.scores.connect(context.preferences.now.leaderboard_url)
        if (refusal := context.scores.update(saved=context.saves.is_settled)) in _NOTICES:
            context.notices.post(_NOTICES[refusal])
        self._report_in -= dt
        self._tell_in -= dt
        if self._report_in <= 0:
            self.save_and_report(scene)
        if self._tell_in <= 0:
            self.tell(scene)

    def save_and_report(self, scene: GameScene[Any] | None) -> None:
        """A running score is read from the save, so that is brought up to date first."""
        self._report_in = REPORT_EVERY
        self._context.saves.save_now(scene)
        if scene:
            self._context.report_running_score(self._context.games[scene.name])

    def tell(self, scene: GameScene[Any] | None) -> None:
        self._tell_in = TELL_EVERY
        if scene:
            for board in self._context.games[scene.name].boards:
                scene.on_standing(board, self._context.scores.standing(board))
