"""Draws gems. Each is an instance that shows the sheet's lighting for its place, so it glints as it moves."""

from collections.abc import Sequence

from numpy.typing import ArrayLike

from arcade.core.geometry import Rect
from arcade.games.jewels.view.sheet import Sheet
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

GEM = layout(centre=2, size=1, kind=1, lighting=1, flash=1, dim=1, height=1, tilt=1, red=1)
"""The centre and size are in pixels. `height` is how far above the wood it is, in its own sizes."""
GLOW = layout(centre=2, half_size=2, radius=1, blur=1, fill=4, rim=4)
"""A glow is a soft rounded rectangle. Its colours are premultiplied, so with no alpha it adds light."""

NO_GLOWS = records(GLOW, 0)
LIGHTINGS_A_ROW = 2
"""The lighting moves on by one for a column. It is a whole number on each cell, so that a gem at rest is crisp."""


def glows_over(rects: Sequence[Rect], radius: float, blur: float, **colours: ArrayLike) -> Records:
    centres, halves = [rect.centre for rect in rects], [(rect.w / 2, rect.h / 2) for rect in rects]
    return records(GLOW, len(rects), centre=centres, half_size=halves, radius=radius, blur=blur, **colours)


class GemPainter:
    def __init__(self, scope: Scope, sheet: Sheet, switches: Sequence[str] = ()) -> None:
        """The switch BLENDED makes the light move smoothly, at the price of a second look at the sheet."""
        gpu = scope.gpu
        self.sheet = sheet
        self._gems = scope.batch(instance=GEM)
        self._glows = scope.batch(instance=GLOW)
        self._gem_program = gpu.program("jewels/gem", "jewels/gem", *switches)
        self._shadow_program = gpu.program("jewels/shadow", "jewels/shadow")
        self._glow_program = gpu.program("jewels/glow", "jewels/glow")

    def gems(self, target: Target, gems: Records, *, shadows: bool = True, between: Records | None = None) -> None:
        """`between` are glows that lie over the gems' shadows."""
        self._gems.write(gems)
        if shadows:
            self._gems.draw(self._shadow_program, DrawMode.OVERLAY, screen=target.size)
        if between is not None:
            self.glows(target, between)
        self._gems.draw(self._gem_program, DrawMode.OVERLAY, screen=target.size, **self.sheet.uniforms)

    def glows(self, target: Target, glows: Records) -> None:
        if len(glows):
            self._glows.write(glows)
            self._glows.draw(self._glow_program, DrawMode.OVERLAY, screen=target.size)
