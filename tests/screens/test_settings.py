import json

import numpy as np
import pytest

from arcade.userdata.settings import Settings
from tests.support.scores import type_text

SLIDERS = ("music", "effects", "look_speed", "dead_zone")
PAGES = {
    "general": ("music", "effects", "language"),
    "picture": ("quality", "fullscreen", "reduced_motion", "dim_when_idle", "rotation"),
    "pad": ("dead_zone",),
    "input": ("look_speed", "invert_look", "rumble", "pointer"),
}


@pytest.mark.parametrize("by", ["mouse", "touch", "key", "pad"])
def test_each_device_alone_changes_every_setting_and_each_is_remembered(play, by):
    player = play()
    player.press("settings", by)
    for page, names in PAGES.items():
        player.press(page, by)
        for name in names:
            if name in SLIDERS and by in ("key", "pad"):
                player.reach(name, by)
                player.key("Left") if by == "key" else player.pad("dpleft")
            else:
                player.press(name, by)
    for widget in ("general", "leaderboard_url"):
        player.press(widget, by)
    type_text(player, "127.0.0.1:9", by)
    for widget in ("back", "quit", "confirm"):
        player.press(widget, by)
    assert not player.app.running
    remembered = play().app.context.preferences.now
    unchanged = [name for name in Settings.__struct_fields__ if getattr(remembered, name) == getattr(Settings(), name)]
    assert unchanged == ["swap_menu_buttons", "rebindings", "last_game"]


def test_an_amount_steps_both_ways_and_stops_at_its_ends(play):
    player, shown = play(), []
    player.tap("settings")
    player.reach("music")
    for key in ["Right"] * 5 + ["Left"]:
        player.key(key)
        shown.append(player.widgets["music"]["text"].removeprefix("Music: "))
    assert shown == ["85%", "90%", "95%", "100%", "100%", "95%"]


@pytest.mark.parametrize(
    ("game", "expected"),
    [(None, {"look_speed", "leaderboard_url"}), ("blocks", {"look_speed"}), ("jewels", {"leaderboard_url"})],
)
def test_a_games_settings_show_only_what_applies_to_it(play, game, expected):
    player = play(game)
    if game:
        player.key("Escape")
    player.tap("settings")
    seen = set(player.widgets)
    player.tap("input")
    assert {*seen, *player.widgets} & {"look_speed", "leaderboard_url"} == expected


@pytest.mark.parametrize("size", [(240, 240), (320, 240)])
def test_the_servers_address_is_on_the_first_page_of_a_tiny_screen(play, size):
    player = play(size=size)
    for widget in ("settings", "leaderboard_url"):
        player.tap(widget)
    assert player.widgets["field"]["text"] == ""


def test_look_speed_and_inversion(play, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "state": {"look_speed": 200, "invert_look": true}}')
    player = play("blocks")
    player.key("Return")
    player.do("mouse", dx=100, dy=100)
    player.step()
    assert (player.game["yaw"], player.game["pitch"]) == pytest.approx((-28, 8))


def test_a_settings_file_that_unbinds_escape_loses_its_rebindings(play, tmp_path):
    state = {"rebindings": {"blocks": {"key:Escape": "key:W", "key:W": "key:Escape"}}}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "state": state}))
    assert "bad value for rebindings" in play().widgets["notice"]["text"]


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


def test_settings_act_at_once_and_are_remembered_and_a_flag_is_not(play):
    player = play(lang="tr")
    player.click("settings")
    assert player.widgets["title"]["text"] == "Ayarlar"
    player.reach("music")
    for _ in range(4):
        player.key("Left")
    for widget in ("input", "rumble"):
        player.click(widget)
    player = play("planet")
    player.click("planet")
    assert player.heard() == ["planet/tap"]
    assert (player.widgets["milestone"]["text"], player.app.hardware.mixer.music_volume) == ("Trees 100", 0.6)


def test_the_pointer_setting_makes_a_mouse_a_touch_screen(play):
    player = play()
    for widget in ("settings", "input", "pointer", "pointer", "back", "blocks", "start", "place"):
        player.click(widget)
    assert (player.game["placed"], player.app.hardware.window.captured) == (1, False)
