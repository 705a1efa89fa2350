"""A thread that does the writing, so that no frame waits for a disk."""

import threading
from typing import Any, TypeVar

from arcade.storage.savefile import Aside, SaveFile

S = TypeVar("S")

RETRY_SECONDS = 5.0


class Writer:
    def __init__(self) -> None:
        self.failure: OSError | None = None
        """Why the last round of writes failed, until one succeeds."""
        self._waiting: dict[SaveFile[Any] | Aside[Any], Any] = {}
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._closing = self._is_writing = False
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or self._is_writing

    def submit(self, file: SaveFile[S] | Aside[S], save: S) -> None:
        """`save` must not change afterwards. It replaces any that still waits for the same file."""
        with self._lock:
            self._waiting[file] = save
        self._wake.set()

    def close(self) -> None:
        """Returns when everything submitted has been written, or has failed once more."""
        self._closing = True
        self._wake.set()
        self._thread.join()
        self._write_waiting()

    def _work(self) -> None:
        while not self._closing:
            self._wake.wait(RETRY_SECONDS if self.failure else None)
            self._wake.clear()
            self._write_waiting()

    def _write_waiting(self) -> None:
        with self._lock:
            self._is_writing = True
            batch, self._waiting = self._waiting, {}
        failure = None
        for file, save in batch.items():
            try:
                file.store(save)
            except OSError as error:
                failure = error
                with self._lock:
                    self._waiting.setdefault(file, save)
        self.failure, self._is_writing = failure, False
