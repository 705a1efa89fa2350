"""Everything that release 0.1.0 stored opens whole, and reads as that release reported it."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from arcade.catalog import load_boards
from tests.support.files import RELEASED
from tests.support.players import InProcess
from tests.support.servers import Server

RELEASE = RELEASED / "0.1.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))


def stored(name):
    return json.loads((RELEASE / "data" / f"{name}.json").read_text(encoding="utf-8"))["state"]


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
    assert report["found"][: len(expected["found"])] == expected["found"]
    for name in ("gravity", "earned", "lifetime"):
        assert 0 <= int(report[name]) - int(expected[name]) <= int(report["rate"]), name
    for name in ("tap_power", "rate", "multiplier_percent"):
        assert int(report[name]) >= int(expected[name]), name


@pytest.fixture
def reopen(hardware, tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path, dirs_exist_ok=True)
    # Its scores must stay in the outbox, so the address goes.
    settings = {"version": 1, "state": stored("settings") | {"leaderboard_url": ""}}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    opened = []

    def start(game, **options):
        if opened:
            opened[-1].quit()
        opened.append(InProcess(hardware, tmp_path, game, (640, 400), EXPECTED["now"], **options))
        assert "notice" not in opened[-1].widgets
        return opened[-1]

    yield start
    opened[-1].quit()


@pytest.mark.parametrize(
    ("owner", "game"),
    [("owner", "blocks"), ("owner", "jewels"), ("owner", "planet"), ("kiosk", "jewels"), ("kiosk", "planet")],
)
def test_each_game_opens_as_it_was_and_again_after_being_saved(reopen, owner, game):
    expected = EXPECTED[owner][game]
    for _ in range(2):
        report = reopen(game, kiosk=owner == "kiosk").game
        if game == "planet":
            check_planet(report, expected)
        else:
            assert holds(report, expected), report


def test_the_daily_game_in_hand_goes_on(reopen):
    player = reopen("jewels")
    player.app.game.choose("daily")
    assert holds(player.game, EXPECTED["owner"]["daily"]), player.game


def test_the_settings_and_scores_are_whole_and_every_waiting_proof_holds(reopen):
    userdata, boards = reopen(None).app.context.userdata, load_boards()
    settings, scores = (json.loads(msgspec.json.encode(userdata.load(name))) for name in ("settings", "scores"))
    assert holds(settings, stored("settings") | {"leaderboard_url": ""})
    assert holds(scores, stored("scores"))
    assert len(scores["outbox"]) == 5
    for upload in scores["outbox"]:
        board = boards[upload["entry"]["board"]]
        board.judge(board.claim(int(upload["entry"]["score"]), upload["proof"]))


def test_its_recording_is_still_accepted(play):
    player = play()
    answers = [player.send(line) for line in (RELEASE / "recording.jsonl").read_bytes().splitlines()]
    assert all(answer["ok"] for answer in answers)
    assert int(player.game["lifetime"]) >= int(EXPECTED["recording"]["lifetime"])


def test_its_servers_database_ranks_as_it_did(tmp_path):
    with closing(sqlite3.connect(tmp_path / "boards")) as database:
        database.executescript((RELEASE / "server.sql").read_text(encoding="utf-8"))
    with Server(f"sqlite:///{tmp_path}/boards") as server:
        for board, expected in EXPECTED["server"].items():
            assert server.ask("GET", f"/v1/boards/{board}?limit=99", secret="device5").body == expected
