"""A recording starts from its own saves, and never reaches the player's."""

import json
import shutil

import pytest

from tests.support.files import RELEASED, copy_saves

START = {"do": "restore", "seed": 1, "now": 1_798_200_000}
REFUSED = {
    "language": json.dumps(START | {"language": "de"}),
    "game": json.dumps(START | {"game": "chess"}),
    "save": json.dumps(START | {"saves": {"planet": {"gravity": -1}}}),
    "version": json.dumps(START | {"saves": {"settings": {}}, "versions": {"settings": 99}}),
    "cut short": json.dumps(START)[:-5],
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("line", REFUSED.values(), ids=REFUSED)
def test_after_a_refused_restore_nothing_is_written(play, tmp_path, line):
    copy_saves(tmp_path)
    before, player = contents(tmp_path), play()
    assert not player.send(line.encode())["ok"]
    player.click("planet")
    player.app.game.restart()
    player.step(30, fps=1)
    player.key("Escape")
    player.tap("home")
    player.tap("quit")
    assert "nothing will be kept" in player.widgets["message"]["text"]
    player.quit()
    assert contents(tmp_path) == before


def test_a_recording_carries_each_saves_version_and_no_secret(launch, play, tmp_path):
    for name in ("planet", "scores"):
        shutil.copy(RELEASED / "0.1.0" / "data" / f"{name}.json", tmp_path)
    recorded = launch("--headless", "--game", "planet", "--record", tmp_path / "play.jsonl")
    lifetime = recorded.game["lifetime"]
    recorded.process.stdin.close()
    recorded.process.wait()
    start = (tmp_path / "play.jsonl").read_text().splitlines()[1]
    player = play()
    registry = player.app.context.userdata.registry
    assert json.loads(start)["versions"] == {
        name: registry[name].format.version for name in ("settings", "scores", "players", "planet")
    }
    assert player.app.context.scores.score_file.secret not in start
    assert player.send(start.encode())["ok"]
    assert player.game["lifetime"] == lifetime
