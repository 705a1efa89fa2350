"""The arcade's typeface, through SDL_ttf.

SDL_ttf rounds every letter to whole pixels, which spaces small text unevenly. So letters are measured
large, and small ones are drawn large and averaged down.
"""

import unicodedata
from functools import cached_property, lru_cache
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
MAX_STAND_IN = 6
_IN_NO_FONT = "\ue123"
_PYGAME_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")
_INK = (np.linspace(0, 1, 256) ** INK_GAMMA * 255).round().astype(np.uint8)


class _FontFile:
    """One font, opened at whichever sizes are asked for."""

    def __init__(self, family: str, scale: float = 1.0, spread: float = 0.0) -> None:
        """`scale` and `spread` match its height and weight to the main font's."""
        self._path = sdl_path(font_file(family) or _PYGAME_FONT)
        self._scale, self.spread = scale, spread
        self.at = lru_cache(maxsize=32)(self._open)

    def has(self, letter: str) -> bool:
        """pygame gives a letter that the font lacks the metrics of its empty box."""
        own, box = self.at(MEASURING_SIZE, 0).metrics(letter + _IN_NO_FONT)
        return own is not None and own != box

    def _open(self, size: int, outline: int) -> pygame.font.Font:
        font = pygame.font.Font(self._path, round(size * self._scale))
        font.outline = outline
        return font


class SdlTypeface:
    """Draws letters in Varela Round, Cyrillic and Greek in Comfortaa, and a stand-in for any that both lack."""

    def __init__(self) -> None:
        pygame.font.init()
        self._main = _FontFile("varela_round")
        self._advances = lru_cache(maxsize=8192)(self._measure)
        self._choice = lru_cache(maxsize=2048)(self._choose)

    @cached_property
    def _second(self) -> _FontFile:
        return _FontFile("comfortaa", scale=0.9, spread=0.009)

    def drawn_as(self, letter: str) -> str:
        """Returns the letter itself if a font has it, or else its stand-in."""
        return self._choice(letter)[1]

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
        file, text = self._choice(letter)
        font, spread = file.at(size, 0), spread + round(file.spread * size)
        coverage = _coverage(font, text)
        if spread and coverage.any():
            outline = _coverage(file.at(size, spread), text)
            height, width = (min(a, b - spread) for a, b in zip(coverage.shape, outline.shape, strict=True))
            middle = outline[spread : spread + height, spread : spread + width]
            np.maximum(middle, coverage[:height, :width], out=middle)
            coverage = outline
        leftmost, _, _, highest, _ = next(iter(font.metrics(text)), None) or (0,) * 5
        return Glyph(coverage, min(0, leftmost) - spread, -max(font.get_ascent(), highest) - spread)

    def _measure(self, letter: str, following: str) -> float:
        file, text = self._choice(letter)
        if not following or self._choice(following) != (file, following):
            following = ""  # Only letters of one font are kerned.
        # The bars stand in for the rest of the line, so that overhangs do not count as width.
        font = file.at(MEASURING_SIZE, 0)
        return (font.size(f"|{text}{following}|")[0] - font.size(f"|{following}|")[0]) / MEASURING_SIZE

    def _choose(self, letter: str) -> tuple[_FontFile, str]:
        if not letter.isprintable():  # This includes the emoji that are newer than this Python.
            return self._main, " " if letter.isspace() else "" if unicodedata.category(letter) == "Cf" else "*"
        if letter.isascii() or (not _is_greek(letter) and self._main.has(letter)):
            return self._main, letter
        return (self._second, letter) if self._second.has(letter) else (self._main, _stand_in(letter))


def _is_greek(letter: str) -> bool:
    """The main font has a few Greek letters as symbols, which would not match the rest of a Greek word."""
    return "\u0370" <= letter <= "\u03ff"


def _stand_in(letter: str) -> str:
    """Returns the letter's sound in Latin letters, or a star for a picture."""
    from anyascii import anyascii  # Few starts need it.

    latin = anyascii(letter)
    if unicodedata.category(letter).startswith("M"):  # A mark on the letter before may add nothing.
        return latin
    return latin if 0 < len(latin) <= MAX_STAND_IN and not latin.startswith(":") else "*"


def _coverage(font: pygame.font.Font, letter: str) -> NDArray[np.uint8]:
    if not font.size(letter)[0]:  # An accent on its own, which SDL_ttf refuses to draw.
        return np.zeros((1, 1), np.uint8)
    return np.array(pygame.surfarray.pixels_alpha(font.render(letter, True, "white")).T, np.uint8, order="C")
