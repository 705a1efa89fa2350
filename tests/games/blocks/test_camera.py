"""The camera keeps its distance, the cut keeps the avatar in view, and picking agrees with both."""

import collections
import itertools
import math
import random

import numpy as np
import pytest

from arcade.games.blocks.camera.follow import FollowCamera
from arcade.games.blocks.rules.body import START, head_of, is_free
from arcade.games.blocks.rules.picking import Ray, target
from arcade.games.blocks.rules.world import EDGE, TREES, Material, World, ground_height
from arcade.games.blocks.scene import BlocksScene
from tests.support.blocks import GROUND, ROOM, TICK, run, started, state_with, target_of


def is_clear(world, cut, start, end):
    """Samples a line finely, so that this check shares no code with the game's own walk through the cells."""
    points = np.linspace(start, end, 500)[:-1]
    return all(cut.removes(point) for point in points[world.solid_at(points)])


@pytest.mark.parametrize("yaw", [0, 40, 180])
@pytest.mark.parametrize("across", [-0.29, 0.01, 0.5, 0.99, 1.29])
def test_looking_straight_down_targets_the_block_underfoot(across, yaw):
    state = state_with((0, 8, 0), feet=(across, 9, 1 - across))
    assert target_of(state, yaw, -89)[:2] == ((0, 8, 0), (0, 9, 0))


@pytest.mark.parametrize("yaw", [-8, 0, 8])
@pytest.mark.parametrize("along", [0.75, 0.8, 0.9, 1.0, 1.15, 1.29])
def test_the_end_face_of_a_beam_is_the_target_over_eight_degrees(along, yaw):
    state = state_with(*[(0, 8, z) for z in range(-3, 1)], feet=(0.5, 9, along))
    hits = [target_of(state, yaw, pitch) for pitch in np.arange(-89, -40, 0.5)]
    on_end = [bool(hit) and hit[:2] == ((0, 8, 0), (0, 8, 1)) for hit in hits]
    assert (max(len(list(same)) for is_on, same in itertools.groupby(on_end) if is_on) - 1) * 0.5 >= 8


def test_the_aim_never_runs_away_from_the_avatar_as_it_tilts_down_to_the_heels():
    landings = [target_of(state_with(feet=(0.5, GROUND, 3.5)), 0, pitch).point[2] for pitch in range(-22, -65, -1)]
    assert landings == sorted(landings)


@pytest.mark.parametrize("pitch", range(-89, 81, 13))
def test_the_avatar_fades_wherever_it_covers_the_crosshair(pitch):
    feet = 0.5, 11, 0.5
    camera = FollowCamera(World(), feet, 30, pitch)
    points = np.add(camera.eye, np.outer(np.linspace(0, 12, 600), camera.aim.ray.direction)) - feet
    covers = ((np.hypot(points[:, 0], points[:, 2]) < 0.25) & (points[:, 1] > 0) & (points[:, 1] < 1.8)).any()
    assert camera.avatar_fade > 0.9 or not covers
    assert camera.avatar_fade == 0 or not -20 <= pitch <= 30


@pytest.mark.parametrize("size", [(320, 240), (240, 400)])
def test_looking_up_on_open_ground_shows_lawn_sky_and_the_whole_avatar(play, monkeypatch, size):
    player, (width, height) = started(play, size=size), size
    monkeypatch.setattr(BlocksScene, "draw_widgets", lambda *_: None)
    for pitch in range(20, 81, 6):
        player.set(pitch=pitch, yaw=30)
        red, green, blue = player.picture()[:, width // 4 : width // 3].astype(int).transpose(2, 0, 1)
        assert (green > np.maximum(red, blue))[-height // 5 : -height // 10].mean() > 0.5
        assert (red > np.maximum(green, blue) + 20).mean() < 0.08
        assert (blue > green).mean() > 0.6
        camera = player.app.game.camera
        assert (camera.avatar_fade, camera.eye[1] > GROUND or pitch > 30) == (pytest.approx(0), True)


def test_a_flick_up_and_down_slides_the_eye_and_leaves_no_hole_in_the_ground():
    camera, distances = FollowCamera(World(), START, 0, -20), []
    for up in (100, -70):
        camera.turn(0, up)
        for _ in range(30):
            camera.follow(START, (0, 0), TICK)
            distances.append(math.dist(camera.eye, head_of(START)))
            assert camera.aim.cut.removes((0.5, GROUND - 0.5, 1.5)) == (up > 0)
    assert 3 < min(distances) < 4
    assert np.abs(np.diff([7, *distances])).max() < 0.5


def test_a_cut_face_has_the_grain_of_its_material(play):
    player = started(play)
    player.set(edits=[[0, y, 0, "air"] for y in (1, 2, 3)], position=(0.5, 1, 0.5), pitch=0)
    soil = player.picture()[215:240, 345:375, 0]
    assert len(np.unique(soil // 4)) > 6


def test_a_wall_behind_the_avatar_is_cut_away_and_changes_neither_eye_nor_target():
    wall = [(x, y, 2) for x in (-1, 0, 1) for y in range(GROUND, 11)]
    open_air, walled = (FollowCamera(state_with(*cells).world, START, 0, -20) for cells in ([], wall))
    assert (open_air.aim.cut.is_open, walled.aim.cut.removes((0.5, GROUND + 1, 2.5))) == (False, True)
    assert walled.eye == open_air.eye
    assert target_of(state_with(*wall), 0, -20) == target_of(state_with(), 0, -20)


def test_leaves_overhead_do_not_move_the_camera():
    world = World()
    bare = FollowCamera(world, START, 0, -10).eye
    world.put((0, GROUND + 2, 0), Material.LEAF)
    assert FollowCamera(world, START, 0, -10).eye == bare


def test_the_camera_smooths_the_height_of_a_jump():
    state, heights = state_with(), []
    camera = FollowCamera(state.world, START, 0, -20)
    state.body.ask_to_jump()
    for _ in range(60):
        heights.append((state.body.feet[1], camera.eye[1]))
        run(state, 1)
        camera.follow(state.body.feet, (0, 0), TICK)
    jolts = np.abs(np.diff([heights[0], *heights], 2, axis=0)).max(axis=0)
    assert jolts[1] < jolts[0] / 2


@pytest.mark.parametrize("yaw", [0, 12, 45, 90])
def test_the_camera_does_not_shake_in_a_trench(yaw):
    state, offsets = state_with(feet=(0.5, GROUND - 2, 3.5)), []
    for y, z in itertools.product(range(2, 6), range(-12, 14)):
        state.world.put((0, y, z), Material.AIR)
    camera = FollowCamera(state.world, state.body.feet, yaw, -15)
    for _ in range(100):
        run(state, 1, south=-1)
        camera.follow(state.body.feet, (0, -1), TICK)
        offsets.append(np.subtract(camera.eye, state.body.feet))
    assert np.ptp(offsets, axis=0).max() < 1e-9


WALKS = {
    "house": ((0.5, GROUND, 4.5), ROOM),
    **{f"tree {x}, {z}": ((x + 1.5, ground_height(x + 1, z + 4) + 1, z + 4.5), []) for x, z, _ in TREES},
}


@pytest.mark.parametrize("name", WALKS)
def test_a_walk_through_the_house_or_under_a_tree_shows_no_jump(play, name):
    """No frame may differ from the last by much more than the walk's usual amount, as one with a cut would."""
    player, (position, edits) = started(play, "key", (240, 240)), WALKS[name]
    player.set(position=position, edits=edits)
    player.do("key", key="W", down=True)
    eyes, changes, opened, before = [], [], False, None
    for frame in range(150):
        player.do("key", key="Space", down=frame % 40 == 1 and not edits)
        player.step()
        picture = player.picture().reshape(15, 16, 15, 16, 3).mean(axis=(1, 3))
        if before is not None:
            changes.append(np.abs(picture - before).mean())
        eyes.append(player.game["camera"])
        opened, before = opened or player.app.game.camera.aim.cut.is_open, picture
    assert opened
    assert np.linalg.norm(np.diff(eyes, axis=0), axis=1).max() < 0.3
    assert max(changes) < 9


def test_a_crown_is_cut_away_without_shaving_the_hill_beside_it():
    state = state_with(feet=(3.5, GROUND, 3.5))
    cut = FollowCamera(state.world, state.body.feet, 45, -25).aim.cut
    assert (cut.removes((8.5, 8.5, 8.5)), cut.removes((6.5, 5.99, 5.5))) == (True, False)


def test_from_under_a_crown_no_rim_of_leaves_is_left_hanging_in_the_air():
    world = World()
    cut = FollowCamera(world, (-7.5, ground_height(-8, 3) + 1, 3.5), -90, -5).aim.cut
    leaves = np.argwhere(world.grid[:10] == Material.LEAF) - (EDGE, 0, EDGE)
    assert {cut.removes(corner) for corner in leaves[leaves[:, 2] > 0] + 0.99} == {True}


def test_a_roof_is_cut_back_to_its_end_and_no_further(play):
    player = started(play)
    player.set(edits=ROOM, position=(0.5, GROUND, -1.5), pitch=-25)
    cut = player.app.game.camera.aim.cut
    assert (cut.removes((0.5, 7.5, -2.99)), cut.removes((9.5, 7.5, -3.2))) == (True, False)


@pytest.mark.parametrize("size", [(640, 400), (240, 480)])
@pytest.mark.parametrize("position", [START, (-13.5, 8, 14.5)])
def test_the_camera_circles_the_island_and_glides_to_the_avatar_and_back(play, size, position):
    player = play("blocks", size)
    player.set(position=position)

    def distances(frames):
        games = [(player.step(), player.game)[1] for _ in range(frames)]
        return np.array([math.dist(game["camera"], head_of(game["position"])) for game in games])

    first = player.game["camera"]
    player.step(20, fps=5)
    assert min(math.dist(first, player.game["camera"]), math.hypot(first[0], first[2])) > 25
    player.key("Return")
    inward = distances(240)
    player.pause("key")
    player.press("island", "key")
    outward = distances(240)
    assert (player.widgets, player.scenes[-1]) == ({}, "blocks")
    assert (inward[-1], math.hypot(*player.game["camera"][::2]) > 25) == (pytest.approx(7, abs=0.2), True)
    assert max(np.abs(np.diff(inward)).max(), np.abs(np.diff(outward)).max()) <= 0.5


@pytest.mark.parametrize("press", ["Q", "E", "Escape", "tap", "click", "pad"])
def test_any_press_ends_the_circling_view_and_edits_nothing(play, press):
    player = started(play, "key")
    player.pause("key")
    player.press("island", "key")
    player.step(1)
    others = {
        "tap": lambda: player.tap((400, 150)),
        "click": lambda: player.click((400, 150)),
        "pad": lambda: player.pad("x"),
    }
    others.get(press, lambda: player.key(press, 0.6))()
    assert (player.scenes[-1], "counter" in player.widgets, player.game["edits"]) == ("blocks", True, [])


def random_world(rng):
    """Returns scattered blocks, slabs and hollows, which between them make roofs, walls and tunnels."""
    edits = [[rng.randint(-7, 7), rng.randint(4, 10), rng.randint(-7, 7), "stone"] for _ in range(rng.choice((0, 400)))]
    for _ in range(10):
        low = rng.randint(-8, 4), rng.randint(1, 8), rng.randint(-8, 4)
        spans = [range(at, at + rng.choice((1, 2, 5))) for at in low]
        material = "air" if low[1] < 3 else "dirt"
        edits += [[*cell, material] for cell in itertools.product(*spans)]
    return edits


@pytest.mark.parametrize("fps", [5, 13, 30, 60, 144, 240])
@pytest.mark.parametrize("seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.outside) for seed in range(2, 12))])
def test_no_play_buries_or_loses_the_avatar_or_edits_what_cannot_be_seen(play, monkeypatch, seed, fps):
    rng, player = random.Random(seed * 1000 + fps), started(play, size=(320, 240))
    player.set(edits=random_world(rng), position=(0.5, rng.choice((1, GROUND)), 0.5))
    scene, held, edited, distance = player.app.game, set(), 0, None
    world, follow, seen = scene.state.world, scene.camera.follow, collections.deque(maxlen=16)

    def follow_and_check(feet, walk, dt):
        """Every pose of the camera is checked, including those between two frames, from which edits are made."""
        follow(feet, walk, dt)
        eye, aim, head = scene.camera.eye, scene.camera.aim, head_of(feet)
        assert is_clear(world, aim.cut, eye, head)
        assert np.dot(Ray.between(eye, head).direction, aim.ray.direction) > math.cos(math.radians(20))
        if hit := target(world, aim, head_of(scene.state.body.feet)):
            assert is_clear(world, aim.cut, eye, hit.point)
            assert not aim.cut.removes(hit.point)
        seen.append(hit[:2] if hit else ())

    monkeypatch.setattr(scene.camera, "follow", follow_and_check)
    for _ in range(300):
        if rng.random() < 0.25:
            player.do("mouse", dx=rng.uniform(-700, 700), dy=rng.uniform(-350, 450))
        if rng.random() < 0.5:
            key = rng.choice(["W", "W", "A", "S", "D", "Space", "Q", "E", "E"])
            held ^= {key}
            player.do("key", key=key, down=key in held)
        before, pending = world.grid.copy(), scene.state.pending
        player.step(0, fps)
        changed = {(x - EDGE, y, z - EDGE) for x, y, z in np.argwhere(world.grid != before).tolist()}
        # A row looks through its own blocks, so its later cells lie just behind what is seen.
        assert changed <= {pending, *itertools.chain(*seen), *scene.state.row[1:]}
        assert is_free(world, scene.state.body.feet)
        last, distance = distance, math.dist(scene.camera.eye, head_of(scene.feet_shown))
        assert 3 <= distance < 8
        assert last is None or abs(distance - last) <= 0.5 * max(1, 60 / fps)
        edited += len(changed)
    assert (edited > 1, player.scenes[-1]) == (True, "blocks")
