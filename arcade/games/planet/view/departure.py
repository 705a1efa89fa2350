"""The three seconds between two planets: the old one falls behind, and the new one swells up."""

from arcade.core.colour import Colour, faded, rgb, tinted
from arcade.core.easing import clamp, ease_in_out, ease_out
from arcade.core.geometry import Point, Rect
from arcade.games.planet.rules.travel.worlds import World

SECONDS = 3.0
FLASH_TOP, FLASH_BOTTOM, FLASH_PEAK = rgb(0x18A8FF), rgb(0x5A28FF), rgb(0xDFF6FF)


class Departure:
    def __init__(self, left: World) -> None:
        self.left = left
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt

    @property
    def is_over(self) -> bool:
        return self._age >= SECONDS

    @property
    def is_leaving(self) -> bool:
        return self._age < SECONDS / 2

    @property
    def flash(self) -> float:
        """The light of the jump, which hides the change of sky."""
        return clamp(1.15 - abs(self._age - SECONDS / 2) / 0.3)

    @property
    def flash_colours(self) -> tuple[Colour, Colour]:
        """Returns its top and its bottom. It pales only as it turns opaque, because thin white over space is grey."""
        top, bottom = (tinted(colour, FLASH_PEAK, 0.7 * self.flash**4) for colour in (FLASH_TOP, FLASH_BOTTOM))
        return faded(top, self.flash), faded(bottom, self.flash)

    @property
    def distance(self) -> float:
        """It runs from 0 to 1 as the old planet recedes, and back to 0 as the new one nears."""
        half = self._age / (SECONDS / 2)
        return ease_in_out(half) if self.is_leaving else 1 - ease_out(half - 1)

    def placed(self, centre: Point, radius: float) -> tuple[Point, float]:
        way = -1 if self.is_leaving else 1
        return (
            centre[0] + way * 1.3 * radius * self.distance,
            centre[1] - way * 0.7 * radius * self.distance,
        ), radius * (1 - 0.9 * self.distance)

    def rocket(self, room: Rect) -> tuple[Point, float]:
        """Returns its place and its size. It climbs away from the one planet, and comes down on the other."""
        (x, y), side, way = room.centre, min(room.w, room.h), 1 if self.is_leaving else -1
        return (
            x + way * 0.3 * side * self.distance,
            y - way * 0.2 * side * self.distance,
        ), 0.16 * side * self.distance**0.6
