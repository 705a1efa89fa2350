"""One versioned JSON file with its backups. Nothing that a player had is ever deleted for being damaged."""

import itertools
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from arcade.core.schema import SaveFormat, require
from arcade.storage.atomic import duplicate, write_atomically

S = TypeVar("S")

MAX_FILE_BYTES = 4 * 1024 * 1024
BACKUPS = 4


class LoadProblem(Enum):
    RESTORED = auto()
    """The file was damaged, and a backup took its place."""
    LOST = auto()
    """The file was damaged, and no backup was good."""
    NEWER = auto()
    """A newer arcade wrote it. It is left alone, and nothing is saved."""
    UNREADABLE = auto()
    """The system would not hand it over, or move it. It is left alone, and nothing is saved."""


class Loaded(Struct, Generic[S], frozen=True):
    save: S | None
    problem: LoadProblem | None = None


class _Envelope(msgspec.Struct):
    version: int
    state: msgspec.Raw = msgspec.Raw(b"null")


class _NewerError(Exception):
    pass


def _encoded(format: SaveFormat[S], save: S) -> bytes:
    return msgspec.json.encode(_Envelope(format.version, msgspec.Raw(msgspec.json.encode(save)))) + b"\n"


def unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{n}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


class Aside(Struct, Generic[S], frozen=True, eq=False):
    """A copy that the arcade writes and never reads. A player restores it by renaming it."""

    path: Path
    format: SaveFormat[S]
    numbered: bool

    def store(self, save: S) -> None:
        self.path.parent.mkdir(exist_ok=True)
        write_atomically(unused_name(self.path) if self.numbered else self.path, _encoded(self.format, save))


class SaveFile(Generic[S]):
    def __init__(self, folder: Path, name: str, format: SaveFormat[S]) -> None:
        self.path = folder / f"{name}.json"
        self._format = format
        self._backups = [folder / "backups" / f"{name}.{n}.json" for n in range(1, BACKUPS + 1)]
        self._hands_off = False
        self._rotated = False
        self._on_disk: bytes | None = None

    def load(self) -> Loaded[S]:
        try:
            save, self._on_disk = self._read(self.path)
        except FileNotFoundError:
            return Loaded(None)
        except _NewerError:
            return self._leave_alone(None, LoadProblem.NEWER)
        except OSError:
            return self._leave_alone(self._newest_good_backup(), LoadProblem.UNREADABLE)
        except ValueError:
            return self._recover()
        return Loaded(save)

    def peek(self) -> S | None:
        """Like `load`, but mends nothing."""
        try:
            return self._read(self.path)[0]
        except (OSError, ValueError, _NewerError):
            return None

    def store(self, save: S) -> None:
        """Write, unless nothing has changed. Raises OSError."""
        content = _encoded(self._format, save)
        if self._hands_off or content == self._on_disk:
            return
        with suppress(OSError):  # Having no backup must not mean having no save.
            if self.path.exists():
                self._back_up()
        write_atomically(self.path, content)
        self._on_disk = content

    def aside(self, label: str, *, numbered: bool) -> "Aside[S]":
        return Aside(self._backups[0].with_name(f"{self.path.stem}.{label}.json"), self._format, numbered)

    def _read(self, path: Path) -> tuple[S, bytes]:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        require(len(content) <= MAX_FILE_BYTES, "the file is too large")
        try:
            # An editor on Windows may have put a byte-order mark in front.
            envelope = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Envelope)
            if envelope.version > self._format.version:
                raise _NewerError
            return self._format.decode(envelope.state, envelope.version), content
        except RecursionError as error:
            raise ValueError("the file is nested too deeply") from error

    def _recover(self) -> Loaded[S]:
        save = self._newest_good_backup()
        aside = unused_name(self.path.with_suffix(".damaged.json"))
        try:
            if save is None:
                self.path.rename(aside)
                return Loaded(None, LoadProblem.LOST)
            # The damaged file keeps its name until the good one takes it, so that a failure here is tried again.
            duplicate(self.path, aside)
            write_atomically(self.path, _encoded(self._format, save))
        except OSError:
            return self._leave_alone(save, LoadProblem.UNREADABLE)
        return Loaded(save, LoadProblem.RESTORED)

    def _leave_alone(self, save: S | None, problem: LoadProblem) -> Loaded[S]:
        self._hands_off = True
        return Loaded(save, problem)

    def _newest_good_backup(self) -> S | None:
        for backup in self._backups:
            try:
                return self._read(backup)[0]
            except (OSError, ValueError, _NewerError):
                continue
        return None

    def _back_up(self) -> None:
        """The first backup is always the save before. The others age by one with each run of the arcade."""
        self._backups[0].parent.mkdir(exist_ok=True)
        if not self._rotated:
            for older, newer in itertools.pairwise(reversed(self._backups)):
                if newer.exists():
                    newer.replace(older)
            self._rotated = True
        duplicate(self.path, self._backups[0])
