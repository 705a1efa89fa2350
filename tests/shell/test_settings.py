import json

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.core.quality import Governor, Quality
from arcade.input.rebinding import is_sound, rebound
from arcade.shell.settings import Settings
from tests.leaderboard.arcades import type_text

PAGES = {
    "general": ("music", "effects", "language"),
    "picture": ("quality", "fullscreen", "reduced_motion", "rotation"),
    "input": ("look_speed", "invert_look", "rumble", "pointer"),
}


def nudge(player, axis, value):
    for push in (value, 0):
        player.do("pad", axis=axis, value=push)
        player.step()


@pytest.mark.parametrize("by", ["mouse", "touch", "key", "pad"])
def test_each_device_alone_changes_every_setting_and_each_is_remembered(play, by):
    player = play()
    player.press("settings", by)
    for page, names in PAGES.items():
        for widget in (page, *names):
            player.press(widget, by)
    for widget in ("general", "leaderboard_url"):
        player.press(widget, by)
    type_text(player, "127.0.0.1:9", by)
    for widget in ("back", "quit", "confirm"):
        player.press(widget, by)
    assert not player.app.running
    remembered = play().app.house.preferences.now
    unchanged = [name for name in Settings.__struct_fields__ if getattr(remembered, name) == getattr(Settings(), name)]
    assert unchanged == ["rebindings"]


def test_an_amount_steps_both_ways_and_stops_at_its_ends(play):
    player, shown = play(), []
    player.tap("settings")
    for widget in ("music+", "music+", "music-", "music-"):
        player.tap(widget)
        shown.append(player.widgets["music"]["text"].removeprefix("Music: "))
    assert (shown, player.heard().count("ui/refuse")) == (["100%", "100%", "80%", "60%"], 1)


def test_a_stick_moves_the_focus_and_one_held_across_a_pause_does_not(play):
    player = play()
    nudge(player, "leftx", 1)
    assert player.focused == "jewels"
    nudge(player, "leftx", -1)
    for button in ("a", "a"):
        player.pad(button)
    player.do("pad", axis="lefty", value=1)
    player.pad("start")
    player.do("pad", axis="lefty", value=0.97)
    player.do("pad", axis="righttrigger", value=1)
    player.step(1)
    assert player.focused == "resume"
    player.pad("a")
    before = player.game
    player.do("pad", axis="righttrigger", value=0.98)
    player.step(1)
    assert player.game == before


def test_a_key_held_into_the_pause_menu_is_not_held_after_it(play):
    player = play("blocks")
    player.key("Return")
    player.do("key", key="W", down=True)
    player.key("Escape")
    player.do("key", key="W", down=False)
    player.key("Escape")
    before = player.game["position"]
    player.step(0.5)
    assert player.game["position"] == before


def test_a_press_that_the_deck_sends_as_button_and_key_counts_once(play):
    player = play("planet")
    for down in (True, False):
        player.do("pad", button="a", down=down)
        player.do("key", key="Return", down=down)
        player.step()
    player.key("Return")
    assert player.game["gravity"] == "2"


def test_a_handheld_with_arrows_ctrl_alt_enter_and_escape_can_look_place_and_break(play):
    player = play("blocks")
    player.key("Return")
    player.do("key", key="Left Alt", down=True)
    player.key("Down", 0.2)
    player.key("Left Ctrl")
    player.do("key", key="Left Alt", down=False)
    assert (player.game["pitch"] < -35, len(player.game["edits"])) == (True, 1)
    player.key("Left Ctrl")
    player.step(1)
    assert (player.game["placed"], player.game["edits"]) == (1, [])


def test_jumping_while_alt_looks_round_is_no_call_for_fullscreen(play):
    player = play("blocks")
    player.key("Return")
    player.do("key", key="Left Alt", down=True)
    player.key("Left", 0.1)
    player.key("Return")
    assert ("blocks/jump" in player.heard(), player.app.house.preferences.now.fullscreen) == (True, False)


def test_look_speed_and_inversion(play, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "state": {"look_speed": 200, "invert_look": true}}')
    player = play("blocks")
    player.key("Return")
    player.do("mouse", dx=100, dy=100)
    player.step()
    assert (player.game["yaw"], player.game["pitch"]) == pytest.approx((-28, 8))


@given(st.lists(st.tuples(*[st.sampled_from([f"key:{letter}" for letter in "WASDQE"])] * 2)))
def test_rebinding_never_leaves_a_job_without_a_key(changes):
    swaps = {}
    for heard, pressed in changes:
        swaps = rebound(swaps, heard, pressed)
        assert is_sound(swaps)
        assert swaps.get(pressed, pressed) == heard


@pytest.mark.parametrize(("by", "old", "new"), [("key", "Space", "Down"), ("pad", "a", "dpdown")])
def test_a_rebinding_holds_in_its_game_and_never_in_a_menu_and_can_be_reset(play, by, old, new):
    player = play("planet")
    player.pause(by)
    for widget in ("controls", "rebind", "action0"):
        player.press(widget, by)
    getattr(player, by)(new)
    assert player.widgets["action5"]["text"] == f"Down: {old.capitalize()}"
    player.press("back", by)
    assert f"Down: {old.capitalize()}" in player.widgets["fact4"]["text"]

    player = play("planet")
    getattr(player, by)(new)
    assert player.game["gravity"] == "1"
    player.pause(by)
    getattr(player, by)(new)
    assert player.focused == "leaderboard"
    for widget in ("controls", "rebind", "reset", "back", "back", "resume"):
        player.press(widget, by)
    getattr(player, by)(old)
    assert player.game["gravity"] == "2"


def test_the_ways_to_the_menu_cannot_be_bound_and_listening_ends_by_itself(play):
    player = play("jewels")
    player.pause("pad")
    for widget in ("controls", "rebind", "action0"):
        player.press(widget, "pad")
    player.pad("start")
    player.press("action0", "pad")
    player.do("pad", connected=False)
    player.step(7, fps=4)
    assert (player.scenes[-1], player.app.house.preferences.now.rebindings) == ("rebind", {})
    player.press("action0", "pad")
    player.pad("y")
    assert player.widgets["action0"]["text"] == "Up: Y"


def test_a_settings_file_that_unbinds_escape_is_damaged(play, tmp_path):
    state = {"rebindings": {"blocks": {"key:Escape": "key:W", "key:W": "key:Escape"}}}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "state": state}))
    assert "settings.json was damaged" in play().widgets["notice"]["text"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_rotation_turns_picture_and_pointer_alike(play, degrees):
    upright = play("jewels", (320, 480)).picture()
    player = play("jewels", (480, 320) if degrees % 180 else (320, 480), rotate=degrees)
    assert np.abs(player.picture().astype(int) - np.rot90(upright, -degrees // 90)).mean() < 0.5
    x, y = player.centre("pause")
    corners = {90: (x > 400, y > 240), 180: (x < 80, y > 400), 270: (x < 80, y < 80)}
    assert corners[degrees] == (True, True)
    player.tap("pause")
    player.click("home")
    assert player.scenes == ["launcher"]


@pytest.mark.parametrize("game", ["blocks", "planet"])
def test_each_quality_is_the_same_scene_and_text_stays_sharp(play, game, machine, monkeypatch):
    monkeypatch.setattr(machine.gpu, "is_software", False)
    low, medium, high = (play(game, (1000, 700), quality=level).picture().astype(int) for level in Quality)
    for other in (low, high):
        assert 0.02 < np.abs(other - medium).mean() < 4
    assert np.array_equal(low[25:50, 950:975], medium[25:50, 950:975])


def test_reduced_motion_stills_the_planet_and_the_launcher(play, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "state": {"reduced_motion": true}}')
    player = play()
    still = player.picture()
    for _ in range(4):
        player.step(1)
        assert np.array_equal(player.picture(), still)
    player.click("planet")
    player.key("Space", 0.05)
    assert player.app.game._view.globe.squash == 0


@pytest.mark.parametrize(
    ("renderer", "cost", "expected"),
    [
        ("GeForce", {"high": 0.016}, ["high"]),
        ("GeForce", {"high": 0.04, "medium": 0.018}, ["high", "medium"]),
        ("V3D 7.1", {"medium": 0.05, "low": 0.03}, ["medium", "low"]),
        ("llvmpipe", {"medium": 0.033, "low": 0.033}, ["medium", "low", "medium"]),
    ],
)
def test_auto_quality_settles_and_never_flaps(renderer, cost, expected):
    governor = Governor(renderer)
    path = [governor.quality]
    for frame in range(20_000):
        governor.measure(0.3 if frame % 500 == 0 else cost[governor.quality])
        path += [governor.quality] * (governor.quality is not path[-1])
    assert path == expected


def test_auto_quality_gives_up_on_one_game_and_still_helps_another(play):
    player, reached = play(), {}
    for game, cost in (("planet", {"medium": 0.033, "low": 0.033}), ("blocks", {"medium": 0.05, "low": 0.02})):
        player.click(game)
        for _ in range(400):
            player.app.note_pace(cost[player.app.frame.viewer.quality])
            player.step()
        reached[game] = player.app.frame.viewer.quality
        player.key("Escape")
        player.click("home")
    assert reached == {"planet": "medium", "blocks": "low"}


def test_f3_f11_alt_enter_and_f12(play, tmp_path):
    player = play("jewels")
    player.key("F3")
    assert player.widgets["frame_time"]["text"].startswith("16.7 ms")
    player.key("F11")
    assert player.app.house.preferences.now.fullscreen
    player.do("key", key="Left Alt", down=True)
    player.key("Return")
    assert (player.app.house.preferences.now.fullscreen, player.game["held"]) == (False, None)
    player.key("F12")
    shot = tmp_path / "screenshots" / "screenshot-1.png"
    assert str(shot) in player.widgets["notice"]["text"]
    assert pygame.image.load(shot).size == (640, 400)
