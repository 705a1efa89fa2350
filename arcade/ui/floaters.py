"""Words and numbers that pop up, rise and fade."""

from dataclasses import dataclass

from arcade.core.easing import clamp, ease_out, overshoot
from arcade.ui.shapes import Shape, Text, see_through

MOST = 24
POP_SECONDS = 0.2
FADE_SHARE = 0.35


@dataclass
class _Floater:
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
        rect = floater.text.rect.moved(floater.drift * travel, -floater.rise * travel)
        text = floater.text._replace(rect=rect, zoom=0.5 + 0.5 * overshoot(floater.age / POP_SECONDS))
        return see_through(text, clamp((1 - progress) / FADE_SHARE)) if progress > 1 - FADE_SHARE else text
