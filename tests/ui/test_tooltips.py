"""Icon buttons say their names, to every device."""

import pytest

from arcade.core.geometry import Rect
from arcade.input.events import MOUSE, Device, Phase, Pointer
from arcade.ui.theme import Screen
from arcade.ui.tooltips import Tooltips, bubble
from arcade.ui.widgets import Widget


def tip(player):
    return player.widgets.get("tooltip", {}).get("text")


@pytest.mark.parametrize(("game", "button", "name"), [(None, "settings", "Settings"), ("jewels", "pause", "Pause")])
def test_a_resting_mouse_is_told_a_name(play, game, button, name):
    player = play(game)
    player.mouse("move", player.centre(button))
    player.step(0.1)
    assert tip(player) is None
    player.step(0.5)
    assert tip(player) == name
    player.mouse("move", (1, 1))
    player.step(0.1)
    assert tip(player) is None


def test_the_focus_is_named_for_a_while_and_by_the_footer(play):
    player = play()
    player.reach("leaderboards", "pad")
    player.step(0.5)
    assert tip(player) == "Leaderboards"
    player.step(4, fps=5)
    assert tip(player) is None
    assert "A: Leaderboards" in player.widgets["hints"]["text"]


def test_a_held_finger_is_told_a_name_and_can_slide_away(play):
    player = play()
    player.finger("down", player.centre("settings"))
    player.step(0.5)
    assert tip(player) == "Settings"
    player.finger("move", (1, 1))
    player.finger("up", (1, 1))
    player.step(0.1)
    assert (tip(player), player.scenes) == (None, ["launcher"])


def test_a_tap_explains_what_cannot_be_pressed():
    pill, tooltips = Widget("pill", Rect(0, 0, 50, 20), tip="Crops ripen in time."), Tooltips()
    for phase in (Phase.DOWN, Phase.UP):
        tooltips.follow(Pointer(MOUSE, phase, (5, 5), touch=True))
    tooltips.update(0.01, Device.TOUCH, [pill], None)
    assert tooltips.shown is pill
    tooltips.update(10, Device.TOUCH, [pill], None)
    assert tooltips.shown is None


@pytest.mark.parametrize("corner", [(0, 0), (210, 0), (0, 210), (210, 210)])
def test_a_bubble_stays_on_the_screen_and_off_its_owner(hardware, corner):
    owner = Rect(*corner, 30, 30)
    rect = bubble(Screen(240, 240), hardware.typeface, owner, "Some words that need more than one line. " * 2).rect
    assert 0 <= rect.x < rect.right <= 240
    assert 0 <= rect.y < rect.bottom <= 240
    assert not rect.overlaps(owner)
