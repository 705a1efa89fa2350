"""Words and numbers that pop up, rise and fade."""

from msgspec import Struct

from arcade.core.colour import faded
from arcade.core.easing import ease_out, overshoot
from arcade.core.geometry import Rect
from arcade.ui.shapes import Shape, Text

MOST = 24
POP_SECONDS = 0.2
FADE_SHARE = 0.35


class _Floater(Struct):
    text: Text
    rise: float
    drift: float
    life: float
    age: float


class Floaters:
    def __init__(self) -> None:
        self._live: list[_Floater] = []

    def add(self, text: Text, rise: float, life: float = 1.0, drift: float = 0.0, delay: float = 0.0) -> None:
        self._live = [*self._live[1 - MOST :], _Floater(text, rise, drift, life, -delay)]

    def clear(self) -> None:
        self._live = []

    def update(self, dt: float) -> None:
        for floater in self._live:
            floater.age += dt
        self._live = [floater for floater in self._live if floater.age < floater.life]

    def shapes(self) -> list[Shape]:
        return [self._shape(floater) for floater in self._live if floater.age >= 0]

    @staticmethod
    def _shape(floater: _Floater) -> Shape:
        progress = floater.age / floater.life
        travel = 0.5 * (ease_out(progress) + progress)
        (x, y, width, height), words, size, colour, low, align, bold, wrap, edge, _ = floater.text
        if (opacity := (1 - progress) / FADE_SHARE) < 1:
            colour, low, edge = faded(colour, opacity), low and faded(low, opacity), faded(edge, opacity)
        zoom = 0.5 + 0.5 * overshoot(floater.age / POP_SECONDS) if floater.age < POP_SECONDS else 1.0
        rect = Rect(x + floater.drift * travel, y - floater.rise * travel, width, height)
        return Text(rect, words, size, colour, low, align, bold, wrap, edge, zoom)
