"""The outbox and its journal, with no server."""

import errno
import os
import random
from contextlib import closing
from unittest.mock import Mock

import pytest

from arcade.core.journal import Journal
from arcade.leaderboard import client
from arcade.leaderboard import outbox as outboxes
from arcade.leaderboard.outbox import OUTBOX_FORMAT, Outbox
from arcade.leaderboard.score_file import PendingUpload, Score
from arcade.leaderboard.transport import UnreachableError
from arcade.storage.journal_file import JournalFile
from arcade.storage.savefile import LoadProblem
from tests.support.processes import eventually


def upload(number, name="A"):
    return PendingUpload(Score(f"n{number}", "jewels", name, str(number)), {"moves": "x" * 500})


def opened(folder, sent_kept=0):
    file = JournalFile(folder, "outbox", OUTBOX_FORMAT)
    return Outbox(file.load().save or Journal(), file.store, sent_kept)


def ids(outbox):
    return [each.entry.id for each in outbox]


def test_keeping_and_sending_a_backlog_writes_in_proportion_to_it(tmp_path, monkeypatch):
    written, lines = [], JournalFile._lines
    monkeypatch.setattr(JournalFile, "_lines", lambda *given: written.append(lines(*given)) or written[-1])

    def bytes_for(count):
        written.clear()
        outbox = opened(tmp_path / str(count))
        for number in range(count):
            outbox.add(upload(number))
        while outbox:
            outbox.finish(next(iter(outbox)), was_accepted=True)
        return sum(map(len, written))

    assert bytes_for(1000) < 11 * bytes_for(100)


def test_a_restart_at_any_point_finds_the_same_outbox(tmp_path, monkeypatch):
    rng, steady, restarted = random.Random(1), Outbox(Journal(), lambda _: None, 5), opened(tmp_path, 5)
    for step in range(900):
        roll, number = rng.random(), rng.randrange(40)
        for outbox in (steady, restarted):
            if roll < 0.4 or not outbox:
                outbox.add(upload(number, str(step)))
            elif roll < 0.97:
                outbox.finish(next(iter(outbox)), was_accepted=roll < 0.9)
            else:
                outbox.send_again(leaving_out=[f"n{number}"])
        if step % 37 == 0:
            restarted = opened(tmp_path, 5)
        assert list(restarted) == list(steady)
    assert len((tmp_path / "outbox.jsonl").read_bytes().splitlines()) < 400


def test_new_scores_go_before_those_that_are_due_again(tmp_path):
    outbox = opened(tmp_path, sent_kept=3)
    for number in range(5):
        outbox.add(sent := upload(number))
        outbox.finish(sent, was_accepted=True)
    outbox.send_again(leaving_out=["n3"])
    outbox.add(upload(9))
    assert ids(outbox) == ["n9", "n4", "n2"]


def test_a_full_outbox_gives_up_its_lowest_games(tmp_path, monkeypatch):
    monkeypatch.setattr(outboxes, "MAX_WAITING_BYTES", 1500)
    outbox = opened(tmp_path)
    outbox.add(*map(upload, (30, 10, 20)))
    assert ids(outbox) == ["n30", "n20"]


@pytest.mark.parametrize(("damage", "problem"), [(b'{"version":1,"sta', None), (b"\0\0\0\n", LoadProblem.BAD_LINES)])
def test_a_torn_or_damaged_line_costs_only_itself(tmp_path, damage, problem):
    opened(tmp_path).add(upload(1))
    with (tmp_path / "outbox.jsonl").open("ab") as file:
        file.write(damage)
    assert JournalFile(tmp_path, "outbox", OUTBOX_FORMAT).read().problem is problem
    opened(tmp_path).add(upload(2))
    assert (ids(opened(tmp_path)), bool(list(tmp_path.glob("*damaged*")))) == (["n1", "n2"], bool(problem))


def test_a_write_that_fails_is_made_good_by_the_next(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    outbox = opened(tmp_path)
    outbox.add(upload(1))
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", fail)
        with pytest.raises(OSError, match="No space"):
            outbox.add(upload(2))
    outbox.add(upload(3))
    assert len((tmp_path / "outbox.jsonl").read_bytes().splitlines()) == 3
    assert ids(opened(tmp_path)) == ["n1", "n2", "n3"]


def test_a_newer_arcades_journal_is_left_alone(tmp_path):
    (path := tmp_path / "outbox.jsonl").write_bytes(b'{"version":99,"state":1}\n')
    opened(tmp_path).add(upload(1))
    assert path.read_bytes() == b'{"version":99,"state":1}\n'


@pytest.mark.parametrize(
    ("statuses", "methods"),
    [([200, 429, 200], "POST PATCH PATCH"), ([200, 429, 404, 201], "POST PATCH PATCH POST")],
    ids=["throttled", "restored meanwhile"],
)
def test_a_resend_gets_through_a_server_that_allows_one_request_at_a_time(monkeypatch, statuses, methods):
    asked, answers = [], iter(statuses)

    def request(_address, method, *_):
        asked.append(method)
        if (status := next(answers)) == 429:
            raise UnreachableError("it answers 429")
        return Mock(status=status, read=lambda _: Mock(id="n1"))

    monkeypatch.setattr(client, "request", request)
    monkeypatch.setattr(client, "FIRST_WAIT", 0.01)
    with closing(client.Client("", "secret")) as sender:
        sender.send(upload(1))
        assert (eventually(sender.take_outcome).refusal, asked) == (None, methods.split())
