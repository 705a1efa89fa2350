"""Sorts faces by what the cut does to them, and finds the blocks that it opens.

Nothing is meshed here. These functions only choose among the instances that were made at the last edit, and add a
band's number to each one's word. The vertex shaders do the cutting, so a choice stays right while the cut moves by
`SLACK`.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from arcade.games.blocks.rules.cut import BANDS, ROOF, UNCUT, Cut
from arcade.games.blocks.rules.world import EDGE, HEIGHT
from arcade.games.blocks.view.faces import BAND_BIT, TOP_SIDE, Faces

SLACK = 0.6
UPRIGHT_SIDE = 6
"""This side, which no block has, stands for a cap on a band's plane."""
_CENTRE = (0.5, 0.0, 0.5)
_LAYERS = np.arange(HEIGHT)


def has_moved(before: Cut, now: Cut) -> bool:
    """Return whether a choice that was made for one cut may be wrong for the other."""
    if not (before.is_open or now.is_open):
        return False
    if any(math.floor(old) != math.floor(new) for old, new in zip(before.levels, now.levels, strict=True)):
        return True
    # A plane moves furthest past a corner of the island: by its shift at the centre, and by its turn from there.
    turn = EDGE * (abs(now.facing[0] - before.facing[0]) + abs(now.facing[1] - before.facing[1]))
    shift = now.ahead(_CENTRE) - before.ahead(_CENTRE)
    planes = zip(before.planes, now.planes, strict=True)
    return any(turn + abs(new - old - shift) > SLACK for old, new in planes if max(old, new) > UNCUT)


def split(faces: Faces, cut: Cut) -> tuple[NDArray[np.bool_], NDArray[np.intp], NDArray[np.intp]]:
    """Return which faces are left whole, then the face and the tag of each piece that a band keeps of a sliced one."""
    (lowest, highest), reach = _bands_of_layers(math.floor(cut.levels[0]), math.floor(cut.levels[1])), _reach(cut)
    planes, layers, ahead = np.array(cut.planes), faces[:, 1].astype(np.intp), _ahead(faces, cut)
    whole = ahead > (planes[highest] + reach)[layers]
    sliced = np.flatnonzero(~whole & (ahead > (planes[lowest] - reach)[layers]))
    in_band = (lowest[:, None] <= BANDS) & (highest[:, None] >= BANDS)
    rows, bands = np.nonzero(in_band[layers[sliced]] & (ahead[sliced, None] > planes - reach))
    return whole, sliced[rows], bands << BAND_BIT


def caps(blocks: Faces, cut: Cut) -> Faces:
    """Return a cap for each place where the cut may open one of these blocks."""
    (lowest, highest), reach = _bands_of_layers(math.floor(cut.levels[0]), math.floor(cut.levels[1])), _reach(cut)
    # Each row is one kind of cap: its tag, the layers that it is in, and the span of `ahead` that it lies across.
    kinds = [
        (UPRIGHT_SIDE | band << BAND_BIT, (lowest <= band) & (highest >= band), plane, plane)
        for band, plane in enumerate(cut.planes)
        if plane > UNCUT
    ] + [
        (
            TOP_SIDE | band << BAND_BIT,
            np.equal(_LAYERS, math.floor(cut.levels[band])),
            cut.planes[band],
            cut.planes[band + 1],
        )
        for band in range(ROOF)
        if cut.planes[band + 1] > UNCUT
    ]
    layers, ahead = blocks[:, 1].astype(np.intp), _ahead(blocks, cut)
    chosen = [
        tagged(blocks, np.flatnonzero(in_layer[layers] & (ahead > near - reach) & (ahead < far + reach)), tag)
        for tag, in_layer, near, far in kinds
    ]
    return np.concatenate(chosen)


@cache
def _bands_of_layers(*level_layers: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the lowest and the highest band that each layer of cells reaches into."""
    levels = np.array(level_layers)
    return levels.searchsorted(_LAYERS, "left"), levels.searchsorted(_LAYERS, "right")


def _reach(cut: Cut) -> float:
    """Return how near a cell's middle a plane must come to count as slicing it."""
    return (abs(cut.facing[0]) + abs(cut.facing[1])) / 2 + SLACK


def _ahead(faces: Faces, cut: Cut) -> NDArray[np.float32]:
    east, south = cut.facing
    return np.asarray(faces[:, 0] * east + faces[:, 2] * south + (east + south) / 2, np.float32)


def tagged(faces: Faces, rows: NDArray[np.intp], tags: NDArray[np.intp] | int) -> Faces:
    chosen = faces.take(rows, axis=0)
    chosen[:, 3] += tags
    return chosen
