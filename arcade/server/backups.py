"""Copies the database to a file, and puts such a file back. A backup is an SQLite file, whichever database it is of."""

import logging
import secrets
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from arcade.core.errors import StartupError
from arcade.server.database import FILE_NAME, open_database, sqlite_file
from arcade.server.moderator import Moderator, apply_block, blocks_in
from arcade.server.tables import SCHEMA, transfers, venue
from arcade.server.turns import Turns
from arcade.storage.atomic import replace_durably
from arcade.storage.folder import default_folder
from arcade.storage.savefile import unused_name

NIGHTLY_HOUR = 3
CHECK_SECONDS = 300
BATCH_ROWS = 5000
_COPIED = [table for table in SCHEMA.sorted_tables if table is not transfers]
"""Progress that waits for its code is to be forgotten in ten minutes, so no backup holds it."""

log = logging.getLogger(__name__)


class BackupFolder:
    """`backups/` lies beside an SQLite database, and otherwise in the data folder."""

    def __init__(self, url: URL, data_folder: Path | None) -> None:
        file = sqlite_file(url) or (data_folder or default_folder()) / FILE_NAME
        self.path, self._stem = file.parent / "backups", file.stem

    def nightly(self, day: date) -> Path:
        return self.path / f"{self._stem}-{day}.sqlite3"

    def all_nightly(self) -> list[Path]:
        """Returns them in the order of their dates. A backup with a label is not among them."""
        files = self.path.glob("*-????-??-??.sqlite3")
        return sorted(file for file in files if file.stem[: -len("-YYYY-MM-DD")] == self._stem)

    def labelled(self, label: str) -> Path:
        return unused_name(self.path / f"{self._stem}-{date.today()}-{label}.sqlite3")


def back_up(engine: Engine, path: Path) -> None:
    """This is safe while the server runs, and leaves either a whole backup or none. Raises StartupError."""
    try:
        if path.exists():
            raise StartupError(f"{path} is there already: name a new file.")
        path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=path.parent) as scratch, ExitStack() as opened:
            source = sqlite_file(engine.url) or _as_sqlite(engine, Path(scratch, "source"))
            original = opened.enter_context(closing(_open_unchanged(source)))
            original.execute("VACUUM INTO ?", [str(draft := Path(scratch, "draft"))])
            with closing(sqlite3.connect(draft)) as copy:
                copy.executescript(f"PRAGMA secure_delete = ON; DELETE FROM {transfers.name};")
            replace_durably(draft, path)
    except (sqlite3.Error, SQLAlchemyError, OSError) as error:
        raise StartupError(f"Cannot write {path} ({_cause(error)}): name a file in a folder with room.") from error


@contextmanager
def opened_backup(path: Path, scratch_parent: Path | None) -> Iterator[Engine]:
    """Yields a checked copy of a backup, in today's schema. The file itself is not changed. Raises StartupError."""
    refusal = (
        f"{path} is not a leaderboard's backup ({{}}), so nothing was changed: name a file that `scores backup` wrote."
    )
    with ExitStack() as opened:
        try:
            copy = Path(opened.enter_context(tempfile.TemporaryDirectory(prefix=".draft-", dir=scratch_parent)), "copy")
            with closing(_open_unchanged(path)) as original:
                if problem := _damage(original):
                    raise StartupError(refusal.format(problem))
                original.execute("SELECT version_num FROM alembic_version, turns, (SELECT 1 FROM standings LIMIT 1)")
                original.execute("VACUUM INTO ?", [str(copy)])
        except (sqlite3.Error, OSError) as error:
            raise StartupError(refusal.format(_cause(error))) from error
        try:
            engine = open_database(URL.create("sqlite", database=str(copy)))
        except StartupError as error:
            raise StartupError(refusal.format("it is damaged, or from a newer Facet Arcade")) from error
        opened.callback(engine.dispose)
        if not {table.name for table in _COPIED} <= set(inspect(engine).get_table_names()):
            raise StartupError(refusal.format("a table is missing"))
        yield engine


def restore(backup: Engine, engine: Engine, keep_present: Callable[[], object]) -> list[str]:
    """Replace the database's contents in one turn, so that servers can go on running. Returns the blocks that stay.

    A name that was blocked after the backup stays blocked, or it would be back on the wall at once.
    """
    with Moderator(Turns(engine)).revising() as (database, _), backup.connect() as source:
        keep_present()
        later_blocks = sorted(set(blocks_in(database)) - set(blocks_in(source)))
        _copy_tables(source, database)
        for block in later_blocks:
            apply_block(database, block)
        database.execute(venue.update().values(restore=secrets.token_hex(8)))
    return [block.text for block in later_blocks]


def set_aside_if_damaged(file: Path, aside: Path) -> bool:
    """Returns whether the SQLite file was damaged, and so has been moved. Raises OSError."""
    try:
        with closing(_open_unchanged(file)) as database:
            if not _damage(database):
                return False
    except sqlite3.OperationalError:  # It is locked, or may not be read, which is no damage.
        return False
    except sqlite3.DatabaseError:
        pass
    aside.parent.mkdir(exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{aside}{suffix}")
    return True


class NightlyBackups:
    """Makes one dated backup a night, or at the first chance after it, and deletes the oldest."""

    def __init__(self, engine: Engine, folder: BackupFolder, keep: int, clock: Callable[[], datetime]) -> None:
        self._engine, self._folder, self._keep, self._clock = engine, folder, keep, clock

    def back_up_if_due(self) -> None:
        path = self._folder.nightly((self._clock() - timedelta(hours=NIGHTLY_HOUR)).date())
        try:
            if not path.exists():
                back_up(self._engine, path)
                log.info("Wrote %s", path)
                others = [file for file in self._folder.all_nightly() if file != path]
                for old in others[::-1][self._keep - 1 :]:
                    old.unlink()
        except (StartupError, OSError) as error:
            log.error("The nightly backup failed, and will be tried again. %s", error)

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()

        def work() -> None:
            while not stop.is_set():
                self.back_up_if_due()
                stop.wait(CHECK_SECONDS)

        thread = threading.Thread(target=work, name="backups")
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()


def _open_unchanged(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _damage(database: sqlite3.Connection) -> str:
    return "" if database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",) else "it is damaged"


def _as_sqlite(engine: Engine, path: Path) -> Path:
    copy = open_database(URL.create("sqlite", database=str(path)))
    try:
        with engine.connect() as source, copy.begin() as target:
            _copy_tables(source.execution_options(isolation_level="REPEATABLE READ"), target)
    finally:
        copy.dispose()
    return path


def _copy_tables(source: Connection, target: Connection) -> None:
    for table in _COPIED:
        rows = source.execute(select(table), execution_options={"yield_per": BATCH_ROWS}).mappings()
        if table.name == "turns":  # Other writers wait on this very row, so it is changed and not replaced.
            target.execute(table.update().values(**rows.one()))
            continue
        target.execute(table.delete())
        for batch in rows.partitions():
            target.execute(table.insert(), list(map(dict, batch)))


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or getattr(error, "orig", error)).splitlines()[0]
