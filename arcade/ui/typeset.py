"""Fitting text into a rectangle: wrapped where allowed, smaller where needed, never clipped."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from arcade.ui.shapes import Text

LINE_HEIGHT = 1.28
CAP_HEIGHT = 0.71
MIN_SIZE = 5
BOLD_SPREAD = 0.025


class Glyph(NamedTuple):
    coverage: NDArray[np.uint8]
    left: int
    top: int
    """`left` and `top` are measured from the pen, which is on the baseline."""


class Typeface(Hashable, Protocol):
    def advance(self, letter: str, following: str) -> float:
        """How far the pen moves at size one, with kerning. `following` is empty at the end of a line."""

    def glyph(self, letter: str, size: int, spread: float, shift: float) -> Glyph:
        """The letter, thickened all round by `spread` pixels, and moved right by part of a pixel."""


class Line(NamedTuple):
    text: str
    pens: list[float]
    width: float


class FittedText(NamedTuple):
    size: int
    spread: float
    lines: list[Line]


def fit(face: Typeface, text: Text) -> FittedText:
    size = text.size
    while True:
        spread = size * BOLD_SPREAD if text.bold else 0.0
        rows = _wrap(face, text.text, size, spread, text.rect.w) if text.wrap else [text.text]
        lines = [_set_line(face, row, size, spread) for row in rows]
        height = size * (1 + (len(lines) - 1) * LINE_HEIGHT)
        widest = max(line.width for line in lines)
        if size <= MIN_SIZE or (widest <= text.rect.w and height <= text.rect.h + 1):
            return FittedText(size, spread, lines)
        size -= max(1, size // 16)


@lru_cache(maxsize=1024)
def measure(face: Typeface, text: str, size: int, bold: bool, width: float = math.inf) -> tuple[int, int]:
    """The width and height that the text needs in order not to shrink, when it is wrapped to `width`."""
    spread = size * BOLD_SPREAD if bold else 0.0
    lines = [_set_line(face, row, size, spread) for row in _fill_rows(face, text, size, spread, width)]
    return math.ceil(max(line.width for line in lines)) + 1, math.ceil(size * len(lines) * LINE_HEIGHT)


def _set_line(face: Typeface, text: str, size: int, spread: float) -> Line:
    pens, pen = [], spread
    for index, letter in enumerate(text):
        pens.append(pen)
        pen += face.advance(letter, text[index + 1 : index + 2]) * size + spread
    return Line(text, pens, pen)


def _wrap(face: Typeface, text: str, size: int, spread: float, width: float) -> list[str]:
    """Break the text into as few rows as fit, evened out so that no word is left alone on the last."""
    rows = _fill_rows(face, text, size, spread, width)
    while len(rows) > 1 and width > size:
        width *= 0.94
        narrower = _fill_rows(face, text, size, spread, width)
        if len(narrower) > len(rows):
            break
        rows = narrower
    return rows


def _fill_rows(face: Typeface, text: str, size: int, spread: float, width: float) -> list[str]:
    rows: list[str] = []
    for word in text.split(" "):
        if rows and _set_line(face, f"{rows[-1]} {word}", size, spread).width <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
