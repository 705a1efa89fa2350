"""The flowers and tufts on untouched grass. They are only for looking at."""

import numpy as np

from arcade.core.colour import rgb
from arcade.core.quality import Quality
from arcade.games.blocks.rules.world import EDGE, Material, World, generated
from arcade.games.blocks.view.frustum import Frustum
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import box, faceted
from arcade.gfx.scope import Scope

PLANT = layout(root=3, petals=3, height=1)
FLOWERS, TUFTS = 34, 46
_PETALS = np.array([rgb(code)[:3] for code in (0xFFFFFF, 0xFFD93B, 0xFF6B6B, 0xC79BFF)])


def _stalk(centre: tuple[float, float, float], size: tuple[float, float, float], paint: tuple[float, ...]) -> Records:
    """Return a box with no underside. Paint with a fourth number of one takes the plant's petal colour."""
    return faceted(box(centre, size, underside=False), paint)


class Plants:
    def __init__(self, scope: Scope) -> None:
        gpu, green, pale = scope.gpu, rgb(0x4C9E30, 0), rgb(0x8AD34C, 0)
        flower = (
            _stalk((0, 0.12, 0), (0.04, 0.24, 0.04), green),
            _stalk((0, 0.27, 0), (0.15, 0.08, 0.15), (1, 1, 1, 1)),
        )
        tuft = (
            _stalk((0, 0.12, 0), (0.06, 0.24, 0.06), pale),
            _stalk((0.09, 0.07, 0.04), (0.06, 0.14, 0.06), green),
        )
        self._batches = [scope.batch(np.concatenate(parts), PLANT, flat=True) for parts in (flower, tuft)]
        self._program = gpu.program("blocks/plant", "blocks/lit")
        random = np.random.default_rng(3)
        self._lawns = random.permutation(np.argwhere(generated() == Material.GRASS))[: FLOWERS + TUFTS]
        count = len(self._lawns)
        roots = self._lawns + np.array([-EDGE, 1, -EDGE]) + random.uniform(0.2, 0.8, (count, 3)) * (1, 0, 1)
        self._plants = records(
            PLANT,
            count,
            root=roots,
            petals=random.choice(_PETALS, count),
            height=random.uniform(0.8, 1.25, count),
        )

    def grow_on(self, world: World) -> None:
        x, y, z = self._lawns.T
        self._alive = (world.grid[x, y, z] == Material.GRASS) & (world.grid[x, y + 1, z] == Material.AIR)
        self._frustum: Frustum | None = None

    def draw(self, frustum: Frustum, shadows: object, quality: Quality) -> None:
        if frustum is not self._frustum:
            self._frustum, shown = frustum, self._alive & frustum.shows(self._plants["root"], 0.5)
            for batch, share in zip(self._batches, (slice(FLOWERS), slice(FLOWERS, None)), strict=True):
                batch.write(self._plants[share][shown[share]])
        self._program.set({"opacity": 1.0, "shadows": shadows})
        # At low quality, a tuft would be thinner than a pixel.
        for batch in self._batches[:1] if quality is Quality.LOW else self._batches:
            batch.draw(self._program, DrawMode.SOLID)
