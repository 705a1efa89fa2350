"""Typed text, from a script."""

import pytest

from tests.support.scores import end_game


def name_entry(play, **options):
    player = play("jewels", **options)
    end_game(player, 900)
    player.tap("leaderboard")
    return player


@pytest.mark.parametrize(
    ("lang", "typed", "name"),
    [("en", "bilgi ışık", "BİLGİ IŞIK"), ("en", " Tim", "TIM"), ("tr", "ali Il", "ALİ IL"), ("en", "Ωμέγα\n", "ΩΜΕΓΑ")],
)
def test_a_name_keeps_the_turkish_is_apart(play, lang, typed, name):
    player = name_entry(play, lang=lang)
    for letter in typed:
        player.do("text", text=letter)
    player.step()
    assert player.widgets["field"]["text"] == name
    player.key("Return")
    assert any(name in widget["text"] for widget in player.widgets.values())


def test_a_scripts_keys_type_as_they_did_before_there_was_a_text_command(play):
    player = name_entry(play, lang="tr")
    for key in ("W", "I", "Space", "Keypad 7"):
        player.key(key)
    assert player.widgets["field"]["text"] == "WI 7"


def test_a_recorded_key_and_its_text_type_one_letter(play):
    player = name_entry(play)
    player.do("key", key="Q", down=True, types=False)
    player.do("text", text="a")
    player.step()
    assert player.widgets["field"]["text"] == "A"
