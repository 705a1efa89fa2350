"""Input on its way to a scene: held controls, doubled presses and hotkeys."""

import pygame


def nudge(player, axis, value):
    for push in (value, 0):
        player.do("pad", axis=axis, value=push)
        player.step()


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
    player.step(3, fps=5)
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
    player.key("Down", 0.47)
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
    assert ("blocks/jump" in player.heard(), player.app.context.preferences.now.fullscreen) == (True, False)


def test_f3_f11_alt_enter_and_f12(play, tmp_path):
    player = play("jewels")
    player.key("F3")
    assert player.widgets["frame_time"]["text"].startswith("16.7 ms")
    player.key("F11")
    assert player.app.context.preferences.now.fullscreen
    player.do("key", key="Left Alt", down=True)
    player.key("Return")
    assert (player.app.context.preferences.now.fullscreen, player.game["held"]) == (False, None)
    player.key("F12")
    shot = tmp_path / "screenshots" / "screenshot-1.png"
    assert str(shot) in player.widgets["notice"]["text"]
    assert pygame.image.load(shot).size == (640, 400)


def test_start_with_select_quits_from_a_game_after_saving(play):
    player = play("planet")
    player.pad("a")
    player.do("pad", button="back", down=True)
    player.pad("start")
    assert not player.app.running
    assert play("planet").game["gravity"] == "1"


def test_input_sent_within_one_frame_reaches_the_scene_that_it_was_meant_for(play):
    player = play()
    for key in ("Right", "Right", "Return", "Space", "Space", "Escape"):
        player.do("key", key=key, down=True)
        player.do("key", key=key, down=False)
    player.step(0.1)
    assert (player.scenes, player.game["gravity"]) == (["launcher", "planet", "pause"], "2")
