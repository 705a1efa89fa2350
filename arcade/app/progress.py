"""Keeps what the player has done in the game in play: its save, its scores and its achievements."""

from collections.abc import Callable, Sequence
from typing import Any

from arcade.app.achievement_service import AchievementService
from arcade.app.autosave import Autosave
from arcade.app.context import Context
from arcade.app.score_reporter import ScoreReporter
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.records import Achievement
from arcade.stage.requests import KeepBackup, Progress, Restarted, Result, SaveSoon, Scored, Tally


class ProgressService:
    """Keeps three services in step, so that no score or achievement is ahead of the save that earned it."""

    def __init__(self, context: Context, announce: Callable[[Sequence[Achievement]], None]) -> None:
        notify = context.notices.post
        self._userdata, self._preferences = context.userdata, context.preferences
        self.autosave = Autosave(context.userdata, notify)
        self.achievements = AchievementService(context.achievements, context.games, announce, notify)
        self._scores = ScoreReporter(context.scores, context.games, notify)
        self._scores.connect(self._preferences.now.leaderboard_url)

    def update(self, game: GameScene[Any] | None, frame: Frame) -> None:
        self.autosave.update(frame.dt, game)
        self._scores.connect(self._preferences.now.leaderboard_url)
        self._scores.update(frame.dt, game, frame.day, saved=self._userdata.is_settled)
        if game:
            self.achievements.update(game.name, frame)

    def apply(self, request: Progress, game: GameScene[Any], frame: Frame) -> None:
        match request:
            case SaveSoon(seconds):
                self.autosave.save_within(seconds)
            case KeepBackup():
                self.autosave.back_up(game, request)
            case Tally() | Result():
                self.achievements.count(game.name, request, frame)
            case Restarted():
                self.autosave.save(game)
                self.achievements.note_restarted(game.name)
            case Scored():
                self.autosave.save_within(0)  # The game is saved too, so that a power cut cannot count it twice.
                self._scores.record(game, frame.day, request)

    def save(self, game: GameScene[Any] | None, frame: Frame) -> None:
        """Save the game and record its running score, whether or not it has asked."""
        if game:
            self.autosave.save(game)
            self._scores.record_running_scores(game, frame.day)
            self.achievements.catch_up(game.name, frame)

    def close(self) -> dict[str, str]:
        """Wait for the disk. Returns the cause for each file that was not saved."""
        self._scores.close()
        return self.autosave.close()
