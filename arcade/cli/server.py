"""`serve` and `scores`: the two subcommands that need the `server` extra."""

import argparse
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from arcade.catalog import load_boards
from arcade.core.errors import StartupError
from arcade.leaderboard.protocol import Period, normalise_name
from arcade.server import admin
from arcade.server.database import locate, open_database
from arcade.server.errors import RefusedError
from arcade.server.messages import parse_score
from arcade.server.replay_pool import ReplayPool
from arcade.server.serve import serve
from arcade.server.service import ScoreService


def run_server(given: argparse.Namespace, folder: Path | None) -> int:
    try:
        ceiling = parse_score(given.most_gravity)
    except ValueError as error:
        raise StartupError(f"--most-gravity is no amount: {error}.") from error
    engine = open_database(locate(given.database, folder))
    try:
        with closing(ReplayPool()) as replay_pool:
            return serve(ScoreService(engine, load_boards(), ceiling, run_judge=replay_pool), given.host, given.port)
    finally:
        engine.dispose()


def manage_scores(given: argparse.Namespace, folder: Path | None) -> int:
    url = locate(given.database, folder)
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        raise StartupError(f"There is no {url.database}: give the --data-dir or --database that the server has.")
    engine = open_database(url)
    try:
        _run_job(given, engine)
    except (RefusedError, ValueError) as error:
        raise StartupError(f"Nothing was changed, since {error}: `scores list` shows the entries.") from error
    except DBAPIError as error:
        raise StartupError(f"The database failed ({str(error.orig).splitlines()[0]}): try again.") from error
    finally:
        engine.dispose()
    return 0


def _run_job(given: argparse.Namespace, engine: Engine) -> None:
    service = ScoreService(engine, load_boards())
    match given.job:
        case "list":
            admin.list_scores(engine, service, Period(given.period), given.limit)
        case "remove":
            service.store.remove(given.entry)
            print(f"Removed entry {given.entry}")
        case "block" | "unblock":
            service.store.set_blocked(name := normalise_name(given.name), given.job == "block")
            print(f"{given.job.capitalize()}ed {name}")
        case "backup":
            admin.back_up(engine, given.file)
            print(f"Wrote {given.file}")
