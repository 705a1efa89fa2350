"""The exposed faces of the world, each as four floats: its cell, and a word of packed bits.

Bits 0-2 are the side, 3-5 the material, 6-13 the occlusion of each corner, and 14-17 say which of its
edges are ridges, where the surface turns away. Bits 18-19 are the band of a face that the cut slices. Bit 20
is set on a face that is indoors, and bit 21 on one that no sun reaches.
"""

import itertools
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.rules.world import EDGE, WIDTH, Cell, Grid, Material
from arcade.games.blocks.view.frustum import Frustum
from arcade.gfx.batches import layout

Faces = NDArray[np.float32]
_Kind = TypeVar("_Kind", bound=np.generic)
FACE = layout(cell=3, word=1)
TOP_SIDE, BOTTOM_SIDE = 2, 3
RIDGE_BIT, BAND_BIT, INDOORS_BIT, SUNLESS_BIT = 14, 18, 20, 21

NORMALS = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)])
UPS = np.array([(0, 1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (0, 1, 0), (0, 1, 0)])
RIGHTS = np.cross(UPS, NORMALS)
CELL_RADIUS = 0.87
_ORIGIN = np.array([EDGE + 1, 1, EDGE + 1])
"""Cell (0, 0, 0) lies here in the padded grid."""
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def all_faces(grid: Grid) -> Faces:
    padded = _padded(grid)
    return _faces_of(padded, np.flatnonzero(_bordered(grid)))


def after_edit(faces: Faces, grid: Grid, cell: Cell) -> Faces:
    """An edit can only change the faces of cells up to two away."""
    x, y, z = faces[:, 0], faces[:, 1], faces[:, 2]
    kept = (np.abs(x - cell[0]) > 2) | (np.abs(y - cell[1]) > 2) | (np.abs(z - cell[2]) > 2)
    padded, near = _padded(grid), np.zeros(np.add(grid.shape, 2), bool)
    near[tuple(slice(max(at - 2, 0), at + 3) for at in cell + _ORIGIN)] = True
    near[:, 0] = False
    return np.concatenate([faces.compress(kept, axis=0), _faces_of(padded, np.flatnonzero(near & (padded > 0)))])


@cache
def underside() -> Faces:
    """Return the faces of the world's bottom, which only an eye below it can see."""
    x, z = np.indices((WIDTH, WIDTH)).reshape(2, -1) - EDGE
    return np.column_stack([x, np.zeros_like(x), z, np.full_like(x, BOTTOM_SIDE | Material.DIRT << 3)]).astype(
        np.float32
    )


def all_blocks(grid: Grid) -> Faces:
    """Return each block that a cut can open, as a face with only a material.

    An empty cell that is walled in on all sides has no faces, so it counts as a block, and its cap is dark.
    """
    solid = _padded(grid) > 0
    walled_in = solid[2:, 1:-1, 1:-1] & solid[:-2, 1:-1, 1:-1] & solid[1:-1, 2:, 1:-1] & solid[1:-1, :-2, 1:-1]
    walled_in &= solid[1:-1, 1:-1, 2:] & solid[1:-1, 1:-1, :-2]
    x, y, z = index = np.unravel_index(np.flatnonzero(walled_in | (grid > 0)), grid.shape)
    return np.column_stack([x - EDGE, y, z - EDGE, grid[index] << 3]).astype(np.float32)


def roofed_cells(grid: Grid) -> NDArray[np.bool_]:
    """Return which cells of the padded grid lie under a roof. Neither a tree nor a single beam is one."""
    roofs = _bordered((grid > 0) & (grid < Material.WOOD))
    covered = np.logical_or.accumulate(roofs[:, ::-1], axis=1)[:, ::-1]
    squares, roofed = covered[1:] & covered[:-1], np.zeros_like(covered)
    squares = squares[:, :, 1:] & squares[:, :, :-1]
    for across, along in itertools.product((slice(1, None), slice(-1)), repeat=2):
        roofed[across, :, along] |= squares
    return roofed


def with_indoors(faces: Faces, roofed: NDArray[np.bool_]) -> Faces:
    """Mark the faces that look onto a roofed cell, in place."""
    fronts = faces[:, :3].astype(np.intp) + (NORMALS + _ORIGIN).take(sides_of(faces), axis=0)
    faces[roofed[tuple(fronts.T)], 3] += 1 << INDOORS_BIT
    return faces


def sides_of(faces: Faces) -> NDArray[np.int32]:
    return faces[:, 3].astype(np.int32) & 7


def has_pattern(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Return which words are for more than a grain. Only leaves, and lawns out of doors, have nothing else."""
    is_open_lawn = words & (63 | 1 << INDOORS_BIT) == TOP_SIDE | Material.GRASS << 3
    return np.asarray(~is_open_lawn & (words >> 3 & 7 != Material.LEAF))


def has_detail(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Return which words have a dark corner or a ridge."""
    return np.asarray(words % (1 << BAND_BIT) >> 6 != 0)


def in_view(faces: Faces, frustum: Frustum) -> NDArray[np.intp]:
    return np.flatnonzero(frustum.shows(faces[:, :3] + np.float32(0.5), CELL_RADIUS))


def seen_from(faces: Faces, frustum: Frustum) -> NDArray[np.intp]:
    """Return which faces are in view and turned to the eye. The nearest come first, so that they hide the rest."""
    rows = in_view(faces, frustum)
    faces = faces.take(rows, axis=0)
    (dx, dy, dz), sides = (faces[:, :3] - np.array(frustum.cell, np.float32)).T, sides_of(faces)
    facing = np.flatnonzero(np.where(sides < 2, dx, np.where(sides < 4, dy, dz)) * (2 * (sides & 1) - 1) > 0)
    steps = (np.abs(dx) + np.abs(dy) + np.abs(dz))[facing].astype(np.uint8)
    return np.asarray(rows[facing[steps.argsort(kind="stable")]])


def _bordered(cells: NDArray[_Kind]) -> NDArray[_Kind]:
    """Return the cells within a border of zeros. `np.pad` does the same, several times more slowly."""
    bordered = np.zeros([side + 2 for side in cells.shape], cells.dtype)
    bordered[1:-1, 1:-1, 1:-1] = cells
    return bordered


def _padded(grid: Grid) -> Grid:
    padded = _bordered(grid)
    padded[1:-1, 0, 1:-1] = 1  # The underside never changes, and is kept apart.
    return padded


def _faces_of(padded: Grid, cells: NDArray[np.intp]) -> Faces:
    materials, strides = padded.ravel(), np.array(padded.strides)
    solid = (materials > 0).astype(np.int32)
    normals, rights, ups = NORMALS @ strides, RIGHTS @ strides, UPS @ strides
    which, sides = np.nonzero(solid[cells[:, None] + normals] == 0)
    # Nobody can be in one empty cell that is walled in on all sides, so its walls are not exposed.
    seen = ~solid.take((cells[which] + normals[sides])[:, None] + normals, mode="clip").all(axis=1)
    which, sides = which[seen], sides[seen]
    cells, right, up = cells[which], rights[sides], ups[sides]
    front = cells + normals[sides]
    word = sides | materials[cells].astype(np.int32) << 3
    for index, (across, along) in enumerate(_CORNERS):
        beside, over = solid[front + across * right], solid[front + along * up]
        occlusion = np.where(beside & over, 3, beside + over + solid[front + across * right + along * up])
        word |= occlusion << 6 + 2 * index
    for index, step in enumerate((-right, right, -up, up)):
        word |= (1 - (solid[cells + step] | solid[front + step])) << RIDGE_BIT + index
    places = np.column_stack(np.unravel_index(cells, padded.shape)) - _ORIGIN
    return np.column_stack([places, word]).astype(np.float32)
