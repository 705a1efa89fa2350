"""What a kiosk adds to the arcade: narrower permissions, visits that end, opening hours and attract mode."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from arcade.kiosk.attract import AttractMode
from arcade.kiosk.closed import Closed
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.hours import is_clock_set
from arcade.kiosk.idle_warning import idle_warning
from arcade.kiosk.operator import OperatorPage
from arcade.kiosk.pin_entry import PinEntry
from arcade.kiosk.pin_lock import PinLock
from arcade.kiosk.score_removal import lower_best
from arcade.kiosk.usage_log import UsageLog
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.name_filter import NameFilter
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.signing import GuestRules
from arcade.stage.frame import Frame, Services, ViewSettings
from arcade.stage.game import Game, GameScene, boards_of
from arcade.stage.permissions import Permissions
from arcade.stage.scene import Scene
from arcade.ui.kit import Kit
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences
from arcade.userdata.store import UserData

WARNING_SECONDS = 10


def guest_permissions(config: KioskConfig) -> Permissions:
    return Permissions(
        quit=False,
        change_settings=False,
        erase_shared_progress=False,
        reshape_shared_progress=config.design,
        own_progress=False,
        overwrite_state=False,
        rest_when_idle=False,
    )


def guest_rules(config: KioskConfig) -> GuestRules:
    return GuestRules(config.names, NameFilter(config.blocked_words).is_rude, config.name)


class Kiosk:
    """Notices when a guest has left, clears their games away, keeps the hours, and guards the operator's page."""

    def __init__(
        self,
        config: KioskConfig,
        services: Services,
        games: Mapping[str, Game[Any]],
        userdata: UserData,
        preferences: Preferences,
        scores: Scorekeeper,
    ) -> None:
        self._config, self._services, self._games = config, services, games
        self._userdata, self._preferences, self._scores = userdata, preferences, scores
        self._lock = PinLock(config.pin)
        self._usage = UsageLog(userdata, config.name)
        self._visit_ends_after = config.idle_seconds + WARNING_SECONDS
        self._since_unattended = self._idle_seconds = 0.0
        self._visit_settings: dict[str, object] = {}
        self._has_tried_closing = False
        self._moderation: Moderation | None = None

    def is_open(self, now: float) -> bool:
        """A machine whose clock has not been set cannot know the time, and stays open."""
        hours = self._config.open
        return hours is None or not is_clock_set(now) or hours.are_open(datetime.fromtimestamp(now))

    def update(self, frame: Frame, idle_seconds: float, scenes: Sequence[Scene]) -> Callable[[Frame], Scene] | None:
        """When the visit is over, returns what to show next. If that fails, it is tried again after an idle time."""
        top, is_open = scenes[-1], self.is_open(frame.now)
        self._lock.update(frame.dt)
        self._count_usage(frame, idle_seconds, scenes)
        self._preferences.set_temporary(self._visit_settings | self._volumes(top))
        if isinstance(top, AttractMode | Closed):
            self._since_unattended = self._idle_seconds = 0.0
            self._has_tried_closing = False
            self._follow_moderation(frame.day)
            is_over = is_open if isinstance(top, Closed) else not is_open
        else:
            self._since_unattended += frame.dt
            self._idle_seconds = min(idle_seconds, self._since_unattended)
            # At closing time a game in hand may finish. The kiosk closes once its player is back in the launcher.
            must_close = not is_open and len(scenes) == 1 and not self._has_tried_closing
            is_over = must_close or self._idle_seconds >= self._visit_ends_after
        if not is_over:
            return None
        self._since_unattended = self._idle_seconds = 0.0
        self._has_tried_closing = not is_open
        if self._config.open and not is_open:
            return partial(Closed, self._services, hours=self._config.open)
        return partial(AttractMode, self._services, games=self._games, scores=self._scores)

    def warning(self, view_settings: ViewSettings) -> Widget | None:
        left = self._visit_ends_after - self._idle_seconds
        if left >= WARNING_SECONDS:
            return None
        kit = Kit(view_settings.screen, ARCADE_THEME, self._services.painter.typeface, view_settings.labels({}))
        return idle_warning(kit, left, WARNING_SECONDS)

    def end_visit(self, day: int) -> None:
        """What a guest left half played still counts, and is cleared away for the next."""
        for game in self._games.values():
            if save := self._userdata.load(game.id):
                for scored in game.saved_scores.unfinished(save):
                    self._scores.record(scored, day)
                self._userdata.save(game.id, game.for_next_visitor(save, self._services.seed))
        self._scores.forget_player()
        self._usage.end_visit()
        self._visit_settings = {}
        self._preferences.set_temporary({})

    def close(self) -> None:
        self._usage.end_visit()

    def pin_entry(self, frame: Frame) -> Scene:
        def page(later: Frame) -> Scene:
            self._usage.publish()
            parts = self._config, self._games, self._userdata, self._scores, self._usage.rows
            return OperatorPage(self._services, later, *parts)

        return PinEntry(self._services, frame, self._lock, page)

    def choose_language(self, language: str) -> None:
        self._visit_settings.update(language=language)

    def _count_usage(self, frame: Frame, idle_seconds: float, scenes: Sequence[Scene]) -> None:
        game = next((scene.name for scene in scenes if isinstance(scene, GameScene)), None)
        day = frame.day if is_clock_set(frame.now) else 0
        self._usage.update(frame.dt, day, game, self._scores.rounds_finished, has_input=idle_seconds < frame.dt)
        if client := self._scores.server.client:
            client.report_usage(self._config.name, self._usage.rows)

    def _volumes(self, top: Scene) -> dict[str, object]:
        volume = 0 if isinstance(top, Closed) else self._config.attract_volume if isinstance(top, AttractMode) else None
        return {} if volume is None else {"music": volume, "effects": volume}

    def _follow_moderation(self, day: int) -> None:
        """This waits until no game is open, because an open game would save its own best score again."""
        moderation = self._scores.score_file.moderation
        if moderation and moderation.revision and moderation != self._moderation:
            self._moderation = moderation
            for game, board in boards_of(self._games):
                lower_best(self._userdata, self._scores, game, board, day)
