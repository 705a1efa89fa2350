"""Lets a scene with a still backdrop bake most of its HUD into that, and blend only the rest in each frame."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.core.geometry import Point, Rect, Size
from arcade.gfx.blitter import Blitter
from arcade.gfx.gpu import DrawMode
from arcade.gfx.hud_layer import TILE, HudLayer
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Shape

REST_FRAMES = 60
"""Once in so many frames, the tiles that have not changed since the last time come to rest."""


class BusyArea(NamedTuple):
    """The world is drawn only in these rectangles and this circle."""

    rects: tuple[Rect, ...]
    centre: Point
    radius: float


class RestingHud(HudLayer):
    """In each frame, call `settle`, draw a backdrop that has had `bake`, then the world, and then call `blend`."""

    def __init__(self, scope: Scope, painter: Painter, size: Size) -> None:
        super().__init__(scope, painter, size)
        self._baker = Blitter(scope)
        self._changed = np.zeros_like(self._baked)
        self._busy: BusyArea | None = None
        self._frames = 0
        self.version = 0
        """The backdrop must be baked again when this changes."""

    def settle(self, shapes: Sequence[Shape], busy: BusyArea | None) -> None:
        """With no `busy` area the world may be anywhere, so nothing rests."""
        changed, resting = self.update(shapes), self._baked
        for left, top, right, bottom in changed:
            self._changed[top:bottom, left:right] = True
        self._frames += 1
        if busy is None or busy != self._busy:
            self._busy, resting = busy, np.zeros_like(resting)
            self._changed[:] = True
        elif self._frames % REST_FRAMES == 0:
            resting = (self._shapes_on_tile > 0) & ~self._changed & ~self._tiles_in(busy)
            self._changed[:] = False
        elif changed:
            resting = resting & ~self._changed
        if resting is not self._baked and not np.array_equal(resting, self._baked):
            self._baked, self.version = resting, self.version + 1
            self._cover(self._baker, resting)
            self._cover_unbaked()

    def bake(self, backdrop: Target) -> None:
        self._baker.draw(backdrop, self.picture, DrawMode.OVERLAY)

    def _tiles_in(self, busy: BusyArea) -> NDArray[np.bool_]:
        y, x = (np.indices(self._baked.shape) + 0.5) * TILE
        tiles = np.hypot(x - busy.centre[0], y - busy.centre[1]) < busy.radius + 0.71 * TILE
        for rect in busy.rects:
            tiles |= (x > rect.x) & (x < rect.right) & (y > rect.y) & (y < rect.bottom)
        return np.asarray(tiles)
