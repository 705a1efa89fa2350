"""Turns a world's faces into what the voxel shader draws, and picks the cheapest variant of it for each."""

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.rules.world import Grid
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view import merging, sun_masks
from arcade.games.blocks.view.faces import SUNLESS_BIT, Faces
from arcade.gfx.batches import layout

VARIANTS = (
    ("DETAILED", "PATTERNED"),
    (),
    ("DETAILED",),
    ("DETAILED", "SHADOWED"),
    ("DETAILED", "PATTERNED", "SHADOWED"),
)
"""These are the voxel shader's switches, in the order of drawing. Walls come first, since they hide the most."""
WALL, PLAIN, DETAILED, SHADOWED, EVERYTHING = range(len(VARIANTS))
RECTANGLE = layout(cell=3, word=1, size=2, shaded_rows=4, shaded_top_row=1)
"""A rectangle of faces has the cell and the word of one, and a mask from `sun_masks`."""

Rows = NDArray[np.intp]


class Instances:
    """All that can be drawn of a world, as `rows`: first each face by itself, then the rectangles that they make."""

    def __init__(self, faces: Faces, grid: Grid, *, from_sun_map: bool) -> None:
        """Shadows from the sun's map can be softer, and cost more than those from masks."""
        self.faces = faces = meshing.with_indoors(faces.copy(), meshing.roofed_cells(grid))
        if from_sun_map:
            masks, alone = np.zeros((len(faces), sun_masks.NUMBERS), np.int32), np.zeros(len(faces), bool)
            shadowed = sun_masks.SUNLIT_SIDES[meshing.sides_of(faces)]
        else:
            masks = sun_masks.masks_of(faces, grid)
            totals = np.einsum("ij->i", masks)
            sunless = totals == sun_masks.ALL_HIDDEN.sum()
            faces[:, 3] += np.where(sunless, 1 << SUNLESS_BIT, 0)
            shadowed = alone = (totals > 0) & ~sunless
        first, words, sizes, of_face = merging.merged(faces[:, :3], faces[:, 3].astype(np.int32), alone)
        singles = np.concatenate([faces, np.ones((len(faces), 2)), masks], axis=1, dtype=np.float32)
        rectangles = singles.take(first, axis=0)
        rectangles[:, 3], rectangles[:, 4:6] = words, sizes
        self.rows = np.concatenate([singles, rectangles])
        shadowed = np.concatenate([shadowed, shadowed[first]])
        self.variants = variants_of(self.rows[:, 3].astype(np.int32), shadowed).astype(np.uint8)
        self._rectangle_of = of_face + len(faces)

    def covering(self, shown: Rows, left_out: Rows) -> Rows:
        """Return few rows that draw these faces and none of those left out, in the faces' order."""
        rows = self._rectangle_of[shown]
        if len(left_out):
            broken = np.zeros(len(self.rows), bool)
            broken[self._rectangle_of[left_out]] = True
            rows = np.where(broken[rows], shown, rows)
        turns, first_turn = np.arange(len(rows)), np.empty(len(self.rows), np.intp)
        first_turn[rows[::-1]] = turns[::-1]
        return np.asarray(rows[first_turn[rows] == turns])


def variants_of(words: NDArray[np.int32], shadowed: NDArray[np.bool_]) -> NDArray[np.int_]:
    """Return the cheapest of `VARIANTS` that serves each face."""
    unpatterned = np.where(shadowed, SHADOWED, np.where(meshing.has_detail(words), DETAILED, PLAIN))
    return np.where(meshing.has_pattern(words), np.where(shadowed, EVERYTHING, WALL), unpatterned)
