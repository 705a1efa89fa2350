"""One versioned JSON file with its backups. A damaged file is set aside, and never deleted."""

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
    DAMAGED = auto()
    MISSING = auto()
    """The file is gone, although it has backups."""
    BAD_FIELDS = auto()
    """Some fields were dropped, and the others are in use."""
    BAD_LINES = auto()
    """Some lines of a journal were dropped, and the others are in use."""
    NEWER = auto()
    """A newer arcade wrote the file. It is left alone, and nothing is saved."""
    UNREADABLE = auto()
    """The system refused to read or move the file. It is left alone, and nothing is saved."""


class Loaded(Struct, Generic[S], frozen=True):
    save: S | None
    problem: LoadProblem | None = None
    cause: str = ""
    """The cause names the field at fault, for the log and `doctor`."""
    bad_fields: tuple[str, ...] = ()


class _Envelope(Struct):
    version: int
    state: msgspec.Raw = msgspec.Raw(b"null")


def unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{n}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def read_save(path: Path, format: SaveFormat[S]) -> tuple[Loaded[S], bytes | None]:
    """Returns what the file holds, and its bytes. It changes nothing on the disk."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Loaded(None, LoadProblem.MISSING, "it is missing"), None
    except OSError as error:
        return Loaded(None, LoadProblem.UNREADABLE, str(error.strerror)), None
    return decode_save(format, content), content


def decode_save(format: SaveFormat[S], content: bytes) -> Loaded[S]:
    try:
        require(len(content) <= MAX_FILE_BYTES, f"it is larger than {MAX_FILE_BYTES // 2**20} MiB")
        # An editor on Windows may have put a byte-order mark in front.
        envelope = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Envelope)
        if envelope.version > format.version:
            return Loaded(None, LoadProblem.NEWER, f"its version, {envelope.version}, is newer than this arcade")
        if not format.has_independent_fields:
            return Loaded(format.decode(envelope.state, envelope.version))
        save, faults = format.salvage(envelope.state, envelope.version)
        cause = "; ".join(f"{name}: {fault}" for name, fault in faults.items())
        return Loaded(save, LoadProblem.BAD_FIELDS if faults else None, cause, tuple(faults))
    except ValueError as error:
        return Loaded(None, LoadProblem.DAMAGED, str(error))
    except RecursionError:
        return Loaded(None, LoadProblem.DAMAGED, "it is nested too deeply")


def encode_save(format: SaveFormat[S], save: S) -> bytes:
    """Raises ValueError for a save that could not be read back, so that it never replaces a good one."""
    content = msgspec.json.encode(_Envelope(format.version, msgspec.Raw(msgspec.json.encode(save)))) + b"\n"
    read_back = decode_save(format, content)
    require(read_back.problem is None, f"it could not be read back: {read_back.cause}")
    return content


class LabelledBackup(Struct, Generic[S], frozen=True, eq=False):
    """A copy that the arcade writes and never reads. A player restores it by renaming it."""

    path: Path
    format: SaveFormat[S]
    numbered: bool

    def store(self, save: S) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(unused_name(self.path) if self.numbered else self.path, encode_save(self.format, save))


class PublishedFile(Struct, frozen=True):
    """A file that the arcade writes for people to read, and never reads itself."""

    path: Path

    def store(self, content: bytes) -> None:
        if not self.path.is_file() or self.path.read_bytes() != content:
            write_atomically(self.path, content)


class SaveFile(Generic[S]):
    """Reads a save, falling back on its backups, and writes it atomically."""

    def __init__(self, folder: Path, name: str, format: SaveFormat[S]) -> None:
        self.path = folder / f"{name}.json"
        self._format = format
        self._backups = [folder / "backups" / f"{name}.{n}.json" for n in range(1, BACKUPS + 1)]
        self.is_protected = False
        """True if the file must not be written, because it may hold what this arcade cannot read."""
        self._has_aged_backups = False
        self._on_disk: bytes | None = None

    def read(self) -> Loaded[S]:
        """Returns what the file holds. Unlike `load`, it mends nothing."""
        return read_save(self.path, self._format)[0]

    def load(self) -> Loaded[S]:
        loaded, self._on_disk = read_save(self.path, self._format)
        match loaded.problem:
            case LoadProblem.MISSING:
                loaded = self._bring_back()
            case LoadProblem.DAMAGED:
                loaded = self._replace_damaged(loaded.cause)
            case LoadProblem.UNREADABLE:
                loaded = Loaded(self._newest_good_backup(), loaded.problem, loaded.cause)
        self.is_protected = loaded.problem in (LoadProblem.NEWER, LoadProblem.UNREADABLE)
        return loaded

    def store(self, save: S) -> None:
        """Write, unless nothing has changed. Raises OSError, or TypeError or ValueError for a faulty save."""
        content = encode_save(self._format, save)
        if self.is_protected or content == self._on_disk:
            return
        with suppress(OSError):  # Having no backup must not mean having no save.
            if self.path.exists():
                self._back_up()
        self._write(content)

    def rewrite_if_removed(self) -> None:
        """Raises OSError."""
        if self._on_disk and not self.path.exists():
            self._write(self._on_disk)

    def labelled_backup(self, label: str, *, numbered: bool) -> LabelledBackup[S]:
        return LabelledBackup(self._backups[0].with_name(f"{self.path.stem}.{label}.json"), self._format, numbered)

    def has_backups(self) -> bool:
        return any(backup.exists() for backup in self._backups)

    def damaged_copies(self) -> list[Path]:
        return sorted(self.path.parent.glob(f"{self.path.stem}.damaged-*.json"))

    def _write(self, content: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, content)
        self._on_disk = content

    def _bring_back(self) -> Loaded[S]:
        for backup in self._backups:
            loaded, content = read_save(backup, self._format)
            if loaded.problem is LoadProblem.NEWER:
                return loaded
            if loaded.save is not None:
                self._on_disk = content
                with suppress(OSError):  # The next save tries again, and reports its failure.
                    self.rewrite_if_removed()
                return Loaded(loaded.save, LoadProblem.MISSING, "it is missing")
        with suppress(OSError):
            if self.has_backups():
                return Loaded(None, LoadProblem.MISSING, "it is missing, and no backup is good")
        return Loaded(None)

    def _replace_damaged(self, cause: str) -> Loaded[S]:
        save, self._on_disk = self._newest_good_backup(), None
        try:
            aside = unused_name(self.path.with_suffix(".damaged.json"))
            if save is None:
                self.path.rename(aside)
            else:
                # The damaged file keeps its name until the good one takes it, so that a failure here is tried again.
                duplicate(self.path, aside)
                self._write(encode_save(self._format, save))
        except OSError as error:
            return Loaded(save, LoadProblem.UNREADABLE, f"{cause}, and it cannot be set aside ({error.strerror})")
        return Loaded(save, LoadProblem.DAMAGED, cause)

    def _newest_good_backup(self) -> S | None:
        saves = (read_save(backup, self._format)[0].save for backup in self._backups)
        return next((save for save in saves if save is not None), None)

    def _back_up(self) -> None:
        """The first backup is always the save before. The others age by one with each run of the arcade."""
        self._backups[0].parent.mkdir(exist_ok=True)
        if not self._has_aged_backups:
            for older, newer in itertools.pairwise(reversed(self._backups)):
                if newer.exists():
                    newer.replace(older)
            self._has_aged_backups = True
        duplicate(self.path, self._backups[0])
