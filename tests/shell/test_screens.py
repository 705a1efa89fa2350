import os

import numpy as np
import pytest

from tests.platform.test_real_windows import eventually
from tests.storage.test_savefile import disk_full


def test_escape_asks_before_quitting_and_starts_on_the_safe_answer(play):
    player = play()
    player.key("Escape")
    assert (player.scenes[-1], player.focused) == ("confirm", "cancel")
    player.key("Escape")
    assert (player.scenes, player.app.running) == (["launcher"], True)
    player.tap("quit")
    player.tap("confirm")
    assert not player.app.running


def test_start_with_select_quits_from_a_game_after_saving(play):
    player = play("planet")
    player.pad("a")
    player.do("pad", button="back", down=True)
    player.pad("start")
    assert not player.app.running
    assert play("planet").game["gravity"] == "1"


def test_lifting_the_finger_after_tapping_settings_opens_it_once(play):
    player = play()
    player.tap("settings")
    player.step(1)
    assert (player.scenes, player.heard()) == (["launcher", "settings"], ["ui/press"])


def test_a_press_that_slides_off_its_button_does_nothing(play):
    player = play()
    player.finger("down", player.centre("blocks"))
    player.finger("up", player.centre("planet"))
    player.step()
    assert player.scenes == ["launcher"]


def test_input_sent_within_one_frame_reaches_the_scene_that_it_was_meant_for(play):
    player = play()
    for key in ("Right", "Right", "Return", "Space", "Space", "Escape"):
        player.do("key", key=key, down=True)
        player.do("key", key=key, down=False)
    player.step(0.1)
    assert (player.scenes, player.game["gravity"]) == (["launcher", "planet", "pause"], "2")


def test_settings_act_at_once_and_are_remembered_and_a_flag_is_not(play):
    player = play(lang="tr")
    player.click("settings")
    assert player.widgets["title"]["text"] == "Ayarlar"
    for widget in ("music", "input", "rumble"):
        player.click(widget)
    player = play("planet")
    player.click("planet")
    assert player.heard() == ["planet/tap"]
    assert (player.widgets["milestone"]["text"], player.app.machine.mixer.music_volume) == ("Trees 100", 0.6)


def test_the_pointer_setting_makes_a_mouse_a_touch_screen(play):
    player = play()
    for widget in ("settings", "input", "pointer", "back", "blocks", "start", "place"):
        player.click(widget)
    assert (player.game["placed"], player.app.machine.window.captured) == (1, False)


def test_a_full_disk_shows_a_warning_and_play_goes_on(play, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    player = play("planet")
    player.expects_failure = True
    eventually(lambda: player.step(1) or "notice" in player.widgets)
    assert "Free some disk space" in player.widgets["notice"]["text"]
    player.click("planet")
    assert player.game["gravity"] == "1"


@pytest.mark.parametrize("game", ["blocks", "jewels", "planet"])
def test_a_change_of_scene_moves_and_is_never_black(play, game):
    player = play()
    launcher = player.picture().astype(int)
    player.click(game)
    frames = []
    for _ in range(5):
        frames.append(player.picture())
        player.step(0.1)
    distances = [np.abs(frame - launcher).mean() for frame in frames]
    assert min(frame.mean() for frame in frames) > 25
    assert distances[0] < 15 < distances[1] < distances[-1]


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"not json",
        b"[]",
        b"\xff\xfe",
        b'{"do": "dance"}',
        b'{"do": "step", "seconds": -1}',
        b'{"do": "step", "seconds": NaN}',
        b'{"do": "step", "seconds": 1, "fps": 0}',
        b'{"do": "step", "seconds": 1e300}',
        b'{"do": "step", "second": 1}',
        b'{"do": "key", "key": "Nonesuch", "down": true}',
        b'{"do": "key", "key": "Space"}',
        b'{"do": "mouse", "x": 320, "button": 1, "down": true}',
        b'{"do": "mouse", "x": 320, "y": 200, "button": 9, "down": true}',
        b'{"do": "finger", "id": 1, "phase": "tap", "x": 320, "y": 200}',
        b'{"do": "pad", "button": "z", "down": true}',
        b'{"do": "pad", "axis": "leftx", "value": 2}',
        b'{"do": "resize", "width": 0, "height": 100}',
        b'{"do": "clock", "shift": 1e30}',
        b'{"do": "set", "game": {"gravity": "5", "stage": 3}}',
        b'{"do": "set", "game": {"gravity": 5}}',
        b'{"do": "set", "game": ' + b'{"a":' * 100_000,
        b'{"do": "shot", "path": "/no/such/folder/shot.png"}',
        b'{"do": "shot", "path": "a\\u0000b"}',
    ],
    ids=lambda line: line[:50].decode("ascii", "replace"),
)
def test_a_bad_drive_line_gets_an_error_and_changes_nothing(play, line):
    player = play("planet")
    before = player.state()
    answer = player.send(line)
    assert (answer["ok"], bool(answer["error"])) == (False, True)
    assert player.state() == before
    player.step()
    assert player.game["gravity"] == "0"
