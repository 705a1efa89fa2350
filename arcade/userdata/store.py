"""Holds the latest save of every registered file, and sees it to the disk."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any

from msgspec import Struct

from arcade.core.ids import FIRST_PLAYER
from arcade.core.language import mark
from arcade.stage.notify import Notify
from arcade.storage import logfile
from arcade.storage.savefile import Loaded, LoadProblem, PublishedFile, SaveFile, encode_save
from arcade.storage.transaction import finish_writing, write_together
from arcade.storage.writer import Writer
from arcade.userdata.registry import Owner, Registry, player_folder

CANNOT_SAVE = mark("Progress cannot be saved. Free some disk space, or make the data folder writable.")
_FAULTY_SAVE = mark("{file} could not be saved because of an error in the arcade. The details are in {log}.")
_PROBLEMS = {
    LoadProblem.DAMAGED: mark("{file} was damaged. It has been kept aside, and its latest backup is in use."),
    LoadProblem.MISSING: mark("{file} was missing. Its latest backup is in use."),
    LoadProblem.BAD_FIELDS: mark("{file} has a bad value for {fields}. The default is in use until you correct it."),
    LoadProblem.BAD_LINES: mark("Part of {file} was damaged. A copy has been kept aside, and the rest is in use."),
    LoadProblem.NEWER: mark("{file} is from a newer Facet Arcade, so it will not be saved to. Update the arcade."),
    LoadProblem.UNREADABLE: mark(
        "{file} cannot be used, so it will not be saved to. Check its permissions, and the free space."
    ),
}
_PROBLEMS_WITH_NO_BACKUP = _PROBLEMS | {
    LoadProblem.DAMAGED: mark("{file} was damaged and had no good backup. It has been kept aside, and starts afresh."),
    LoadProblem.MISSING: mark("{file} was missing and had no good backup, so it starts afresh."),
}

log = logging.getLogger(__name__)


class SaveStatus(Enum):
    SAVED = auto()
    WRITING = auto()
    FAILING = auto()
    """Some change has not reached the disk, and may never."""
    SCRATCH = auto()
    """This run has no data folder, as when a recording is replayed."""


class _Slot(Struct):
    """One file that has been read: what was found, and what has been saved since."""

    file: SaveFile[Any] | None
    loaded: Loaded[Any]
    latest: Any
    has_dropped_change: bool = False
    """True once a change has gone unwritten because the file on the disk is protected."""


class UserData:
    """The only way to read or change what is saved. Each file is read on first use, and written on a thread."""

    def __init__(
        self, registry: Registry, folder: Path | None, notify: Notify, remake_folder: Callable[[], None] = lambda: None
    ) -> None:
        """With no folder, saves are held in memory alone."""
        self.registry, self.folder = registry, folder
        self._notify, self._remake_folder = notify, remake_folder
        self.player = FIRST_PLAYER
        """A name that belongs to a player means this player's file."""
        self._slots: dict[tuple[int, str], _Slot] = {}
        self._told_of: set[Path] = set()
        self._writer = Writer(self._restore_removed_files)

    def load(self, name: str) -> Any:
        """Returns the latest save, or None if there has never been one."""
        return self._slot(name).latest

    def save(self, name: str, save: object) -> None:
        """`save` must not change afterwards. Nothing is written if it equals the latest."""
        slot = self._slot(name)
        if save == slot.latest:
            return
        slot.latest = save
        if slot.file and slot.file.is_protected:
            slot.has_dropped_change = True
        elif slot.file:
            self._writer.submit(slot.file, save)

    def back_up(self, name: str, label: str, save: object, *, numbered: bool = True) -> None:
        """Write a copy among the backups, before a step that cannot be undone."""
        if file := self._slot(name).file:
            self._writer.submit(file.labelled_backup(label, numbered=numbered), save)

    def publish(self, file_name: str, content: bytes) -> None:
        """Write a file for people to read, such as a spreadsheet that is made from a save."""
        if self.folder:
            self._writer.submit(PublishedFile(self.folder / file_name), content)

    def replace_together(self, saves: Mapping[str, Any], label: str) -> None:
        """Replace several of the player's files, all or none, having backed them up under the label.

        It waits for the disk, so that the caller can say whether it worked. Raises OSError or ValueError.
        """
        slots = {name: self._slot(name) for name in saves}
        if self.folder is None:
            for name, save in saves.items():
                self.save(name, save)
            return
        contents = {f"{name}.json": encode_save(self.registry[name].format, save) for name, save in saves.items()}
        self._writer.flush()
        for slot in slots.values():
            assert slot.file
            if slot.file.is_protected:
                raise OSError(f"{slot.file.path.name}: {slot.loaded.cause}")
            if slot.latest is not None:
                slot.file.labelled_backup(label, numbered=True).store(slot.latest)
        write_together(self.folder / player_folder(self.player), contents)
        self._forget(self.player, saves)

    def set_aside(self, player: int) -> None:
        """Move a removed player's files and backups out of use. If that fails, they stay where they are."""
        names = [name for name in self.registry if self.registry.owner(name) is Owner.PLAYER]
        self._writer.flush()
        self._forget(player, names)
        if self.folder is None:
            return
        home, aside = self.folder / player_folder(player), self.folder / "players" / f"removed-{player}"
        try:
            for path in [
                path for name in names for where in ("", "backups/") for path in home.glob(f"{where}{name}.*")
            ]:
                os.renames(path, aside / path.relative_to(home))
        except OSError as error:
            log.warning("The files of player %s were not moved to %s: %s", player, aside, error)

    def detach(self) -> None:
        """From now on, read nothing from the disk and write nothing to it."""
        self.folder = None
        for slot in self._slots.values():
            slot.file = None

    @property
    def status(self) -> SaveStatus:
        if self.folder is None:
            return SaveStatus.SCRATCH
        if self._writer.failures or any(slot.has_dropped_change for slot in self._slots.values()):
            return SaveStatus.FAILING
        return SaveStatus.WRITING if self._writer.is_busy else SaveStatus.SAVED

    @property
    def is_settled(self) -> bool:
        """True when every change is on the disk, or cannot be put there."""
        return not self._writer.is_busy or bool(self._writer.failures)

    def report_failures(self) -> None:
        """Tell the player of each write that has newly failed."""
        failures = self._writer.failures
        for path in failures.keys() - self._told_of:
            if isinstance(failures[path], OSError):
                self._notify(CANNOT_SAVE)
            else:
                self._notify(_FAULTY_SAVE, file=path.name, log=logfile.NAME)
        self._told_of = set(failures)

    def close(self) -> dict[str, str]:
        """Wait for the disk. Returns the cause for each file that could not be written."""
        self._writer.close()
        failures = self._writer.failures
        causes = {path.name: getattr(error, "strerror", None) or str(error) for path, error in failures.items()}
        for (_, name), slot in self._slots.items():
            # Leaving a newer arcade's file alone is intended, and so it is no failure.
            if slot.has_dropped_change and slot.loaded.problem is not LoadProblem.NEWER:
                causes[f"{name}.json"] = slot.loaded.cause
        return causes

    def _slot(self, name: str) -> _Slot:
        key = self.player if self.registry.owner(name) is Owner.PLAYER else FIRST_PLAYER, name
        if key not in self._slots:
            slot = (
                self._read(self.folder / player_folder(key[0]), name)
                if self.folder
                else _Slot(None, Loaded(None), None)
            )
            self._slots = self._slots | {key: slot}  # The writer's thread may be walking the old dict.
        return self._slots[key]

    def _read(self, folder: Path, name: str) -> _Slot:
        file = self.registry[name].file(folder, name)
        try:
            finish_writing(folder)
        except OSError as error:
            log.warning("An import that was cut short cannot be finished: %s", error)
        loaded = file.load()
        if loaded.problem:
            log.warning("%s: %.500s", file.path.name, loaded.cause)
            message = (_PROBLEMS_WITH_NO_BACKUP if loaded.save is None else _PROBLEMS)[loaded.problem]
            self._notify(message, file=file.path.name, fields=", ".join(loaded.bad_fields))
        return _Slot(file, loaded, loaded.save)

    def _forget(self, player: int, names: Iterable[str]) -> None:
        """These files will be read again when they are next needed."""
        slots = dict(self._slots)
        for name in names:
            if (slot := slots.pop((player, name), None)) and slot.file:
                self._writer.forget(slot.file)
        self._slots = slots

    def _restore_removed_files(self) -> None:
        if self.folder:
            self._remake_folder()
            for slot in self._slots.values():
                if file := slot.file:
                    file.rewrite_if_removed()
