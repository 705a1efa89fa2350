"""`python -m tests.benchmarks.server [sqlite] [postgresql]` prints the manual's figures for the server."""

import argparse
import http.client
import itertools
import json
import random
import statistics
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import literal, select, text

from arcade.leaderboard.protocol import Period
from arcade.server import keys
from arcade.server.database import locate, open_database
from arcade.server.migrations.versions.v3 import COUNT_SEGMENTS
from arcade.server.tables import scores, standings, turns
from tests.support.servers import Server, played, postgresql

SIZES = 100_000, 1_000_000
READS, GAMES, SENDERS = 1000, 1500, 4


def entries(size, taken, day):
    rng = random.Random(size)
    devices = sorted((keys.device(f"device{n}"), n) for n in range(size))
    for number, (device, n) in enumerate(devices, start=taken + 1):
        place = keys.place(10 * rng.randrange(1, 5000), number)
        yield number, device, "1", "jewels", f"P{n}", f"p{n}", place, day.isoformat(), False, None


def load(database, rows):
    """This goes straight to the driver, which is several times as quick."""
    driver = database.connection.driver_connection
    if database.dialect.name == "sqlite":
        driver.execute("PRAGMA cache_size = -1500000")
        driver.executemany(f"INSERT INTO scores VALUES ({', '.join('?' * len(scores.c))})", rows)
        return
    driver.execute("SET LOCAL work_mem = '256MB'; SET LOCAL maintenance_work_mem = '256MB'")
    with driver.cursor().copy("COPY scores FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def fill(engine, size):
    """All on one board and all of today, each from a device of its own: the most that a rank can have to count."""
    today, indexes = datetime.now(UTC).date(), [*scores.indexes, *standings.indexes]
    with engine.begin() as database:
        if database.scalar(select(scores.c.number).limit(1)):  # An earlier run kept it.
            return
        taken = database.scalar(turns.update().values(last=turns.c.last + size).returning(turns.c.last)) - size
        for index in indexes:
            index.drop(database)
        load(database, entries(size, taken, today))
        for period in Period:
            shared = [scores.c[name] for name in ("device", "board", "name", "place", "number")]
            bests = select(*shared, literal(keys.period(period, today)))
            database.execute(standings.insert().from_select([*(each.name for each in shared), "period"], bests))
        for index in indexes:
            index.create(database)
        database.execute(text(COUNT_SEGMENTS))
    if engine.dialect.name == "postgresql":  # As autovacuum would have, had they come one by one.
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as database:
            database.execute(text("VACUUM ANALYZE"))


def bytes_in(engine):
    with engine.connect() as database:
        if engine.dialect.name == "postgresql":
            return database.scalar(text("SELECT pg_database_size(current_database())"))
        return database.scalar(text("PRAGMA page_count")) * database.scalar(text("PRAGMA page_size"))


def exchange(port, method, path, secret, body=None):
    """On a new connection, as the arcade does."""
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(method, path, body, {"Authorization": f"Bearer {secret}"})
        answer = connection.getresponse()
        return answer.status, answer.read()


def reads(server, size):
    rng, times = random.Random(0), []
    for _ in range(READS):
        started = time.perf_counter()
        _, body = exchange(server.port, "GET", "/v1/boards/jewels", f"device{rng.randrange(size)}")
        times.append((time.perf_counter() - started) * 1000)
        assert json.loads(body)["own"]
    return statistics.median(times), statistics.quantiles(times, n=100)[98]


def games_a_second(server, bodies):
    def post(body):
        return exchange(server.port, "POST", "/v1/scores", uuid.uuid4().hex, body)[0]

    started = time.perf_counter()
    with ThreadPoolExecutor(SENDERS) as senders:
        assert set(senders.map(post, itertools.islice(itertools.cycle(bodies), GAMES))) == {201}
    return GAMES / (time.perf_counter() - started)


def measure(kind, url, size, bodies):
    engine = open_database(locate(url, None))
    fill(engine, size)
    megabytes = bytes_in(engine) / 1e6
    engine.dispose()
    with Server(url) as server:
        median, slow = reads(server, size)
        print(
            f"{kind}, {size:,} entries, {megabytes:.0f} MB: a board with own rank in {median:.1f} ms, "
            f"99th percentile {slow:.1f} ms; {games_a_second(server, bodies):.0f} games a second",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("kinds", nargs="*", default=["sqlite", "postgresql"])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the filled databases here, for the next run")
    parser.add_argument("--entries", type=int, metavar="N", help="measure this size alone")
    given = parser.parse_args()
    long_games = (game for seed in itertools.count() if len((game := played(seed, 200))["moves"]) == 200)
    bodies = [json.dumps({"id": "1", "name": "BOT", **game}).encode() for game in itertools.islice(long_games, 30)]
    for kind in given.kinds:
        with ExitStack() as running:
            folder = (given.keep or Path(running.enter_context(tempfile.TemporaryDirectory()))).absolute()
            folder.mkdir(exist_ok=True)
            create = running.enter_context(postgresql(given.keep and folder / kind)) if kind == "postgresql" else None
            for size in [given.entries] if given.entries else SIZES:
                url = create(f"boards_{size}") if create else f"sqlite:///{folder}/boards-{size}.sqlite3"
                measure(kind, url, size, bodies)
