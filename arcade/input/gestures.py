"""Follows one pointer from its press to its release."""

import math

from msgspec import Struct

from arcade.core.geometry import Point
from arcade.input.events import Pointer

TAP_SECONDS = 0.3
SLOP = 10
"""A pointer may move this many layout units before it counts as dragging."""


class PointerTrack(Struct):
    """Tells a tap from a drag, for one finger or mouse press."""

    start: Point
    at: Point
    slop: float
    age: float = 0.0
    dragged: bool = False

    @staticmethod
    def begin(press: Pointer, unit: float) -> "PointerTrack":
        return PointerTrack(press.at, press.at, SLOP * unit)

    def follow(self, event: Pointer) -> Point:
        """Moves to the event's position, and returns the step."""
        step = event.at[0] - self.at[0], event.at[1] - self.at[1]
        self.at = event.at
        self.dragged = self.dragged or math.dist(self.start, self.at) > self.slop
        return step

    @property
    def is_tap(self) -> bool:
        return not self.dragged and self.age <= TAP_SECONDS
