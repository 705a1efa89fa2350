"""The operator's commands. They go to the database itself, so the server has no password or page for them."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine, select

from arcade.core.errors import StartupError
from arcade.leaderboard.protocol import Period
from arcade.server.service import ScoreService
from arcade.server.tables import blocked


def list_scores(engine: Engine, service: ScoreService, period: Period, limit: int) -> None:
    for board in service.boards.values():
        print(f"{board.id}\n{'rank':>6} {'entry':>9} {'score':>10}  name")
        for row in service.ranking(board.id, period, limit).top:
            print(f"{row.rank:>6} {row.number:>9} {board.readable(row.score):>10}  {row.name}")
    with engine.connect() as database:
        if names := database.scalars(select(blocked.c.plain_name).order_by(blocked.c.plain_name)).all():
            print(f"Blocked: {', '.join(names)}")


def back_up(engine: Engine, path: Path) -> None:
    """This is safe while the server runs. Raises StartupError."""
    if engine.dialect.name != "sqlite":
        raise StartupError("This copies only SQLite: back PostgreSQL up with pg_dump.")
    if path.exists():
        raise StartupError(f"{path} is there already: name a new file.")
    try:
        with closing(sqlite3.connect(engine.url.database or "")) as source:
            source.execute("VACUUM INTO ?", [str(path)])
    except sqlite3.Error as error:
        with suppress(OSError):
            path.unlink()
        raise StartupError(f"Cannot write {path} ({error}): name a file in a folder with room.") from error
