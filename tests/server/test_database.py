"""The server's database through starts, kills, backups and upgrades."""

import itertools
import resource
import socket
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from arcade.catalog import load_boards
from arcade.leaderboard.protocol import Period
from arcade.server import keys
from arcade.server.database import locate, open_database
from arcade.server.service import ScoreService
from arcade.server.tables import SCHEMA
from tests.support.files import ROOT
from tests.support.players import MAIN, PATIENCE
from tests.support.processes import run, sentence
from tests.support.servers import Server, secret


def test_the_migrations_give_the_schema_that_the_code_uses(server):
    with server.engine.connect() as database:
        assert compare_metadata(MigrationContext.configure(database), SCHEMA) == []


def test_killing_it_under_load_loses_no_acknowledged_score(new_database):
    acknowledged, numbers, enough = [], itertools.count(1), threading.Semaphore(0)

    def load(server):
        with suppress(OSError, HTTPException):
            while True:
                if server.post(secret(), "P", number := next(numbers)).status == 201:
                    acknowledged.append(str(number))
                    enough.release()

    with Server(new_database()) as server, ThreadPoolExecutor(4) as threads:
        for _ in range(2):
            loads = [threads.submit(load, server) for _ in range(4)]
            arrived = all(enough.acquire(timeout=PATIENCE) for _ in range(60))
            server.kill()
            assert (arrived, [each.result() for each in loads]) == (True, [None] * 4)
            server.start()
        assert set(acknowledged) <= {score for _, score in server.rows(query="limit=1000")}


@pytest.mark.outside
def test_two_servers_that_start_together_on_one_postgresql_agree(new_postgresql):
    database, devices = new_postgresql(), [secret() for _ in range(8)]
    with ThreadPoolExecutor(8) as threads:
        one, other = threads.map(Server, [database] * 2)
        with one, other:
            posts = [(server, device, n) for n in range(5) for device in devices for server in (one, other)]
            replies = list(
                threads.map(lambda post: post[0].post(post[1], "P", 1 + post[2] % 3, id=str(post[2])), posts)
            )
            assert sorted(reply.status for reply in replies) == [200] * 40 + [201] * 40
            for device in devices:
                assert (
                    one.ask("GET", "/v1/boards/planet", secret=device)[:2]
                    == other.ask("GET", "/v1/boards/planet", secret=device)[:2]
                )
            assert one.rows() == [("P", "3")] * 8


def test_a_backup_of_a_running_server_restores(own_server, tmp_path):
    own_server.post(secret(), "ADA", 5)
    command = ["scores", "backup", tmp_path / "copy.sqlite3", "--database", own_server.database]
    assert run(*command).returncode == 0
    assert "new file" in sentence(run(*command))
    own_server.process.terminate()
    assert own_server.process.wait(PATIENCE) == 0
    with Server(f"sqlite:///{tmp_path}/copy.sqlite3", 0, "--most-gravity", "1e20") as restored:
        assert restored.rows() == [("ADA", "5")]
        assert "ceiling" in restored.post(secret(), "EVE", "2e20").body["error"]
        assert "another --host or --port" in sentence(run("serve", "--port", restored.port, "--data-dir", tmp_path))


def test_every_released_schema_opens_whole_and_a_newer_one_is_left_alone(tmp_path):
    fixtures = sorted((ROOT / "tests" / "saves").glob("server.v*.sql"))
    assert len(fixtures) == len(list((ROOT / "arcade/server/migrations/versions").glob("v*.py")))
    for fixture in fixtures:
        url = f"sqlite:///{tmp_path / fixture.stem}"
        with sqlite3.connect(tmp_path / fixture.stem) as database:
            database.executescript(fixture.read_text(encoding="utf-8"))
        database.close()
        engine = open_database(locate(url, None))
        ranking = ScoreService(engine, load_boards()).ranking("planet", Period.ALL, 10, keys.device("kiosk"), "Işıl")
        assert ([row[1:3] for row in ranking.top], ranking.own_rank) == ([("ADA", 10**400), ("Işıl", 70)], 2)
    with engine.begin() as database:
        database.execute(text("UPDATE alembic_version SET version_num = '999'"))
    engine.dispose()
    assert "newer Facet Arcade" in sentence(run("serve", "--database", url))


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ("serve --database mysql://x", "sqlite:///FILE"),
        ("serve --database sqlite:///{folder}/junk", "restore a backup"),
        ("serve --database postgresql://me:hunter2@127.0.0.1:{port}/x", "me:***@"),
        ("serve --port 70000", "65535"),
        ("scores list --data-dir {folder}", "--database"),
    ],
)
def test_a_server_that_cannot_start_says_why_in_one_sentence(tmp_path, words, remedy):
    (tmp_path / "junk").write_text("not a database, and long enough to be read as one" * 9)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        assert remedy in sentence(run(*words.format(folder=tmp_path, port=refusing.getsockname()[1]).split()))


def test_a_backup_that_fails_leaves_no_file(own_server, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    command = [*MAIN, "scores", "backup", tmp_path / "copy.sqlite3", "--database", own_server.database]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=small_disk)
    assert "Cannot write" in sentence(result)
    assert not list(tmp_path.glob("copy*"))
