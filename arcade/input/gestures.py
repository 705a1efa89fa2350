"""Following one pointer from its press to its release."""

import math

from msgspec import Struct

from arcade.core.geometry import Point
from arcade.input.events import Pointer

TAP_SECONDS = 0.3
SLOP = 10
"""How far, in layout units, a pointer may wander and still not be dragging."""


class PointerTrack(Struct):
    start: Point
    at: Point
    slop: float
    age: float = 0.0
    dragged: bool = False

    @staticmethod
    def begin(press: Pointer, unit: float) -> "PointerTrack":
        return PointerTrack(press.at, press.at, SLOP * unit)

    def follow(self, event: Pointer) -> Point:
        """Move along, and return the step."""
        step = event.at[0] - self.at[0], event.at[1] - self.at[1]
        self.at = event.at
        self.dragged = self.dragged or math.dist(self.start, self.at) > self.slop
        return step

    @property
    def is_tap(self) -> bool:
        return not self.dragged and self.age <= TAP_SECONDS
