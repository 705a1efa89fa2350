"""A short, seeded part of each long run."""

import errno
import gc
import json
import logging
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from arcade.catalog import GAME_IDS
from arcade.stage.game import Workout
from arcade.storage import logfile
from arcade.storage.folder import DataFolder
from tests.endurance import kills, soak
from tests.platform.test_real_windows import eventually, running
from tests.player import MAIN


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_kill_loses_no_more_than_it_may(tmp_path, game, monkeypatch):
    monkeypatch.setattr(kills, "PACE", kills.STEP)  # As fast as life, so that a slow disk cannot fail it.
    kills.kill_repeatedly(tmp_path, game, 2, lifetime=lambda chance: chance.uniform(2.5, 3.5))
    assert not list(tmp_path.glob("*damaged*"))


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
        return state.get("endless", state).get(field)

    eventually(lambda: on_disk() == player.game[field])
    written = path.stat()
    player.step(120, fps=2)
    player.quit()
    assert path.stat().st_ino == written.st_ino


def test_nothing_grows_from_one_visitor_to_the_next(play, tmp_path):
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 1")
    player, readings = play(size=(320, 240), kiosk=True), []
    for _ in range(3):
        soak.one_visit(player, play_seconds=3, idle_seconds=100)
        readings.append(soak.read(player, tmp_path))
    soak.assert_flat(*readings[1:])


@pytest.mark.parametrize("game", GAME_IDS)
def test_drawing_a_frame_leaves_nothing_behind(play, game):
    player, blocks = play(game, (240, 240)), []
    player.app.house.games[game].bot(player.app.game, Workout.USUAL)
    player.key("Return")
    player.step(5)
    for _ in range(3):
        for _ in range(200):
            player.app.draw()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[2] - blocks[1] < 100


def test_random_input_outside_a_kiosk_breaks_nothing(play):
    assert len(soak.mash(play(), 5000, seed=1)) > 3


def test_a_running_arcade_reports_to_systemd(tmp_path):
    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{short}/notify")
        systemd.settimeout(60)
        command = [*MAIN, "--kiosk", "--headless", "--size", "240x240", "--data-dir", str(tmp_path)]
        with running(command, env=os.environ | {"NOTIFY_SOCKET": f"{short}/notify"}):
            assert [systemd.recv(99) for _ in range(2)] == [b"READY=1\nWATCHDOG=1"] * 2
    unit = subprocess.run([*MAIN, "install", "kiosk", "--print"], capture_output=True, text=True).stdout
    assert {"Type=notify", "WatchdogSec=30", "Restart=always"} <= set(unit.splitlines())


def test_the_log_is_bounded(tmp_path):
    handler = logfile.LogFile(tmp_path)
    for _ in range(3000):
        handler.handle(logging.makeLogRecord({"msg": "x" * 1000}))
    handler.close()
    assert logfile.LARGEST < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * logfile.LARGEST


def test_a_read_only_folder_opens_and_says_why_it_cannot_save(tmp_path, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "touch", read_only)
    folder = DataFolder(tmp_path)
    assert "Read-only file system" in folder.write_problem()
    folder.close()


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
