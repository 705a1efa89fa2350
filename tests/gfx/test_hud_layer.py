"""A HUD that is kept as a picture must look as it does when painted afresh, whatever changes in it."""

import random

import numpy as np
import pytest

from arcade.core.geometry import Rect
from arcade.gfx import resting_hud
from arcade.gfx.hud_layer import HudLayer, blocks_of
from arcade.gfx.resting_hud import BusyArea, RestingHud
from arcade.gfx.scope import Scope
from arcade.ui.shapes import Box, Clipped, Picture, Text

SIZE = 210, 130


@pytest.fixture
def scope(hardware):
    scope = Scope(hardware.gpu)
    yield scope
    scope.release()


def is_text(shape):
    return isinstance(shape, Text)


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
        shapes.sort(key=is_text)  # As in a HUD, no plain box lies over a text.
        live.clear((dice.random(), 0.5, 0.5, 1))
        pictures = []
        for paint in (layer.draw, hardware.painter.paint):
            screen.clear((0.2, 0.4, 0.6, 1))
            paint(screen, tuple(shapes))
            pictures.append(screen.read().astype(int))
        assert np.abs(pictures[0] - pictures[1]).max() <= 8  # Each blend rounds to eight bits.


def test_a_hud_that_rests_in_the_backdrop_matches_fresh_painting_over_the_world(hardware, scope, monkeypatch):
    monkeypatch.setattr(resting_hud, "REST_FRAMES", 3)
    dice, live, painter = random.Random(5), scope.target((4, 4)), hardware.painter
    screen, backdrop = scope.backdrop(SIZE, depth=True), scope.backdrop(SIZE)
    hud, shapes, version, bakes = RestingHud(scope, painter, SIZE), [], None, 0
    for frame in range(120):
        if frame % 4 == 0:
            shapes = sorted([*dice.sample(shapes, min(len(shapes), 9)), any_shape(dice, live)], key=is_text)
        x = 40 + 60 * (frame // 30 % 3)
        world = [
            Box(Rect.around((x, 60), 50, 50), 25, (1, frame / 120, 0, 1)),
            Box(Rect(0, 96, 64, 32), 0, (0, 1, 0, 1)),
        ]
        live.clear((dice.random(), 0.5, 0.5, 1))
        hud.settle(tuple(shapes), None if frame > 110 else BusyArea((world[1].rect,), (x, 60), 26))
        if hud.version != version:
            version, bakes = hud.version, bakes + 1
            backdrop.clear((0.2, 0.4, 0.6, 1))
            hud.bake(backdrop)
        screen.copy_from(backdrop)
        painter.paint(screen, world)
        hud.blend(screen)
        kept = screen.read().astype(int)
        screen.clear((0.2, 0.4, 0.6, 1))
        painter.paint(screen, world)
        painter.paint(screen, shapes)
        assert np.abs(kept - screen.read()).max() <= 8
    assert 10 < bakes < 80


def test_blocks_cover_each_true_tile_once():
    mask, counts = np.random.default_rng(1).random((12, 20)) < 0.7, np.zeros((12, 20), int)
    for left, top, right, bottom in blocks_of(mask):
        counts[top:bottom, left:right] += 1
    assert np.array_equal(counts, mask)
