"""A picture of every kind of tile under a ring of lightings.

Tracing light through a stone costs too much for every frame of a CPU rasteriser, so it is done once, with
supersampling. Even that would stall a transition, so the lightings come in one by one over the first frames.
"""

from collections.abc import Sequence
from typing import Any

from arcade.games.jewels.view.tiles import Tile
from arcade.gfx.batches import layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LIGHTINGS = 8
LIGHTINGS_A_SECOND = 30
LARGEST_TILE = 200
FINEST_TILE = 48
"""Tiles up to this size are supersampled four times each way, and larger ones twice."""
TILE = layout(tile=2)


class TileTracer:
    """Draws a column of tiles that fills the target in use, the first at the bottom."""

    def __init__(self, scope: Scope, tiles: Sequence[Tile]) -> None:
        self._gpu, self._count = scope.gpu, len(tiles)
        self._parts = [(row, part, scope.batch(part.mesh, TILE)) for row, tile in enumerate(tiles) for part in tile]

    def trace(self, lighting: int) -> None:
        for row, part, batch in self._parts:
            batch.write(records(TILE, 1, tile=(lighting, row)))
            program = self._gpu.program("jewels/cut", part.shader)
            batch.draw(program, DrawMode.SOLID, grid=(LIGHTINGS, self._count), **part.uniforms)


def draw_tile(scope: Scope, target: Target, tile: Tile) -> None:
    target.use()
    TileTracer(scope, [tile]).trace(0)


class Sheet:
    def __init__(self, scope: Scope, cell: int, tiles: Sequence[Tile]) -> None:
        self._side = side = min(cell, LARGEST_TILE)
        self._rows = rows = len(tiles)
        self._picture = scope.target((side * LIGHTINGS, side * rows))
        self._scratch = scratch = scope.child()
        scales = (4, 2) if side <= FINEST_TILE else (2,)
        self._strips = [scratch.target((side * n, side * n * rows), depth=n == scales[0]) for n in scales]
        self._tracer = TileTracer(scratch, tiles)
        self.ready = 0

    @property
    def uniforms(self) -> dict[str, Any]:
        return {"sheet": self._picture.texture, "grid": (LIGHTINGS, self._rows), "ready": float(self.ready)}

    def catch_up(self, age: float) -> None:
        """Trace the lightings that are due this many seconds after the sheet was made."""
        while self.ready < min(LIGHTINGS, 1 + int(age * LIGHTINGS_A_SECOND)):
            first, *smaller = self._strips
            first.clear()
            self._tracer.trace(self.ready)
            for strip in smaller:
                strip.copy_from(first)
            self._picture.copy_from(self._strips[-1], (self.ready * self._side, 0, self._side, self._picture.size[1]))
            self.ready += 1
            if self.ready == LIGHTINGS:
                self._scratch.release()
