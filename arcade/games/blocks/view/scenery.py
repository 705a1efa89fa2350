"""What is only for looking at: the sky, its clouds, and the flowers on untouched grass."""

import numpy as np

from arcade.core.colour import rgb
from arcade.games.blocks.rules.world import EDGE, Material, World, generated
from arcade.games.blocks.view.daylight import SKY_SPAN
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import box, faceted
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SKY_GRID = 6, 13
CLOUD = layout(centre=3, extent=3)
PLANT = layout(root=3, petals=3, height=1)
FLOWERS, TUFTS = 34, 46
_PETALS = np.array([rgb(code)[:3] for code in (0xFFFFFF, 0xFFD93B, 0xFF6B6B, 0xC79BFF)])


def _clouds() -> Records:
    """Each is a slab with two smaller ones. Those that pass the island keep well above or below it."""
    random, count = np.random.default_rng(8), 54
    lanes = (random.permutation(count) + 0.5) / count - 0.5
    overhead = np.where(np.abs(lanes) < 0.2, random.uniform(24, 34, count), random.uniform(11, 27, count))
    heights = np.where(np.arange(count) % 5 < 3, overhead, random.uniform(-22, -7, count))
    centres = np.column_stack(
        [np.linspace(-0.5, 0.5, count, endpoint=False) * SKY_SPAN, heights, lanes * SKY_SPAN * 0.8]
    )
    extents = random.integers((10, 2, 7), (21, 4, 14), (count, 3)).astype(float)
    slabs = [(centres, extents)]
    for shift, scale in (((0.42, -0.12, 0.4), (0.6, 0.7, 0.62)), ((-0.2, 0.62, -0.1), (0.5, 0.6, 0.58))):
        sideways = random.choice((-1, 1), (count, 1)) * np.array([1, 0, 1]) + (0, 1, 0)
        slabs.append((centres + extents * shift * sideways, extents * scale))
    centre, extent = (np.concatenate(part) for part in zip(*slabs, strict=True))
    return records(CLOUD, len(centre), centre=centre, extent=extent)


def _grid(columns: int, rows: int) -> Records:
    """Return triangles over the whole screen, each knowing the bounds of its cell."""
    cells = np.argwhere(np.ones((columns, rows)))[:, None]
    corners = (cells + np.array([(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)])).reshape(-1, 2)
    size = np.array([2 / columns, 2 / rows])
    bounds = np.concatenate([cells, cells + 1], axis=2).reshape(-1, 4).repeat(6, axis=0) * np.tile(size, 2) - 1
    return records(layout(corner=2, bounds=4), len(corners), corner=corners * size - 1, bounds=bounds)


def _stalk(centre: tuple[float, float, float], size: tuple[float, float, float], paint: tuple[float, ...]) -> Records:
    """Return a box with no underside. Paint with a fourth number of one takes the plant's petal colour."""
    return faceted(box(centre, size, underside=False), paint)


class Scenery:
    def __init__(self, scope: Scope) -> None:
        gpu, green, pale = scope.gpu, rgb(0x4C9E30, 0), rgb(0x8AD34C, 0)
        self._sky, self._sky_program = scope.batch(_grid(*SKY_GRID)), gpu.program("blocks/sky", "effects/smooth")
        self._sun, self._sun_program = scope.batch(), gpu.program("blocks/sun", "effects/flat")
        self._clouds = scope.batch(faceted(box((0, 0, 0), (1, 1, 1))), CLOUD, flat=True)
        self._clouds.write(_clouds())
        self._cloud_program = gpu.program("blocks/cloud", "effects/flat")
        flower = (
            _stalk((0, 0.12, 0), (0.04, 0.24, 0.04), green),
            _stalk((0, 0.27, 0), (0.15, 0.08, 0.15), (1, 1, 1, 1)),
        )
        tuft = (
            _stalk((0, 0.12, 0), (0.06, 0.24, 0.06), pale),
            _stalk((0.09, 0.07, 0.04), (0.06, 0.14, 0.06), green),
        )
        self._plants = [scope.batch(np.concatenate(parts), PLANT, flat=True) for parts in (flower, tuft)]
        self._plant_program = gpu.program("blocks/plant", "blocks/lit")
        random = np.random.default_rng(3)
        self._lawns = random.permutation(np.argwhere(generated() == Material.GRASS))[: FLOWERS + TUFTS]
        count = len(self._lawns)
        roots = self._lawns + np.array([-EDGE, 1, -EDGE]) + random.uniform(0.2, 0.8, (count, 3)) * (1, 0, 1)
        self._seeds = records(
            PLANT,
            count,
            root=roots,
            petals=random.choice(_PETALS, count),
            height=random.uniform(0.8, 1.25, count),
        )

    def plant(self, world: World) -> None:
        x, y, z = self._lawns.T
        alive = (world.grid[x, y, z] == Material.GRASS) & (world.grid[x, y + 1, z] == Material.AIR)
        for batch, share in zip(self._plants, (slice(FLOWERS), slice(FLOWERS, None)), strict=True):
            batch.write(self._seeds[share][alive[share]])

    def draw_sky(self, target: Target) -> None:
        """Begin the frame with the sky."""
        target.begin_3d()
        self._sky.draw(self._sky_program, DrawMode.FLAT)
        self._sun.draw(self._sun_program, DrawMode.FLAT)

    def draw(self, shadows: object) -> None:
        self._plant_program.set({"opacity": 1.0, "shadows": shadows})
        for batch in self._plants:
            batch.draw(self._plant_program, DrawMode.SOLID)
        self._clouds.draw(self._cloud_program, DrawMode.SOLID, span=SKY_SPAN)
