"""The arcade's typeface, through SDL_ttf.

SDL_ttf rounds every letter to whole pixels, which spaces small text unevenly. So letters are measured
large, and small ones are drawn large and averaged down.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from arcade.assets import font_file, sdl_path
from arcade.ui.typeset import Glyph

MEASURING_SIZE = 512
OVERSAMPLING = 4
LARGEST_OVERSAMPLED = 64
INK_GAMMA = 0.85
"""Light text on a dark ground looks thinner than its coverage."""
_PYGAME_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")
_INK = (np.linspace(0, 1, 256) ** INK_GAMMA * 255).round().astype(np.uint8)


class SdlTypeface:
    def __init__(self) -> None:
        pygame.font.init()
        self._file = sdl_path(font_file() or _PYGAME_FONT)
        self._font = lru_cache(maxsize=32)(self._open)
        self._advances = lru_cache(maxsize=8192)(self._measure)

    def advance(self, letter: str, following: str) -> float:
        return self._advances(letter, following)

    def glyph(self, letter: str, size: int, spread: float, shift: float) -> Glyph:
        scale = OVERSAMPLING if size <= LARGEST_OVERSAMPLED else 1
        coverage, left, top = self._drawn(letter, size * scale, round(spread * scale))
        left += round(shift * scale)
        height, width = coverage.shape
        x, y = left % scale, top % scale
        padded = np.zeros((-(-(y + height) // scale) * scale, -(-(x + width) // scale) * scale), np.uint16)
        padded[y : y + height, x : x + width] = coverage
        rows = padded.reshape(-1, scale, padded.shape[1]).sum(axis=1, dtype=np.uint16)
        total = np.add.reduceat(rows, np.arange(0, rows.shape[1], scale), axis=1)
        return Glyph(_INK[total // scale**2], left // scale, top // scale)

    def _drawn(self, letter: str, size: int, spread: int) -> Glyph:
        font = self._font(size, 0)
        coverage = _coverage(font, letter)
        if spread:
            outline = _coverage(self._font(size, spread), letter)
            height, width = (min(a, b - spread) for a, b in zip(coverage.shape, outline.shape, strict=True))
            middle = outline[spread : spread + height, spread : spread + width]
            np.maximum(middle, coverage[:height, :width], out=middle)
            coverage = outline
        leftmost, _, _, highest, _ = font.metrics(letter)[0] or (0,) * 5
        return Glyph(coverage, min(0, leftmost) - spread, -max(font.get_ascent(), highest) - spread)

    def _measure(self, letter: str, following: str) -> float:
        # The bars stand in for the rest of the line, so that overhangs do not count as width.
        font = self._font(MEASURING_SIZE, 0)
        return (font.size(f"|{letter}{following}|")[0] - font.size(f"|{following}|")[0]) / MEASURING_SIZE

    def _open(self, size: int, outline: int) -> pygame.font.Font:
        font = pygame.font.Font(self._file, size)
        font.outline = outline
        return font


def _coverage(font: pygame.font.Font, letter: str) -> NDArray[np.uint8]:
    if not font.size(letter)[0]:  # An accent on its own, which SDL_ttf refuses to draw.
        return np.zeros((1, 1), np.uint8)
    return np.array(pygame.surfarray.pixels_alpha(font.render(letter, True, "white")).T, np.uint8, order="C")
