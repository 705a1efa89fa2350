"""Opening SQLite or PostgreSQL, with the schema brought up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from arcade.core.errors import StartupError
from arcade.storage.folder import default_folder

FILE_NAME = "leaderboard.sqlite3"
TIMEOUT_SECONDS = 10
_MIGRATION_LOCK = 0xFACE7
_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}


def locate(given: str | None, folder: Path | None) -> URL:
    """Raises StartupError."""
    if given is None:
        return URL.create("sqlite", database=str((folder or default_folder()) / FILE_NAME))
    try:
        url = make_url(given)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        url = None
    if url is None or (url.drivername == "sqlite" and url.database in (None, "", ":memory:")):
        raise StartupError("That is no database's URL: write sqlite:///FILE or postgresql://USER@HOST/NAME.")
    return url


def open_database(url: URL) -> Engine:
    """Raises StartupError."""
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        with engine.begin() as connection:
            _migrate(connection)
    except CommandError as error:
        raise StartupError(f"The database {url} is from a newer Facet Arcade: update this one.") from error
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise StartupError(
            f"The database {url} cannot be opened ({cause}): check --database, or restore a backup."
        ) from error
    return engine


def _sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": TIMEOUT_SECONDS, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Python's driver would begin none for a read, or for a change of schema.
        connection.connection.driver_connection.execute("BEGIN")  # type: ignore[union-attr]

    return engine


def _postgresql(url: URL) -> Engine:
    return create_engine(url, connect_args={"connect_timeout": TIMEOUT_SECONDS})


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # Several servers may be starting at once.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
