"""What is drawn agrees with the rules, and the shortcuts that make it fast change no pixel."""

import itertools
import math
import random

import numpy as np
import pytest
from pyglm import glm

from arcade.assets import SHADERS
from arcade.games.blocks.rules.cut import UNCUT, Cut
from arcade.games.blocks.rules.picking import Ray, blocks_along, can_see
from arcade.games.blocks.rules.world import EDGE, Material, World
from arcade.games.blocks.scene import BlocksScene
from arcade.games.blocks.view import cut_faces, daylight, faces, frustum, instances, merging, sun_masks
from arcade.games.blocks.view.backdrop import Backdrop
from tests.support.blocks import CELLAR, GROUND, ROOM, started


@pytest.fixture(autouse=True)
def one_depth_range(hardware, monkeypatch):
    """Each slice of depth rounds the ties along edges its own way, and earlier tests decide which slice comes next."""
    monkeypatch.setattr(hardware.gpu.raw, "depth_slices", 1)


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
    assert (np.abs(player.picture().astype(int) - patched).max(axis=2) > 1).sum() < 10


@pytest.mark.parametrize("size", [(480, 240), (240, 480)])
def test_culling_and_the_cheap_shaders_change_no_pixel(play, monkeypatch, size):
    rng, player = random.Random(5), started(play, size=size)
    player.set(edits=ROOM + [[rng.randint(-9, 9), rng.randint(4, 9), rng.randint(-9, 9), "stone"] for _ in range(60)])
    for _ in range(12):
        player.set(yaw=rng.uniform(0, 360), pitch=rng.uniform(-80, 40), position=[rng.uniform(-12, 12), 7, 3])
        player.picture()
        facing = player.game["yaw"]
        player.do("mouse", dx=rng.uniform(-11, 11), dy=rng.uniform(-11, 11))
        player.step()
        quick = player.picture().astype(int)
        with monkeypatch.context() as plain:
            plain.setattr(frustum, "MOVE_SLACK", 1e3)
            plain.setattr(cut_faces, "SLACK", 50)
            plain.setattr(frustum, "TURN_SLACK", -1e-9)
            plain.setattr(instances, "variants_of", lambda words, _: np.full(len(words), instances.EVERYTHING))
            plain.setattr(daylight.Daylight, "measure_rim", lambda light, _: setattr(light, "_rim", [1] * 4))
            player.app.game._view.show(player.app.game.state.world, facing)
            assert (np.abs(player.picture() - quick).max(axis=2) > 28).mean() < 0.0005


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_joined_faces_look_as_single_ones_do_and_leave_no_gap(play, monkeypatch, quality):
    player = started(play, size=(480, 240), quality=quality)
    monkeypatch.setattr(
        Backdrop, "draw_sky", lambda _, target, frustum: (target.clear((1, 0, 1, 1)), target.begin_3d())
    )
    for fields in ({"edits": ROOM, "yaw": 30, "pitch": -25}, {"position": (9.5, 13, 2.5), "pitch": -60}):
        player.set(**fields)
        joined = player.picture().astype(int)
        with monkeypatch.context() as single:
            single.setattr(instances.Instances, "covering", lambda _, shown, left_out: shown)
            player.set(**fields)
            alone = player.picture()
        assert 0 < (np.abs(alone - joined).max(axis=2) > 28).mean() < 0.002
        assert ((joined == (255, 0, 255)).all(axis=2) & (alone != joined).any(axis=2)).sum() <= 3


def cluttered_world(rng):
    world = World()
    for _ in range(300):
        cell = rng.randint(-14, 14), rng.randint(1, 12), rng.randint(-14, 14)
        world.put(cell, rng.choice((Material.AIR, Material.STONE)))
    return world


def test_a_point_is_in_shadow_where_a_ray_to_the_sun_meets_a_block():
    rng = random.Random(2)
    world = cluttered_world(rng)
    exposed = faces.all_faces(world.grid)
    sides, masks = faces.sides_of(exposed), sun_masks.masks_of(exposed, world.grid)
    found = []
    for face in rng.choices(np.flatnonzero(sun_masks.SUNLIT_SIDES[sides]), k=600):
        side, row, column = sides[face], rng.randrange(9), rng.randrange(9)
        across = faces.RIGHTS[side] * (column / 8 - 0.5) + faces.UPS[side] * (row / 8 - 0.5)
        point = exposed[face, :3] + 0.5 + 0.501 * faces.NORMALS[side] + across + (faces.NORMALS[side] == 0) / 16
        crossings = blocks_along(world, Ray.between(tuple(point), tuple(point + daylight.TOWARD_SUN)), 20)
        found.append(any(math.dist(each.entry, each.exit) > 1e-5 for each in crossings))
        assert masks[face, row // 2] >> (row % 2 * 9 + column) & 1 == found[-1]
    assert 100 < sum(found) < 500


def test_rectangles_cover_each_face_exactly_once():
    exposed = faces.all_faces(cluttered_world(random.Random(3)).grid)
    first, words, sizes, _ = merging.merged(exposed[:, :3], exposed[:, 3], np.zeros(len(exposed), bool))
    covered = [
        (*(cell + across * faces.RIGHTS[word & 7] + up * faces.UPS[word & 7]), word & 63)
        for cell, word, size in zip(exposed[first, :3], words, sizes, strict=True)
        for across, up in np.ndindex(*size)
    ]
    assert len(first) < len(exposed)
    assert sorted(covered) == sorted((x, y, z, int(word) & 63) for x, y, z, word in exposed)


@pytest.mark.parametrize("seed", range(4))
def test_a_cut_shows_a_face_wherever_a_ray_meets_a_block_that_is_left(play, monkeypatch, seed):
    """With the sky painted magenta, a hole in the cut would show as sky where a ray finds a block, and the reverse."""
    rng, player = random.Random(seed), started(play, size=(240, 240))
    monkeypatch.setattr(
        Backdrop, "draw_sky", lambda _, target, frustum: (target.clear((1, 0, 1, 1)), target.begin_3d())
    )
    monkeypatch.setattr(Backdrop, "draw", lambda *_: None)
    monkeypatch.setattr(BlocksScene, "draw_widgets", lambda *_: None)
    scene = player.app.game
    for pitch in (-60, -20, 5, 35):
        position = (0.5, rng.choice((1, GROUND)), -0.5)
        player.set(edits=ROOM + CELLAR, position=position, yaw=rng.uniform(0, 360), pitch=pitch)
        sky = (player.picture() == (255, 0, 255)).all(axis=2)
        unview, cut, eye = glm.inverse(scene.director.camera().matrix(1)), scene.director.cut, scene.camera.eye
        wrong = 0
        for row, column in itertools.product(range(3, 240, 12), repeat=2):
            far = unview * glm.vec4((column + 0.5) / 120 - 1, 1 - (row + 0.5) / 120, 0.99, 1)
            beyond = Ray.between(eye, tuple(far.xyz / far.w)).at(45)
            wrong += can_see(scene.state.world, cut, eye, beyond) != sky[row, column]
        assert cut.is_open
        assert wrong <= 4


def test_the_faces_are_sorted_again_just_when_a_plane_has_moved_too_far_past_some_cell():
    rng, answers = random.Random(4), []
    corners = [(x + 0.5, 0, z + 0.5) for x in (-EDGE, EDGE) for z in (-EDGE, EDGE)]
    for _ in range(200):
        yaw, plane = rng.uniform(0, math.tau), rng.uniform(-12, 12)
        before, now = (
            Cut((math.sin(angle), math.cos(angle)), (4.1, 5.9), (UNCUT, at, at))
            for angle, at in ((yaw, plane), (yaw + rng.uniform(-0.04, 0.04), plane + rng.uniform(-0.5, 0.5)))
        )
        moved = max(abs(now.ahead(at) - now.planes[1] - before.ahead(at) + plane) for at in corners)
        answers.append(cut_faces.has_moved(before, now))
        assert answers[-1] == (moved > cut_faces.SLACK)
    assert 40 < sum(answers) < 160


def test_moving_the_camera_meshes_nothing_and_no_shader_discards(play, monkeypatch):
    player = started(play)
    player.set(edits=ROOM)
    player.picture()
    for mesher in ("all_faces", "after_edit", "all_blocks"):
        monkeypatch.delattr(faces, mesher)
    for _ in range(5):
        player.do("mouse", dx=300, dy=40)
        player.key("W", 0.1)
        player.picture()
    assert player.scenes[-1] == "blocks"
    assert not [path for path in (SHADERS / "blocks").iterdir() if "discard;" in path.read_text()]


def test_floor_walls_and_ceiling_of_a_cellar_differ_in_light(play):
    player = started(play)
    player.set(edits=CELLAR, position=(0.5, 1, 1.5), pitch=0)
    picture, matrix = player.picture(), player.app.game.director.camera().matrix(1.6)

    def light(*point):
        x, y, _, w = matrix * glm.vec4(*point, 1)
        column, row = round(320 * (1 + x / w)), round(200 * (1 - y / w))
        return picture[row - 2 : row + 3, column - 6 : column + 7].mean()

    floor, far_wall, side_wall = light(1.6, 1, -0.5), light(1.9, 2.0, -3), light(3, 2.0, -0.5)
    player.set(pitch=8)
    picture, matrix = player.picture(), player.app.game.director.camera().matrix(1.6)
    lights = [floor, far_wall, side_wall, light(1.6, 3, -0.5)]
    assert all(brighter > 1.08 * darker for brighter, darker in itertools.pairwise(lights)), lights
