"""The baked sky, the turning stars, and the glow of the atmosphere."""

import numpy as np

from arcade.games.planet.rules.areas import Biome
from arcade.games.planet.view.looks import Look
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import loft, ring
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

STAR = layout(home=2, depth=1)
STARS = 230
HALO = 0.98, 1.05, 1.12, 1.21, 1.32
"""The radii between which the glow is interpolated."""


def annulus(radii: tuple[float, ...], sides: int) -> Records:
    """Flat, and facing +z."""
    corners = loft(*(ring(sides, radius, 0) for radius in reversed(radii))).reshape(-1, 3)
    return records(layout(position=3), len(corners), position=corners)


class Sky:
    def __init__(self, scope: Scope) -> None:
        self._gpu, self._baked = scope.gpu, GlCache[Target](scope)
        self._quad, self._stars, self._halo = scope.batch(), scope.batch(instance=STAR), scope.batch(annulus(HALO, 32))
        random = np.random.default_rng(9)
        self._stars.write(records(STAR, STARS, home=random.random((STARS, 2)), depth=random.random(STARS) ** 3))

    def draw(self, target: Target, look: Look, biome: Biome) -> None:
        program = self._gpu.program

        def bake(scope: Scope) -> Target:
            picture = scope.backdrop(target.pixels)
            picture.use()
            sky = program("effects/screen", "planet/sky", biome.name)
            self._quad.draw(sky, DrawMode.FLAT, screen=target.size, colours=np.array(look.sky))
            return picture

        target.copy_from(self._baked.get((target.pixels, look.sky, biome), bake))
        self._stars.draw(program("planet/star", "planet/star"), DrawMode.OVERLAY, screen=target.size)
        self._halo.draw(program("planet/halo", "effects/smooth"), DrawMode.OVERLAY)
