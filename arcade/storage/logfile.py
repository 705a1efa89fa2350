"""The log of things that went wrong, bounded in size."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

NAME = "arcade.log"
LARGEST = 256 * 1024


class LogFile(RotatingFileHandler):
    """Made only when there is something to say."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / NAME, maxBytes=LARGEST, backupCount=1, encoding="utf-8", delay=True)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        logging.getLogger("arcade").addHandler(self)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A disk that takes no log has a warning of its own already."""

    def close(self) -> None:
        logging.getLogger("arcade").removeHandler(self)
        super().close()
