"""What is drawn agrees with the rules, and the shortcuts that make it fast change no pixel."""

import itertools
import random

import numpy as np
import pytest
from pyglm import glm

from arcade.assets import SHADERS
from arcade.games.blocks.rules.picking import Ray, can_see
from arcade.games.blocks.scene import BlocksScene
from arcade.games.blocks.view import cut_faces, faces, frustum, terrain
from arcade.games.blocks.view.backdrop import Backdrop
from tests.support.blocks import CELLAR, GROUND, ROOM, started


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
        player.do("mouse", dx=rng.uniform(-11, 11), dy=rng.uniform(-11, 11))
        player.step()
        quick = player.picture().astype(int)
        with monkeypatch.context() as plain:
            plain.setattr(frustum, "MOVE_SLACK", 1e3)
            plain.setattr(cut_faces, "SLACK", 50)
            plain.setattr(frustum, "TURN_SLACK", -1e-9)
            plain.setattr(
                terrain.Terrain, "_variants_of", lambda _, seen: np.full(len(seen), len(terrain.VARIANTS) - 1)
            )
            assert (np.abs(player.picture() - quick).max(axis=2) > 28).mean() < 0.0005


@pytest.mark.parametrize("seed", range(4))
def test_a_cut_shows_a_face_wherever_a_ray_meets_a_block_that_is_left(play, monkeypatch, seed):
    """With the sky painted magenta, a hole in the cut would show as sky where a ray finds a block, and the reverse."""
    rng, player = random.Random(seed), started(play, size=(240, 240))
    monkeypatch.setattr(Backdrop, "draw_sky", lambda _, target: (target.clear((1, 0, 1, 1)), target.begin_3d()))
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
