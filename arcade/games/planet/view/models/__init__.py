"""Everything that stands on a planet or flies round it. A model is about one unit tall, with z up and x ahead."""

from functools import cache

import numpy as np

from arcade.core.colour import rgb
from arcade.games.planet.view.models import buildings, finds, monuments, nature, sky, structures
from arcade.games.planet.view.models.solids import Finish, Solid, join, lathe
from arcade.gfx.batches import Records
from arcade.gfx.meshes import faceted

_FINDS = finds.MODELS.recipes
RECIPES = {
    name: recipe
    for module in (nature, buildings, structures, monuments, sky, finds)
    for name, recipe in module.MODELS.recipes.items()
}
TROPHY = "trophy:"
"""This prefix to a find's name gives the find on a plinth."""
COARSE, COARSE_FACES = "coarse:", 40
"""This prefix gives a model with few faces, for a crowd in which no single one is looked at."""


@cache
def solid(name: str) -> Solid:
    if name.startswith(COARSE):
        return solid(name.removeprefix(COARSE)).coarse(COARSE_FACES)
    if name.startswith(TROPHY):
        plinth = lathe(0xE9E2D2, 6, (0.5, -0.2), (0.5, 0.1), (0.3, 0.1), (0.2, 0.42), (0, 0.42))
        return join(plinth, solid(name.removeprefix(TROPHY)).at(z=0.95))
    whole = join(*RECIPES[name].build())
    return whole.fitted(0.62) if name in _FINDS else whole


def model_of_thing(name: str) -> str:
    return TROPHY + name if name in _FINDS else name


def usual_tint(name: str) -> tuple[float, float, float]:
    return rgb(RECIPES[name.removeprefix(TROPHY)].tint)[:3]


@cache
def mesh(name: str) -> Records:
    """For the planet's shaders. It is shared, and must not be changed."""
    return faceted(*solid(name))


def display_mesh(whole: Solid, tint: tuple[float, float, float]) -> Records:
    """For a card: y is up and the tint is applied."""
    paints = whole.paints.copy()
    paints[np.isin(paints[:, 3], (Finish.TINTED, Finish.TINTED_GLOW)), :3] *= tint
    return faceted(whole.about_x(-90).triangles, paints)


def card_mesh(name: str) -> Records:
    return display_mesh(solid(name), usual_tint(name))
