import math
import random

import numpy as np
import pytest

from arcade.games.blocks.rules import commands, events
from arcade.games.blocks.rules.body import START, nearest_free
from arcade.games.blocks.rules.events import Reason
from arcade.games.blocks.rules.picking import Aim, Ray, target
from arcade.games.blocks.rules.step import apply
from arcade.games.blocks.rules.world import Material, World, generated
from arcade.games.blocks.view import faces
from tests.support.blocks import GROUND, aim_of, run, state_with


def straight_down(x, z, y=9.0):
    return Aim(Ray((x, y, z), (0, -1, 0)))


def test_the_world_is_grass_on_dirt_with_four_trees_and_never_changes():
    grid = generated()
    assert grid.shape == (29, 13, 29)
    assert ((grid == Material.GRASS).sum(axis=1) == 1).all()
    heights = (grid == Material.GRASS).argmax(axis=1)
    assert ((grid == Material.DIRT) == (np.arange(13)[None, :, None] < heights[:, None, :])).all()
    assert (grid == Material.WOOD).any(axis=1).sum() == 4
    assert (heights.min(), heights.max(), START) == (1, 5, (0.5, GROUND, 0.5))
    assert int((grid.ravel() * np.arange(grid.size)).sum()) == 37823085


@pytest.mark.parametrize("push", [(1, 0), (1, 1), (-3, 4)])
def test_walking_is_4_5_cells_a_second_in_any_direction(push):
    state = state_with()
    run(state, 30, *push)
    assert math.dist(state.body.feet, START) == pytest.approx(2.25)


@pytest.mark.parametrize(("wall", "height"), [(1, GROUND + 1), (2, GROUND)])
def test_a_jump_clears_one_block_and_never_two(wall, height):
    state = state_with(*[(x, GROUND + up, 0) for up in range(wall) for x in (1, 2, 3)])
    apply(state, commands.Jump())
    run(state, 40, east=1)
    assert state.body.feet[1] == height


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (12, False)])
def test_a_jump_just_after_an_edge_counts(late, jumps):
    state = state_with((0, GROUND + 4, 0), feet=(1.25, GROUND + 5, 0.5))
    run(state, 1 + late, east=1)
    apply(state, commands.Jump())
    assert (events.Jumped() in run(state, 1)) == jumps


@pytest.mark.parametrize(("height", "jumps"), [(0.1, True), (1.0, False)])
def test_a_jump_just_before_landing_counts(height, jumps):
    state = state_with(feet=(0.5, GROUND + height, 0.5))
    apply(state, commands.Jump())
    assert (events.Jumped() in run(state, 60)) == jumps


def test_only_what_is_within_nine_of_the_head_is_a_target():
    world = state_with((0, 11, -9)).world
    for distance, hit in ((8.9, ((0, 11, -9), (0, 11, -8), (0.5, 11.5, -8))), (9.1, None)):
        head = (0.5, 11.5, distance - 8)
        assert target(world, Aim(Ray(head, (0, 0, -1))), head) == hit


def test_a_ray_does_not_slip_through_a_diagonal_seam():
    world, head = state_with((1, 11, 0), (0, 11, 1), (1, 11, 1)).world, (0.5, 11.5, 0.5)
    assert target(world, Aim(Ray(head, (0.5**0.5, 0, 0.5**0.5))), head).cell in ((1, 11, 0), (0, 11, 1))


def test_placing_where_the_body_is_is_refused_and_not_counted():
    state = state_with(feet=(1.0, GROUND, 0.5))
    assert [apply(state, commands.Place(straight_down(x, 0.5))) for x in (0.5, 1.5)] == [
        [events.Refused((x, GROUND, 0), Reason.AVATAR)] for x in (0, 1)
    ]
    apply(state, commands.Jump())
    run(state, 19)
    outcomes = [apply(state, commands.Place(straight_down(0.5, 0.5)))[0] for _ in range(2)]
    assert outcomes == [
        events.Placed((0, GROUND, 0), Material.GRASS),
        events.Refused((0, GROUND + 1, 0), Reason.AVATAR),
    ]
    assert state.placed == 1


def test_the_floor_the_roof_and_the_edge_refuse():
    state = state_with((13, 12, 0), (14, 9, 0), feet=(12.5, 6, 3.5))
    assert apply(state, commands.Place(straight_down(13.5, 0.5, 14))) == [events.Refused((13, 13, 0), Reason.TOO_HIGH)]
    assert apply(state, commands.Place(Aim(Ray((16, 9.5, 0.5), (-1, 0, 0))))) == [
        events.Refused((15, 9, 0), Reason.OUTSIDE)
    ]
    outcomes = [apply(state, commands.Break(straight_down(12.5, 2.5)))[0] for _ in range(8)]
    assert outcomes[-1] == events.Refused((12, 0, 2), Reason.FLOOR)
    assert state.placed == 0


def test_the_level_rises_with_every_eighth_placement_and_breaking_takes_nothing_back():
    state, rises = state_with(), []
    for _ in range(17):
        rises += apply(state, commands.Place(straight_down(2.5, 0.5)))[1:]
        apply(state, commands.Break(straight_down(2.5, 0.5)))
    assert (rises, state.placed, state.world.edits) == ([events.LevelRose(2), events.LevelRose(3)], 17, {})


def test_a_buried_position_moves_to_the_nearest_room():
    assert nearest_free(World(), (0.4, 1.2, 0.6)) == START


@pytest.mark.parametrize("delay", range(0, 28, 3))
def test_a_place_pressed_during_a_jump_lands_underfoot_once_the_feet_are_clear(delay):
    state = state_with()
    run(state, 1)
    apply(state, commands.Jump())
    run(state, delay)
    apply(state, commands.Place(aim_of(state, 0, -89)))
    run(state, 60)
    assert (state.world.edits, state.body.feet[1]) == ({(0, GROUND, 0): Material.GRASS}, GROUND + 1)


def test_a_place_under_a_jump_that_a_ceiling_stops_is_refused():
    state = state_with((0, GROUND + 2, 0))
    run(state, 1)
    apply(state, commands.Jump())
    apply(state, commands.Place(aim_of(state, 0, -89)))
    assert (events.Refused((0, GROUND, 0), Reason.AVATAR) in run(state, 30), state.placed) == (True, 0)


@pytest.mark.parametrize("push", [(1, 0), (-1, -1), (0, 1)])
def test_the_edge_holds_the_avatar_in(push):
    state = state_with(feet=(0.5 + 13 * push[0], 9, 0.5 + 13 * push[1]))
    happened = run(state, 90, *push)
    assert state.body.feet[::2] == pytest.approx((0.5 + 14.2 * push[0], 0.5 + 14.2 * push[1]))
    assert sum(isinstance(event, events.MetEdge) for event in happened) in (2, 3)


def test_only_exposed_faces_are_made_and_an_edit_gives_what_a_full_rebuild_gives():
    lone = np.zeros_like(generated())
    lone[5, 5, 5:7] = Material.STONE
    assert len(faces.all_faces(lone)) == 10
    lone[4:7, 4:7, 4:7], lone[5, 5, 5] = Material.STONE, Material.AIR
    assert len(faces.all_faces(lone)) == 6 * 9
    rng, world = random.Random(1), World()
    patched = faces.all_faces(world.grid)
    for _ in range(150):
        cell = rng.choice((-14, -1, 0, 1, 14)), rng.choice((1, 2, 2, 3, 4, 12)), rng.choice((-14, 0, 1, 14))
        world.put(cell, rng.choice(list(Material)))
        patched = faces.after_edit(patched, world.grid, cell)
    assert sorted(patched.tolist()) == sorted(faces.all_faces(world.grid).tolist())
