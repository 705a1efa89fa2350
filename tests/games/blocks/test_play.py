import math
from unittest.mock import ANY

import numpy as np
import pytest
from msgspec.structs import replace
from pyglm import glm

from arcade.games.blocks.hud.layout import HudState, hud_widgets
from arcade.games.blocks.hud.wording import wording
from arcade.input.events import Device, pad
from arcade.input.labels import ControlLabels, PadLayout
from arcade.ui.theme import Screen
from tests.support.blocks import GROUND, started


def test_the_hud_is_turkish_to_the_letter_until_a_language_is_chosen(play):
    player = play("blocks")
    texts = {id: widget["text"] for id, widget in player.widgets.items()}
    assert [texts[id] for id in ("title", "counter", "help1", "help2", "help3", "message", "start")] == [
        "BLOK DÜNYASI",
        "Blok: 0 · Seviye: 1",
        "WASD / oklar: hareket · Space: zıpla",
        "Sol tık/tap: kır · Sağ tık: yerleştir",
        "1-3: blok seç",
        "Küçük bir blok dünyası — ağaçları ve toprağı keşfet.",
        "DÜNYAYA GİR\nBaşlamak için dokun veya tıkla",
    ]
    player.tap("start")
    assert player.widgets["message"]["text"] == "Sol tık/tap ile blok kır, sağ tıkla yerleştir."
    assert player.widgets["help1"]["text"] == texts["help1"]
    player.pad("y")
    assert player.widgets["help1"]["text"] == "Sol çubuk / yön: hareket · A: zıpla"
    assert play("blocks", lang="en").widgets["counter"]["text"] == "Blocks: 0 · Level: 1"


@pytest.mark.parametrize("by", ["mouse", "key", "touch", "pad"])
def test_nothing_happens_before_the_start_button_nor_by_its_press(play, by):
    player = play("blocks")
    before = player.game | {"camera": ANY}
    for key in ("W", "Q", "E", "J", "2"):
        player.key(key, 0.2)
    player.click((600, 200))
    assert player.game == before
    player.press("start", by, seconds=0.6)
    player.step(0.1)
    assert player.game == before | {"started": True}
    assert "start" not in player.widgets


def test_the_same_input_gives_the_same_motion_at_any_frame_rate(play):
    results = []
    for fps in (10, 30, 60, 144):
        player = started(play, "key")
        player.set(position=[0.5, GROUND, 0.5], yaw=0, pitch=0, edits=[[0, GROUND, z, "dirt"] for z in (-1, -2, -3)])
        for key in ("W", "Space"):
            player.do("key", key=key, down=True)
        player.step(0.5, fps)
        player.do("key", key="W", down=False)
        player.do("pad", axis="rightx", value=0.8)
        for _ in range(fps // 2):
            player.do("mouse", dx=120 / fps, dy=60 / fps)
            player.step(0, fps)
        game = player.game
        results.append([*game["position"], game["yaw"], game["pitch"]])
    assert results[0][1] == GROUND + 1
    assert all(result == pytest.approx(results[0], abs=1e-6) for result in results)


def test_w_goes_where_the_camera_faces(play):
    player = started(play)
    player.set(yaw=90)
    player.key("W", 0.4)
    assert player.game["position"] == pytest.approx([0.5 - 1.8, GROUND, 0.5])
    assert "blocks/step_grass" in player.heard()


def test_three_fingers_keep_their_roles(play):
    player = started(play, "touch")
    jump = player.centre("jump")
    player.finger("down", (100, 280))
    player.finger("move", (100, 200))
    player.finger("down", (400, 150), id=2)
    player.finger("move", (200, 150), id=2)
    player.finger("down", jump, id=3)
    player.step(0.2)
    game = player.game
    assert game["yaw"] > 40
    assert game["position"][1] > GROUND + 0.5
    player.finger("up", (200, 150), id=2)
    player.finger("up", jump, id=3)
    player.step(0.2)
    assert math.dist(player.game["position"][::2], game["position"][::2]) == pytest.approx(0.9)
    assert (player.game["edits"], player.game["yaw"]) == ([], game["yaw"])


def test_holding_break_repeats_every_quarter_second(play):
    player = started(play, "key")
    player.set(pitch=-40)
    player.key("Q", 0.9)
    assert sum(str(cue).startswith(("blocks/break", "ui/refuse")) for cue in player.heard()) == 4


def test_a_look_key_starts_slowly_enough_to_pick_one_block_and_speeds_up(play):
    player = started(play, "key")
    player.key("J", 0.12)
    assert 0 < player.game["yaw"] < math.degrees(0.5 / 16)
    player.key("J", 1.2)
    assert player.game["yaw"] > 100


def test_only_a_short_still_tap_on_the_bare_world_breaks(play):
    player = started(play, "touch", (800, 480))
    player.set(pitch=-40)
    rects = {id: widget["rect"] for id, widget in player.widgets.items()}
    x, y, w, _ = rects["jump"]
    slot_x, slot_y, *_ = rects["slot2"]
    pause_x, pause_y, *_ = rects["pause"]
    near_misses = (x + w / 2, y - 6), (x - 15, y + 20), (slot_x - 4, slot_y + 20), (pause_x - 12, pause_y + 20)
    for place in ("title", "help3", "message", "hint", *near_misses):
        player.tap(place)
    player.tap((500, 200), seconds=0.6)
    for phase, across in (("down", 500), ("move", 496), ("up", 492)):
        player.finger(phase, (across, 200))
        player.step()
    assert (player.game["edits"], player.game["yaw"]) == ([], pytest.approx(2, abs=0.2))
    for phase, across in (("down", 500), ("up", 502)):
        player.finger(phase, (across, 200))
        player.step()
    assert len(player.game["edits"]) == 1


@pytest.mark.parametrize("size", [(240, 240), (320, 240), (240, 320), (480, 272), (640, 400)])
def test_on_a_small_screen_the_hud_folds_to_under_a_fifth_after_the_first_edits(play, size):
    player = started(play, "touch", size)
    player.set(pitch=-30)
    assert {"message", "help1"} <= player.widgets.keys()
    player.tap("place")
    player.tap("place")
    covered = np.zeros(size, bool)
    for x, y, w, h in (map(round, widget["rect"]) for widget in player.widgets.values()):
        covered[x : x + w, y : y + h] = True
    assert {"message", "help1"}.isdisjoint(player.widgets)
    assert covered.mean() < 0.2


@pytest.mark.parametrize("size", [(240, 240), (320, 240), (800, 240), (640, 480), (480, 800), (1280, 800)])
@pytest.mark.parametrize("placed", [0, 2])
def test_the_hotbar_never_covers_the_avatar(play, size, placed):
    player = started(play, size=size)
    player.set(placed=placed)
    for pitch in range(-89, 81, 13):
        player.set(pitch=pitch)
        top, matrix = player.widgets["slot2"]["rect"][1], player.app.game.director.camera().matrix(size[0] / size[1])
        for toe in (0.2, 0.8):
            point = matrix * glm.vec4(0.5, GROUND, toe, 1)
            assert size[1] * (1 - point.y / point.w) / 2 < top


def test_after_rebinding_the_hud_names_the_real_controls(play):
    swaps = {"key:T": "key:W", "key:W": "key:T", "key:F": "key:Q", "key:Q": "key:F"}
    player = started(play, "key")
    scene = player.app.game
    labels = replace(scene.labels, rebindings=tuple(swaps.items()))
    words = wording(labels, started=True, touch=False, turkish=True)
    assert words.lines[:2] == ("TASD / oklar: hareket · Space: zıpla", "Sol tık / F: kır · Sağ tık / E: yerleştir")
    assert words.message == "Sol tık ya da F ile blok kır, sağ tık ya da E ile yerleştir."


def rebound(**pressed_for):
    swaps = [(f"key:{new}", f"key:{old.lstrip('_')}") for old, new in pressed_for.items()]
    labels = ControlLabels(Device.KEYBOARD, rebindings=(*swaps, *(swap[::-1] for swap in swaps)))
    return wording(labels, started=True, touch=False, turkish=False)


def test_the_hotbar_shows_the_keys_that_choose_its_slots():
    state = HudState(True, 0, 1, False, False, rebound(_1="Z", _3="Keypad 9"), "")
    texts = {widget.id: widget.text for widget in hud_widgets(Screen(640, 400), str, state)}
    assert [texts[id] for id in ("slot1", "slot2", "slot3")] == ["Z", "2", "Num 9"]
    assert texts["help3"] == "Z, 2, Num 9: choose a block"


def test_walk_keys_with_long_names_get_a_line_to_themselves():
    move, _, rest = rebound(W="Keypad 8", A="Keypad 4", S="Keypad 5", D="Keypad 6").lines
    assert (move, rest) == ("Num 8, Num 4, Num 5, Num 6: move", "Space: jump · 1-3: choose a block")
    assert rebound(W="Up", A="Left", S="Down", D="Right").lines == rebound().lines


def test_the_start_button_names_a_pads_button(play):
    player = play("blocks", lang="en")
    player.pad("y")
    assert player.widgets["start"]["text"] == "ENTER THE WORLD\nPress A to begin"


def test_a_pad_with_four_buttons_is_told_only_of_those():
    missing = pad("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "rightx+", "start")
    labels = ControlLabels(Device.PAD, pad=PadLayout(frozenset(missing)))
    assert wording(labels, started=True, touch=False, turkish=False).lines == (
        "D-pad: move · A: jump",
        "X: break · B: place",
        "Y + d-pad: look · Pause: choose a block",
    )


def test_a_pad_with_no_sticks_is_told_to_look_with_the_d_pad():
    labels = ControlLabels(Device.PAD, pad=PadLayout(frozenset(pad("rightx+"))))
    words = wording(labels, started=True, touch=False, turkish=False)
    assert words.lines[2] == "Y + d-pad: look · LB / RB: choose a block"


def test_the_ghost_shows_the_material_and_turns_red_where_it_is_refused(play):
    player = started(play, "key")

    def tint_of_ghost(slot, height):
        """Returns how much more red than green the crosshair's surroundings are, when it is on a stone's top."""
        player.set(position=[0.5, height + 1, 3.5], pitch=-35, edits=[[0, height, z, "stone"] for z in range(-2, 4)])
        player.key(slot)
        return player.picture()[186:194, 310:316].mean(axis=(0, 1)) @ (1, -1, 0)

    assert tint_of_ghost("2", 12) - 25 > tint_of_ghost("2", 11) > tint_of_ghost("3", 11) + 10


def test_the_edge_answers_with_a_ripple(play):
    player = started(play, "key")
    player.set(position=[14.6, 8, 0.5], yaw=-90, pitch=-10, edits=[[14, 7, 0, "stone"]])
    calm = player.picture()[200:260, 270:300].astype(int)
    player.key("W", 0.3)
    assert player.heard().count("blocks/edge") == 1
    assert np.abs(player.picture()[200:260, 270:300] - calm).mean() > 8


def test_a_refusal_is_seen_and_heard(play):
    player = started(play)
    player.set(pitch=60)
    player.step(1)
    reduced_motion = player.picture()[190:210, 300:340].astype(int)
    player.key("E")
    assert (player.heard(), player.game["placed"]) == (["ui/refuse"], 0)
    assert (player.picture()[190:210, 300:340] @ (1, 0, -1)).max() > (reduced_motion @ (1, 0, -1)).max() + 100


def test_a_mouse_that_cannot_be_captured_works_like_a_finger(play):
    player = play("blocks")
    player.do("capture", works=False)
    player.click("start")
    for phase, x in (("down", 400), ("move", 350), ("up", 350)):
        player.mouse(phase, (x, 150))
    player.click("place")
    assert (player.game["yaw"] > 5, player.game["placed"]) == (True, 1)


def test_a_touch_while_the_mouse_button_is_down_leaves_nothing_held(play):
    player = started(play)
    player.mouse("down", (320, 200))
    player.step()
    player.tap((100, 350))
    player.mouse("up", (320, 200))
    player.step(2)
    assert len(player.game["edits"]) == 1


def test_hints_go_as_each_action_is_used_and_stay_gone(play):
    player, hints = started(play, "pad"), []
    for act in ("dpup", None, "a", "x", "b"):
        hints.append(player.widgets["hint"]["text"])
        player.pad(act) if act else (player.do("pad", axis="rightx", value=1), player.step())
    assert len(set(hints)) == 5
    assert "hint" not in player.widgets
    assert "hint" not in started(play, "pad").widgets


@pytest.mark.parametrize("by", ["touch", "pad"])
def test_in_english_nobody_without_a_mouse_is_told_to_click(play, by):
    player = play("blocks", lang="en")
    player.press("start", by)
    assert [id for id, widget in player.widgets.items() if "click" in widget["text"]] == []


def test_the_pause_menu_offers_the_materials(play):
    player = started(play, "key")
    player.key("Escape")
    player.press("dirt", "key")
    assert (player.game["slot"], player.scenes[-1]) == (2, "blocks")


def test_unplugging_the_pad_stops_the_walk_and_it_works_again(play):
    player = started(play, "pad")
    for lap in (1, 2):
        player.do("pad", axis="lefty", value=-1)
        player.step(0.2)
        player.do("pad", connected=False)
        player.step(0.5)
        assert player.game["position"][2] == pytest.approx(0.5 - 0.9 * lap)


@pytest.mark.parametrize(
    "fields",
    [
        {"edits": [[15, 3, 0, "dirt"]]},
        {"edits": [[0, 13, 0, "dirt"]]},
        {"edits": [[0, 5, 0, "gold"]]},
        {"edits": [[0, 0, 0, "air"]]},
        {"position": [40, 4, 0]},
        {"pitch": 81},
        {"pitch": -90},
        {"placed": -1},
        {"slot": 2},
    ],
)
def test_an_impossible_world_is_refused_whole(play, fields):
    player = started(play)
    before = player.game
    assert not player.attempt("set", game={"yaw": 30, **fields})["ok"]
    assert player.game == before


def test_a_buried_position_is_freed_and_edits_that_change_nothing_are_dropped(play):
    player = started(play)
    player.set(position=[0.5, GROUND, 0.5], edits=[[0, GROUND, 0, "stone"], [5, 12, 5, "air"], [0, 3, 1, "grass"]])
    assert player.game["edits"] == [[0, GROUND, 0, "stone"]]
    assert math.dist(player.game["position"], [0.5, GROUND, 0.5]) == 1
