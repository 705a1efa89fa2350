"""The keyboard on the screen."""

import pytest

from arcade.screens.text_entry import ADDRESS
from arcade.stage.requests import MenuId, Open
from tests.support.scores import type_text


def ask_for_a_name(player, by):
    for widget in ("players", "add"):
        player.press(widget, by)
    return player


def keys(player):
    """In reading order."""
    found = sorted((key["rect"][1::-1], key["text"]) for id, key in player.widgets.items() if id.startswith("key"))
    return "".join(text for _, text in found)


@pytest.mark.parametrize(("by", "start"), [("touch", "1234567890QWERTY"), ("pad", "ABCDEF")])
def test_a_finger_gets_a_typewriter_and_a_pad_the_alphabet(play, by, start):
    assert keys(ask_for_a_name(play(size=(480, 800)), by)).startswith(start)


def test_a_mouse_gets_a_typewriter_for_an_address_too(play):
    player = play(size=(800, 480))
    player.click("settings")
    player.app.stack.top.ask(Open(MenuId.SERVER_ADDRESS))
    player.step()
    assert keys(player).startswith("1234567890qwerty")
    assert sorted(keys(player)) == sorted("".join(ADDRESS.keys))


def test_the_focus_comes_back_by_the_other_edge(play):
    player, visited = ask_for_a_name(play(size=(320, 240)), "pad"), []
    for button in ("dpleft", "dpright", "dpdown"):
        player.pad(button)
        visited.append(player.widgets[player.focused]["text"])
    assert visited == ["L", "A", "M"]


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_a_name_can_have_small_letters(play, lang):
    player = ask_for_a_name(play(size=(480, 800), lang=lang), "touch")
    player.do("text", text="a")
    player.tap("case")
    player.do("text", text="x")
    player.tap("case")
    player.tap("erase")
    player.do("text", text="b")
    player.tap("case")
    type_text(player, "ıiş")
    assert player.app.context.players.current.name == "ABıiş"
