"""Whatever a request holds, it is taken or refused in words, and what was taken can be shown."""

import itertools
import json
from contextlib import closing
from urllib.parse import quote

import pytest

from arcade.catalog import load_boards
from arcade.games.jewels.rules.commands import Mode
from arcade.leaderboard.client import Client
from arcade.leaderboard.outbox import OUTBOX_FORMAT, Outbox
from arcade.storage.journal_file import JournalFile
from tests.support.mangling import ODD, changed, places
from tests.support.processes import eventually
from tests.support.servers import played, scores_command

USAGE = {"day": 20261226, "game": "jewels", "visits": 1, "seconds": 2, "plays": 3, "arrivals": 1}
SIGNED = {"id": "a", "name": "ADA"}
REQUESTS = {
    "usage": ("PUT", "/v1/usage", lambda: {"name": "Hall", "usage": [USAGE]}),
    "planet": ("POST", "/v1/scores", lambda: SIGNED | {"board": "planet", "score": "5", "entry_key": "ab" * 32}),
    "daily": ("POST", "/v1/scores", lambda: SIGNED | played(20260101, 1, rules=(Mode.DAILY, 2))),
    "change": ("PATCH", "/v1/scores/a", lambda: {"name": "EVE", "score": "6"}),
}


def check(reply, sent):
    assert reply.status < 300 or (reply.status < 500 and set(reply.body) == {"code", "error"}), (sent, reply)


@pytest.mark.parametrize("kind", REQUESTS)
def test_each_field_of_a_body_may_hold_anything(server, kind):
    method, path, make = REQUESTS[kind]
    whole, statuses = json.loads(json.dumps(make())), set()
    for number, (place, value) in enumerate(itertools.product(places(whole), ODD)):
        if method == "PATCH":
            server.post(f"{kind}{number}", "ADA", 5, id="a")
        reply = server.ask(method, path, changed(whole, place, value), f"{kind}{number}")
        check(reply, (place, value))
        statuses.add(reply.status // 100)
    assert statuses == {2, 4}
    for shown in ("/wall/feed", "/v1/moderation", *(f"/v1/boards/{board}?dates=true" for board in load_boards())):
        assert server.ask("GET", shown).status == 200
    for words in (["list"], ["stats"], ["stats", "--csv"]):
        scores_command(server.database, *words)


def test_an_address_may_hold_anything(server):
    server.post("own", "ADA", 5)
    fields = "period", "limit", "name", "dates", "ids"
    forms = "/v1/boards/", *(f"/v1/boards/planet?{field}=" for field in fields), "/wall/banners/", "/wall/"
    forms += tuple(f"/wall/feed?{field}=" for field in ("period", "lang", "boards"))
    for value in ("\0", "\ud800", "{0} %s", "-1", "9" * 5000, "İ"):
        typed = quote(value, safe="", errors="surrogatepass")
        for form in forms:
            check(server.ask("GET", form + typed, secret="own"), form + typed)
        check(server.ask("DELETE", f"/v1/scores/{typed}", secret="own"), typed)


@pytest.mark.outside
def test_a_code_may_be_anything(own_server):
    """Only five wrong codes are looked at before the next must wait."""
    for code in (None, "\0" * 8, "\ud800" * 8, "ß" * 4, "ı" * 8, "A" * 65):
        reply = own_server.ask("POST", "/v1/transfers/claim", {"code": code})
        assert reply.status in (404, 422), (code, reply)


@pytest.mark.outside
def test_no_line_of_an_outbox_can_hold_up_the_lines_after_it(server, tmp_path):
    """Each field in turn holds anything. The line is then left out, or else the server takes or refuses it."""
    proof = played(1, 1)
    entry = {"id": "a", "name": "ADA", "board": proof["board"], "score": proof["score"], "day": 0, "player": 1}
    upload = json.loads(json.dumps({"entry": entry, "proof": proof, "withdrawn": False, "only_renamed": False}))
    changes = list(itertools.product(places(upload), ODD))
    with (tmp_path / "outbox.jsonl").open("w") as lines:
        for number, (place, value) in enumerate(changes):
            mangled = changed(changed(upload, ("entry", "id"), f"n{number}"), place, value)
            print(json.dumps({"version": 1, "state": {"records": [{"type": "added", "upload": mangled}]}}), file=lines)
    file = JournalFile(tmp_path, "outbox", OUTBOX_FORMAT)
    outbox, accepted = Outbox(file.load().save, file.store), set()
    assert 0 < len(outbox) < len(changes)
    for number, waiting in enumerate(list(outbox)):
        with closing(Client(server.address, f"device{number}")) as client:
            client.send(waiting)
            outcome = eventually(lambda: client.take_outcome() or client.problem)
            assert not client.problem, waiting
        accepted.add(outcome.refusal is None)
        outbox.finish(waiting, was_accepted=outcome.refusal is None)
    assert (accepted, len(Outbox(file.load().save, file.store))) == ({True, False}, 0)
