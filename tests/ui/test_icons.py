from arcade.core.drawing import disc, drawing, without
from arcade.ui.icons import ICONS, rasterise


def test_a_games_own_drawing_is_rasterised_with_its_holes():
    ring = rasterise(drawing(disc(12, 12, 10), without(disc(12, 12, 5))), 24)
    assert (ring[12, 12], ring[12, 4], ring[0, 0]) == (0, 255, 0)


def test_a_name_stands_for_the_shared_drawing():
    assert (rasterise("play", 24) == rasterise(ICONS["play"], 24)).all()
