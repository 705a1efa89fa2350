"""A HUD that is kept as a picture must look as it does when painted afresh, whatever changes in it."""

import random

import numpy as np
import pytest

from arcade.core.geometry import Rect
from arcade.gfx.hud_layer import HudLayer, blocks_of
from arcade.gfx.scope import Scope
from arcade.ui.shapes import Box, Clipped, Picture, Text

SIZE = 210, 130


@pytest.fixture
def scope(hardware):
    scope = Scope(hardware.gpu)
    yield scope
    scope.release()


def any_shape(dice, live):
    rect = Rect(dice.uniform(-60, 230), dice.uniform(-40, 140), dice.uniform(4, 90), dice.uniform(4, 50))
    colour = dice.random(), dice.random(), dice.random(), dice.choice((0.5, 1))
    text = Text(rect, dice.choice(("Ağaç 12", "jy", "")), 20, colour, edge=(0, 0, 0, 1), zoom=dice.choice((1, 1.4)))
    box = Box(rect, 5, colour, blur=dice.choice((0, 6)))
    return dice.choice((box, box, text, text, Clipped(rect.moved(6, 6), (box, text)), Picture(rect, 3, live)))


def test_the_kept_picture_matches_fresh_painting_as_shapes_come_go_and_change_places(hardware, scope):
    dice, live, screen = random.Random(4), scope.target((4, 4)), scope.surface(SIZE)
    layer, shapes = HudLayer(scope, hardware.painter, SIZE), []
    for _ in range(120):
        del shapes[dice.randrange(14) :: 9]
        for _ in range(dice.choice((0, 0, 1, 3))):
            shapes.insert(dice.randint(0, len(shapes)), dice.choice((any_shape(dice, live), *shapes[:1])))
        if dice.random() < 0.1:
            dice.shuffle(shapes)
        shapes.sort(key=lambda shape: isinstance(shape, Text))  # As in a HUD, no plain box lies over a text.
        live.clear((dice.random(), 0.5, 0.5, 1))
        pictures = []
        for paint in (layer.draw, hardware.painter.paint):
            screen.clear((0.2, 0.4, 0.6, 1))
            paint(screen, tuple(shapes))
            pictures.append(screen.read().astype(int))
        assert np.abs(pictures[0] - pictures[1]).max() <= 8  # Each blend rounds to eight bits.


def test_blocks_cover_each_true_tile_once():
    mask, counts = np.random.default_rng(1).random((12, 20)) < 0.7, np.zeros((12, 20), int)
    for left, top, right, bottom in blocks_of(mask):
        counts[top:bottom, left:right] += 1
    assert np.array_equal(counts, mask)
