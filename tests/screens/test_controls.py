"""Rebinding keys and buttons."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.input.rebinding import is_valid, rebound


@given(st.lists(st.tuples(*[st.sampled_from([f"key:{letter}" for letter in "WASDQE"])] * 2)))
def test_rebinding_never_leaves_a_job_without_a_key(changes):
    rebindings = {}
    for heard, pressed in changes:
        rebindings = rebound(rebindings, heard, pressed)
        assert is_valid(rebindings)
        assert rebindings.get(pressed, pressed) == heard


@pytest.mark.parametrize(("by", "old", "new"), [("key", "Space", "Down"), ("pad", "a", "dpdown")])
def test_a_rebinding_holds_in_its_game_and_never_in_a_menu_and_can_be_reset(play, by, old, new):
    player = play("planet")
    player.pause(by)
    for widget in ("controls", "rebind", "action0"):
        player.press(widget, by)
    getattr(player, by)(new)
    player.do("resize", width=480, height=800)
    assert player.widgets["action5"]["text"] == f"Down: {old.capitalize()}"
    player.press("back", by)
    assert any(old.capitalize() in widget["text"] for id, widget in player.widgets.items() if id.startswith("fact"))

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
    assert (player.scenes[-1], player.app.context.preferences.now.rebindings) == ("rebind", {})
    player.press("action0", "pad")
    player.pad("y")
    assert player.widgets["action0"]["text"] == "Up: Y"


def facts(player):
    return [widget["text"] for id, widget in player.widgets.items() if id.startswith("fact")]


def test_a_pad_with_no_triggers_rebinds_the_buttons_that_stand_in_for_them(play):
    player = play("blocks", (480, 800))
    player.do("pad", connected=True, lacks=["lefttrigger", "righttrigger", "leftshoulder", "rightshoulder"])
    player.pause("pad")
    for widget in ("controls", "rebind", "action5"):
        player.press(widget, "pad")
    player.pad("b")
    assert [player.widgets[f"action{n}"]["text"] for n in (5, 6)] == ["Break: B", "Place: X"]
    player.pad("b")
    assert [fact for fact in facts(player) if fact.startswith(("Break", "Place"))] == ["Break: B", "Place: X"]
    assert facts(player)[-1] == "Material: Use the pause menu"


@pytest.mark.parametrize("game", ["blocks", "jewels", "planet"])
def test_the_help_names_no_stick_or_trigger_that_the_pad_lacks(play, game):
    player = play(game, (800, 1280))
    player.do("pad", connected=True, lacks=["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"])
    player.pause("pad")
    player.press("controls", "pad")
    assert "D-pad" in " ".join(facts(player))
    assert not [fact for fact in facts(player) if re.search(r"[Ss]tick|\b[LR]T\b", fact)]


def test_the_puzzles_help_names_the_long_press_that_undoes_without_a_trigger(play):
    player = play("jewels", (800, 1280))
    player.do("pad", connected=True, lacks=["lefttrigger", "righttrigger"])
    player.pause("pad")
    player.press("controls", "pad")
    assert [fact for fact in facts(player) if fact.endswith(": Y; hold B")]
