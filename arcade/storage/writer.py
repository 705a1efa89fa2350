"""A thread that does the writing, so that no frame waits for a disk."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from arcade.storage.savefile import LabelledBackup, PublishedFile, SaveFile

S = TypeVar("S")

RETRY_SECONDS = 5.0

log = logging.getLogger(__name__)


class Writer:
    """Writes the latest save of each file. A failure costs only its own file, and a disk's refusal is tried again."""

    def __init__(self, prepare: Callable[[], None] = lambda: None) -> None:
        """The thread calls `prepare` before each round of writes."""
        self.failures: dict[Path, Exception] = {}
        """Each file whose last write failed has its cause here. The dict is replaced, and never changed."""
        self._prepare = prepare
        self._waiting: dict[SaveFile[Any] | LabelledBackup[Any] | PublishedFile, Any] = {}
        self._lock, self._writing = threading.Lock(), threading.Lock()
        self._wake = threading.Event()
        self._closing = self._is_writing = False
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or self._is_writing

    def submit(self, file: SaveFile[S] | LabelledBackup[S] | PublishedFile, save: S) -> None:
        """`save` must not change afterwards. It replaces any that still waits for the same file."""
        with self._lock:
            self._waiting[file] = save
        self._wake.set()

    def close(self) -> None:
        """Returns when everything submitted has been written, or has failed once more."""
        self._closing = True
        self._wake.set()
        self._thread.join()
        self.flush()

    def flush(self) -> None:
        """Write what is waiting now, on the caller's thread."""
        with self._writing:
            self._write_waiting()

    def forget(self, file: SaveFile[Any]) -> None:
        """Give up any write of a file that has been replaced or moved away."""
        with self._writing, self._lock:
            self._waiting.pop(file, None)
            self.failures = {path: error for path, error in self.failures.items() if path != file.path}

    def _work(self) -> None:
        while not self._closing:
            self._wake.wait(RETRY_SECONDS if self._waiting else None)
            self._wake.clear()
            with self._writing:
                if self._waiting:  # The round before may have taken the save that woke it.
                    self._write_waiting()

    def _write_waiting(self) -> None:
        with self._lock:
            self._is_writing = True
            batch, self._waiting = self._waiting, {}
        with suppress(OSError):  # Then the writes fail too, and they report it.
            self._prepare()
        for file, save in batch.items():
            try:
                file.store(save)
            except Exception as error:
                self._note_failure(file.path, error)
                if isinstance(error, OSError):
                    with self._lock:
                        self._waiting.setdefault(file, save)
            else:
                self.failures = {path: error for path, error in self.failures.items() if path != file.path}
        self._is_writing = False

    def _note_failure(self, path: Path, error: Exception) -> None:
        if path not in self.failures:
            log.error("%s was not saved: %s", path.name, error)
        self.failures = self.failures | {path: error}
