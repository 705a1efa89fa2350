"""The numbers that float up from taps and prizes. They never overprint."""

from msgspec import Struct

from arcade.core.colour import WHITE, Colour
from arcade.core.easing import clamp, ease_out
from arcade.core.geometry import Point, Rect
from arcade.games.planet.hud.theme import OUTLINE
from arcade.ui.floating_text import floated
from arcade.ui.kit import Kit
from arcade.ui.shapes import Shape, Text

RISE = 110
"""All rise by this many units a second. So those that start apart stay apart."""
POP_SECONDS, FADE_SECONDS = 0.12, 0.22
MAX_NUMBERS, MAX_NUMBERS_AT_LOW_QUALITY = 12, 3
_NUDGES = sorted(
    ((across, up) for across in (0, 1, -1) for up in (0, -1, 1, -2)),
    key=lambda nudge: nudge[0] ** 2 * 1.5 + nudge[1] ** 2,
)


class _Number(Struct):
    text: Text
    life: float
    age: float = 0.0


class FloatingNumbers:
    def __init__(self) -> None:
        self._live: list[_Number] = []
        self._speed = 0.0
        self.limit = MAX_NUMBERS

    def add(self, kit: Kit, at: Point, words: str, size: float, colour: Colour, life: float = 0.55) -> None:
        """It starts at the nearest free place. If there is none, those in its way make room."""
        self._speed = kit.px(RISE)
        wanted = Rect.around(at, kit.text_width(words, size, bold=True) + kit.px(8), kit.px(size * 1.15))
        taken = [self._rect_of(number) for number in self._live]
        places = (wanted.moved(across * wanted.w, up * wanted.h) for across, up in _NUDGES)
        rect = next((place for place in places if not any(map(place.overlaps, taken))), wanted)
        self._live = [number for number, other in zip(self._live, taken, strict=True) if not rect.overlaps(other)]
        self._live.append(_Number(Text(rect, words, kit.px(size), WHITE, colour, bold=True, edge=OUTLINE), life))
        del self._live[: -self.limit]

    def clear(self) -> None:
        self._live = []

    def update(self, dt: float) -> None:
        for number in self._live:
            number.age += dt
        self._live = [number for number in self._live if number.age < number.life]

    def shapes(self) -> list[Shape]:
        return [self._shape(number) for number in self._live]

    def _rect_of(self, number: _Number) -> Rect:
        return number.text.rect.moved(0, -self._speed * number.age)

    def _shape(self, number: _Number) -> Text:
        opacity = clamp((number.life - number.age) / FADE_SECONDS)
        zoom = 0.5 + 0.5 * ease_out(number.age / POP_SECONDS)
        return floated(number.text, self._rect_of(number), opacity, zoom)
