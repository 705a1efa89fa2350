"""Opens SQLite or PostgreSQL, and brings the schema up to date."""

import os
import socket
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from arcade.core.errors import StartupError
from arcade.storage.folder import default_folder

FILE_NAME = "leaderboard.sqlite3"
TIMEOUT_SECONDS = 10
_MIGRATION_LOCK = 0xFACE7
_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}


def locate(given: str | None, folder: Path | None) -> URL:
    """Raises StartupError."""
    if given is None:
        return URL.create("sqlite", database=str(((folder or default_folder()) / FILE_NAME).absolute()))
    try:
        url = make_url(given)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        url = None
    if url is None or (url.drivername == "sqlite" and url.database in (None, "", ":memory:")):
        raise StartupError("That is no database's URL: write sqlite:///FILE or postgresql://USER@HOST/NAME.")
    return url.set(database=str(path.absolute())) if (path := sqlite_file(url)) else url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def shown(url: URL) -> str:
    """Returns the database's name for the operator, with no password."""
    return str(sqlite_file(url) or url.set(drivername="postgresql"))


def has_schema(url: URL) -> bool:
    """Returns whether a server has ever opened this database. It makes and changes nothing. Raises StartupError."""
    path = sqlite_file(url)
    if path and not os.path.exists(path):  # noqa: PTH110 - pathlib's raises where the folder may not be read.
        return False
    engine = create_engine(url) if path else _postgresql(url)
    try:
        return inspect(engine).has_table("standings")
    except DBAPIError as error:
        raise _cannot_open(url, error) from error
    finally:
        engine.dispose()


def open_database(url: URL) -> Engine:
    """Makes the database if there is none. Raises StartupError."""
    try:
        engine = _sqlite(url, path) if (path := sqlite_file(url)) else _postgresql(url)
        with engine.begin() as connection:
            _migrate(connection)
    except CommandError as error:
        engine.dispose()
        raise StartupError(f"The database {shown(url)} is from a newer Facet Arcade: update this one.") from error
    except (DBAPIError, OSError) as error:
        raise _cannot_open(url, error) from error
    return engine


def give_up_when_silent(engine: Engine) -> None:
    """Cut off any use of PostgreSQL that lasts too long. Its driver would wait for ever for a frozen host."""
    if engine.dialect.name != "postgresql":
        return

    def cut(connected: socket.socket) -> None:
        with suppress(OSError):
            connected.shutdown(socket.SHUT_RDWR)

    @event.listens_for(engine, "checkout")
    def start_deadline(connection: Any, record: ConnectionPoolEntry, _: object) -> None:
        duplicate = socket.socket(fileno=socket.dup(connection.fileno()))
        timer = threading.Timer(TIMEOUT_SECONDS, cut, [duplicate])
        timer.daemon = True
        timer.start()
        _record_info(record)["deadline"] = timer, duplicate

    @event.listens_for(engine, "checkin")
    def end_deadline(_: object, record: ConnectionPoolEntry) -> None:
        if deadline := _record_info(record).pop("deadline", None):
            timer, duplicate = deadline
            timer.cancel()
            duplicate.close()


def _record_info(record: ConnectionPoolEntry) -> dict[str, Any]:
    """Unlike `info`, this outlives a connection that has failed."""
    assert record.record_info is not None
    return record.record_info


def _cannot_open(url: URL, error: Exception) -> StartupError:
    cause = str(getattr(error, "orig", error)).splitlines()[0]
    return StartupError(f"The database {shown(url)} cannot be opened ({cause}): check --database, or restore a backup.")


def _sqlite(url: URL, path: Path) -> Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    sqlite3.connect(path).close()

    def connect() -> sqlite3.Connection:
        """This never makes the file, so a database that was deleted is not replaced by an empty one."""
        address = f"{path.absolute().as_uri()}?mode=rw"
        return sqlite3.connect(
            address, timeout=TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )

    def file_number() -> int | None:
        with suppress(OSError):
            return path.stat().st_ino
        return None

    engine = create_engine(url, creator=connect, pool_timeout=TIMEOUT_SECONDS)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, record: ConnectionPoolEntry) -> None:
        record.info["file"] = file_number()
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "checkout")
    def require_same_file(_: object, record: ConnectionPoolEntry, __: object) -> None:
        if record.info["file"] != file_number():  # SQLite would go on writing to a file that has no name.
            raise DisconnectionError

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Python's driver would begin none for a read, or for a change of schema.
        connection.connection.driver_connection.execute("BEGIN")  # type: ignore[union-attr]

    return engine


def _postgresql(url: URL) -> Engine:
    return create_engine(url, connect_args={"connect_timeout": TIMEOUT_SECONDS}, pool_timeout=TIMEOUT_SECONDS)


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # Several servers may be starting at once.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
