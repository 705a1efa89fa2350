"""Recording play, and replaying it."""

import json
import random

import pytest

from arcade.catalog import GAME_IDS
from tests.support.files import copy_saves
from tests.support.processes import run


@pytest.mark.outside
def test_a_recording_replays_to_the_same_state_and_leaves_the_replayers_saves_alone(launch, tmp_path):
    copy_saves(tmp_path)
    player, rng = launch("--headless", "--record", str(tmp_path / "play.jsonl")), random.Random(3)
    for game in GAME_IDS:
        player.tap(game)
        for _ in range(40):
            player.key(rng.choice(["Return", "Space", "Left", "Up", "E", "1"]), rng.random() / 9)
            player.do("pad", axis="rightx", value=rng.uniform(-1, 1))
            player.do("mouse", dx=rng.uniform(-9, 9), dy=3)
        player.do("clock", shift=777.7)
        player.do("resize", width=500, height=400)
        player.step()
        played = player.state()
        replayed = run(
            "--drive",
            "--headless",
            "--data-dir",
            tmp_path / "other",
            text=(tmp_path / "play.jsonl").read_text() + '{"do":"state"}',
        )
        answers = [json.loads(line) for line in replayed.stdout.splitlines()]
        assert all(answer["ok"] for answer in answers)
        assert (answers[-1]["game"], answers[-1]["widgets"]) == (played["game"], played["widgets"])
        player.pad("start")
        player.tap("home")
    assert not list((tmp_path / "other").glob("*.json"))


@pytest.mark.outside
def test_a_replay_goes_on_from_saving_a_file_though_it_writes_none(launch, tmp_path):
    copy_saves(tmp_path)
    player = launch("--headless", "--record", str(tmp_path / "play.jsonl"))
    for widget in ("players", "send", "save", "save"):
        player.tap(widget)
    played = player.state()
    script = (tmp_path / "play.jsonl").read_text() + '{"do":"state"}'
    replayed = run("--drive", "--headless", "--data-dir", tmp_path / "other", text=script)
    assert json.loads(replayed.stdout.splitlines()[-1])["widgets"] == played["widgets"]
    assert not (tmp_path / "other" / "exports").exists()
