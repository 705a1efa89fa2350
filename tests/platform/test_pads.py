"""Pads that SDL has never heard of, in the real process: the guess, the set-up and the mapping files."""

import itertools
import json

import pytest

from arcade.stage.requests import MenuId, Open
from arcade.storage import pad_mappings
from tests.support.processes import run
from tests.support.virtual_pads import GAME_CONTROLLER, Shape, VirtualPad

COMMON = Shape(12, 1, (0, 0, 0, 0, 0))
XBOX_LIKE = Shape(11, 1, (0, 0, -1, 0, 0, -1))
FAMILY = [
    *(Shape(buttons, hats=1) for buttons in (4, 7, 9, 13)),
    *(Shape(buttons, axes=(0, 0)) for buttons in (5, 6, 8, 10)),
    *(Shape(buttons) for buttons in (8, 10, 12, 16)),
    COMMON,
    XBOX_LIKE,
    Shape(14, axes=(0, 0, -1, -1)),
    Shape(15, 1, (-1, -1, 1, 0)),  # Its first two axes are a stick that it lacks.
]
QUICK_FAMILY = Shape(4, hats=1), Shape(6, axes=(0, 0)), Shape(8), COMMON


def pause(pad):
    """Pauses in the simplest way that the pad has."""
    buttons = pad.shape.buttons if pad.shape.hats or pad.shape.axes else pad.shape.buttons - 4
    if buttons >= 10:
        pad.press(9)
    else:
        pad.press(*((4, 5) if buttons >= 6 else (0, 1, 2, 3)), seconds=1.1)


def open_menu(player, menu):
    player.app.stack.top.ask(Open(menu))
    player.step()


def press_face_and_directions(pad, face=(2, 1, 3, 0)):
    for button in face:
        pad.press(button)
    for way in ("up", "down", "left", "right"):
        pad.go(way)


@pytest.mark.parametrize(
    "shape",
    [shape if shape in QUICK_FAMILY else pytest.param(shape, marks=pytest.mark.outside) for shape in FAMILY],
    ids=str,
)
def test_an_unknown_pad_starts_plays_pauses_and_leaves_every_game(play, shape):
    player = play()
    with VirtualPad(player, shape) as pad:
        for game, field in (("blocks", "position"), ("jewels", "score"), ("planet", "gravity")):
            pad.choose(game)
            player.step(0.5, fps=10)
            before = player.game[field]
            pad.press(0)
            if game == "blocks":
                pad.go("down", 0.3)
            else:
                pad.press(0)
            player.step(0.2, fps=10)
            assert player.game[field] != before
            pause(pad)
            assert player.scenes == ["launcher", game, "pause"]
            pad.choose("home")
            assert player.scenes == ["launcher"]


@pytest.mark.parametrize("shape", [Shape(8, 1), COMMON, XBOX_LIKE], ids=str)
def test_no_two_buttons_of_a_guessed_pad_quit(play, shape):
    player = play("planet")
    with VirtualPad(player, shape) as pad:
        for pair in itertools.combinations(range(4, shape.buttons), 2):
            pad.press(*pair)
        pad.press(*range(shape.buttons))
        assert player.app.running


def test_on_the_common_pad_start_pauses_and_a_trigger_does_not(play):
    player = play("planet")
    with VirtualPad(player, COMMON) as pad:
        pad.press(7)
        assert player.scenes[-1] == "planet"
        pad.press(9)
        assert player.scenes[-1] == "pause"


@pytest.mark.parametrize(("shape", "axis"), [(COMMON, 2), (XBOX_LIKE, 3)], ids=str)
def test_the_next_two_axes_look_and_triggers_at_rest_do_not(play, shape, axis):
    player = play("blocks")
    with VirtualPad(player, shape) as pad:
        pad.press(0)
        yaw = player.game["yaw"]
        player.step(0.5, fps=10)
        assert player.game["yaw"] == yaw
        pad.push(axis, 1, 0.3)
        assert player.game["yaw"] < yaw - 5


@pytest.mark.parametrize(("buttons", "held"), [(6, "LB + RB"), (4, "A + B + X + Y")])
def test_a_new_pad_is_offered_the_set_up_and_one_with_no_start_is_told_how_to_pause(play, buttons, held):
    player = play()
    with VirtualPad(player, Shape(buttons, 1)) as pad:
        assert "set it up" in player.widgets["notice"]["text"]
        player.step(8, fps=2)
        assert held in player.widgets["notice"]["text"]
        pad.press(0, seconds=3.2)
        assert player.scenes[-1] == "pad_setup"
        player.step(21, fps=2)
        assert player.scenes[-1] != "pad_setup"
        pad.press(0, seconds=3.2)
        assert "pad_setup" not in player.scenes, "a hold in a game belongs to the game"


def test_a_pad_that_is_there_before_any_input_gets_the_hints_until_a_mouse_moves(play):
    player = play()
    with VirtualPad(player, COMMON):
        assert "A: Play" in player.widgets["hints"]["text"]
        player.mouse("move", (5, 5))
        player.step(0.1)
        assert player.widgets["hint"]["text"] == "Click a game to play"


def test_a_set_up_opened_with_no_pad_waits_for_one_and_no_notice_covers_it(play):
    player = play()
    open_menu(player, MenuId.PAD_SETUP)
    player.step(25, fps=1)
    assert player.widgets["prompt"]["text"] == "Plug in a pad"
    with VirtualPad(player, Shape(4, 1)) as pad:
        player.step(1, fps=4)
        assert (player.widgets["prompt"]["text"], "notice" in player.widgets) == ("Press the bottom button", False)
        press_face_and_directions(pad)
        assert player.scenes == ["launcher"]


def test_what_has_no_buttons_is_no_pad(play):
    player = play()
    with VirtualPad(player, Shape(0, axes=(0, 0, 0))) as accelerometer:
        accelerometer.go("right")
        assert (player.app.input_queue.idle_seconds > 0.05, "notice" in player.widgets) == (True, False)


def test_the_set_up_is_used_at_once_and_is_remembered_as_an_sdl_mapping(play, tmp_path):
    player = play("planet")
    pad = VirtualPad(player, XBOX_LIKE)
    with pad:
        open_menu(player, MenuId.PAD_SETUP)
        press_face_and_directions(pad)
        pad.press(3)  # It is X already.
        assert "taken" in player.widgets["advice"]["text"]
        for button in (7, 2, 4, 5):  # The bottom button skips Select.
            pad.press(button)
        for axis, way in ((2, 1), (5, 1), (0, 1), (1, 1), (3, -1), (4, 1)):
            pad.push(axis, way)
        player.step()
        assert (player.scenes[-1], player.game["gravity"]) == ("planet", "0")
        pad.press(2)
        assert player.game["gravity"] == "1"
    pad.player = player = play("planet")
    assert json.loads((tmp_path / "pads.json").read_text())["state"]["mappings"] == {
        pad.guid: f"{pad.guid},Retro Pad 2000,a:b2,b:b1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,dpup:h0.1,leftshoulder:b4,"
        "lefttrigger:a2,leftx:a0,lefty:a1,rightshoulder:b5,righttrigger:a5,rightx:a3~,righty:a4,start:b7,x:b3,y:b0,"
    }
    with pad:
        assert "notice" not in player.widgets
        pad.press(2)
        pad.press(7)
        assert (player.scenes[-1], player.game["gravity"]) == ("pause", "2")


def test_the_set_up_of_a_four_button_pad_ends_when_nothing_is_left_to_press(play):
    player = play()
    with VirtualPad(player, Shape(4, 1)) as pad:
        open_menu(player, MenuId.PAD_SETUP)
        press_face_and_directions(pad)
        assert player.scenes == ["launcher"]


def test_a_pad_that_sdl_knows_can_be_set_up_and_then_counts_each_press_once(play):
    player = play("planet")
    with VirtualPad(player, Shape(15, 1, (0, 0, 0, 0, -1, -1)), GAME_CONTROLLER) as pad:
        open_menu(player, MenuId.PAD_SETUP)
        press_face_and_directions(pad)
        pad.press(1)  # B finishes.
        pad.press(0)
        assert (player.scenes[-1], player.game["gravity"]) == ("planet", "0")
        pad.press(2)
        assert player.game["gravity"] == "1"


def test_the_key_that_a_deck_sends_with_a_button_does_not_end_the_set_up(play):
    player = play()
    with VirtualPad(player, COMMON) as pad:
        open_menu(player, MenuId.PAD_SETUP)
        for button, key in ((0, "Return"), (1, "Escape")):
            player.do("key", key=key, down=True)
            pad.press(button)
            player.do("key", key=key, down=False)
        player.step()
        assert player.widgets["prompt"]["text"] == "Press the left button"


@pytest.mark.parametrize("leave", ["unplug", "Escape"])
def test_a_set_up_that_is_cut_short_changes_nothing(play, tmp_path, leave):
    player = play("planet")
    pad = VirtualPad(player, COMMON)
    with pad:
        open_menu(player, MenuId.PAD_SETUP)
        press_face_and_directions(pad)
        if leave == "Escape":
            player.key("Escape")
    assert player.scenes[-1] == "planet"
    with pad:
        pad.press(0)
        assert player.game["gravity"] == "1"
    player.quit()
    assert not (tmp_path / "pads.json").exists()


def test_the_live_test_shows_what_is_held_never_quits_and_is_left_by_holding_b(play):
    player = play()
    with VirtualPad(player, Shape(15, 0, (0, 0, 0, 0, -1, -1)), GAME_CONTROLLER) as pad:
        open_menu(player, MenuId.PAD_TEST)
        pad.press(1)
        pad.set_buttons(4, 6, down=True)
        pad.set_axis(0, 0.6)
        player.step()
        widgets = player.widgets
        assert (widgets["picture"]["text"], widgets["left_stick"]["text"]) == ("back leftstick start", "50%")
        pad.set_buttons(4, 6, down=False)
        pad.press(1, seconds=1.1)
        assert (player.scenes, player.app.running) == (["launcher"], True)


@pytest.mark.parametrize("place", ["data folder", "RetroPie"])
def test_a_mapping_file_is_used_and_damage_costs_only_the_bad_lines(play, tmp_path, monkeypatch, place):
    path = tmp_path / ("gamecontrollerdb.txt" if place == "data folder" else "retropie.txt")
    monkeypatch.setattr(pad_mappings, "RETROPIE_FILE", tmp_path / "retropie.txt")
    pad = VirtualPad(play(), COMMON)
    with pad:
        good = f"{pad.guid},Mine,a:b5,start:b3,platform:Linux,\r\n{pad.guid},Other,a:b0,platform:Windows,\n"
    pad.player = player = play("planet")
    # A start with no pad does not read the file, so it can still be written now.
    path.write_bytes(b"# Mine\n\xff\x00junk\n" + f"{pad.guid},Bad,a:q1\n{good}".encode())
    with pad:
        for button in (0, 5, 5, 3):
            pad.press(button)
        assert (player.scenes[-1], player.game["gravity"]) == ("pause", "2")


def test_doctor_names_the_bad_lines_of_a_mapping_file(tmp_path):
    guid = "03" + "0" * 30
    (tmp_path / "gamecontrollerdb.txt").write_text(f"{guid},Good,a:b0,\nnonsense\n{guid},Bad,a:q1,\n")
    said = run("doctor", "--headless", "--data-dir", tmp_path).stdout
    for words in ("has 1 for this system", "line 2: it does not start with a pad's GUID", "line 3: 'a:q1'"):
        assert words in said


def test_a_recording_of_a_guessed_pad_and_its_set_up_replays(play):
    player = play("planet")
    journal = player.app.hardware.devices.keep_journal()
    player.app.on_frame = lambda dt, now: journal.append({"do": "step", "fps": 1 / dt})
    with VirtualPad(player, Shape(4, 1)) as pad:
        pause(pad)
        pad.press(3, seconds=3.2)
        press_face_and_directions(pad)
        pad.press(1)
        pad.press(2)
    lines, played = list(journal), (player.scenes, player.game["gravity"])
    assert (played[0], any("raw" in line for line in lines)) == (["launcher", "planet"], True)

    replayer = play("planet")
    replayer.set(gravity="0")
    assert all(replayer.attempt(**line)["ok"] for line in lines)
    assert (replayer.scenes, replayer.game["gravity"]) == played
