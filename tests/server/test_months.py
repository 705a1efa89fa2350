"""What goes wrong only after months: many scores, silent connections, full disks and a database that vanishes."""

import random
import resource
import socket
import threading
from contextlib import ExitStack, suppress
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event, make_url, select
from sqlalchemy.exc import DBAPIError

from arcade.catalog import load_boards
from arcade.leaderboard.protocol import Period
from arcade.server import database as databases
from arcade.server import keys, segments
from arcade.server.database import give_up_when_silent, locate, open_database
from arcade.server.errors import RefusedError
from arcade.server.messages import Submission
from arcade.server.moderator import Block
from arcade.server.ranking import rank
from arcade.server.serve import advice_for_kiosks
from arcade.server.service import Policy, ScoreService
from arcade.server.standings import Player
from arcade.server.tables import scores
from tests.support.processes import PATIENCE
from tests.support.servers import played

SUNDAY = date(2027, 1, 3)


def test_every_rank_agrees_with_a_plain_sort_after_any_changes(server, monkeypatch):
    monkeypatch.setattr(segments, "MAX_SIZE", 3)
    service, rng, blocked = ScoreService(server.engine, load_boards()), random.Random(3), set()
    store, moderator = service.store, service.moderator
    for _ in range(500):
        device, entry, name = rng.choice([b"a", b"b", b"c"]), str(rng.randrange(25)), rng.choice("ABCDEFG")
        score, day = rng.randrange(1, 30), SUNDAY + timedelta(rng.randrange(-1, 2))
        with suppress(RefusedError):
            match rng.randrange(12):
                case 0:
                    store.withdraw(device, entry)
                case 1:
                    with server.engine.connect() as database:
                        number = database.scalar(select(scores.c.number).filter_by(device=device, id=entry))
                    moderator.remove(number)
                case 2:
                    moderator.undo_removal(None)
                case 3:
                    (moderator.unblock if blocked else moderator.block)(Block(*blocked or name))
                    blocked = set() if blocked else {name}
                case 4 | 5 | 6:
                    store.change(device, entry, name, score, day)
                case _:
                    store.add(Player(device, "planet", name), entry, score, day, True)
    with server.engine.connect() as database:
        rows = database.execute(select(scores).where(~scores.c.removed).order_by(scores.c.place)).all()
    for kind, day in ((kind, SUNDAY + timedelta(n)) for kind in Period for n in (0, 1)):
        period = keys.period(kind, day)
        counted = [row for row in rows if row.name not in blocked and keys.period(kind, row.day) == period]
        players = list(dict.fromkeys((row.device, row.name) for row in counted))
        assert len(players) > segments.MAX_SIZE
        assert [(row.device, row.name) for row in rank(server.engine, "planet", period, 99).top] == players
        ranks = [rank(server.engine, "planet", period, 1, *player).own_rank for player in players]
        assert ranks == list(range(1, len(players) + 1))


def test_signing_does_the_same_work_after_many_games_as_after_few(tmp_path):
    def steps_to_sign(games):
        engine, steps = open_database(locate(None, tmp_path / str(games))), []
        store = ScoreService(engine, load_boards()).store
        rows = [{"number": -n, "id": str(n), "place": keys.place(n, n)} for n in range(1, games)]
        with engine.begin() as database:
            unsigned = {"device": b"k", "board": "jewels", "name": "???", "plain_name": "???", "removed": False}
            database.execute(scores.insert().values(**unsigned, day=SUNDAY), rows)
        store.add(Player(b"k", "jewels", "???"), "best", 10**9, SUNDAY)
        event.listen(engine, "checkout", lambda raw, *_: raw.set_progress_handler(lambda: steps.append(1), 1))
        store.change(b"k", "best", "ADA", None, None)
        work = len(steps)
        assert [row.score for row in rank(engine, "jewels", "all", 9).top] == [10**9, games - 1]
        engine.dispose()
        return work

    assert steps_to_sign(20_000) <= 1.1 * steps_to_sign(100)


def test_today_begins_in_the_time_zone_but_a_daily_board_follows_its_game(server):
    now = [datetime.fromisoformat("2027-01-03T20:30Z")]
    service = ScoreService(server.engine, load_boards(), Policy(timezone=ZoneInfo("Europe/Istanbul")), lambda: now[0])
    service.submit(b"k", Submission(id="a", board="planet", name="SUN", score=5))
    service.submit(b"k", Submission(id="b", name="SUN", **played(20270103, 3, daily=True)))
    now[0] += timedelta(hours=1)
    counts = [len(service.ranking(board, period, 9).top) for board in ("planet", "jewels-daily") for period in Period]
    assert counts == [1, 0, 0, 1, 1, 1]


def test_silent_connections_keep_nobody_out_and_are_dropped(own_server):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4096), most_files))
    with ExitStack() as opened:
        silent = [
            opened.enter_context(socket.create_connection(("127.0.0.1", own_server.port), PATIENCE))
            for _ in range(1100)
        ]
        silent[-1].sendall(b"GET / HT")
        assert own_server.post("kiosk", "ADA", 5).status == 201
        assert {each.recv(1) for each in silent} == {b""}


def test_health_fails_while_the_disk_is_full_and_no_acknowledged_score_is_lost(own_server):
    def limit_files(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files(600_000)
    stored = next(n for n in range(1, 99) if own_server.post(f"k{n}", "ADA", n).status == 503) - 1
    assert [own_server.ask("GET", "/healthz").status for _ in range(3)] == [503] * 3
    limit_files(resource.RLIM_INFINITY)
    assert (own_server.ask("GET", "/healthz").status, len(own_server.rows(query="limit=99"))) == (200, stored)


def test_a_deleted_database_acknowledges_nothing_and_is_not_made_again(own_server, tmp_path):
    own_server.post("kiosk", "ADA", 5)
    (file := tmp_path / "server" / "boards.sqlite3").unlink()
    assert (own_server.post("kiosk", "BO", 6).status, own_server.ask("GET", "/healthz").status) == (503, 503)
    assert not file.exists()


@pytest.mark.outside
def test_a_postgresql_that_falls_silent_is_given_up_on(new_postgresql, monkeypatch):
    url, frozen = make_url(new_postgresql()), threading.Event()

    def carry(source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and not frozen.is_set():
                target.sendall(data)

    def relay():
        with suppress(OSError):
            while near := opened.enter_context(listener.accept()[0]):
                far = opened.enter_context(socket.create_connection(("127.0.0.1", url.port)))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=carry, args=ends, daemon=True).start()

    with ExitStack() as opened:
        listener = opened.enter_context(socket.create_server(("127.0.0.1", 0)))
        threading.Thread(target=relay, daemon=True).start()
        engine = open_database(locate(str(url.set(port=listener.getsockname()[1])), None))
        give_up_when_silent(engine)
        turns = ScoreService(engine, load_boards()).turns
        frozen.set()
        with monkeypatch.context() as impatient:
            impatient.setattr(databases, "TIMEOUT_SECONDS", 1)
            with pytest.raises(DBAPIError):
                turns.require_writable()
        frozen.clear()
        turns.require_writable()
        engine.dispose()


def test_the_addresses_for_kiosks_are_never_the_wildcard():
    assert advice_for_kiosks("192.168.1.20", 8040)[-1].strip() == 'leaderboard_url = "http://192.168.1.20:8040"'
    assert not any("0.0.0.0" in line or "127.0.0.1" in line for line in advice_for_kiosks("0.0.0.0", 8040))
