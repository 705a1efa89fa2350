"""What the operator does over months: removal, blocks, backups, seasons and usage, on each database."""

import csv
import io
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from arcade.server.backups import BackupFolder, NightlyBackups
from arcade.server.database import locate, open_database
from tests.support.files import ROOT
from tests.support.processes import eventually, run, sentence
from tests.support.servers import Server, played, scores_command

GAME = played(7, 12)


@pytest.fixture
def scores(server, tmp_path):
    return lambda *words: scores_command(server.database, *words, "--data-dir", tmp_path)


def moderation(server, secret="kiosk"):
    return server.ask("GET", "/v1/moderation", secret=secret).body


def entry_number(listing, name):
    return next(line.split()[1] for line in listing.splitlines() if line.endswith(name))


def test_a_removal_is_named_reaches_its_device_and_can_be_undone(server, scores):
    server.post("kiosk", "ADA", id="game", **GAME)
    before, number = moderation(server), entry_number(scores("list"), "ADA")
    said = scores("remove", number)
    assert all(word in said for word in ("ADA", GAME["score"], "jewels", f"scores undo {number}"))
    assert (server.rows("jewels"), moderation(server)["removed"], moderation(server, "x")["removed"]) == (
        [],
        ["game"],
        [],
    )
    assert moderation(server)["revision"] != before["revision"]
    assert (server.post("kiosk", "ADA", id="game", **GAME).status, server.rows("jewels")) == (200, [])
    assert "ADA" in scores("undo")
    assert (server.rows("jewels"), moderation(server)["removed"]) == ([("ADA", GAME["score"])], [])
    assert "no removal" in scores("undo", number)


@pytest.mark.parametrize("method", ["POST", "PATCH"])
def test_a_removed_planet_ranks_again_once_it_has_moved_on(server, scores, method):
    def send(score):
        body = {"id": "planet-1", "board": "planet", "name": "HALL", "score": score}
        server.ask(method, "/v1/scores" if method == "POST" else "/v1/scores/planet-1", body, "kiosk")
        return server.rows()

    server.post("kiosk", "HALL", 1000, id="planet-1")
    scores("remove", entry_number(scores("list"), "HALL"))
    assert (send("1000"), send("7"), moderation(server)["removed"]) == ([], [("HALL", "7")], [])


def test_a_part_blocks_every_name_that_contains_it(server, scores):
    for name, score in (("xxTröllxx", 9), ("T.R.O.L.L", 8), ("100%", 7)):
        server.post("kiosk", name, score)
    assert "T.R.O.L.L, xxTröllxx" in scores("block", "--containing", "troll")
    scores("block", "--containing", "%")
    scores("block", "troll")
    assert (server.rows(), server.post("kiosk", "TROLLS", 5).status) == ([("100%", "7")], 403)
    assert (moderation(server)["names"], moderation(server)["parts"]) == (["troll"], ["%", "troll"])
    assert "Another block" in scores("unblock", "--containing", "troll")
    assert server.rows() == [("xxTröllxx", "9"), ("100%", "7")]


def test_a_restore_takes_effect_on_the_running_server_and_keeps_what_it_replaces(server, scores, tmp_path):
    for name, score in (("ADA", 5), ("RUDE", 6)):
        server.post("kiosk", name, score)
    scores("backup", tmp_path / "copy")
    server.post("kiosk", "LATER", 7)
    scores("block", "rude")
    before, content = moderation(server), (tmp_path / "copy").read_bytes()
    said = scores("restore", tmp_path / "copy")
    assert (server.rows(), (tmp_path / "copy").read_bytes()) == ([("ADA", "5")], content)
    assert moderation(server)["restore"] != before["restore"]
    scores("block", "ada")
    assert (server.post("kiosk", "NEW", 1).status, server.rows()) == (201, [("NEW", "1")])
    scores("restore", said.splitlines()[1].split()[-1])
    assert server.rows() == [("LATER", "7")]


def test_a_new_season_begins_after_a_backup_and_keeps_blocks(server, scores):
    server.post("kiosk", "ADA", 5)
    scores("block", "rude")
    season = moderation(server)["season"]
    said = scores("clear")
    assert (server.rows(), moderation(server)["season"], server.post("kiosk", "RUDE", 9).status) == (
        [],
        season + 1,
        403,
    )
    scores("restore", said.splitlines()[1].split()[-1])
    assert server.rows() == [("ADA", "5")]


@pytest.mark.parametrize("kind", ["text", "empty", "another database", "cut short", "newer", "missing", "folder"])
def test_restoring_what_is_no_backup_changes_nothing(server, scores, tmp_path, kind):
    server.post("kiosk", "ADA", 5)
    file, before = tmp_path / "file", moderation(server)
    if kind in ("cut short", "newer"):
        scores("backup", file)
    if kind in ("another database", "newer"):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(
                "UPDATE alembic_version SET version_num = 99" if kind == "newer" else "CREATE TABLE t (x)"
            )
    elif kind == "folder":
        file.mkdir()
    elif kind != "missing":
        file.write_bytes(
            {"text": b"date,kiosk\n" * 99, "empty": b""}.get(kind)
            if kind != "cut short"
            else file.read_bytes()[:30_000]
        )
    assert "nothing was changed" in scores("restore", file)
    assert (server.rows(), moderation(server)) == ([("ADA", "5")], before)


def test_a_backup_of_the_first_release_restores(server, scores, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript((ROOT / "tests/saves/server.v1.sql").read_text(encoding="utf-8"))
    scores("restore", tmp_path / "old")
    assert server.ask("GET", "/v1/boards/planet?name=I%C5%9F%C4%B1l", secret="kiosk").body["own"]["rank"] == 2


def test_a_damaged_database_is_set_aside_by_a_restore(tmp_path):
    url, file = f"sqlite:///{tmp_path}/boards", tmp_path / "boards"
    open_database(locate(url, None)).dispose()
    scores_command(url, "backup", tmp_path / "copy")
    file.write_bytes(b"junk" * 999)
    assert "restore a backup" in scores_command(url, "list")
    kept = scores_command(url, "restore", tmp_path / "copy").splitlines()[1].split()[-1]
    assert ((tmp_path / kept).read_bytes(), "planet" in scores_command(url, "list")) == (b"junk" * 999, True)


@pytest.mark.parametrize("job", ["list", "clear", "block x", "stats", "backup"])
def test_scores_never_makes_a_database(new_database, job):
    url = new_database()
    for _ in range(2):
        assert "There is no leaderboard" in scores_command(url, *job.split())


def test_usage_is_summed_for_all_kiosks_and_their_names_stay_text(server, scores):
    def report(secret, name, **figures):
        return server.ask(
            "PUT", "/v1/usage", {"name": name, "usage": [{"day": 20261226, "game": "jewels", **figures}]}, secret
        )

    for visits in (1, 3, 3):
        report("one", '=1+1;@x,"ş"', visits=visits, seconds=90, plays=4, arrivals=2)
    report("two", "Hall", visits=5)
    assert (report("two", "\x1b[2J").status, report("two", "Hall", visits=-1).status) == (422, 422)
    assert list(csv.reader(io.StringIO(scores("stats", "--csv")))) == [
        ["date", "kiosk", "game", "visits", "minutes", "plays", "arrivals"],
        ["2026-12-26", "'=1+1;'@x,\"ş\"", "jewels", "3", "1.5", "4", "2"],
        ["2026-12-26", "Hall", "jewels", "5", "0.0", "0", "0"],
    ]
    assert scores("stats").splitlines()[-1].split() == ["total", "8", "1.5", "4", "2"]


def test_one_backup_is_made_each_night_and_the_oldest_are_deleted(tmp_path):
    url, now = locate(None, tmp_path), []
    engine, folder = open_database(url), BackupFolder(url, None)
    nightly = NightlyBackups(engine, folder, 2, lambda: datetime.fromisoformat(now[-1]))
    scores_command(str(url), "backup")
    for moment in ("01T09:00", "02T03:00", "03T04:00", "03T23:00", "04T02:59"):
        now.append(f"2027-03-{moment}")
        nightly.back_up_if_due()
    engine.dispose()
    assert [file.name for file in folder.all_nightly()] == [f"leaderboard-2027-03-0{day}.sqlite3" for day in (2, 3)]
    assert len(list(folder.path.iterdir())) == 3


def test_serve_says_what_it_opened_backs_up_and_filters_names(tmp_path):
    url = f"sqlite:///{tmp_path}/boards.sqlite3"
    with Server(url) as server:
        assert f"new, empty database {tmp_path}/boards.sqlite3" in server.process.stdout.readline()
        server.post("home", "SH1T", 5)
    with Server(url, 0, "--filter-names", "--keep-backups", "3", "--timezone", "europe/istanbul") as server:
        said = "".join(server.process.stdout.readline() for _ in range(5))
        assert all(each in said for each in ("existing", "Europe/Istanbul", "last 3", f'_url = "{server.address}"'))
        assert [server.post("home", name, 4).status for name in ("F U C K", "Işık")] == [403, 201]
        assert server.rows() == [("???", "5"), ("Işık", "4")]
        eventually(lambda: list(tmp_path.glob("backups/boards-*.sqlite3")))
    assert "/Istanbul" in sentence(run("serve", "--database", url, "--timezone", "Istambul"))


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        ("--database postgresql://me:secret@127.0.0.1/x", "pgpass"),
        ("--timezone Mars", "time zone"),
        ("--mute", "not a flag"),
    ],
)
def test_a_server_that_could_not_start_at_boot_is_not_installed(tmp_path, flags, remedy):
    assert remedy in sentence(run("install", "server", *flags.split(), HOME=str(tmp_path), XDG_CONFIG_HOME=""))
    assert list(tmp_path.iterdir()) == []
