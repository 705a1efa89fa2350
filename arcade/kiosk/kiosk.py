"""What a kiosk adds to the arcade: narrower permissions, visits that end, and attract mode."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from arcade.kiosk.attract import AttractMode
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.idle_warning import idle_warning
from arcade.kiosk.operator import OperatorPage
from arcade.kiosk.pin_entry import PinEntry
from arcade.kiosk.pin_lock import PinLock
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.stage.frame import Frame, Services, ViewSettings
from arcade.stage.game import Game
from arcade.stage.permissions import Permissions
from arcade.stage.scene import Scene
from arcade.ui.kit import Kit
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

SUBFOLDER = "kiosk"
"""A kiosk saves here, inside the data folder, so that it never touches the owner's saves."""
WARNING_SECONDS = 10
GUEST_PERMISSIONS = Permissions(
    quit=False, change_settings=False, erase_shared_progress=False, own_progress=False, overwrite_state=False
)


class Kiosk:
    """Notices when a guest has left, clears their games away, and guards the operator's page."""

    def __init__(
        self,
        config: KioskConfig,
        services: Services,
        games: Mapping[str, Game[Any]],
        userdata: UserData,
        scores: Scorekeeper,
    ) -> None:
        self._services, self._games, self._userdata, self._scores = services, games, userdata, scores
        self._lock = PinLock(config.pin)
        self._visit_ends_after = config.idle_seconds + WARNING_SECONDS
        self._since_attract_mode = self._idle_seconds = 0.0

    def update(self, dt: float, idle_seconds: float, top: Scene) -> bool:
        """Returns True when the visit is over. If attract mode fails, it is tried again after a whole idle time."""
        self._lock.update(dt)
        self._since_attract_mode = 0.0 if isinstance(top, AttractMode) else self._since_attract_mode + dt
        self._idle_seconds = min(idle_seconds, self._since_attract_mode)
        if self._idle_seconds < self._visit_ends_after:
            return False
        self._since_attract_mode = self._idle_seconds = 0.0
        return True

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
                for scored in game.scores_so_far(save):
                    self._scores.record(scored, day)
                self._userdata.save(game.id, game.for_next_visitor(save, self._services.seed))
        self._scores.forget_player()

    def attract_mode(self, frame: Frame) -> Scene:
        return AttractMode(self._services, frame, self._games, self._scores)

    def pin_entry(self, frame: Frame) -> Scene:
        page = partial(OperatorPage, self._services, games=self._games, userdata=self._userdata, scores=self._scores)
        return PinEntry(self._services, frame, self._lock, page)
