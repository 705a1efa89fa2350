"""Reference pictures. `RENEW_PICTURES=1` writes them anew; a mismatch leaves two pictures beside it."""

import os
from pathlib import Path

import numpy as np
import pygame
import pytest

from arcade.catalog import Catalog
from arcade.games.blocks.view import sun_masks
from arcade.games.blocks.view.shadows import SunMap
from arcade.games.planet.view.props import PropRenderer
from arcade.gfx.batches import Batch
from arcade.platform.png import encode_png
from tests.support.files import copy_saves

TESTS = Path(__file__).parent.parent
PICTURED_GAMES = "blocks", "jewels", "planet"
"""A new game must not change the launcher's pictures."""
BLOCK = 4
LEVELS, SHARE = 10, 0.004
"""Pictures match if few of their 4x4 blocks differ by much. Another Mesa moves edges, and not areas."""


def lift(player):
    player.mouse("down", player.centre("dock1"))
    player.mouse("move", player.centre("board"))


SCENES = {
    "launcher": (None, (480, 300), lambda player: None),
    "launcher_upright": (None, (240, 400), lambda player: player.key("Down")),
    "pause": ("jewels", (320, 240), lambda player: player.key("Escape")),
    "blocks_start": ("blocks", (320, 240), lambda player: None),
    "blocks": ("blocks", (480, 300), lambda player: (player.key("Return"), player.step(3, fps=5))),
    "blocks_touch": ("blocks", (240, 400), lambda player: (player.tap("start"), player.step(3, fps=5))),
    "jewels": ("jewels", (480, 300), lift),
    "jewels_upright": ("jewels", (240, 400), lambda player: None),
    "planet": ("planet", (640, 400), lambda player: None),
    "planet_upright": ("planet", (240, 400), lambda player: player.tap("boosters")),
}


@pytest.fixture
def picture_of(play, tmp_path):
    def take(name):
        game, size, act = SCENES[name]
        copy_saves(tmp_path)
        player = play(game, size, quality="medium", games=[Catalog()[name] for name in PICTURED_GAMES])
        act(player)
        player.step(1)
        return player.picture()

    return take


def mismatch(name, actual):
    reference = pygame.surfarray.array3d(pygame.image.load(TESTS / "pictures" / f"{name}.png")).swapaxes(0, 1)
    difference = actual.astype(float) - reference
    blocks = difference.reshape(len(actual) // BLOCK, BLOCK, -1, BLOCK, 3).mean(axis=(1, 3))
    return (np.abs(blocks).max(axis=2) > LEVELS).mean(), np.abs(difference).astype(np.uint8)


@pytest.mark.parametrize("name", SCENES)
def test_it_looks_as_it_should(picture_of, name):
    actual, folder = picture_of(name), TESTS / "pictures"
    if os.environ.get("RENEW_PICTURES"):
        (folder / f"{name}.png").write_bytes(encode_png(actual))
    share, difference = mismatch(name, actual)
    if share > SHARE:
        (folder / f"{name}.actual.png").write_bytes(encode_png(actual))
        (folder / f"{name}.diff.png").write_bytes(encode_png(difference))
    assert share <= SHARE


@pytest.mark.parametrize("name", ["blocks", "jewels", "planet"])
def test_the_tolerance_catches_a_missing_shadow(picture_of, hardware, monkeypatch, name):
    program, draw = hardware.gpu.program, Batch.draw
    shadow = program("jewels/shadow", "jewels/shadow")
    monkeypatch.setattr(Batch, "draw", lambda batch, used, *a, **k: used is shadow or draw(batch, used, *a, **k))
    monkeypatch.setattr(PropRenderer, "cast", lambda *_: None)
    monkeypatch.setattr(SunMap, "_cast", lambda *_: None)
    masks_of = sun_masks.masks_of
    monkeypatch.setattr(sun_masks, "masks_of", lambda faces, grid: masks_of(faces, np.zeros_like(grid)))
    assert mismatch(name, picture_of(name))[0] > SHARE
