"""Which points of each face the blocks hide from the sun.

A face has nine rows of nine points, at the corners of its texels. A mask holds two rows in each of its numbers, which a
float keeps exactly. The shader blends between four bits, at a third of what reading the sun's map costs on a CPU.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.rules.world import EDGE, HEIGHT, Grid
from arcade.games.blocks.view.daylight import TOWARD_SUN
from arcade.games.blocks.view.faces import NORMALS, RIGHTS, UPS, Faces, sides_of

Masks = NDArray[np.int32]
POINTS, BITS_PER_NUMBER, NUMBERS = 9, 18, 5
ALL_HIDDEN = np.array([2**BITS_PER_NUMBER - 1] * (NUMBERS - 1) + [2**POINTS - 1], np.int32)
SUNLIT_SIDES = NORMALS @ TOWARD_SUN > 0
_REACH = np.ceil(TOWARD_SUN * HEIGHT).astype(int) + 2
"""A ray leaves the world within this many cells, each way."""


def masks_of(faces: Faces, grid: Grid) -> Masks:
    """A face that is turned from the sun is all hidden."""
    solid = np.zeros(grid.shape + _REACH, bool)
    solid[tuple(map(slice, grid.shape))] = grid > 0
    strides, sides = np.array(solid.strides), sides_of(faces)
    cells = (faces[:, :3].astype(np.intp) + np.array([EDGE, 0, EDGE])) @ strides
    masks = np.where(SUNLIT_SIDES[sides, None], np.int32(0), ALL_HIDDEN)
    for side in np.flatnonzero(SUNLIT_SIDES):
        (offsets, hidden), chosen = _casters(side), np.flatnonzero(sides == side)
        rows, casters = np.divmod(np.flatnonzero(solid.take(cells[chosen, None] + offsets @ strides)), len(offsets))
        if len(rows):
            firsts = np.flatnonzero(np.diff(rows, prepend=-1))
            masks[chosen[rows[firsts]]] = np.bitwise_or.reduceat(hidden[casters], firsts)
    return masks


@cache
def _casters(side: int) -> tuple[NDArray[np.intp], Masks]:
    """Return each cell that can shade a face of this side, as an offset from the face's own, and the mask it makes."""
    normal, (along, across) = NORMALS[side], np.indices((POINTS, POINTS)).reshape(2, -1, 1) / (POINTS - 1) - 0.5
    # The points are moved half a texel sunward, as in the sun's map, so that no wall shades its own foot.
    points = 0.5 + 0.501 * normal + RIGHTS[side] * across + UPS[side] * along + (normal == 0) / 16
    boxes = np.argwhere(np.ones(_REACH, bool))
    offsets = boxes[(np.abs(boxes - boxes[:, 1:2] * TOWARD_SUN) < 2.5).all(axis=1)]
    enters = [np.subtract.outer(offsets[:, axis], points[:, axis]) / TOWARD_SUN[axis] for axis in range(3)]
    leaves = [entry + 1 / way for entry, way in zip(enters, TOWARD_SUN, strict=True)]
    hides = np.max(enters, axis=0, initial=0) + 1e-6 < np.min(leaves, axis=0)
    bits = np.pad(hides, ((0, 0), (0, POINTS))).reshape(len(offsets), NUMBERS, BITS_PER_NUMBER)
    used = hides.any(axis=1)
    return offsets[used], (bits[used] @ (1 << np.arange(BITS_PER_NUMBER))).astype(np.int32)
