"""Exports a player's progress as one JSON file, and imports such a file."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arcade.core.ids import Word
from arcade.core.language import Translate, mark
from arcade.leaderboard.score_file import EntryRef
from arcade.leaderboard.scorekeeper import Scorekeeper, running_id
from arcade.stage.game import Game
from arcade.storage.savefile import MAX_FILE_BYTES
from arcade.userdata import bundle
from arcade.userdata.records import Record, Records, merged
from arcade.userdata.registry import RECORDS, Owner
from arcade.userdata.store import UserData

VERSION = 1
MAX_EXPORT_BYTES = 8 * MAX_FILE_BYTES
"""This leaves room for the largest saves, even after an editor has indented them."""

TOO_LARGE = mark("It is too large to be an export. Choose the file that the export made.")
NOT_AN_EXPORT = mark("It is not an export from Facet Arcade. Choose the file that the export made.")
DAMAGED = mark("It is damaged or incomplete. Export it again.")
NEWER = mark("It is from a newer Facet Arcade. Update this one first.")
NO_PROGRESS = mark("It holds no progress in any game that was asked for.")
UNREADABLE = mark("It cannot be read. Check its name and its permissions.")
CANNOT_WRITE = mark("It cannot be saved here. Free some disk space, or make the data folder writable.")


class TransferError(Exception):
    """Nothing has changed. The message is marked for translation, and the detail is for a terminal or the log."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(f"{message} ({detail:.300})" if detail else message)
        self.message = message


class _Header(Struct):
    format: Literal["facet-arcade export"]
    version: int


class _File(_Header):
    saves: dict[Word, dict[str, Any]]
    versions: dict[Word, int] = {}
    entries: dict[Word, EntryRef] = {}


class Export(Struct, frozen=True):
    """An export that has been checked and upgraded, and is ready to import."""

    saves: dict[str, Any]
    records: Records


class Transfer:
    """Moves the current player's progress out of this device and into it. Its methods raise TransferError."""

    def __init__(self, userdata: UserData, games: Mapping[str, Game[Any]], scores: Scorekeeper) -> None:
        self._userdata, self._games, self._scores = userdata, games, scores

    def export(self, only: Collection[str] = ()) -> bytes:
        """The file holds no setting and no secret. With `only`, it holds just those games."""
        userdata = self._userdata
        saves = {name: save for name in only or self._games if (save := userdata.load(name)) is not None}
        if not saves:
            raise TransferError(mark("There is no progress to export yet. Play a game first."))
        records = (userdata.load(RECORDS) or Records()).games
        running = (scored for name, save in saves.items() for scored in self._games[name].running_scores(save))
        entries = {running_id(scored): self._scores.entry_ref(scored) for scored in running}
        parts = saves | {RECORDS: Records({name: records[name] for name in saves if name in records})}
        file = _File("facet-arcade export", VERSION, entries=entries, **bundle.pack(userdata.registry, parts))
        return msgspec.json.encode(file) + b"\n"

    def read_file(self, path: Path, only: Collection[str] = ()) -> Export:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_EXPORT_BYTES + 1)
        except OSError as error:
            raise TransferError(UNREADABLE, str(error.strerror)) from error
        return self.read(content, only)

    def read(self, content: bytes, only: Collection[str] = ()) -> Export:
        file, registry = _parse(content), self._userdata.registry
        wanted = {name: fields for name, fields in file.saves.items() if not only or name in (*only, RECORDS)}
        for name in wanted:
            if name not in registry or file.versions.get(name, 1) > registry[name].format.version:
                raise TransferError(NEWER, name)
            if registry[name].owner is not Owner.PLAYER:
                raise TransferError(NOT_AN_EXPORT, f"{name} belongs to a device")
        try:
            saves = bundle.unpack(registry, wanted, file.versions)
        except (ValueError, RecursionError) as error:
            raise TransferError(DAMAGED, str(error)) from error
        records = saves.pop(RECORDS, Records())
        if not saves:
            raise TransferError(NO_PROGRESS)
        return Export(saves, replace(records, entries=file.entries))

    def both_sides(self, export: Export, game_id: str, translate: Translate) -> tuple[str | None, str]:
        """Describes a game's progress here, which is None if it was never played, and in the export."""
        game, own = self._games[game_id], self._userdata.load(game_id)
        return None if own is None else game.progress(own, translate), game.progress(export.saves[game_id], translate)

    def apply(self, export: Export, game_ids: Collection[str]) -> None:
        """Replace these games, all or none. What they replace goes among the backups, and achievements merge."""
        records, saves = self._userdata.load(RECORDS) or Records(), {}
        games, entries = dict(records.games), dict(records.entries)
        for name in game_ids:
            game, own, save = self._games[name], self._userdata.load(name), export.saves[name]
            saves[name] = game.records.merged(own, save) if game.records and own is not None else save
            if game.records:
                games[name] = merged(games.get(name, Record()), export.records.games.get(name, Record()))
            running = set(map(running_id, game.running_scores(save)))
            entries |= {key: entry for key, entry in export.records.entries.items() if key in running}
        try:
            self._userdata.replace_together(saves | {RECORDS: Records(games, entries)}, "before-import")
        except OSError as error:
            raise TransferError(CANNOT_WRITE, error.strerror or str(error)) from error
        except ValueError as error:
            raise TransferError(TOO_LARGE, str(error)) from error
        self._scores.forget_player()


def _parse(content: bytes) -> _File:
    if len(content) > MAX_EXPORT_BYTES:
        raise TransferError(TOO_LARGE, f"the limit is {MAX_EXPORT_BYTES // 2**20} MiB")
    try:
        fields = json.loads(content)  # Unlike msgspec, it takes the byte-order marks and UTF-16 that Windows writes.
    except RecursionError as error:
        raise TransferError(NOT_AN_EXPORT, "it is nested too deeply") from error
    except ValueError as error:
        raise TransferError(DAMAGED if b"facet-arcade export" in content else NOT_AN_EXPORT, str(error)) from error
    try:
        version = msgspec.convert(fields, _Header).version
    except ValueError as error:
        raise TransferError(NOT_AN_EXPORT, str(error)) from error
    if version > VERSION:
        raise TransferError(NEWER, f"its version is {version}")
    try:
        return msgspec.convert(fields, _File)
    except ValueError as error:
        raise TransferError(DAMAGED, str(error)) from error
