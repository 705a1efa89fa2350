import math
import random

import numpy as np
import pytest

from arcade.games.blocks.camera import PADDING, FollowCamera
from arcade.games.blocks.rules import commands, events
from arcade.games.blocks.rules.body import START, Body, head_of, is_free, nearest_free
from arcade.games.blocks.rules.picking import Hit, Ray, target
from arcade.games.blocks.rules.state import State
from arcade.games.blocks.rules.step import apply, tick
from arcade.games.blocks.rules.world import Material, World, generated
from arcade.games.blocks.view import faces

TICK = 1 / 60
GROUND = 4
"""Where feet stand in the meadow."""


def state_with(*cells, feet=START):
    state = State(body=Body(feet))
    for cell in cells:
        state.world.put(cell, Material.STONE)
    return state


def run(state, ticks, east=0.0, south=0.0):
    return [event for _ in range(ticks) for event in tick(state, east, south, TICK)]


def straight_down(x, z, y=9.0):
    return Ray((x, y, z), (0, -1, 0))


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
    for distance, hit in ((8.9, Hit((0, 11, -9), (0, 11, -8))), (9.1, None)):
        head = (0.5, 11.5, distance - 8)
        assert target(world, Ray(head, (0, 0, -1)), head) == hit


def test_a_ray_does_not_slip_through_a_diagonal_seam():
    world, head = state_with((1, 11, 0), (0, 11, 1), (1, 11, 1)).world, (0.5, 11.5, 0.5)
    assert target(world, Ray(head, (0.5**0.5, 0, 0.5**0.5)), head).cell in ((1, 11, 0), (0, 11, 1))


def test_placing_where_the_body_is_is_refused_and_not_counted():
    state = state_with(feet=(1.0, GROUND, 0.5))
    assert [apply(state, commands.Place(straight_down(x, 0.5))) for x in (0.5, 1.5)] == [
        [events.Refused((x, GROUND, 0))] for x in (0, 1)
    ]
    apply(state, commands.Jump())
    run(state, 19)
    outcomes = [apply(state, commands.Place(straight_down(0.5, 0.5)))[0] for _ in range(2)]
    assert outcomes == [events.Placed((0, GROUND, 0), Material.GRASS), events.Refused((0, GROUND + 1, 0))]
    assert state.placed == 1


def test_the_floor_the_roof_and_the_edge_refuse():
    state = state_with((13, 12, 0), (14, 9, 0), feet=(12.5, 6, 3.5))
    assert apply(state, commands.Place(straight_down(13.5, 0.5, 14))) == [events.Refused((13, 13, 0))]
    assert apply(state, commands.Place(Ray((16, 9.5, 0.5), (-1, 0, 0)))) == [events.Refused((15, 9, 0))]
    outcomes = [apply(state, commands.Break(straight_down(12.5, 2.5)))[0] for _ in range(8)]
    assert outcomes[-1] == events.Refused((12, 0, 2))
    assert state.placed == 0


def test_the_level_rises_with_every_eighth_placement_and_breaking_takes_nothing_back():
    state, rises = state_with(), []
    for _ in range(17):
        rises += apply(state, commands.Place(straight_down(2.5, 0.5)))[1:]
        apply(state, commands.Break(straight_down(2.5, 0.5)))
    assert (rises, state.placed, state.world.edits) == ([events.LevelRose(2), events.LevelRose(3)], 17, {})


def test_a_buried_position_moves_to_the_nearest_room():
    assert nearest_free(World(), (0.4, 1.2, 0.6)) == START


def camera_is_clear(world, eye):
    reach = (-0.99 * PADDING, 0.99 * PADDING)
    corners = [(eye[0] + x, eye[1] + y, eye[2] + z) for x in reach for y in reach for z in reach]
    return not any(world.at(tuple(map(math.floor, corner))) for corner in corners)


@pytest.mark.parametrize("seed", range(8))
def test_no_play_buries_the_body_or_the_camera_or_miscounts(seed):
    rng, state, camera, placed, push = random.Random(seed), State(), FollowCamera(0, 0), 0, (0, 1)
    for _ in range(90 * seed):
        state.world.put((rng.randint(-6, 6), rng.randint(4, 9), rng.randint(-6, 6)), Material.DIRT)
    state.body.feet = nearest_free(state.world, START if seed % 4 else (14.5, 9, -13.5))
    for _ in range(1200):
        camera.follow(state.world, head_of(state.body.feet), TICK)
        assert camera_is_clear(state.world, camera.eye)
        if rng.random() < 0.3:
            command = rng.choice([commands.Jump(), commands.Break(camera.aim), commands.Place(camera.aim)])
            placed += sum(isinstance(event, events.Placed) for event in apply(state, command))
        if rng.random() < 0.1:
            camera.turn(rng.uniform(-90, 90), rng.uniform(-60, 50))
            push = rng.uniform(-2, 2), rng.uniform(-2, 2)
        run(state, 1, *push)
        x, y, z = state.body.feet
        assert is_free(state.world, (x, y, z))
        assert -13.7 <= min(x, z) <= max(x, z) <= 14.7
        assert y >= 1
    assert state.placed == placed > 0


@pytest.mark.parametrize("yaw", [0, 12, 45, 90])
def test_the_camera_does_not_shake_in_a_trench(yaw):
    state, camera, distances = state_with(feet=(0.5, GROUND - 2, 3.5)), FollowCamera(yaw, -15), []
    for z in range(-12, 14):
        for y in (2, 3):
            state.world.put((0, y, z), Material.AIR)
    for _ in range(100):
        run(state, 1, south=-1)
        camera.follow(state.world, head_of(state.body.feet), TICK)
        distances.append(math.dist(camera.eye, head_of(state.body.feet)))
    moves = [move for move in np.diff(distances) if abs(move) > 1e-3]
    assert sum(a * b < 0 for a, b in zip(moves, moves[1:], strict=False)) <= 1  # noqa: RUF007


def test_the_camera_pulls_in_at_once_eases_out_and_fades_the_avatar():
    state, camera = state_with(), FollowCamera(0, 0)
    wall = (0, GROUND + 2, 1)

    def after(ticks):
        for _ in range(ticks):
            camera.follow(state.world, head_of(START), TICK)
        return camera.eye[2] - START[2], camera.avatar_opacity

    assert after(1) == (7, 1)
    state.world.put(wall, Material.STONE)
    assert after(1) == (pytest.approx(0.5 - PADDING, abs=1e-3), 0)
    state.world.put(wall, Material.AIR)
    assert 1 < after(20)[0] < 5
    assert after(240) == (7, 1)


@pytest.mark.parametrize("pitch", range(-80, 81, 20))
def test_the_aim_never_passes_through_the_avatar(pitch):
    camera, feet = FollowCamera(30, pitch), (0.5, 11, 0.5)
    camera.follow(World(), head_of(feet), TICK)
    points = np.add(camera.aim.origin, np.outer(np.linspace(-7, 9, 400), camera.aim.direction)) - feet
    assert not ((np.hypot(points[:, 0], points[:, 2]) < 0.36) & (points[:, 1] > 0) & (points[:, 1] < 1.85)).any()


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
