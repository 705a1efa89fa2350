"""The exposed faces of the world, each as four floats: its cell, and a word of packed bits.

Bits 0-2 are the side, 3-5 the material, 6-13 the occlusion of each corner, and 14-17 say which of its
edges are ridges, where the surface turns away.
"""

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.rules.world import EDGE, Cell, Grid, Material, Vector

Faces = NDArray[np.float32]

NORMALS = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)])
UPS = np.array([(0, 1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (0, 1, 0), (0, 1, 0)])
RIGHTS = np.cross(UPS, NORMALS)
VIEW_MARGIN = 3.5
"""Covers the size of a cell, and the eye being anywhere in its own."""
_ORIGIN = np.array([EDGE + 1, 1, EDGE + 1])
"""Where cell (0, 0, 0) lies in the padded grid."""
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def all_faces(grid: Grid) -> Faces:
    padded = _padded(grid)
    return _faces_of(padded, np.flatnonzero(np.pad(grid, 1)))


def after_edit(faces: Faces, grid: Grid, cell: Cell) -> Faces:
    """An edit can only change the faces of cells up to two away."""
    x, y, z = faces[:, 0], faces[:, 1], faces[:, 2]
    kept = (np.abs(x - cell[0]) > 2) | (np.abs(y - cell[1]) > 2) | (np.abs(z - cell[2]) > 2)
    padded, near = _padded(grid), np.zeros(np.add(grid.shape, 2), bool)
    near[tuple(slice(max(at - 2, 0), at + 3) for at in cell + _ORIGIN)] = True
    near[:, 0] = False
    return np.concatenate([faces.compress(kept, axis=0), _faces_of(padded, np.flatnonzero(near & (padded > 0)))])


def sides_of(faces: Faces) -> NDArray[np.int32]:
    return faces[:, 3].astype(np.int32) & 7


def is_lawn(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    """The top of a grass block."""
    return np.asarray(words & 63 == 2 | Material.GRASS << 3)


def has_detail(words: NDArray[np.int32]) -> NDArray[np.bool_]:
    return np.asarray(words >> 6 != 0)


def seen_from(faces: Faces, eye: Vector, camera_axes: NDArray[np.float32]) -> Faces:
    """Those that face the eye and are in view. Nearest first, so that hidden pixels are never shaded.

    The axes are right, up and forward, the first two divided by the slope of the view's edge.
    """
    offsets = faces[:, :3] - np.floor(eye).astype(np.float32)
    across, up, ahead = camera_axes @ offsets.T
    kept = np.flatnonzero(np.maximum(np.abs(across), np.abs(up)) < ahead + VIEW_MARGIN)
    (dx, dy, dz), sides = offsets.take(kept, axis=0).T, sides_of(faces).take(kept)
    facing = np.where(sides < 2, dx, np.where(sides < 4, dy, dz)) * (2 * (sides & 1) - 1) > 0
    steps = (np.abs(dx) + np.abs(dy) + np.abs(dz))[facing].astype(np.uint8)
    return np.asarray(faces.take(kept[facing][steps.argsort(kind="stable")], axis=0))


def _padded(grid: Grid) -> Grid:
    padded = np.pad(grid, 1)
    padded[1:-1, 0, 1:-1] = 1  # The underside is never seen.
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
        word |= (1 - (solid[cells + step] | solid[front + step])) << 14 + index
    places = np.column_stack(np.unravel_index(cells, padded.shape)) - _ORIGIN
    return np.column_stack([places, word]).astype(np.float32)
