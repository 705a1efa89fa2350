import pytest

from arcade.input.actions import Actions, Repeat
from arcade.input.events import ControlMoved
from arcade.input.pad_group import PadGroup


def test_a_trembling_trigger_is_one_press():
    actions = Actions({"fire": ("pad:righttrigger",)})
    values = (0.2, 0.55, 0.45, 0.6, 0.4, 1.0, 0.1, 0.7)
    assert [len(actions.feed(ControlMoved("pad:righttrigger", value))) for value in values] == [0, 1, 0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("fps", [5, 60, 144])
def test_holding_repeats_by_time_and_not_by_frames(fps):
    actions = Actions({"dig": ("key:Q",)}, {"dig": Repeat(0.25, 0.25)})
    actions.feed(ControlMoved("key:Q", 1))
    assert sum(len(actions.repeated(1 / fps)) for _ in range(2 * fps)) == 7
    actions.feed(ControlMoved("key:Q", 0))
    assert actions.repeated(1) == []


def test_an_action_is_held_until_its_last_control_is_released():
    actions = Actions({"go": ("key:W", "key:Up")})
    for control, value in (("key:W", 1), ("key:Up", 1), ("key:W", 0)):
        actions.feed(ControlMoved(control, value))
    assert actions.held("go")


def test_drift_says_nothing_and_a_full_diagonal_is_no_longer_than_one():
    pads = PadGroup()
    assert pads.set_axis(0, "leftx", 0.12) == pads.set_axis(0, "lefty", -0.12) == []
    pads.set_axis(0, "leftx", 1)
    pushes = {event.control: event.value for event in pads.set_axis(0, "lefty", -1)}
    assert pushes == pytest.approx({"pad:leftx+": 0.5**0.5, "pad:lefty-": 0.5**0.5})
