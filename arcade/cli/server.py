"""`serve` and `scores`: the two subcommands that need the `server` extra."""

import argparse
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from arcade.catalog import load_boards
from arcade.core.errors import StartupError
from arcade.leaderboard.server import upkeep
from arcade.leaderboard.server.database import locate, open_database
from arcade.leaderboard.server.judges import Judges
from arcade.leaderboard.server.messages import parse_score
from arcade.leaderboard.server.referee import Referee
from arcade.leaderboard.server.refusals import RefusedError
from arcade.leaderboard.server.serve import serve
from arcade.leaderboard.terms import Period, tidy_name


def run_server(given: argparse.Namespace, folder: Path | None) -> int:
    try:
        ceiling = parse_score(given.most_gravity)
    except ValueError as error:
        raise StartupError(f"--most-gravity is no amount: {error}.") from error
    engine = open_database(locate(given.database, folder))
    try:
        with closing(Judges()) as judges:
            return serve(Referee(engine, load_boards(), ceiling, hearing=judges), given.host, given.port)
    finally:
        engine.dispose()


def manage_scores(given: argparse.Namespace, folder: Path | None) -> int:
    url = locate(given.database, folder)
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        raise StartupError(f"There is no {url.database}: give the --data-dir or --database that the server has.")
    engine = open_database(url)
    try:
        _carry_out(given, engine)
    except (RefusedError, ValueError) as error:
        raise StartupError(f"Nothing was changed, since {error}: `scores list` shows the entries.") from error
    except DBAPIError as error:
        raise StartupError(f"The database failed ({str(error.orig).splitlines()[0]}): try again.") from error
    finally:
        engine.dispose()
    return 0


def _carry_out(given: argparse.Namespace, engine: Engine) -> None:
    referee = Referee(engine, load_boards())
    match given.job:
        case "list":
            upkeep.list_scores(engine, referee, Period(given.period), given.limit)
        case "remove":
            referee.store.remove(given.entry)
            print(f"Removed entry {given.entry}")
        case "block" | "unblock":
            referee.store.set_blocked(name := tidy_name(given.name), given.job == "block")
            print(f"{given.job.capitalize()}ed {name}")
        case "backup":
            upkeep.back_up(engine, given.file)
            print(f"Wrote {given.file}")
