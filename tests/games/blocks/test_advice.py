"""What the HUD adds to its fixed text: hints, reasons for refusals, and the ways back and into another language."""

import pytest

from arcade.games.blocks.hud.wording import REFUSALS, WAYS_BACK
from arcade.games.blocks.rules.events import Reason
from arcade.input.events import Device
from arcade.ui.shapes import Text
from tests.support.blocks import started


def captions(player):
    return [shape.text for shape in player.app.game.effect_shapes() if isinstance(shape, Text)]


def test_every_refusal_and_every_device_has_its_words():
    assert (set(REFUSALS), set(WAYS_BACK)) == (set(Reason), set(Device))


@pytest.mark.parametrize(
    ("pitch", "words"), [(10, "Çok uzak. Yakın bir bloğa nişan al."), (-89, "Orada sen varsın. Çekil ya da zıpla.")]
)
def test_a_refusal_is_explained_for_a_moment_and_leaves_the_message_alone(play, pitch, words):
    player = started(play, "key")
    message = player.widgets["message"]["text"]
    player.set(pitch=pitch)
    player.key("E")
    assert (captions(player), player.widgets["message"]["text"]) == ([words], message)
    player.step(2, fps=5)
    assert captions(player) == []


def test_hints_that_are_not_followed_take_two_turns_each_and_then_leave(play):
    player, hints = started(play, "pad"), []
    for _ in range(10):
        hints.append(player.widgets["hint"]["text"])
        player.step(6.1, fps=10)
    assert (len(set(hints)), hints[:5]) == (5, hints[5:])
    assert "hint" not in player.widgets


def test_in_turkish_a_pad_is_told_its_button_under_the_fixed_prompt(play):
    player = play("blocks")
    player.pad("y")
    assert player.widgets["start"]["text"] == "DÜNYAYA GİR\nBaşlamak için dokun veya tıkla"
    assert " A" in player.widgets["hint"]["text"]


@pytest.mark.parametrize(("by", "words"), [("touch", "Tap to go back"), ("pad", "Press any button to go back")])
def test_the_circling_view_says_how_to_leave_it_and_is_then_bare(play, by, words):
    player = started(play, by, lang="en")
    player.pause(by)
    player.press("island", by)
    assert captions(player) == [words]
    player.step(4.2, fps=5)
    assert not player.app.game.effect_shapes()


def test_the_start_screen_offers_the_devices_language_until_one_is_chosen(play):
    player = play("blocks")
    assert player.widgets["language"]["text"] == "English"
    player.tap("language")
    assert player.scenes[-1] == "blocks"
    assert (player.game["started"], player.widgets["counter"]["text"]) == (False, "Blocks: 0 · Level: 1")
    assert "language" not in play("blocks").widgets


def test_on_the_smallest_screens_the_help_keeps_to_the_top_quarter(play):
    _, y, _, height = started(play, "pad", (320, 240)).widgets["panel"]["rect"]
    assert y + height <= 60
