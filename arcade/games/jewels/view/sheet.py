"""A picture of every kind of tile under a ring of lightings.

Tracing light through a stone costs too much for every frame of a CPU rasteriser, so it is done once, with
supersampling. Even that would stall a frame, so a tile's first lighting stands in for the others until each is traced.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from arcade.games.jewels.view.tiles import KINDS, Tile
from arcade.gfx.copying import stretch
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LIGHTINGS = 8
LARGEST_TILE = 200
FINEST_TILE = 48
"""Tiles up to this size are supersampled four times each way, and larger ones twice."""


class TileTracer:
    def __init__(self, scope: Scope, tile: Tile) -> None:
        self._gpu = scope.gpu
        self._parts = [(part, scope.batch(part.mesh)) for part in tile]

    def trace(self, target: Target, lighting: int = 0) -> None:
        target.clear()
        for part, batch in self._parts:
            program = self._gpu.program("jewels/cut", part.shader)
            batch.draw(program, DrawMode.SOLID, lighting=lighting / LIGHTINGS, **part.uniforms)


class Sheet:
    def __init__(self, scope: Scope, cell: int, *, supersampled: bool = True) -> None:
        self._scope, self._side = scope, min(cell, LARGEST_TILE)
        self._picture = scope.target((self._side * LIGHTINGS, self._side * len(KINDS)))
        self._picture.clear()
        scales = (1,) if not supersampled else (4, 2) if self._side <= FINEST_TILE else (2,)
        self._steps = [scope.target((self._side * n, self._side * n), depth=n == scales[0]) for n in scales]
        self._tracers: list[TileTracer] = []
        self._waiting = deque[tuple[int, int]]()

    @property
    def uniforms(self) -> dict[str, Any]:
        return {"sheet": self._picture.texture, "grid": (LIGHTINGS, len(KINDS))}

    @property
    def is_complete(self) -> bool:
        return not self._waiting

    def include(self, tiles: Sequence[Tile]) -> None:
        """The tiles come in the order of KINDS. Those that the sheet already has are left as they are."""
        for row in range(len(self._tracers), len(tiles)):
            self._tracers.append(TileTracer(self._scope, tiles[row]))
            self._trace(row, 0, range(LIGHTINGS))
            self._waiting += [(row, lighting) for lighting in range(1, LIGHTINGS)]

    def trace_more(self, count: int) -> None:
        """One lighting of one tile is a frame's share of the work."""
        for _ in range(min(count, len(self._waiting))):
            row, lighting = self._waiting.popleft()
            self._trace(row, lighting, [lighting])

    def _trace(self, row: int, lighting: int, columns: Sequence[int]) -> None:
        side = self._side
        self._tracers[row].trace(self._steps[0], lighting)
        for larger, smaller in pairwise(self._steps):
            stretch(self._scope.gpu, larger, smaller)
        for column in columns:
            stretch(self._scope.gpu, self._steps[-1], self._picture, (column * side, row * side, side, side))
