"""The parts that `cli/` builds for one run. Only the app and the driver see all of them together."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.notices import Notices
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.userdata.achievements import Achievements
from arcade.userdata.players import Players
from arcade.userdata.settings import Preferences
from arcade.userdata.store import UserData

if TYPE_CHECKING:
    from arcade.kiosk.kiosk import Kiosk


@dataclass(frozen=True)
class Context:
    services: Services
    games: Mapping[str, Game[Any]]
    userdata: UserData
    preferences: Preferences
    scores: Scorekeeper
    players: Players
    achievements: Achievements | None
    """A guest has none."""
    notices: Notices
    system_language: str
    kiosk: "Kiosk | None"
    data_folder: Path | None = None
    """People put files of their own here, such as pad mappings."""
