import math
import random

import numpy as np
import pytest

from arcade.games.blocks import controls
from arcade.games.blocks.view import faces, terrain

GROUND = 4


def started(play, by="mouse", size=(640, 400)):
    player = play("blocks", size)
    player.press("start", by)
    player.step(0.1)
    player.heard()
    return player


class Builder:
    """Turns, walks and edits with one kind of device alone."""

    def __init__(self, player, by):
        self.player, self.by = player, by

    def turn(self, left, up):
        player = self.player
        if self.by == "mouse":
            player.do("mouse", dx=-left / controls.DEGREES_PER_COUNT, dy=-up / controls.DEGREES_PER_COUNT)
            player.step()
        elif self.by == "touch":
            scale, start = player.app.stack.top.screen.unit / controls.DEGREES_PER_UNIT_DRAGGED, (400, 200)
            player.finger("down", start)
            player.finger("move", (430, 200))
            player.finger("up", (start[0] - left * scale, start[1] - up * scale))
            player.step()
        else:
            press, names = (
                (player.key, "JLIK") if self.by == "key" else (player.pad, ("dpleft", "dpright", "dpup", "dpdown"))
            )
            if self.by == "pad":
                player.do("pad", button="y", down=True)
            for degrees, (more, less) in ((left, names[:2]), (up / controls.PITCH_SHARE, names[2:])):
                if abs(degrees) > 1.3:
                    press(more if degrees > 0 else less, abs(degrees) / controls.DEGREES_PER_SECOND)
            if self.by == "pad":
                player.do("pad", button="y", down=False)

    def aim(self, point):
        for _ in range(4):
            game = self.player.game
            east, up, south = np.subtract(point, game["camera"])
            yaw = math.degrees(math.atan2(game["position"][0] - point[0], game["position"][2] - point[2]))
            pitch = math.degrees(math.atan2(up, math.hypot(east, south)))
            self.turn((yaw - game["yaw"] + 180) % 360 - 180, (pitch - game["pitch"]) * 1.8)

    def choose_stone(self):
        player = self.player
        actions = {
            "mouse": lambda: (player.do("mouse", wheel=-2), player.step()),
            "key": lambda: player.key("3"),
            "touch": lambda: player.tap("slot3"),
            "pad": lambda: player.pad("leftshoulder"),
        }
        actions[self.by]()

    def place(self):
        player = self.player
        actions = {
            "mouse": lambda: [(player.mouse(phase, (320, 200), button=3), player.step()) for phase in ("down", "up")],
            "key": lambda: player.key("E"),
            "touch": lambda: player.tap("place"),
            "pad": lambda: player.pad("b"),
        }
        actions[self.by]()

    def dig(self):
        player = self.player
        {
            "mouse": lambda: player.click((320, 200)),
            "key": lambda: player.key("Q"),
            "touch": lambda: player.tap((400, 150)),
            "pad": lambda: player.pad("x"),
        }[self.by]()

    def put(self, cell, against):
        """Aim at the face that the two cells share."""
        for _ in range(6):
            if (self.player.game["target"], self.player.game["target_face"]) != (list(against), list(cell)):
                self.aim((np.add(cell, against) + 1) / 2)
        assert self.player.game["target_face"] == list(cell)
        self.place()


@pytest.mark.parametrize("by", ["mouse", "key", "touch", "pad"])
def test_a_small_house_is_built_and_is_still_there_after_a_restart(play, by):
    player = started(play, by)
    builder = Builder(player, by)
    builder.choose_stone()
    ring = [(x, z) for x in range(-2, 3) for z in range(-2, 3) if max(abs(x), abs(z)) == 2 and (x, z) != (0, 2)]
    ring.sort(key=lambda spot: -abs(spot[0]) - abs(spot[1]))
    walls = [(x, y, z) for x, z in ring for y in (GROUND, GROUND + 1)]
    for x, y, z in walls:
        builder.put((x, y, z), against=(x, y - 1, z))
    builder.aim((0.5, GROUND + 1.5, -1))
    builder.dig()
    context = sorted([*cell, "stone"] for cell in walls if cell != (0, GROUND + 1, -2))
    assert player.game["edits"] == context
    assert player.widgets["counter"]["text"] == "Blok: 30 · Seviye: 4"
    kept = ("edits", "position", "yaw", "pitch", "slot", "placed")
    before, after = player.game, play("blocks").game
    assert [after[name] for name in kept] == [before[name] for name in kept]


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
    before = player.game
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


def test_holding_repeats_every_quarter_second_and_a_long_touch_breaks_nothing(play):
    player = started(play, "touch")
    player.set(pitch=-60)
    player.tap((400, 150), seconds=0.6)
    assert player.game["edits"] == []
    for hold in (lambda: player.tap("place", 0.9), lambda: player.key("E", 0.9)):
        player.heard()
        hold()
        assert sum(str(cue).startswith(("blocks/place", "ui/refuse")) for cue in player.heard()) == 4


def test_a_refusal_is_seen_and_heard(play):
    player = started(play)
    player.set(pitch=60)
    player.step(1)
    reduced_motion = player.picture()[190:210, 300:340].astype(int)
    player.key("E")
    assert (player.heard(), player.game["placed"]) == (["ui/refuse"], 0)
    assert (player.picture()[190:210, 300:340] @ (1, 0, -1)).max() > (reduced_motion @ (1, 0, -1)).max() + 100


def test_a_block_between_the_camera_and_the_avatar_is_no_target(play):
    player = started(play)
    aimed = player.game["target"]
    player.set(edits=[[0, y, 2, "stone"] for y in range(GROUND, 11)])
    assert player.game["target"] == aimed
    assert player.game["camera"][2] < 2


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


def test_an_edit_shows_at_once_with_the_shadow_that_a_fresh_world_would_have(play):
    player = started(play, "key")
    player.set(pitch=-35)
    player.picture()
    for key in "3EEEQE":
        player.key(key)
        player.picture()
    player.step(3)
    patched = player.picture()
    player.set(edits=player.game["edits"])
    assert np.abs(player.picture().astype(int) - patched).max() <= 1


@pytest.mark.parametrize("size", [(480, 240), (240, 480)])
def test_culling_and_the_cheap_shaders_change_no_pixel(play, monkeypatch, size):
    rng, player = random.Random(5), started(play, size=size)
    player.set(edits=[[rng.randint(-9, 9), rng.randint(4, 9), rng.randint(-9, 9), "stone"] for _ in range(60)])
    for _ in range(12):
        player.set(yaw=rng.uniform(0, 360), pitch=rng.uniform(-80, 40), position=[rng.uniform(-12, 12), 7, 3])
        player.picture()
        player.do("mouse", dx=rng.uniform(-11, 11), dy=rng.uniform(-11, 11))
        player.step()
        quick = player.picture().astype(int)
        with monkeypatch.context() as plain:
            plain.setattr(faces, "VIEW_MARGIN", 1e3)
            plain.setattr(terrain, "RESORT_AFTER", -1e-9)
            plain.setattr(terrain.Terrain, "_variants", lambda _, seen: np.full(len(seen), len(terrain.VARIANTS) - 1))
            assert (np.abs(player.picture() - quick).max(axis=2) > 28).mean() < 0.0005
