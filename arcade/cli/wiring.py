"""Builds the objects of one run, and connects them."""

import random
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from arcade.app.context import Context, Kiosk
from arcade.app.hardware import Hardware
from arcade.cli.options import Options
from arcade.core.rng import MAX_SEED
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.pin_lock import PinLock
from arcade.leaderboard.score_file import SCORES_FORMAT
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.notices import Notices
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.storage.translations import system_language
from arcade.userdata.settings import SETTINGS_FORMAT, Preferences, Settings
from arcade.userdata.store import Saves


def open_context(
    hardware: Hardware,
    folder: Path | None,
    games: Mapping[str, Game[Any]],
    options: Options,
    kiosk: KioskConfig | None = None,
) -> Context:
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
    return Context(
        Services(hardware.gpu, hardware.painter, hardware.canvas, seed),
        {name: games[name] for name in kiosk.games} if kiosk else games,
        saves,
        Preferences(remembered, flags, partial(saves.keep, "settings")),
        Scorekeeper(partial(saves.load, "scores", SCORES_FORMAT), partial(saves.keep, "scores"), public=bool(kiosk)),
        notices,
        system_language(),
        Kiosk(kiosk, PinLock(kiosk.pin)) if kiosk else None,
    )
