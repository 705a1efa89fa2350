"""One texture that holds every glyph and icon in use, each at its exact size."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from arcade.gfx.gpu import Gpu
from arcade.ui.typeset import Glyph

FIRST_SIDE = 1024
MAX_SIDE = 4096


class AtlasFullError(Exception):
    """The atlas has no room for another sprite."""


class Sprite(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    left: int
    top: int


class Atlas:
    """Packs glyphs and icons into rows of one texture, so that all text is drawn in one call."""

    def __init__(self, gpu: Gpu, side: int = FIRST_SIDE) -> None:
        self.side = side
        self._loading = gpu.loading
        self.texture = gpu.gl.texture((side, side), 1)
        self._sprites: dict[Hashable, Sprite] = {}
        self._x = self._y = self._row_height = 0

    def __len__(self) -> int:
        return len(self._sprites)

    @property
    def filled(self) -> float:
        """The share of its height that is taken."""
        return (self._y + self._row_height) / self.side

    def sprite(self, key: Hashable, draw: Callable[[], Glyph]) -> Sprite:
        if key not in self._sprites:
            self._sprites[key] = self._add(draw())
            self._loading.checkpoint()
        return self._sprites[key]

    def release(self) -> None:
        self.texture.release()

    def _add(self, glyph: Glyph) -> Sprite:
        rows, columns = (np.flatnonzero(glyph.coverage.any(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return Sprite(0, 0, 0, 0, 0, 0)
        # A clear border keeps neighbours from bleeding in when the sprite is scaled.
        pixels = np.zeros((rows[-1] - rows[0] + 3, columns[-1] - columns[0] + 3), np.uint8)
        pixels[1:-1, 1:-1] = glyph.coverage[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        height, width = pixels.shape
        if self._x + width > self.side:
            self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
        if self._y + height > self.side:
            raise AtlasFullError
        x, y = self._x, self._y
        self.texture.write(pixels.tobytes(), (x, y, width, height))
        self._x += width
        self._row_height = max(self._row_height, height)
        left, top = glyph.left + int(columns[0]), glyph.top + int(rows[0])
        return Sprite(x + 1, y + 1, width - 2, height - 2, left, top)
