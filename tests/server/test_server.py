"""The server as a process, on each database."""

import itertools
import json
import random
import resource
import socket
import sqlite3
import subprocess
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, datetime
from http.client import HTTPException

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from arcade.catalog import load_boards
from arcade.core.schema import require
from arcade.leaderboard.protocol import Period
from arcade.server import keys, limits
from arcade.server.database import locate, open_database
from arcade.server.errors import RefusedError
from arcade.server.messages import Change, Submission
from arcade.server.routes import build_app
from arcade.server.service import ScoreService
from arcade.server.tables import SCHEMA, scores
from tests.support.files import ROOT
from tests.support.players import MAIN, PATIENCE
from tests.support.processes import run, sentence
from tests.support.servers import Server, played

GAME = played(7, 12)


def secret():
    return uuid.uuid4().hex


def stored(server):
    with server.engine.connect() as database:
        return database.scalar(select(func.count()).select_from(scores))


def test_it_is_healthy_and_describes_its_routes(server):
    assert server.ask("GET", "/healthz")[:2] == (200, {"ok": True})
    paths = server.ask("GET", "/openapi.json").body["paths"]
    assert {path: sorted(methods) for path, methods in paths.items()} == {
        "/healthz": ["get"],
        "/v1/boards/{board}": ["get"],
        "/v1/moderation": ["get"],
        "/v1/usage": ["put"],
        "/v1/transfers": ["post"],
        "/v1/transfers/claim": ["post"],
        "/v1/scores": ["post"],
        "/v1/scores/{id}": ["delete", "patch"],
    }


def test_a_game_that_replays_counts(server):
    today = played(int(time.strftime("%Y%m%d", time.gmtime())), 5, daily=True)
    assert [server.post(secret(), "ADA", **game).status for game in (GAME, today)] == [201, 201]
    assert server.ask("GET", "/v1/boards/jewels").body == {
        "entries": [{"rank": 1, "name": "ADA", "score": GAME["score"]}]
    }
    assert server.rows("jewels-daily") == [("ADA", today["score"])]


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        (GAME | {"score": str(int(GAME["score"]) + 10)}, 422, f"score {GAME['score']}"),
        (GAME | {"moves": [*GAME["moves"][:4], GAME["moves"][3]]}, 422, "move 5 is not legal"),
        (GAME | {"moves": [[-1, 0, 10**30]]}, 422, "move 1 is not legal"),
        (GAME | {"moves": [[0, 0]]}, 422, "moves[0]"),
        (GAME | {"moves": [[0, 0, True]]}, 422, "moves[0][2]"),
        (GAME | {"moves": [[0, 0, 0]] * 100_001}, 422, "length <= 100000"),
        (GAME | {"moves": None}, 422, "$.moves"),
        (GAME | {"rules": 2}, 422, "rules version 2"),
        (GAME | {"seed": -1}, 422, "seed"),
        (GAME | {"board": "jewels-daily"}, 422, "YYYYMMDD"),
        (played(29990101, 3, daily=True), 422, "has not come"),
        ({"board": "chess", "score": "5"}, 404, "jewels-streak, jewels-daily, planet"),
        *(({"score": bad}, 422, "whole number") for bad in ("-5", "NaN", "1.5", "", "1e4001", "1e999999999", "٣")),
        ({"score": "0"}, 422, "no planet"),
        *(
            ({"score": "5", "name": bad}, 422, "name")
            for bad in ("", "  ", "x" * 21, "a\nb", "a\0", "\u202eab", "\ud800")
        ),
        ({"score": "5", "id": "two words"}, 422, "id"),
    ],
)
def test_a_false_or_malformed_score_gets_its_cause_and_is_not_stored(server, fields, status, cause):
    reply = server.post(secret(), **{"name": "ADA", **fields})
    assert (reply.status, stored(server)) == (status, 0)
    assert cause in reply.body["error"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b'{"score": ' + b"9" * 9000 + b"}"], ids=len
)
def test_a_body_that_is_no_score_is_refused(server, body):
    reply = server.ask("POST", "/v1/scores", body, secret())
    assert (reply.status in (400, 422), "body" in reply.body["error"]) == (True, True)


def test_a_body_that_is_too_large_is_refused_unread(server):
    reply = server.ask("POST", "/v1/scores", None, secret(), Content_Length=str(10**10))
    assert (reply.status, reply.body["code"]) == (413, "too_large")
    chunks = iter([b" " * (limits.MAX_BODY_BYTES // 2), b" " * (limits.MAX_BODY_BYTES // 2 + 1)])
    assert server.ask("POST", "/v1/scores", chunks, secret()).status == 413


@pytest.mark.parametrize(
    "path", ["chess", "planet?period=year", "planet?limit=0", "planet?limit=1001", "planet?name=%00"]
)
def test_a_bad_question_is_refused(server, path):
    assert server.ask("GET", f"/v1/boards/{path}").status in (404, 422)


def test_writing_needs_a_secret_which_is_stored_hashed(server):
    assert (server.post(None, "ADA", 5).status, server.post("open-sesame", "ADA", 5).status) == (401, 201)
    with server.engine.connect() as database:
        assert b"sesame" not in database.scalar(select(scores.c.device))


def test_a_device_that_writes_too_often_is_told_when_to_return(server):
    eager = secret()
    refused = next(reply for reply in (server.post(eager, "ADA", "no") for _ in range(500)) if reply.status != 422)
    assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
    assert (
        server.post(eager, "ADA", 5, board="chess").status in (404, 429),
        server.post(secret(), "BO", 5).status,
    ) == (True, 201)


def test_new_secrets_do_not_lift_the_limit_of_an_address(server):
    def post(address):
        body = json.dumps({"padding": " " * 2_000_000}).encode()
        return server.ask("POST", "/v1/scores", body, secret(), X_Forwarded_For=address).status

    assert [post("192.0.2.1") for _ in range(3)] == [422, 422, 429]
    assert post("192.0.2.2") == 422


def test_an_allowance_refills_at_its_rate():
    now = [0.0]
    bucket = limits.TokenBucket("device", 3, 0.5, lambda: now[0])
    for _ in range(3):
        bucket.spend("a")
    with pytest.raises(RefusedError) as refused:
        bucket.spend("a")
    assert refused.value.headers == {"Retry-After": "2"}
    now[0] = 2.0
    bucket.spend("a")


def test_the_same_score_sent_twice_and_then_tied_is_one_row_each_and_own_rank_agrees(server):
    first, second = secret(), secret()
    statuses = [
        server.post(who, name, id="same", **GAME).status for who, name in ((first, "Z"), (first, "Z"), (second, "A"))
    ]
    assert (statuses, server.rows("jewels")) == ([201, 200, 201], [("Z", GAME["score"]), ("A", GAME["score"])])
    for rank, who in enumerate((first, second), start=1):
        table = server.ask("GET", "/v1/boards/jewels", secret=who).body
        assert table["own"] == {"rank": rank, "neighbours": table["entries"]}
    assert server.post(first, "Z", id="same", **played(7, 13)).status == 409


def test_a_players_best_counts_and_a_kiosk_has_many_players(server):
    kiosk = secret()
    for name, score in (("ADA", 50), ("BO", 70), ("ADA", 70), ("ADA", 60), ("BO", 70)):
        server.post(kiosk, name, score)
    assert server.rows() == [("BO", "70"), ("ADA", "70")]
    assert server.ask("GET", "/v1/boards/planet?name=ADA", secret=kiosk).body["own"]["rank"] == 2


def test_scores_of_any_size_are_in_exact_order_with_neighbours(server):
    rng, players = random.Random(1), {}
    amounts = [
        1,
        255,
        256,
        10**308,
        10**400,
        10**400 + 1,
        10**4000,
        *(rng.randrange(10**n) + 1 for n in (30, 309, 3999, 4000)),
    ]
    for amount in rng.sample(amounts, len(amounts)):
        players[amount] = secret()
        assert server.post(players[amount], "P", amount).status == 201
    amounts.sort(reverse=True)
    assert [int(score) for _, score in server.rows(query="limit=50")] == amounts
    table = server.ask("GET", "/v1/boards/planet?limit=2", secret=players[10**400]).body
    rank = amounts.index(10**400) + 1
    assert [(row["rank"], int(row["score"])) for row in table["own"]["neighbours"]] == [
        (n, amounts[n - 1]) for n in (rank - 1, rank, rank + 1)
    ]


def test_only_its_own_device_changes_or_deletes_an_entry(server):
    owner, other = secret(), secret()
    server.post(owner, "ADA", 10, id="low")
    server.post(owner, "ADA", 90, id="high")
    server.post(owner, "ADA", id="game", **GAME)
    for method in ("PATCH", "DELETE"):
        assert server.ask(method, "/v1/scores/high", {"name": "EVE"}, other).status == 404
    assert server.ask("PATCH", "/v1/scores/game", {"score": "99999"}, owner).status == 409
    assert (server.rows(), server.rows("jewels")) == ([("ADA", "90")], [("ADA", GAME["score"])])
    server.ask("PATCH", "/v1/scores/high", {"name": "BO", "score": "1e3"}, owner)
    server.ask("PATCH", "/v1/scores/high", {"score": "20"}, owner)
    assert server.rows() == [("BO", "1000"), ("ADA", "10")]
    assert server.ask("DELETE", "/v1/scores/high", secret=owner).status == 200
    assert (server.post(owner, "BO", 1000, id="high").status, server.rows()) == (200, [("ADA", "10")])


@pytest.mark.parametrize("name", ["<b>x</b>", "');DROP TABLE t;--", "%s {0} \\n", "Işıl 东 🎲"])
def test_a_name_stays_text(server, name):
    assert server.post(secret(), name, 5).status == 201
    assert server.rows() == [(name, "5")]
    assert server.log.read_text().endswith(f"planet: 5 by {name!a}\n")


def test_names_that_differ_only_in_a_turkish_dot_are_two_players(server):
    device = secret()
    for name, score in (("İLKE", 7), ("ILKE", 5)):
        assert server.post(device, name, score).status == 201
    assert server.rows() == [("İLKE", "7"), ("ILKE", "5")]


def test_days_and_weeks_turn_over_and_a_late_daily_game_counts_for_its_own_day(server):
    today, device = [None], keys.device("kiosk")
    service = ScoreService(server.engine, load_boards(), clock=lambda: datetime.fromisoformat(f"{today[0]}T12:00Z"))
    for day, name in ((date(2026, 12, 27), "SUN"), (date(2026, 12, 28), "MON"), (date(2027, 1, 1), "FRI")):
        today[0] = day
        service.submit(device, Submission(id=name, board="planet", name=name, score=day.day))
    service.submit(device, Submission(id="late", name="THU", **played(20261231, 3, daily=True)))

    def names(board):
        return [[row.name for row in service.ranking(board, period, 10).top] for period in Period]

    assert names("planet") == [["MON", "SUN", "FRI"], ["MON", "FRI"], ["FRI"]]
    assert names("jewels-daily") == [["THU"], ["THU"], []]
    service.change(device, "SUN", Change(score=99))
    assert names("planet")[2] == ["SUN", "FRI"]


def test_the_operator_lists_removes_blocks_and_unblocks(server):
    def scores_command(*words):
        return run("scores", *words, "--database", server.database)

    device = secret()
    for name, score in (("ADA", 5), ("Kötü", 9), ("BO", 7)):
        server.post(device, name, score)
    number = next(line.split()[1] for line in scores_command("list").stdout.splitlines() if line.endswith("BO"))
    scores_command("remove", number)
    assert "no entry" in sentence(scores_command("remove", number))
    scores_command("block", "kotu")
    assert (server.rows(), server.post(device, "K.Ö T-U", 99).status) == ([("ADA", "5")], 403)
    scores_command("unblock", "KOTU")
    assert server.rows() == [("Kötü", "9"), ("ADA", "5")]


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


@pytest.mark.parametrize("path", ["/", "/wall/font", "/wall/wall.js", "/wall/banners/planet", "/wall/emblem.svg"])
def test_the_wall_page_and_its_files_are_served_whole(server, path):
    reply = server.ask("GET", path)
    assert (reply.status, len(reply.body)) == (200, int(reply.headers["Content-Length"]))


def test_each_board_decodes_its_own_proof(tmp_path):
    class Proof(msgspec.Struct):
        level: int
        stars: int

    def judge(claim):
        require(claim.score == claim.proof.level * claim.proof.stars, "that is not what those stars score")

    board = msgspec.structs.replace(load_boards()["jewels"], id="stars", judge=judge, proof_type=Proof)
    engine = open_database(locate(f"sqlite:///{tmp_path}/boards", None))
    service, posted = ScoreService(engine, {"stars": board}), {"id": "a", "board": "stars", "name": "ADA", "score": 12}
    for proof, cause in (({"level": 4}, "`stars`"), ({"level": 4, "stars": 2}, "those stars")):
        with pytest.raises(RefusedError, match=cause):
            service.submit(b"device", Submission(**posted, **proof))
    assert service.submit(b"device", Submission(**posted, level=4, stars=3))
    assert '"level"' in json.dumps(build_app(service).openapi())
    engine.dispose()


def test_dates_are_given_only_when_asked_for(own_server):
    before = int(time.strftime("%Y%m%d", time.gmtime()))
    own_server.post(secret(), "ADA", 5)
    plain, dated = (own_server.ask("GET", f"/v1/boards/planet{query}").body for query in ("", "?dates=true"))
    assert plain == {"entries": [{"rank": 1, "name": "ADA", "score": "5"}]}
    assert before <= dated["entries"][0]["date"] <= int(time.strftime("%Y%m%d", time.gmtime()))


def test_a_backup_that_fails_leaves_no_file(own_server, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    command = [*MAIN, "scores", "backup", tmp_path / "copy.sqlite3", "--database", own_server.database]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=small_disk)
    assert "Cannot write" in sentence(result)
    assert not list(tmp_path.glob("copy*"))
