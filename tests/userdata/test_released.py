"""Everything that a release stored opens whole, and reads as that release reported it."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from arcade.catalog import GAME_IDS, load_boards
from arcade.cli.main import main
from tests.support.files import RELEASED, RELEASES
from tests.support.players import InProcess
from tests.support.servers import Server

OPTIONS = {"owner": {}, "second": {"player": "IŞIL"}, "kiosk": {"kiosk": True}}
EXPECTED = {name: json.loads((RELEASED / name / "expected.json").read_text(encoding="utf-8")) for name in RELEASES}
GAMES = [(name, who, game) for name in RELEASES for who in OPTIONS for game in EXPECTED[name].get(who, ())]
LATER_RELEASES = RELEASES[1:]
"""The first had no players, records, journals or exports."""


def stored(release, name):
    return json.loads((RELEASED / release / "data" / f"{name}.json").read_text(encoding="utf-8"))["state"]


def loaded(player, name):
    return json.loads(msgspec.json.encode(player.app.context.userdata.load(name)))


def holds(whole, part):
    """True if `whole` has all that `part` has. A later release may add fields."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def check_planet(report, expected):
    """A later release may pay a planet more, and may add finds, but it takes nothing away."""
    for name in ("coins", "tap_level", "populate_level", "area", "styles"):
        assert holds(report[name], expected[name]), name
    kept = {name: expected[name] for name in ("structures", "perks", "paths", "design", "stardust") if name in expected}
    assert holds(report, kept)
    assert report["found"][: len(expected["found"])] == expected["found"]
    for name in ("gravity", "earned", "lifetime"):
        assert 0 <= int(report[name]) - int(expected[name]) <= int(report["rate"]), name
    for name in ("tap_power", "rate", "multiplier_percent"):
        assert int(report[name]) >= int(expected[name]), name


def check_game(game, report, expected):
    if game == "planet":
        check_planet(report, expected)
    else:
        assert holds(report, expected), report


@pytest.fixture
def reopen(hardware, tmp_path, release):
    shutil.copytree(RELEASED / release / "data", tmp_path, dirs_exist_ok=True)
    # Its scores must stay in the outbox, so the server's address goes.
    for path in (*tmp_path.glob("**/settings.json"), tmp_path / "kiosk.toml"):
        path.write_bytes(re.sub(rb'leaderboard_url = .*|http://[^"]+', b"", path.read_bytes()))
    opened = []

    def start(game, **options):
        if opened:
            opened[-1].quit()
        opened.append(InProcess(hardware, tmp_path, game, (640, 400), EXPECTED[release]["now"], **options))
        assert "notice" not in opened[-1].widgets
        return opened[-1]

    yield start
    opened[-1].quit()


@pytest.mark.parametrize(("release", "who", "game"), [each for each in GAMES if each[2] in GAME_IDS])
def test_each_game_opens_as_it_was_and_again_after_being_saved(reopen, release, who, game):
    for _ in range(2):
        check_game(game, reopen(game, **OPTIONS[who]).game, EXPECTED[release][who][game])


@pytest.mark.parametrize("release", ["0.1.0"])
def test_the_daily_game_in_hand_goes_on(reopen, release):
    player = reopen("jewels")
    player.app.game.choose("daily")
    assert holds(player.game, EXPECTED[release]["owner"]["daily"]), player.game


@pytest.mark.parametrize("release", ["0.1.0"])
def test_the_first_settings_and_scores_are_whole_and_every_waiting_proof_holds(reopen, release):
    player, boards = reopen(None), load_boards()
    old = stored(release, "scores")
    assert holds(loaded(player, "settings"), stored(release, "settings") | {"leaderboard_url": ""})
    assert holds(loaded(player, "scores"), old)
    waiting = json.loads(msgspec.json.encode(list(player.app.context.scores.server.outbox)))
    assert len(waiting) == 5
    assert holds(waiting, old["outbox"])
    for upload in waiting:
        board = boards[upload["entry"]["board"]]
        board.judge(board.claim(int(upload["entry"]["score"]), upload["proof"]))


@pytest.mark.parametrize("release", LATER_RELEASES)
def test_the_other_files_are_whole(reopen, release):
    player = reopen(None)
    assert holds(loaded(player, "settings"), stored(release, "settings") | {"leaderboard_url": ""})
    for name in ("scores", "pads", "players", "records"):
        assert holds(loaded(player, name), stored(release, name)), name
    for name, folder, kiosk in (("outbox", "data", False), ("usage", "data/kiosk", True)):
        lines = (RELEASED / release / folder / f"{name}.jsonl").read_bytes().splitlines()
        assert len(loaded(reopen(None, kiosk=kiosk), name)["records"]) == len(lines) > 0


@pytest.mark.parametrize("release", LATER_RELEASES)
def test_its_export_imports(hardware, tmp_path, release):
    assert main(["import", str(RELEASED / release / "export.json"), "--data-dir", str(tmp_path)]) == 0
    for game, expected in EXPECTED[release]["second"].items():
        player = InProcess(hardware, tmp_path, game, (640, 400), EXPECTED[release]["now"])
        report = player.game
        player.quit()
        check_game(game, report, expected)


@pytest.mark.parametrize("release", RELEASES)
def test_its_recording_is_still_accepted(play, release):
    player = play()
    answers = [player.send(line) for line in (RELEASED / release / "recording.jsonl").read_bytes().splitlines()]
    assert all(answer["ok"] for answer in answers)
    assert int(player.game["lifetime"]) >= int(EXPECTED[release]["recording"]["lifetime"])


@pytest.mark.parametrize("release", RELEASES)
def test_its_servers_database_ranks_as_it_did(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "boards")) as database:
        database.executescript((RELEASED / release / "server.sql").read_text(encoding="utf-8"))
    with Server(f"sqlite:///{tmp_path}/boards") as server:
        for board, expected in EXPECTED[release]["server"].items():
            assert holds(server.ask("GET", f"/v1/boards/{board}?limit=99", secret="device5").body, expected)
