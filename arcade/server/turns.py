"""Every change to the database is made in a turn: one transaction, while no other server or thread writes."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from arcade.leaderboard.protocol import DISK_FULL
from arcade.server.database import TIMEOUT_SECONDS
from arcade.server.errors import RefusedError
from arcade.server.tables import turns, venue

PROBE_BYTES = 256 * 1024
"""The health check writes this many bytes, which is more than storing a score does."""

_TAKE_TURN = turns.update().values(last=turns.c.last + 1).returning(turns.c.last)


class Turns:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing = threading.Lock()  # The database would make threads wait too, but by polling.
        self._has_failed = False

    @contextmanager
    def take(self) -> Iterator[tuple[Connection, int]]:
        """Yields a connection and the turn's number. The change is on the disk when the block ends."""
        if not self._writing.acquire(timeout=TIMEOUT_SECONDS):
            raise RefusedError("no_database", "the database is too slow", retry_after=5)
        try:
            with self.engine.begin() as database:
                yield database, database.execute(_TAKE_TURN).scalar_one()
        except SQLAlchemyError:
            self._has_failed = True
            raise
        finally:
            self._writing.release()

    def require_writable(self) -> None:
        """Raises RefusedError or SQLAlchemyError if a score could not be stored now.

        A small write can succeed on a full disk, so after any failure it takes a large one to be believed.
        """
        url = self.engine.url
        with self.take() as (database, _):
            if url.drivername == "sqlite" and shutil.disk_usage(Path(url.database or "").parent).free < PROBE_BYTES:
                raise RefusedError("no_database", DISK_FULL, retry_after=5)
            database.execute(venue.update().values(probe=os.urandom(PROBE_BYTES if self._has_failed else 1)))
        self._has_failed = False
