"""Builds the objects of one run, and connects them."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.cli.options import Options
from arcade.core.errors import StartupError
from arcade.core.rng import MAX_SEED
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.kiosk import GUEST_PERMISSIONS, SUBFOLDER, Kiosk
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.notices import Notices
from arcade.stage.frame import Services
from arcade.stage.game import Game
from arcade.stage.permissions import Permissions
from arcade.storage.folder import DataFolder
from arcade.storage.translations import system_language
from arcade.userdata.achievements import Achievements
from arcade.userdata.players import Players, signer_of
from arcade.userdata.registry import PLAYERS, SCORES, SETTINGS, Registry
from arcade.userdata.roster import Roster
from arcade.userdata.settings import Preferences, Settings
from arcade.userdata.store import UserData

Games = Mapping[str, Game[Any]]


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


def open_players(userdata: UserData, *, for_guests: bool) -> tuple[Scorekeeper, Players]:
    load, save = partial(userdata.load, SCORES), partial(userdata.save, SCORES)
    scores = Scorekeeper(load, save, partial(signer_of, userdata), for_guests=for_guests)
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
    hardware: Hardware, folder: DataFolder, games: Games, options: Options, kiosk: KioskConfig | None = None
) -> Context:
    if kiosk:
        games = {name: games[name] for name in kiosk.games}
    notices = Notices()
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
    config: KioskConfig | None,
) -> Context:
    services = Services(hardware.gpu, hardware.painter, hardware.canvas, seed)
    preferences = Preferences(userdata.load(SETTINGS) or Settings(), flags, partial(userdata.save, SETTINGS))
    permissions = GUEST_PERMISSIONS if config else Permissions()
    scores, players = open_players(userdata, for_guests=not permissions.own_progress)
    achievements = Achievements(userdata) if permissions.own_progress else None
    kiosk = Kiosk(config, services, games, userdata, scores) if config else None
    return Context(
        services, games, userdata, preferences, scores, players, achievements, notices, language, permissions, kiosk
    )
