"""Words and numbers that pop up, rise and fade."""

from msgspec import Struct

from arcade.core.colour import faded
from arcade.core.easing import ease_out, overshoot
from arcade.core.geometry import Rect
from arcade.ui.shapes import Shape, Text

MAX_TEXTS = 24
POP_SECONDS = 0.2
FADE_SHARE = 0.35


def floated(text: Text, rect: Rect, opacity: float, zoom: float) -> Text:
    """Returns the text in another place, faded and scaled."""
    _, words, size, colour, low, align, bold, wrap, edge, _ = text
    if opacity < 1:
        colour, low, edge = faded(colour, opacity), low and faded(low, opacity), faded(edge, opacity)
    return Text(rect, words, size, colour, low, align, bold, wrap, edge, zoom)


class _FloatingText(Struct):
    text: Text
    rise: float
    drift: float
    life: float
    age: float


class FloatingTexts:
    def __init__(self) -> None:
        self._live: list[_FloatingText] = []

    def add(self, text: Text, rise: float, life: float = 1.0, drift: float = 0.0, delay: float = 0.0) -> None:
        self._live = [*self._live[1 - MAX_TEXTS :], _FloatingText(text, rise, drift, life, -delay)]

    def clear(self) -> None:
        self._live = []

    def update(self, dt: float) -> None:
        for entry in self._live:
            entry.age += dt
        self._live = [entry for entry in self._live if entry.age < entry.life]

    def shapes(self) -> list[Shape]:
        return [self._shape(entry) for entry in self._live if entry.age >= 0]

    @staticmethod
    def _shape(entry: _FloatingText) -> Shape:
        progress = entry.age / entry.life
        travel = 0.5 * (ease_out(progress) + progress)
        x, y, width, height = entry.text.rect
        zoom = 0.5 + 0.5 * overshoot(entry.age / POP_SECONDS) if entry.age < POP_SECONDS else 1.0
        rect = Rect(x + entry.drift * travel, y - entry.rise * travel, width, height)
        return floated(entry.text, rect, (1 - progress) / FADE_SHARE, zoom)
