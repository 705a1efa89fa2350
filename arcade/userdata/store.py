"""Holds the latest save of every registered file, and sees it to the disk."""

import logging
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any

from arcade.core.language import mark
from arcade.stage.notify import Notify
from arcade.storage import logfile
from arcade.storage.savefile import Loaded, LoadProblem, SaveFile
from arcade.storage.writer import Writer
from arcade.userdata.registry import Registry

CANNOT_SAVE = mark("Progress cannot be saved. Free some disk space, or make the data folder writable.")
_FAULTY_SAVE = mark("{file} could not be saved because of an error in the arcade. The details are in {log}.")
_PROBLEMS = {
    LoadProblem.DAMAGED: mark("{file} was damaged. It has been kept aside, and its latest backup is in use."),
    LoadProblem.MISSING: mark("{file} was missing. Its latest backup is in use."),
    LoadProblem.BAD_FIELDS: mark("{file} has a bad value for {fields}. The default is in use until you correct it."),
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


class UserData:
    """The only way to read or change what is saved. Each file is read on first use, and written on a thread."""

    def __init__(
        self, registry: Registry, folder: Path | None, notify: Notify, remake_folder: Callable[[], None] = lambda: None
    ) -> None:
        """With no folder, saves are held in memory alone."""
        self.registry, self.folder = registry, folder
        self._notify, self._remake_folder = notify, remake_folder
        self._files: dict[str, SaveFile[Any]] = {}
        self._latest: dict[str, Any] = {}
        self._load_problems: dict[str, Loaded[Any]] = {}
        self._dropped: set[str] = set()
        """These files have changes that will not be written, because the file on the disk is protected."""
        self._told_of: set[Path] = set()
        self._writer = Writer(self._restore_removed_files)

    def load(self, name: str) -> Any:
        """Returns the latest save, or None if there has never been one."""
        if name not in self._latest:
            self._latest[name] = self._read(self.folder, name) if self.folder else None
        return self._latest[name]

    def save(self, name: str, save: object) -> None:
        """`save` must not change afterwards. Nothing is written if it equals the latest."""
        if save == self.load(name):
            return
        self._latest[name] = save
        if file := self._files.get(name):
            if file.is_protected:
                self._dropped.add(name)
            else:
                self._writer.submit(file, save)

    def back_up(self, name: str, label: str, save: object, *, numbered: bool = True) -> None:
        """Write a copy among the backups, before a step that cannot be undone."""
        self.load(name)
        if file := self._files.get(name):
            self._writer.submit(file.labelled_backup(label, numbered=numbered), save)

    def detach(self) -> None:
        """From now on, read nothing from the disk and write nothing to it."""
        self.folder, self._files = None, {}

    @property
    def status(self) -> SaveStatus:
        if self.folder is None:
            return SaveStatus.SCRATCH
        if self._writer.failures or self._dropped:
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
        for name in self._dropped:
            # Leaving a newer arcade's file alone is intended, and so it is no failure.
            if self._load_problems[name].problem is not LoadProblem.NEWER:
                causes[f"{name}.json"] = self._load_problems[name].cause
        return causes

    def _read(self, folder: Path, name: str) -> Any:
        file = SaveFile(folder, name, self.registry[name].format)
        loaded = file.load()
        self._files = self._files | {name: file}  # The writer's thread may be walking the old dict.
        if loaded.problem:
            self._load_problems[name] = loaded
            log.warning("%s: %.500s", file.path.name, loaded.cause)
            message = (_PROBLEMS_WITH_NO_BACKUP if loaded.save is None else _PROBLEMS)[loaded.problem]
            self._notify(message, file=file.path.name, fields=", ".join(loaded.bad_fields))
        return loaded.save

    def _restore_removed_files(self) -> None:
        if folder := self.folder:
            self._remake_folder()
            folder.mkdir(exist_ok=True)
            for file in self._files.values():
                file.rewrite_if_removed()
