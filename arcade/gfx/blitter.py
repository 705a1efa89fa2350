"""Draws rectangles of a picture in the one form that llvmpipe handles without its general shaders.

That form is two separate triangles, a single texture read, and BGRA on both sides, into a target with no depth buffer.
It is about five times as fast as any other.
"""

import numpy as np
from numpy.typing import ArrayLike

from arcade.gfx.batches import QUAD, layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

TWO_TRIANGLES = QUAD[[0, 1, 2, 2, 1, 3]]


class Blitter:
    """Keeps a set of rectangles, and fills them from the same places in a picture that covers the target."""

    def __init__(self, scope: Scope) -> None:
        self._batch = scope.batch(TWO_TRIANGLES, layout(rect=4))
        self._program = scope.gpu.program("effects/blit", "effects/blit")

    def cover(self, rects: ArrayLike) -> None:
        """Each rectangle is x, y, width and height, in pixels from the top left."""
        self._batch.write(np.asarray(rects, "f4").tobytes())

    def draw(self, target: Target, picture: Target, mode: DrawMode) -> None:
        # A smoothed picture loses its outermost texels, since a read past the edge would take the slow way.
        margin = tuple(1 / side for side in picture.pixels) if picture.is_smoothed else (0, 0)
        target.use()
        self._batch.draw(
            self._program,
            mode,
            screen=target.size,
            picture=picture.texture,
            margin=margin,
            top_row_first=picture.top_row_first,
        )
