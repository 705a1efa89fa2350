"""`python -m tests.benchmarks.server [sqlite] [postgresql]` prints the manual's figures for the server."""

import http.client
import itertools
import json
import random
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from sqlalchemy import text

from arcade.server import keys
from arcade.server.database import locate, open_database
from arcade.server.service import utc_today
from arcade.server.store import Player, standings_of
from arcade.server.tables import scores, standings, turns
from tests.support.servers import Server, played, postgresql

SIZES = 100_000, 1_000_000
BATCH = 10_000
READS, GAMES, SENDERS = 1000, 1500, 4


def fill(engine, first, last):
    """All on one board and all of today, each from a device of its own: the most that a rank can have to count."""
    rng, today = random.Random(first), utc_today()
    for start in range(first, last, BATCH):
        entries, bests = [], []
        with engine.begin() as database:
            taken = database.scalar(turns.update().values(last=turns.c.last + BATCH).returning(turns.c.last))
            for number, turn in zip(range(start, start + BATCH), range(taken - BATCH + 1, taken + 1), strict=True):
                player = Player(keys.device(f"device{number}"), "jewels", f"P{number}")
                place = keys.place(10 * rng.randrange(1, 5000), turn)
                entry = {"number": turn, "id": "1", "plain_name": f"p{number}", "place": place, "day": today}
                entries.append({**player._asdict(), **entry, "removed": False})
                bests += standings_of(player, turn, place, today)
            database.execute(scores.insert(), entries)
            database.execute(standings.insert(), bests)
    if engine.dialect.name == "postgresql":  # As autovacuum would have, had they come one by one.
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as database:
            database.execute(text("VACUUM ANALYZE"))
            return database.scalar(text("SELECT pg_database_size(current_database())"))
    with engine.connect() as database:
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


if __name__ == "__main__":
    long_games = (game for seed in itertools.count() if len((game := played(seed, 200))["moves"]) == 200)
    bodies = [json.dumps({"id": "1", "name": "BOT", **game}).encode() for game in itertools.islice(long_games, 30)]
    for kind in sys.argv[1:] or ("sqlite", "postgresql"):
        with ExitStack() as running:
            if kind == "sqlite":
                url = f"sqlite:///{running.enter_context(tempfile.TemporaryDirectory())}/boards.sqlite3"
            else:
                url = running.enter_context(postgresql())()
            server, engine = running.enter_context(Server(url)), open_database(locate(url, None))
            for had, size in itertools.pairwise((0, *SIZES)):
                megabytes = fill(engine, had, size) / 1e6
                median, slow = reads(server, size)
                print(
                    f"{kind}, {size:,} entries, {megabytes:.0f} MB: a board with own rank in {median:.1f} ms, "
                    f"99th percentile {slow:.1f} ms; {games_a_second(server, bodies):.0f} games a second",
                    flush=True,
                )
            engine.dispose()
