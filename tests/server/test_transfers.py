"""Progress that goes through the server by a code, and the entry that follows it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from arcade.leaderboard.entry_keys import entry_key, hashed
from arcade.leaderboard.protocol import CODE_ALPHABET, CODE_SECONDS, MAX_TRANSFER_BYTES
from arcade.server import transfers as transfer_store
from arcade.server.errors import RefusedError
from arcade.server.tables import transfers
from arcade.server.transfers import Transfers
from tests.support.servers import Server

EXPORT = {"saves": {"planet": "Işıl"}}


def claim(server, code):
    return server.ask("POST", "/v1/transfers/claim", {"code": code})


def test_a_code_works_once_across_servers_however_it_is_typed(server):
    code = server.ask("POST", "/v1/transfers", EXPORT, "sender").body["code"]
    assert (len(code), set(code) <= set(CODE_ALPHABET)) == (8, True)
    with Server(server.database) as other, ThreadPoolExecutor() as pool:
        replies = list(pool.map(claim, [server, other] * 2, [f"{code[:4]}-{code[4:]} ".lower()] * 4))
    assert sorted(reply.status for reply in replies) == [200, 404, 404, 404]
    assert [reply.body for reply in replies if reply.status == 200] == [EXPORT]


def test_after_ten_minutes_it_is_refused_and_forgotten(server):
    now = [4e9]
    store = Transfers(server.engine, lambda: now[0])
    early, late = store.put(b"a", b"{1}"), store.put(b"b", b"{2}")
    now[0] += CODE_SECONDS - 1
    assert store.take(early) == b"{1}"
    now[0] += 1
    with pytest.raises(RefusedError, match="ten minutes"):
        store.take(late)
    store.forget_expired()
    with server.engine.connect() as database:
        assert not database.execute(select(transfers)).all()


def test_what_waits_is_bounded(server, monkeypatch):
    monkeypatch.setattr(transfer_store, "MAX_WAITING", 2)
    store = Transfers(server.engine)
    codes = [store.put(device, b"{}") for device in (b"a", b"b", b"a")]
    with pytest.raises(RefusedError, match="waiting already"):
        store.put(b"c", b"{}")
    with pytest.raises(RefusedError):
        store.take(codes[0])
    assert server.ask("POST", "/v1/transfers", None, "s", Content_Length=str(MAX_TRANSFER_BYTES + 1)).status == 413
    assert server.ask("POST", "/v1/transfers", b"hello", "s").status == 422
    assert server.ask("POST", "/v1/transfers", EXPORT).status == 401


def test_wrong_codes_are_slowed_and_right_ones_are_not(own_server):
    for _ in range(8):
        assert claim(own_server, own_server.ask("POST", "/v1/transfers", EXPORT, "s").body["code"]).status == 200
    replies = [claim(own_server, "AAAAAAAA") for _ in range(7)]
    assert [reply.status for reply in replies[:5] + replies[-1:]] == [404] * 5 + [429]
    assert int(replies[-1].headers["Retry-After"]) > 0
    assert {"/v1/transfers", "/v1/transfers/claim"} <= set(own_server.ask("GET", "/openapi.json").body["paths"])


def test_an_entry_follows_its_key_from_device_to_device_and_no_other_key_moves_it(server):
    key = entry_key(hashed("deck"), "planet-7")
    server.post("deck", "ADA", 5, id="planet-7")
    for device, score in (("pi", 6), ("deck", 7), ("pi", 8)):
        server.post(device, "ADA", score, id="planet-7", entry_key=key)
        assert server.ask("PATCH", "/v1/scores/planet-7", {"score": score}, device).status == 200
        assert server.rows() == [("ADA", str(score))]
    server.post("stranger", "EVE", 1, id="planet-7", entry_key=entry_key(hashed("stranger"), "planet-7"))
    assert server.rows() == [("ADA", "8"), ("EVE", "1")]
