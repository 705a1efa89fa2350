"""Every cut under a ring of lightings.

Tracing light through a stone is too dear for every frame of a CPU rasteriser, so it is done once, with
supersampling. Even that would stall a transition, so the lightings come in one by one over the first frames.
"""

from typing import Any

from arcade.games.jewels.view.cuts import TINTS, cuts
from arcade.gfx.batches import layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

LIGHTINGS = 8
LIGHTINGS_A_SECOND = 30
LARGEST_TILE = 256
FINEST_TILE = 48
"""Tiles up to this size are supersampled four times each way, and larger ones twice."""
TILE = layout(tile=2)


class Sheet:
    def __init__(self, scope: Scope, cell: int) -> None:
        self._tile = tile = min(cell, LARGEST_TILE)
        self._picture = scope.target((tile * LIGHTINGS, tile * len(TINTS)))
        self._workshop = workshop = scope.child()
        scales = (4, 2) if tile <= FINEST_TILE else (2,)
        self._strips = [workshop.target((tile * n, tile * n * len(TINTS)), depth=n == scales[0]) for n in scales]
        self._meshes = [(workshop.batch(cut.crown, TILE), workshop.batch(cut.setting, TILE)) for cut in cuts()]
        self.ready = 0

    @property
    def uniforms(self) -> dict[str, Any]:
        return {"sheet": self._picture.texture, "grid": (LIGHTINGS, len(TINTS)), "ready": float(self.ready)}

    def catch_up(self, age: float) -> None:
        """Trace the lightings that are due this many seconds after it was made."""
        while self.ready < min(LIGHTINGS, 1 + int(age * LIGHTINGS_A_SECOND)):
            self._trace(self.ready)
            self.ready += 1
            if self.ready == LIGHTINGS:
                self._workshop.release()

    def _trace(self, lighting: int) -> None:
        first, *smaller = self._strips
        program = self._workshop.gpu.program
        first.clear()
        for kind, (batches, cut, tint) in enumerate(zip(self._meshes, cuts(), TINTS, strict=True)):
            for batch, surface in zip(batches, ("jewels/stone", "jewels/gold"), strict=True):
                batch.write(records(TILE, 1, tile=(lighting, kind)))
                uniforms = {"grid": (LIGHTINGS, len(TINTS)), "tint": tint[:3], "planes": cut.planes}
                batch.draw(program("jewels/cut", surface), DrawMode.SOLID, **uniforms)
        for strip in smaller:
            strip.copy_from(first)
        self._picture.copy_from(self._strips[-1], (lighting * self._tile, 0, self._tile, self._picture.size[1]))
