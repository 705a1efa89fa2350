"""Builds the objects of one run, and connects them."""

import logging
import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.cli.options import Options
from arcade.core.errors import StartupError
from arcade.core.rng import MAX_SEED
from arcade.kiosk import SUBFOLDER
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.signing import GuestRules
from arcade.screens.notices import Notices
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.stage.permissions import Permissions
from arcade.storage.folder import DataFolder
from arcade.storage.translations import system_language
from arcade.userdata.achievements import Achievements
from arcade.userdata.players import Players, signer_of
from arcade.userdata.registry import PLAYERS, SETTINGS, Registry
from arcade.userdata.roster import Roster
from arcade.userdata.settings import Preferences, Settings
from arcade.userdata.store import UserData

if TYPE_CHECKING:  # Only a kiosk pays for importing its package.
    from arcade.kiosk.config import KioskConfig

Games = Mapping[str, Game[Any]]

log = logging.getLogger(__name__)


def open_hardware(options: Options) -> Hardware:
    return Hardware(
        options.size,
        headless=options.headless,
        scripted=options.drive,
        software=options.software,
        gles=options.gles,
        muted=options.mute,
    )


def saves_folder(data_folder: Path, options: Options) -> Path:
    return data_folder / SUBFOLDER if options.kiosk else data_folder


def open_players(userdata: UserData, guests: GuestRules | None = None) -> tuple[Scorekeeper, Players]:
    scores = Scorekeeper(userdata, partial(signer_of, userdata), guests)
    return scores, Players(userdata, scores)


def choose_player(players: Players, name: str | None) -> None:
    """Like any flag, `--player` holds for this run only. Raises StartupError."""
    if name is None:
        return
    if (player := players.find(name)) is None:
        names = ", ".join(map(players.name_of, players.all))
        raise StartupError(f"There is no player {name!r}: choose from {names}, or add one in the launcher.")
    players.switch(player, remember=False)


def open_context(
    hardware: Hardware, folder: DataFolder, games: Games, options: Options, kiosk: "KioskConfig | None" = None
) -> Context:
    notices = Notices()
    if kiosk:
        from arcade.kiosk.config import IGNORED_FILE, near_misses

        games = {name: games[name] for name in kiosk.games}
        for path in near_misses(folder.path):
            log.warning(IGNORED_FILE.format(file=path))
            notices.post(IGNORED_FILE, file=str(path.relative_to(folder.path)))
    userdata = UserData(Registry(games), saves_folder(folder.path, options), notices.post, folder.remake)
    given = {
        "fullscreen": options.fullscreen or None,
        "rotation": options.rotate,
        "quality": options.quality,
        "language": options.lang,
    }
    flags = (kiosk.settings() if kiosk else {}) | {name: value for name, value in given.items() if value is not None}
    seed = random.randint(0, MAX_SEED) if options.seed is None else options.seed
    context = _context(hardware, games, userdata, notices, flags, seed, system_language(), kiosk)
    choose_player(context.players, options.player)
    return replace(context, data_folder=folder.path)


def open_scratch_context(hardware: Hardware, games: Games, saves: dict[str, Any], seed: int, language: str) -> Context:
    """A recording is replayed in this context, which reads no file and writes none."""
    notices = Notices()
    userdata = UserData(Registry(games), None, notices.post)
    userdata.player = saves.get(PLAYERS, Roster()).current
    for name, save in saves.items():
        userdata.save(name, save)
    return _context(hardware, games, userdata, notices, {"fullscreen": False}, seed, language, None)


def _context(
    hardware: Hardware,
    games: Games,
    userdata: UserData,
    notices: Notices,
    flags: Mapping[str, Any],
    seed: int,
    language: str,
    config: "KioskConfig | None",
) -> Context:
    if config:
        from arcade.kiosk.kiosk import Kiosk, guest_permissions, guest_rules
    permissions = guest_permissions(config) if config else Permissions()
    services = Services(hardware.gpu, hardware.painter, hardware.canvas, seed, permissions)
    preferences = Preferences(userdata.load(SETTINGS) or Settings(), flags, partial(userdata.save, SETTINGS))
    scores, players = open_players(userdata, guest_rules(config) if config else None)
    achievements = Achievements(userdata) if permissions.own_progress else None
    kiosk = Kiosk(config, services, games, userdata, preferences, scores) if config else None
    return Context(services, games, userdata, preferences, scores, players, achievements, notices, language, kiosk)
