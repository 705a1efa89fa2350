"""Keeps a `Journal` as a file with one record on each line."""

import operator
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from arcade.core.journal import Journal
from arcade.core.schema import SaveFormat
from arcade.storage.atomic import duplicate, write_atomically
from arcade.storage.savefile import Loaded, LoadProblem, SaveFile, decode_save, encode_save, unused_name

MAX_JOURNAL_BYTES = 64 * 1024 * 1024


class JournalFile(SaveFile[Journal[Any]]):
    """New records are appended, and any other change replaces the file. A damaged line costs only itself."""

    def __init__(self, folder: Path, name: str, format: SaveFormat[Journal[Any]]) -> None:
        super().__init__(folder, name, format)
        self.path = folder / f"{name}.jsonl"
        self._written: tuple[Any, ...] | None = None
        """The file holds exactly these records. It is None if the file is missing, or may hold anything else."""

    def read(self) -> Loaded[Journal[Any]]:
        return self._read()[0]

    def load(self) -> Loaded[Journal[Any]]:
        loaded, is_whole = self._read()
        if loaded.problem is LoadProblem.MISSING:
            return Loaded(None)
        self.is_protected = loaded.problem in (LoadProblem.NEWER, LoadProblem.UNREADABLE)
        self._written = loaded.save.records if loaded.save and is_whole else None
        if loaded.save and loaded.problem is LoadProblem.BAD_LINES:
            with suppress(OSError):  # The next save replaces the file in any case.
                duplicate(self.path, unused_name(self.path.with_suffix(".damaged.jsonl")))
                self.store(loaded.save)
        return loaded

    def store(self, save: Journal[Any]) -> None:
        if self.is_protected:
            return
        written, self._written = self._written, None
        only_grew = written is not None and len(written) <= len(save.records) and self.path.exists()
        if written is not None and only_grew and all(map(operator.is_, written, save.records)):
            size = self.path.stat().st_size
            try:
                self._append(self._lines(save.records[len(written) :]))
            except OSError:
                os.truncate(self.path, size)  # A full disk has room for a few more lines long before a new file.
                self._written = written
                raise
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, self._lines(save.records))
        self._written = save.records

    def rewrite_if_removed(self) -> None:
        if self._written and not self.path.exists():
            self.store(Journal(self._written))

    def _append(self, lines: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(lines)
            file.flush()
            os.fsync(file.fileno())

    def _lines(self, records: tuple[Any, ...]) -> bytes:
        return b"".join(encode_save(self._format, Journal((record,))) for record in records)

    def _read(self) -> tuple[Loaded[Journal[Any]], bool]:
        """Also returns whether the file is whole. A last line that a power cut left unfinished is no damage."""
        try:
            with self.path.open("rb") as file:
                content = file.read(MAX_JOURNAL_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return Loaded(None, LoadProblem.MISSING, "it is missing"), False
        except OSError as error:
            return Loaded(None, LoadProblem.UNREADABLE, str(error.strerror)), False
        if len(content) > MAX_JOURNAL_BYTES:
            return Loaded(None, LoadProblem.UNREADABLE, f"it is over {MAX_JOURNAL_BYTES // 2**20} MiB"), False
        *lines, unfinished = content.split(b"\n")
        records, cause = list[Any](), ""
        for number, line in enumerate(lines, start=1):
            loaded = decode_save(self._format, line)
            if loaded.problem is LoadProblem.NEWER:
                return loaded, False
            if loaded.save:
                records += loaded.save.records
            else:
                cause = cause or f"line {number}: {loaded.cause}"
        problem = LoadProblem.BAD_LINES if cause else None
        return Loaded(Journal(tuple(records)), problem, cause), not (cause or unfinished)
