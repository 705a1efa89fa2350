"""Gems on screen.

Tracing light through a stone is too dear for every frame of a CPU rasteriser. So each cut is traced
once, supersampled, under a ring of lightings; a gem on screen is an instance that blends the two
lightings nearest to its place, and so glints as it moves.
"""

import numpy as np
from numpy.typing import ArrayLike

from arcade.games.jewels.view.cuts import TINTS, cuts
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LIGHTINGS = 8
LARGEST_TILE = 256
FINEST_TILE = 48
"""Tiles up to this size are supersampled four times each way, and larger ones twice."""

GEM = layout(centre=2, size=1, kind=1, lighting=1, flash=1, dim=1, height=1)
"""In pixels. `height` is how far above the wood it is, in its own sizes."""
GLOW = layout(centre=2, half_size=2, radius=1, blur=1, fill=4, rim=4)
"""A soft rounded rectangle. Its colours are premultiplied, so with no alpha it adds light."""


def lighting_at(rows: ArrayLike, columns: ArrayLike) -> np.typing.NDArray[np.float64]:
    """Whole on each cell, so that a gem at rest is crisp."""
    return np.asarray(np.add(columns, np.multiply(rows, 2.0)))


class GemPainter:
    def __init__(self, scope: Scope, cell: int) -> None:
        gpu = scope.gpu
        self._sheet = _trace_sheet(scope, min(cell, LARGEST_TILE))
        self._gems = scope.batch(instance=GEM)
        self._glows = scope.batch(instance=GLOW)
        self._gem_program = gpu.program("jewels/gem", "jewels/gem")
        self._shadow_program = gpu.program("jewels/shadow", "jewels/shadow")
        self._glow_program = gpu.program("jewels/glow", "jewels/glow")

    def gems(self, target: Target, gems: Records, *, shadows: bool = True, between: Records | None = None) -> None:
        """`between` are glows that lie over the gems' shadows."""
        self._gems.write(gems)
        if shadows:
            self._gems.draw(self._shadow_program, Mode.OVERLAY, screen=target.size)
        if between is not None:
            self.glows(target, between)
        grid = LIGHTINGS, len(TINTS)
        self._gems.draw(self._gem_program, Mode.OVERLAY, screen=target.size, sheet=self._sheet.texture, grid=grid)

    def glows(self, target: Target, glows: Records) -> None:
        self._glows.write(glows)
        self._glows.draw(self._glow_program, Mode.OVERLAY, screen=target.size)


def _trace_sheet(owner: Scope, tile: int) -> Target:
    scratch, gpu = Scope(owner.gpu), owner.gpu
    size, scale = (tile * LIGHTINGS, tile * len(TINTS)), 4 if tile <= FINEST_TILE else 2
    picture = scratch.target((size[0] * scale, size[1] * scale), depth=True)
    picture.clear()
    gold, stone = gpu.program("jewels/cut", "jewels/gold"), gpu.program("jewels/cut", "jewels/stone")
    for kind, (cut, tint) in enumerate(zip(cuts(), TINTS, strict=True)):
        tiles = records(layout(tile=2), LIGHTINGS, tile=[(n, kind) for n in range(LIGHTINGS)])
        for mesh, program in ((cut.crown, stone), (cut.setting, gold)):
            batch = scratch.batch(mesh, tiles.dtype)
            batch.write(tiles)
            batch.draw(program, Mode.SOLID, grid=(LIGHTINGS, len(TINTS)), tint=tint[:3], planes=cut.planes)
    while scale > 1:
        scale //= 2
        smaller = (owner if scale == 1 else scratch).target((size[0] * scale, size[1] * scale))
        smaller.copy_from(picture)
        picture = smaller
    scratch.release()
    return picture
