"""What the server refuses: false scores, bad requests, and too many of them."""

import json

import msgspec
import pytest
from sqlalchemy import func, select

from arcade.catalog import load_boards
from arcade.core.schema import require
from arcade.server import limits
from arcade.server.database import locate, open_database
from arcade.server.errors import RefusedError
from arcade.server.messages import Submission
from arcade.server.routes import build_app
from arcade.server.service import ScoreService
from arcade.server.tables import scores
from tests.support.servers import played, secret

GAME = played(7, 12)


def stored(server):
    with server.engine.connect() as database:
        return database.scalar(select(func.count()).select_from(scores))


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
