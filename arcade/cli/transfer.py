"""`export` and `import`: a player's progress as one file."""

import argparse
import sys
from contextlib import closing

from arcade.catalog import Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import choose_player, open_players
from arcade.core.errors import StartupError
from arcade.storage.atomic import write_or_remove
from arcade.storage.folder import DataFolder
from arcade.userdata.players import Players
from arcade.userdata.registry import Registry
from arcade.userdata.store import UserData
from arcade.userdata.transfer import Transfer, TransferError


def transfer(options: Options, given: argparse.Namespace) -> int:
    """Raises StartupError."""
    with closing(DataFolder(options.data_dir)) as folder:
        games = Catalog()
        userdata = UserData(Registry(games), folder.path, _tell, folder.remake)
        try:
            scores, players = open_players(userdata)
            job = _export if given.command == "export" else _import
            job(options, given, Transfer(userdata, games, scores), players)
        finally:
            failures = userdata.close()
    if failures:
        raise StartupError(f"{', '.join(failures)} could not be saved: check that {folder.path} is writable.")
    return 0


def _tell(message: str, /, **values: str) -> None:
    print(message.format(**values), file=sys.stderr)


def _export(options: Options, given: argparse.Namespace, progress: Transfer, players: Players) -> None:
    choose_player(players, options.player)
    try:
        content = progress.export([options.game] if options.game else ())
        if given.file.is_file() and given.file.stat().st_size:
            _require_earlier_export(progress, given)
        write_or_remove(given.file, content)
    except TransferError as error:
        raise StartupError(str(error)) from error
    except OSError as error:
        raise StartupError(
            f"Cannot write {given.file} ({error.strerror}): name a file in a folder with room."
        ) from error
    print(f"Wrote the progress of {players.name_of(players.current)} to {given.file}")


def _require_earlier_export(progress: Transfer, given: argparse.Namespace) -> None:
    """A slip of the name must not overwrite a save, or any other file."""
    try:
        progress.read_file(given.file)
    except TransferError as error:
        raise StartupError(f"{given.file} is there already, and is not an export: name a new file.") from error


def _import(options: Options, given: argparse.Namespace, progress: Transfer, players: Players) -> None:
    try:
        export = progress.read_file(given.file, [options.game] if options.game else ())
        if options.player is not None and players.find(options.player) is None:
            print(f"Added the player {players.add(options.player).name}")
        choose_player(players, options.player)
        sides = {name: progress.both_sides(export, name, str) for name in export.saves}
        for name, (here, there) in sides.items():
            print(f"{name}: here {here or 'not played'}; in the file {there}")
        if any(here is not None for here, _ in sides.values()) and not given.yes:
            raise StartupError("Nothing was changed: add --yes to replace the progress here, which goes into backups/.")
        progress.apply(export, export.saves)
    except TransferError as error:
        raise StartupError(f"{given.file} was not imported. {error}") from error
    except ValueError as error:
        raise StartupError(f"The player cannot be added, since {error}: give another --player.") from error
    print(f"Imported {', '.join(export.saves)} for {players.name_of(players.current)}")
