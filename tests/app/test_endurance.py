"""A short, seeded part of each long run."""

import gc
import os
import socket
import subprocess
import sys
import tempfile

import pytest

from arcade.catalog import GAME_IDS
from arcade.stage.game import BotScenario
from tests.support import places, soak
from tests.support.players import MAIN
from tests.support.processes import running


@pytest.mark.outside
def test_nothing_grows_from_one_visitor_to_the_next(play, tmp_path):
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 1")
    player, readings = play(size=(320, 240), kiosk=True), []
    for _ in range(3):
        soak.one_visit(player, play_seconds=3, idle_seconds=100)
        readings.append(soak.read(player, tmp_path))
    soak.assert_flat(*readings[1:])


def test_a_gl_object_is_counted_however_many_came_before_it(hardware):
    before = soak.gl_objects(hardware)
    for _ in range(soak.GL_NAMES):
        hardware.gpu.gl.buffer(reserve=1).release()
    kept = hardware.gpu.gl.buffer(reserve=1)
    assert soak.gl_objects(hardware) == before + 1
    kept.release()


@pytest.mark.parametrize("game", GAME_IDS)
def test_drawing_a_frame_leaves_nothing_behind(play, game):
    player, blocks = play(game, (240, 240)), []
    player.app.context.games[game].bot(player.app.game, BotScenario.BENCHMARK)
    player.key("Return")
    player.step(5)
    for _ in range(3):
        for _ in range(200):
            player.app.draw()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[2] - blocks[1] < 100


@pytest.mark.outside
def test_random_input_outside_a_kiosk_breaks_nothing(play):
    assert len(soak.mash(play(), 5000, seed=1)) > 3


@pytest.mark.outside
def test_random_input_breaks_nothing_wherever_it_begins(hardware, tmp_path, own_server, caplog):
    visited = soak.mash_everywhere(hardware, tmp_path / "data", 40, 1, own_server.address, must_arrive=False)
    assert len(visited) >= 25, visited
    assert not [record for record in caplog.records if record.exc_info], caplog.text


@pytest.mark.outside
def test_files_of_extreme_values_can_be_shown_everywhere(hardware, tmp_path, caplog):
    assert soak.tour_extremes(hardware, tmp_path, seed=1) >= {*GAME_IDS, "leaderboard", "records", "operator"}
    assert not [record for record in caplog.records if record.exc_info], caplog.text


@pytest.mark.outside
def test_nothing_grows_from_one_tour_of_the_menus_to_the_next(hardware, tmp_path):
    places.fill(tmp_path)
    readings, ways = [], ["players records charts", "jewels modes tables", "planet worlds gallery"]
    with places.arcade(hardware, tmp_path, player=places.SECOND_PLAYER) as player:
        for _ in range(3):
            assert len(soak.one_tour(player, ways, must_arrive=False)) >= 5
            readings.append(soak.read(player, tmp_path))
    soak.assert_flat(*readings[1:])


def test_a_running_arcade_reports_to_systemd(tmp_path):
    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{short}/notify")
        systemd.settimeout(60)
        command = [*MAIN, "--kiosk", "--headless", "--size", "240x240", "--data-dir", str(tmp_path)]
        with running(command, env=os.environ | {"NOTIFY_SOCKET": f"{short}/notify"}):
            assert [systemd.recv(99) for _ in range(2)] == [b"READY=1\nWATCHDOG=1"] * 2
    unit = subprocess.run([*MAIN, "install", "kiosk", "--print"], capture_output=True, text=True).stdout
    assert {"Type=notify", "WatchdogSec=30", "Restart=always"} <= set(unit.splitlines())
