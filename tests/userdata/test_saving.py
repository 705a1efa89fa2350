"""When progress is saved, and what happens when it cannot be."""

import json
import os

import pytest

from arcade.catalog import GAME_IDS
from tests.support import kills
from tests.support.files import copy_saves, disk_full
from tests.support.processes import eventually


def test_a_full_disk_shows_a_warning_and_play_goes_on(play, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    player = play("planet")
    player.expects_failure = True
    eventually(lambda: player.step(1) or "notice" in player.widgets)
    assert "Free some disk space" in player.widgets["notice"]["text"]
    player.click("planet")
    assert player.game["gravity"] == "1"


@pytest.mark.outside
@pytest.mark.parametrize("run", kills.RUNS)
def test_a_kill_loses_no_more_than_it_may(tmp_path, run, monkeypatch):
    monkeypatch.setattr(kills, "PACE", kills.STEP)  # As fast as life, so that a slow disk cannot fail it.
    kills.kill_run(tmp_path, run, 2 if run in kills.GAMES else 1, lifetime=lambda rng: rng.uniform(2.5, 3.5))


@pytest.mark.parametrize(
    ("game", "keys", "field", "seconds"),
    [("jewels", "1 Return", "score", 1), ("blocks", "Return E", "placed", 5), ("planet", "Space", "gravity", 30)],
)
def test_a_change_is_on_its_way_to_the_disk_in_time_and_then_nothing_is_written(
    play, tmp_path, game, keys, field, seconds
):
    player, path = play(game), tmp_path / f"{game}.json"
    player.step(40, fps=2)
    for key in keys.split():
        player.key(key)
    player.step(seconds - 0.1)

    def on_disk():
        state = json.loads(path.read_text())["state"] if path.exists() else {}
        return state["games"][0]["now"]["scores"][0] if "games" in state else state.get(field)

    assert on_disk() == player.game[field]
    written = path.stat()
    player.step(120, fps=2)
    assert path.stat().st_ino == written.st_ino


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_save_from_a_newer_arcade_plays_without_saving_and_says_so(play, tmp_path, game):
    newer = '{"version": 99, "state": {}}'
    (tmp_path / f"{game}.json").write_text(newer)
    player = play(game)
    assert "newer Facet Arcade" in player.widgets["notice"]["text"]
    for key in ("Return", "Return", "E"):
        player.key(key)
    player.quit()
    assert (tmp_path / f"{game}.json").read_text() == newer


def test_a_second_new_game_leaves_the_first_ones_backup(play, tmp_path):
    copy_saves(tmp_path, ["blocks"])
    player = play("blocks", size=(1280, 800))
    placed = player.game["placed"]
    for _ in range(2):
        player.key("Escape")
        for widget in ("new_game", "confirm"):
            player.tap(widget)
    player.quit()
    backups = sorted((tmp_path / "backups").glob("blocks.before-new-game*"))
    assert [json.loads(path.read_text())["state"]["placed"] for path in backups] == [placed, 0]
