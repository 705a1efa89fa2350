"""What lies beyond the island: the sky, its clouds, the sea of cloud, far islets, and the rock underneath."""

import numpy as np

from arcade.games.blocks.rules.world import EDGE, Material, Vector
from arcade.games.blocks.view.daylight import CLOUD_DRIFT, SKY_SPAN
from arcade.games.blocks.view.frustum import Frustum
from arcade.games.blocks.view.materials import LOOKS
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.blitter import TWO_TRIANGLES
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import box, faceted
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SKY_GRID = 8, 16
SEA_LEVEL = -24.0
SEA_COLUMNS = 11
DRIFT_SLACK = 2.0
"""The clouds in view are chosen again each time that they have drifted this far."""
CLOUD = layout(centre=3, extent=3)
ROCK = layout(centre=3, extent=3, albedo=3)
ISLETS = (
    ((-34, 1, -62), 11),
    ((30, 6, -88), 13),
    ((74, -1, -24), 9),
    ((58, 4, 66), 14),
    ((-8, -2, 70), 8),
    ((-72, 7, 44), 12),
    ((-84, 0, -16), 8),
)
"""Each islet is the middle of its lawn, and its width."""

ISLET_RADIUS = 9.0

_Box = tuple[Vector, Vector, Material]


def _high_clouds() -> Records:
    """Each cloud is a slab with two smaller ones. Those that pass over the island keep well above it."""
    random, count = np.random.default_rng(8), 26
    lanes = (random.permutation(count) + 0.5) / count - 0.5
    heights = np.where(np.abs(lanes) < 0.25, random.uniform(28, 36, count), random.uniform(15, 28, count))
    centres = np.column_stack(
        [np.linspace(-0.5, 0.5, count, endpoint=False) * SKY_SPAN, heights, lanes * SKY_SPAN * 0.8]
    )
    extents = random.integers((10, 2, 7), (21, 4, 14), (count, 3)).astype(float)
    return _heaped(
        random, centres, extents, ((0.42, -0.12, 0.4), (0.6, 0.7, 0.62)), ((-0.2, 0.62, -0.1), (0.5, 0.6, 0.58))
    )


def _sea_of_cloud() -> Records:
    """Broad banks stand on a loose grid, each with a smaller one on top."""
    random, spacing = np.random.default_rng(5), SKY_SPAN / SEA_COLUMNS
    spots = np.argwhere(np.ones((SEA_COLUMNS, SEA_COLUMNS))) - (SEA_COLUMNS - 1) / 2
    x, z = ((spots + random.uniform(-0.3, 0.3, spots.shape)) * (spacing, 0.8 * spacing)).T
    centres = np.column_stack([x, SEA_LEVEL + random.uniform(-3, 3, len(x)), z])
    extents = random.uniform((15, 3, 13), (25, 5, 20), (len(x), 3))
    return _heaped(random, centres, extents, ((0.2, 0.75, 0.22), (0.52, 0.7, 0.5)))


def _heaped(
    random: np.random.Generator, centres: np.ndarray, extents: np.ndarray, *heaps: tuple[Vector, Vector]
) -> Records:
    """Return the slabs, and for each heap a shifted and scaled copy of them."""
    slabs = [(centres, extents)]
    for shift, scale in heaps:
        sideways = random.choice((-1, 1), (len(centres), 3))
        sideways[:, 1] = 1
        slabs.append((centres + extents * shift * sideways, extents * scale))
    centre, extent = (np.concatenate(part) for part in zip(*reversed(slabs), strict=True))
    return records(CLOUD, len(centre), centre=centre, extent=extent)


def _islet(top: Vector, width: float) -> list[_Box]:
    x, y, z = top
    side = 1 if width % 2 else -1
    tree_x = x + side * width * 0.2
    return [
        ((x, y - 0.3, z), (width, 0.6, width * 0.6), Material.GRASS),
        ((x + side * 0.5, y - 0.32, z), (width * 0.66, 0.6, width * 0.9), Material.GRASS),
        ((x - side * width * 0.2, y + 0.4, z), (width * 0.36, 0.8, width * 0.44), Material.GRASS),
        ((x, y - 1.3, z), (width - 0.4, 1.4, width * 0.6 - 0.4), Material.DIRT),
        ((x + side * 0.5, y - 1.9, z), (width * 0.66 - 0.4, 2.6, width * 0.9 - 0.4), Material.DIRT),
        ((x - side * 0.7, y - 3.7, z - 0.4), (width * 0.44, 2.6, width * 0.46), Material.STONE),
        ((x + side * 0.2, y - 5.4, z + 0.5), (width * 0.2, 4.2, width * 0.2), Material.STONE),
        ((tree_x, y + 1.25, z), (0.8, 2.5, 0.8), Material.WOOD),
        ((tree_x, y + 3.0, z), (4.2, 1.6, 2.6), Material.LEAF),
        ((tree_x, y + 3.1, z), (2.6, 1.6, 4.2), Material.LEAF),
        ((tree_x, y + 4.4, z), (2.2, 1.2, 2.2), Material.LEAF),
    ]


def _keel() -> list[_Box]:
    """Return columns of earth and stone that hang under the island, and are longest at its middle."""
    random, boxes = np.random.default_rng(2), list[_Box]()
    for x in range(-12, 13, 3):
        for z in range(-12, 13, 3):
            inward = 12 - max(abs(x), abs(z))
            depth = float(random.integers(1, 5) + round(inward * 1.3))
            material = Material.STONE if random.random() < 0.25 + inward / 6 else Material.DIRT
            boxes.append(((x + 0.5, -depth / 2, z + 0.5), (3, depth, 3), material))
    return boxes


def _rocks(boxes: list[_Box]) -> Records:
    centres, extents, materials = zip(*boxes, strict=True)
    albedos = [np.add(LOOKS[material].dark, LOOKS[material].light)[:3] / 2 for material in materials]
    return records(ROCK, len(boxes), centre=centres, extent=extents, albedo=albedos)


def _grid(columns: int, rows: int) -> Records:
    """Return triangles over the whole screen, each knowing the bounds of its cell."""
    cells, size = np.argwhere(np.ones((columns, rows))), np.array([2 / columns, 2 / rows])
    bounds = np.concatenate([cells * size, (cells + 1) * size], axis=1).repeat(len(TWO_TRIANGLES), axis=0) - 1
    corners = np.tile(TWO_TRIANGLES["corner"], (len(cells), 1))
    return records(layout(corner=2, bounds=4), len(corners), corner=corners, bounds=bounds)


class Backdrop:
    """Draws what cannot be reached or edited. The sky comes first in a frame, and the rest after the island."""

    def __init__(self, scope: Scope) -> None:
        gpu, cube = scope.gpu, faceted(box((0, 0, 0), (1, 1, 1)))
        self._sky, self._sky_program = scope.batch(_grid(*SKY_GRID)), gpu.program("blocks/sky", "blocks/sky")
        self._sun, self._sun_program = scope.batch(), gpu.program("blocks/sun", "effects/flat")
        self._clouds, self._cloud_program = (
            scope.batch(cube, CLOUD, flat=True),
            gpu.program("blocks/cloud", "effects/flat"),
        )
        self._islets, self._islet_program = (
            scope.batch(cube, ROCK, flat=True),
            gpu.program("blocks/islet", "effects/flat"),
        )
        self._keel, self._keel_program = scope.batch(cube, ROCK, flat=True), gpu.program("blocks/keel", "blocks/keel")
        self._keel.write(_rocks(_keel()))
        self._all_clouds = np.concatenate([_high_clouds(), _sea_of_cloud()])
        self._cloud_radii = np.linalg.norm(self._all_clouds["extent"], axis=1) / 2 + DRIFT_SLACK
        self._all_islets = _rocks([part for top, width in ISLETS for part in _islet(top, width)])
        self._chosen_for: tuple[Frustum, float] | None = None

    def draw_sky(self, target: Target, frustum: Frustum) -> None:
        """Begin the frame with the sky."""
        if target.without_depth is target:
            target.begin_3d()  # A tiled GPU must clear depth before anything is drawn.
        else:
            target.without_depth.use()
        self._sky.draw(self._sky_program, DrawMode.FLAT)
        if frustum.shows_sun:
            self._sun.draw(self._sun_program, DrawMode.FLAT)
        if target.without_depth is not target:
            target.begin_3d()

    def draw(self, frustum: Frustum, seconds: float) -> None:
        drift = seconds * CLOUD_DRIFT // DRIFT_SLACK * DRIFT_SLACK
        if (frustum, drift) != self._chosen_for:
            self._chosen_for = frustum, drift
            centres = self._all_clouds["centre"].copy()
            centres[:, 0] = (centres[:, 0] + drift % SKY_SPAN + SKY_SPAN / 2) % SKY_SPAN - SKY_SPAN / 2
            self._clouds.write(self._all_clouds[frustum.shows(centres, self._cloud_radii)])
            self._islets.write(self._all_islets[frustum.shows(self._all_islets["centre"], ISLET_RADIUS)])
        if max(abs(frustum.cell[0]), abs(frustum.cell[2])) > EDGE:
            self._keel.draw(self._keel_program, DrawMode.SOLID)
        self._islets.draw(self._islet_program, DrawMode.SOLID)
        self._clouds.draw(self._cloud_program, DrawMode.SOLID, span=SKY_SPAN)
