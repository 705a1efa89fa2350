"""Joins neighbouring faces that look alike into rectangles. On a CPU, a triangle's edges cost more than its inside."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.view.faces import NORMALS, RIDGE_BIT, RIGHTS, UPS

MAX_SIDE = 4
"""Rectangles keep to a grid of this many cells, so that rows line up and fog can be blended between corners."""
_AXES = np.stack([RIGHTS.T, UPS.T, NORMALS.T]).astype(np.float32)
_PLACE_BITS = 6
_RIDGES_ACROSS, _RIDGES_UP = 0b0011 << RIDGE_BIT, 0b1100 << RIDGE_BIT

Numbers = NDArray[np.int64]


class Rectangles(NamedTuple):
    first: Numbers
    """Each rectangle begins with this face, at its bottom left."""
    words: Numbers
    sizes: Numbers
    of_face: Numbers
    """Each face is part of this rectangle."""


def merged(cells: NDArray[np.float32], face_words: NDArray[np.int32], alone: NDArray[np.bool_]) -> Rectangles:
    """The faces that are `alone` are joined to no other."""
    words = face_words.astype(np.int64)
    axes = _AXES.take(words & 7, axis=2)
    across, up, depth = (axes * cells.T).sum(axis=1).astype(np.int64) + (1 << _PLACE_BITS - 1)
    # A ridge can lie only at the end of a run, so it need not keep that face from the others.
    likeness = np.where(alone, -1 - np.arange(len(words)), words & ~_RIDGES_ACROSS)
    row_first, row_last, row_of_face = _runs(_packed(likeness, depth, up), across)
    row_words, widths = words[row_first] | words[row_last], across[row_last] - across[row_first] + 1
    likeness = np.where(alone[row_first], -1 - row_first, row_words & ~_RIDGES_UP)
    lowest, highest, of_row = _runs(_packed(likeness, depth[row_first], across[row_first], widths), up[row_first])
    sizes = np.column_stack([widths[lowest], up[row_first[highest]] - up[row_first[lowest]] + 1])
    return Rectangles(row_first[lowest], row_words[lowest] | row_words[highest], sizes, of_row[row_of_face])


def _packed(key: Numbers, *places: Numbers) -> Numbers:
    for place in places:
        key = key << _PLACE_BITS | place
    return key


def _runs(keys: Numbers, places: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """Find neighbours that have one key. Return the first and last item of each run, and each item's run."""
    packed = _packed(keys, places)
    order = packed.argsort()
    begins = np.ones(len(order), bool)
    begins[1:] = (np.diff(packed[order]) != 1) | (places[order[1:]] % MAX_SIDE == 0)
    run_of = np.empty_like(order)
    run_of[order] = begins.cumsum() - 1
    return order[begins], order[np.roll(begins, -1)], run_of
