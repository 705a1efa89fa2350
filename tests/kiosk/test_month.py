"""A month at a venue: three kiosks and a real server, with visitors, rude names, breakdowns and a new season."""

import csv
import io
import os
import random
import resource
import sqlite3
from calendar import MONDAY
from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import pytest

from arcade.leaderboard.protocol import Period
from arcade.server import keys
from arcade.storage import writer
from arcade.userdata.store import SaveStatus
from tests.support.files import disk_full
from tests.support.kiosks import set_clock
from tests.support.players import InProcess
from tests.support.processes import eventually
from tests.support.scores import play_to_the_end, type_text
from tests.support.servers import scores_command

CONFIG = """
name = "{name}"
idle_seconds = 20
games = ["jewels", "planet"]
open = "Tue-Sun 10:00-17:00"
leaderboard_url = "{address}"
"""
KIOSKS = "Hall", "Gallery 2", "Café"
NAMES = "ADA", "CASS", "IŞIK", "UFUK", "ESSEX", "???"
RUDE = "SH1T", "FVCK", "OROSPU"


class Venue:
    """Plays as visitors would, and keeps its own count of what they did."""

    def __init__(self, hardware, folder, server):
        self.hardware, self.folder, self.server = hardware, folder, server
        self.kiosks, self.banned = {}, set(RUDE)
        self.day, self.rng = date(2027, 3, 1), random.Random(1)
        self.scores, self.visits, self.seconds = Counter(), Counter(), Counter()
        for name in KIOSKS:
            (folder / name).mkdir()
            (folder / name / "kiosk.toml").write_text(CONFIG.format(name=name, address=server.address), "utf-8")
        self.restart_kiosks()

    def restart_kiosks(self):
        for name in KIOSKS:
            now = self.kiosks[name].quit() if name in self.kiosks else InProcess.NOON
            self.kiosks[name] = InProcess(self.hardware, self.folder / name, None, (320, 240), now, kiosk=True)

    def close(self):
        for kiosk in self.kiosks.values():
            kiosk.quit()

    def operator(self, *words):
        return scores_command(self.server.database, *words)

    def set_clocks(self, moment):
        for kiosk in self.kiosks.values():
            set_clock(kiosk, moment)
        return {kiosk.scenes[-1] for kiosk in self.kiosks.values()}

    def run_until(self, day_of_month, *, is_served=True):
        """Each open day has two visitors, and each day ends with a look at every board."""
        while self.day.day < day_of_month:
            if self.day.weekday() == MONDAY:
                assert self.set_clocks(f"{self.day}T11:00Z") == {"closed"}
            else:
                first, second = self.rng.sample(KIOSKS, 2)
                self.visit(first, "jewels", *self.rng.sample(RUDE, self.rng.randrange(2)), self.rng.choice(NAMES))
                self.visit(second, "planet")
            if is_served:
                self.catch_up()
                assert not self.shown_by_server() & self.banned
            assert not self.shown_by_kiosks() & self.banned
            assert self.set_clocks(f"{self.day}T17:30Z") == {"closed"}
            self.day += timedelta(days=1)

    def visit(self, where, game, *names):
        """The visitor tries each name until one is taken, and then walks away."""
        kiosk, day = self.kiosks[where], self.day
        set_clock(kiosk, f"{day}T11:00Z")
        assert kiosk.scenes[-1] == "attract"
        kiosk.key("Return")
        kiosk.tap(game)
        began = kiosk.driver.now
        kiosk.step(18, fps=1)
        if game == "planet":
            kiosk.key("Space")
        else:
            score = play_to_the_end(kiosk)
            kiosk.tap("leaderboard")
            for name in names:
                assert kiosk.scenes[-1] == "typing"
                kiosk.key("Escape") if name == "???" else type_text(kiosk, name)
            assert kiosk.scenes[-1] == "leaderboard"
            self.scores[score] += 1
        self.visits[str(day), where, game] += 1
        self.seconds[str(day), where, game] += kiosk.driver.now - began
        kiosk.step(31, fps=1)
        assert kiosk.scenes == ["launcher", "attract"]

    def wait_until(self, condition):
        eventually(condition, lambda: [kiosk.step() for kiosk in self.kiosks.values()])

    def catch_up(self):
        """Wait until each kiosk has the operator's news, and nothing left to send."""
        revision = self.server.ask("GET", "/v1/moderation").body["revision"]

        def is_current(kiosk):
            scores = kiosk.app.context.scores
            return scores.score_file.moderation and scores.score_file.moderation.revision == revision

        self.wait_until(lambda: all(map(is_current, self.kiosks.values())))
        self.wait_until(lambda: not self.waiting())

    def waiting(self):
        return sum(len(kiosk.app.context.scores.server.outbox) for kiosk in self.kiosks.values())

    def shown_by_kiosks(self):
        names = set()
        for kiosk in self.kiosks.values():
            scores, (board, *_) = kiosk.app.context.scores, kiosk.app.context.games["jewels"].boards
            tables = scores.own_table(board, 0), *(scores.online_table(board, period) for period in Period)
            names |= {row.name for table in tables if table for row in table.entries}
        return names

    def shown_by_server(self):
        wall = {row["name"] for card in self.server.ask("GET", "/wall/feed").body["boards"] for row in card["rows"]}
        return wall | {
            name for period in Period for name, _ in self.server.rows("jewels", f"limit=999&period={period}")
        }

    def block(self, name):
        self.operator("block", name)
        self.banned.add(name)

    def limit_servers_files(self, size):
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def stored_scores(path):
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT place FROM scores WHERE board = 'jewels' AND NOT removed")
        return Counter(keys.score_in(place) for (place,) in rows)


def usage_in(text):
    return {(row["date"], row["kiosk"], row["game"]): row for row in csv.DictReader(io.StringIO(text))}


@pytest.fixture
def venue(hardware, tmp_path, own_server, quick_client, in_london, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.1)
    with closing(Venue(hardware, tmp_path, own_server)) as opened:
        yield opened


@pytest.mark.outside
def test_a_month_loses_no_score_shows_no_blocked_name_and_counts_every_visit(venue, tmp_path, caplog):
    server = venue.server
    venue.run_until(3)
    venue.visit("Hall", "jewels", "TROLL")
    venue.catch_up()
    assert "TROLL" in venue.shown_by_server() & venue.shown_by_kiosks()
    venue.block("TROLL")
    venue.run_until(7)

    server.kill()
    venue.run_until(9, is_served=False)
    venue.restart_kiosks()
    venue.visit("Café", "jewels", "TROLL", "GOBLIN")
    venue.operator("block", "--containing", "gob")
    venue.run_until(14, is_served=False)
    assert venue.waiting() >= 6
    server.start()
    venue.banned.add("GOBLIN")
    venue.run_until(17)

    with pytest.MonkeyPatch.context() as kiosks_disks:
        kiosks_disks.setattr(os, "fsync", disk_full)
        venue.limit_servers_files(1)
        venue.run_until(19, is_served=False)
        assert (server.post("other", "ADA", 5).status, server.ask("GET", "/healthz").status) == (503, 503)
        venue.wait_until(lambda: SaveStatus.FAILING in {k.app.context.userdata.status for k in venue.kiosks.values()})
        venue.limit_servers_files(resource.RLIM_INFINITY)
    venue.restart_kiosks()
    venue.run_until(20)

    venue.operator("backup", tmp_path / "backup")
    venue.visit("Gallery 2", "jewels", "MEANIE")
    venue.catch_up()
    venue.block("MEANIE")
    venue.run_until(24)
    assert "stay blocked: meanie" in venue.operator("restore", tmp_path / "backup")
    venue.run_until(27)

    assert "Season 2" in venue.operator("clear")
    venue.catch_up()
    (last_season,) = (tmp_path / "server" / "backups").glob("*-before-clear-*")
    assert (stored_scores(last_season), venue.shown_by_kiosks()) == (venue.scores, set())
    venue.scores.clear()
    venue.run_until(31)  # Summer time begins on the 28th.

    def reported():
        return usage_in(venue.operator("stats", "--csv"))

    venue.close()
    assert stored_scores(tmp_path / "server" / "boards.sqlite3") == venue.scores
    written = {}
    for name in KIOSKS:
        written |= usage_in((tmp_path / name / "kiosk" / "usage.csv").read_text("utf-8-sig"))
    venue.restart_kiosks()
    venue.wait_until(lambda: reported() == written)
    for column in ("visits", "plays", "arrivals"):
        assert {key: int(row[column]) for key, row in written.items()} == venue.visits
    assert {key: 60 * float(row["minutes"]) for key, row in written.items()} == pytest.approx(venue.seconds, abs=5)
    assert not [record for record in caplog.records if record.exc_info]
