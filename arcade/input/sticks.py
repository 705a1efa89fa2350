"""Turns a stick's or a trigger's position into controls, with its drift taken out."""

import math

from arcade.core.geometry import Point

DEFAULT_DEAD_ZONE = 0.2
DEAD_ZONE_PERCENTS = range(0, 51, 5)
START_MARGIN = 0.08
"""A push counts only this far past the dead zone, so a stick that trembles at its edge moves nothing."""
TREMBLE = 0.15
"""A stick that stays within this distance of one place has not been moved."""
MAX_DRIFT = 0.55
SETTLE_SECONDS = 4.0
"""A stick that stays this long in one place, no further out than `MAX_DRIFT`, is resting there."""


def past_dead_zone(x: float, y: float, dead_zone: float = DEFAULT_DEAD_ZONE) -> Point:
    """Applies a round dead zone, and rescales what is left so that a full push is one."""
    length = math.hypot(x, y)
    if length <= dead_zone + START_MARGIN:
        return 0.0, 0.0
    scale = min((length - dead_zone) / (1 - dead_zone), 1.0) / length
    return x * scale, y * scale


class Stick:
    """Tells a push from drift, for one stick. A trigger is a stick that moves only along x."""

    def __init__(self) -> None:
        self.position: Point = (0.0, 0.0)
        self._anchor = self.position
        self._still_for = 0.0

    def move(self, to: Point) -> None:
        self.position = to
        if math.dist(to, self._anchor) > TREMBLE:
            self._anchor, self._still_for = to, 0.0

    def wait(self, dt: float) -> bool:
        """Lets time pass. Returns whether the stick has just come to rest."""
        before = self._still_for
        if math.hypot(*self._anchor) <= MAX_DRIFT:
            self._still_for += dt
        return before < SETTLE_SECONDS <= self._still_for

    def push(self, dead_zone: float) -> Point:
        return (0.0, 0.0) if self._still_for >= SETTLE_SECONDS else past_dead_zone(*self.position, dead_zone)
