"""The cells. A cell covers [n, n + 1) on each axis."""

import math
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

EDGE = 14
"""x and z run from -EDGE to EDGE."""
TOP = 12
WIDTH, HEIGHT = 2 * EDGE + 1, TOP + 1
MEADOW_RADIUS = 4.0
"""The ground is level this far from the centre, to start on and to build on."""
TREES = ((-4, -11, 3), (9, -9, 5), (8, 9, 4), (-10, 3, 4))
"""Each tree is its x, its z and the height of its trunk."""
CROWN_RADII = (2.0, 2.3, 1.5, 1.0)

_SKYLINES_KEPT = 64
_ORIGIN, _LAST_INDEX = np.array([EDGE, 0, EDGE]), np.array([WIDTH, HEIGHT, WIDTH]) - 1

Cell = tuple[int, int, int]
Vector = tuple[float, float, float]
Grid = NDArray[np.uint8]


class Material(IntEnum):
    AIR = 0
    GRASS = 1
    DIRT = 2
    STONE = 3
    WOOD = 4
    LEAF = 5


HOTBAR = (Material.GRASS, Material.DIRT, Material.STONE)


def inside(cell: Cell) -> bool:
    return abs(cell[0]) <= EDGE and 0 <= cell[1] <= TOP and abs(cell[2]) <= EDGE


def ground_height(x: int, z: int) -> int:
    """Return the y of the grass cell. Saves hold only what differs from this land, so it must never change."""
    hills = 1.35 * math.sin(x * 0.27 + 3.3) * math.cos(z * 0.2 + 1.9) + 0.9 * math.sin(z * 0.33 + x * 0.15 + 0.2)
    beyond_meadow = min(max(math.hypot(x, z) - MEADOW_RADIUS, 0.0) / 4.5, 1.0)
    return math.floor(3.5 + (hills + 0.25) * beyond_meadow)


@cache
def generated() -> Grid:
    """Return the untouched world, indexed by x + EDGE, y, z + EDGE."""
    grid = np.zeros((WIDTH, HEIGHT, WIDTH), np.uint8)
    for x in range(-EDGE, EDGE + 1):
        for z in range(-EDGE, EDGE + 1):
            column, height = grid[x + EDGE, :, z + EDGE], ground_height(x, z)
            column[:height], column[height] = Material.DIRT, Material.GRASS
    xs, ys, zs = np.indices(grid.shape)
    for x, z, trunk in TREES:
        root = ground_height(x, z) + 1
        across, up, along = xs - x - EDGE, ys - root - trunk, zs - z - EDGE
        for layer, radius in enumerate(CROWN_RADII, start=-1):
            grid[(up == layer) & (np.hypot(across, along) <= radius)] = Material.LEAF
        grid[x + EDGE, root : root + trunk, z + EDGE] = Material.WOOD
    grid.flags.writeable = False
    return grid


class World:
    """The island's blocks, and the record of which of them the player has changed."""

    def __init__(self) -> None:
        # Both share one memory: bytes are quick to read singly, and the array in bulk.
        self._cells = bytearray(generated().tobytes())
        self.grid: Grid = np.frombuffer(self._cells, np.uint8).reshape(WIDTH, HEIGHT, WIDTH)
        self._skyline = HEIGHT - (self.grid[:, ::-1] > 0).argmax(axis=1)
        self._known_skylines: dict[tuple[int, int, int, int], int] = {}
        self.edits: dict[Cell, Material] = {}
        """This holds every cell that differs from the generated world."""

    def at(self, cell: Cell) -> int:
        """Return a `Material` as a plain number. Everything outside the world is air."""
        x, y, z = cell
        if -EDGE <= x <= EDGE and 0 <= y <= TOP and -EDGE <= z <= EDGE:
            return self._cells[((x + EDGE) * HEIGHT + y) * WIDTH + z + EDGE]
        return 0

    def skyline(self, x0: float, z0: float, x1: float, z1: float) -> int:
        """Return the height above which this rectangle holds only air. It spares most searches in the open."""
        columns = math.floor(x0), math.floor(z0), math.floor(x1), math.floor(z1)
        if columns not in self._known_skylines:
            if len(self._known_skylines) == _SKYLINES_KEPT:
                self._known_skylines.clear()
            west, north, east, south = (at + EDGE for at in columns)
            heights = self._skyline[max(0, west) : max(0, east + 1), max(0, north) : max(0, south + 1)]
            self._known_skylines[columns] = int(heights.max(initial=0))
        return self._known_skylines[columns]

    def solid_at(self, points: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Return which of these points lie in a block."""
        index = np.floor(points).astype(np.intp) + _ORIGIN
        within = np.minimum(np.maximum(index, 0), _LAST_INDEX)
        return np.asarray((self.grid[tuple(within.T)] > 0) & (index == within).all(axis=1))

    def put(self, cell: Cell, material: Material) -> None:
        index = cell[0] + EDGE, cell[1], cell[2] + EDGE
        self.grid[index] = material
        x, _, z = index
        self._skyline[x, z] = HEIGHT - (self.grid[x, ::-1, z] > 0).argmax()
        self._known_skylines.clear()
        if generated()[index] == material:
            self.edits.pop(cell, None)
        else:
            self.edits[cell] = material
