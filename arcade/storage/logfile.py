"""The log of things that went wrong, bounded in size."""

import faulthandler
import io
import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

NAME = "arcade.log"
MAX_BYTES = 256 * 1024
STANDARD_ERROR = 2


class LogFile(RotatingFileHandler):
    """Takes the arcade's log records, and the traceback of a native crash. An empty log is removed on closing."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        super().__init__(self._path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", delay=True)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        logging.getLogger("arcade").addHandler(self)
        self._reopen()

    def _open(self) -> io.TextIOWrapper:
        stream = super()._open()
        faulthandler.enable(stream)
        return stream

    def _reopen(self) -> None:
        """A crashing process cannot open a file, so the log is held open."""
        with suppress(OSError):
            self._path.parent.mkdir(exist_ok=True)
            if stale := self.setStream(self._open()):
                stale.close()

    def emit(self, record: logging.LogRecord) -> None:
        if not self._path.exists():
            self._reopen()
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A disk that takes no log has a warning of its own already."""

    def close(self) -> None:
        logging.getLogger("arcade").removeHandler(self)
        faulthandler.enable(STANDARD_ERROR)
        with suppress(OSError):
            super().close()
            if not self._path.stat().st_size:
                self._path.unlink()
