"""What hints call a control."""

import pytest

from arcade.input.events import Device, keys, mouse, pad
from arcade.input.labels import ControlLabels, KeyboardLayout, PadLayout
from arcade.storage.translations import translator

BREAK = keys("Q") + mouse("left") + pad("righttrigger", "x")
NO_TRIGGERS = PadLayout(frozenset(pad("lefttrigger", "righttrigger", "start")))


@pytest.mark.parametrize(
    ("labels", "label"),
    [
        (ControlLabels(Device.KEYBOARD), "Q"),
        (ControlLabels(Device.KEYBOARD, keyboard=KeyboardLayout({"Q": "a"}.get)), "A"),
        (ControlLabels(Device.KEYBOARD, rebindings=(("key:Return", "key:Q"), ("key:Q", "key:Return"))), "Enter"),
        (ControlLabels(Device.MOUSE, translator("tr")), "Sol tık"),
        (ControlLabels(Device.TOUCH), ""),
        (ControlLabels(Device.PAD), "RT"),
        (ControlLabels(Device.PAD, pad=PadLayout(is_playstation=True)), "R2"),
        (ControlLabels(Device.PAD, pad=NO_TRIGGERS), "X"),
        (ControlLabels(Device.PAD, rebindings=(("pad:y", "pad:righttrigger"),), pad=NO_TRIGGERS), "Y"),
    ],
)
def test_a_label_follows_the_device_the_layout_and_the_bindings(labels, label):
    assert labels.of(*BREAK) == label
    assert hash(labels) == hash(labels.__copy__())


def test_a_help_text_is_filled_in_and_keeps_its_other_fields():
    labels = ControlLabels(Device.TOUCH, rebindings=(("key:Z", "key:W"),), pad=NO_TRIGGERS)
    assert labels.fill("{key:W}{key:A}, {pad:righttrigger|x}, {count}") == "ZA, X, {count}"


def test_labels_longer_than_a_letter_do_not_run_together():
    labels = ControlLabels(Device.KEYBOARD, rebindings=(("key:Up", "key:W"), ("key:Keypad 4", "key:A")))
    assert labels.fill("{key:W}{key:A}{key:S}") == "Up arrow / Num 4 / S"


def test_a_pad_with_no_start_is_told_what_to_hold():
    four_buttons = PadLayout(NO_TRIGGERS.missing | {"pad:leftshoulder"})
    said = [ControlLabels(Device.PAD, pad=layout).pause for layout in (PadLayout(), NO_TRIGGERS, four_buttons)]
    assert said == ["Start", "Hold LB + RB", "Hold A + B + X + Y"]
