"""Whole structures are built through real input, and no block may land anywhere else."""

import itertools

import pytest

from tests.support.blocks import GROUND, Builder, started
from tests.support.players import WAYS

every_way = pytest.mark.parametrize("by", WAYS)


def stone(cells):
    return sorted([*cell, "stone"] for cell in cells)


@every_way
def test_a_house_with_a_roof_is_built_from_inside_and_survives_a_restart(play, by):
    player = started(play, by)
    builder, roof = Builder(player, by), GROUND + 2
    builder.choose_stone()
    square = sorted(itertools.product(range(-2, 3), repeat=2), key=lambda spot: -abs(spot[0]) - abs(spot[1]))
    ring = [(x, z) for x, z in square if max(abs(x), abs(z)) == 2 and (x, z) != (0, 2)]
    plan = {(x, y, z): (x, y - 1, z) for x, z in ring for y in range(GROUND, roof + 1)}
    plan[0, roof, 2] = 1, roof, 2
    for x, z in square:
        if max(abs(x), abs(z)) < 2:
            plan[x, roof, z] = (2 * x, roof, z) if x else (x, roof, 2 * z or 1)
    for cell, against in plan.items():
        builder.put(cell, against)
    assert player.game["edits"] == stone(plan)
    assert player.widgets["counter"]["text"] == "Blok: 55 · Seviye: 7"
    player.step(0.5)
    builder.aim((0.5, GROUND + 1.5, -1))
    builder.dig()
    builder.walk(-4)
    assert player.game["edits"] == stone(plan.keys() - {(0, GROUND + 1, -2)})
    assert player.game["position"][2] > 4
    kept = ("edits", "position", "yaw", "pitch", "slot", "placed")
    before, after = player.game, play("blocks").game
    assert [after[name] for name in kept] == [before[name] for name in kept]


@every_way
def test_a_tower_rises_to_the_height_limit_and_a_bridge_of_ten_grows_from_its_top(play, by):
    player = started(play, by)
    builder = Builder(player, by)
    builder.choose_stone()
    builder.face(0, -89)
    for _ in range(10):
        builder.jump()
        builder.place()
        player.step(0.6, fps=10)
    tower = [(0, y, 0) for y in range(GROUND, 13)]
    assert (player.game["edits"], player.heard().count("ui/refuse")) == (stone(tower), 1)
    builder.face(0, -68)
    for end in range(1, 11):
        builder.walk(player.game["position"][2] - end + 0.12)
        builder.place()
    assert player.game["edits"] == stone([*tower, *((0, 12, z) for z in range(1, 11))])
    assert player.game["position"][1] == 13


@every_way
def test_a_cellar_is_dug_under_the_lawn(play, by):
    player = started(play, by)
    builder = Builder(player, by)
    builder.face(0, -89)
    for _ in range(3):
        builder.dig()
        player.step(0.6, fps=10)
    room = sorted(itertools.product((-1, 0, 1), (2, 1), (-1, 0, 1)), key=lambda cell: abs(cell[0]) + abs(cell[2]))[2:]
    for x, y, z in room:
        builder.aim((0.5 + 0.6 * x, y + 0.4, 0.5 + 0.7 * z))
        builder.dig()
    assert player.game["edits"] == sorted([*cell, "air"] for cell in [*room, (0, 1, 0), (0, 2, 0), (0, 3, 0)])


@pytest.mark.parametrize("fps", [5, 20, 60, 240])
def test_holding_place_and_jump_builds_a_pillar_at_any_frame_rate(play, fps):
    player = started(play, "key")
    player.set(pitch=-89)
    for key in ("Space", "E"):
        player.do("key", key=key, down=True)
    player.step(3, fps)
    edits = player.game["edits"]
    assert len(edits) >= 4
    assert edits == [[0, GROUND + up, 0, "grass"] for up in range(len(edits))]


@pytest.mark.parametrize("pitch", [-22, -30, -40])
@pytest.mark.parametrize("by", ["key", "touch"])
def test_holding_place_with_a_still_aim_lays_one_block(play, by, pitch):
    player = started(play, by)
    player.set(yaw=170, pitch=pitch)
    player.tap("place", 1.5) if by == "touch" else player.key("E", 1.5)
    assert (player.game["placed"], "ui/refuse" in player.heard()) == (1, False)


@pytest.mark.parametrize(("key", "way"), [("D", (1, 0)), ("A", (-1, 0)), ("S", (0, 1))])
def test_walking_with_place_held_lays_an_unbroken_row_in_one_layer(play, key, way):
    player = started(play, "key")
    floor = [[x, 8, z, "stone"] for x in range(-14, 15) for z in range(-14, 15)]
    player.set(edits=floor, position=[0.5 - 6 * way[0], 9, 0.5 - 6 * way[1]], pitch=-36)
    player.do("key", key="E", down=True)
    player.key(key, 2.8)
    laid = {(x, y, z) for x, y, z, name in player.game["edits"] if name == "grass"}
    assert len(laid) >= 12
    assert laid == {((step - 6) * way[0], 9, (step - 6) * way[1] - 3) for step in range(len(laid))}


def test_a_held_place_lays_a_walls_next_course_though_the_aim_slips_onto_its_side(play):
    player = started(play, "key")
    player.set(edits=[[x, GROUND, -3, "stone"] for x in range(-2, 3)], position=[-1.5, GROUND, 0.5], pitch=-24)
    player.do("key", key="E", down=True)
    player.step()
    player.do("mouse", dx=0, dy=50)
    player.key("D", 0.95)
    player.step(0.3)
    assert player.game["target"][1] == player.game["target_face"][1] == GROUND
    laid = [cell for *cell, name in player.game["edits"] if name == "grass"]
    assert laid == [[x, GROUND + 1, -3] for x in range(-2, 3)]


def test_a_thumb_that_holds_place_sweeps_a_row_away_from_the_avatar(play):
    player = started(play, "touch")
    player.set(pitch=-45)
    x, y = player.centre("place")
    player.finger("down", (x, y))
    for step in range(50):
        player.finger("move", (x, y - step))
        player.step(0.05)
    assert player.game["edits"] == [[0, GROUND, z, "grass"] for z in range(-4, 0)]


def test_two_edits_in_one_frame_are_made_a_frame_apart_so_that_each_target_is_seen(play):
    player, counts = started(play, "key"), []
    player.set(pitch=-40)
    for down in (True, False, True, False):
        player.do("key", key="Q", down=down)
    for _ in range(3):
        player.step(0, fps=10)
        counts.append(len(player.game["edits"]))
    assert counts == [1, 2, 2]
