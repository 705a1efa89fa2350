"""How the planet turns, tilts and zooms under the player's hand, and by itself."""

import math
from typing import NamedTuple

from arcade.core.easing import approach, clamp
from arcade.core.geometry import Point
from arcade.games.planet.view.globe import RESTING_TILT, Globe
from arcade.gfx.meshes import Floats

SLOWEST_SPIN, FASTEST_SPIN = 0.1, 0.3
"""These are radians a second, with no population and with a great one."""
FASTEST_FLING, PUSHED_SPEED = 9.0, 2.8
INERTIA_FADE, DESIGN_FADE = 1.6, 9.0
MAX_TILT, MAX_ZOOM = 1.55, 2.6
SETTLES_AFTER = 2.0
"""The tilt eases back once it has been left alone for this many seconds."""
VIEW_FROM_THE_SIDE = 0.35
"""A subject is held this many radians above the middle, where its height shows."""


class Turning(NamedTuple):
    """What the controls ask of the planet in one frame."""

    dragged: Point | None = None
    """This is in pixels, while a pointer holds the planet."""
    pushed: Point = (0.0, 0.0)
    """Sticks and keys give this, from -1 to 1."""
    zoom: float = 1.0


def resting_spin(population: int) -> float:
    return FASTEST_SPIN - (FASTEST_SPIN - SLOWEST_SPIN) * math.exp(-population / 40)


class Turntable:
    def __init__(self, globe: Globe) -> None:
        self._globe = globe
        self._speeds = [SLOWEST_SPIN, 0.0]
        self._left_alone = self._held_for = 0.0
        self._goal: Point | None = None
        self._zoom_goal = self.zoom = 1.0

    def face(self, direction: Floats, seconds: float) -> None:
        """Turns this part of the planet to the eye, and holds it there unless the player takes over."""
        x, y, z = map(float, direction)
        angle = self._globe.angle + math.remainder(math.atan2(-x, z) - self._globe.angle, math.tau)
        self._goal, self._held_for = (angle, math.asin(clamp(y, -1, 1)) - VIEW_FROM_THE_SIDE), seconds

    def let_go(self) -> None:
        self._goal = None

    def update(self, dt: float, turning: Turning, spin: float | None) -> None:
        """`spin` is the speed that it eases back to. It is None while designing, when the planet stays as it is put."""
        globe = self._globe
        self._zoom_goal = clamp(self._zoom_goal * turning.zoom, 1, MAX_ZOOM) if spin is None else 1
        self.zoom = approach(self.zoom, self._zoom_goal, 12, dt)
        is_touched = turning.dragged is not None or any(turning.pushed)
        self._left_alone = 0 if is_touched else self._left_alone + dt
        self._held_for -= dt
        if is_touched or self._held_for < 0:
            self._goal = None
        if self._goal:
            globe.angle, globe.tilt = (
                approach(globe.angle, self._goal[0], 5, dt),
                approach(globe.tilt, self._goal[1], 5, dt),
            )
            self._speeds = [0.0, 0.0]
            return
        steps = (
            self._follow(dt, turning.dragged) if turning.dragged is not None else self._coast(dt, turning.pushed, spin)
        )
        globe.angle += steps[0]
        globe.tilt = clamp(globe.tilt + steps[1], -MAX_TILT, MAX_TILT)
        if spin is not None and self._left_alone > SETTLES_AFTER:
            globe.tilt = approach(globe.tilt, RESTING_TILT, min(self._left_alone - SETTLES_AFTER, 1.2), dt)

    def _follow(self, dt: float, dragged: Point) -> list[float]:
        steps = [pixels / self._globe.radius for pixels in dragged]
        if dt:
            flings = (clamp(step / dt, -FASTEST_FLING, FASTEST_FLING) for step in steps)
            self._speeds = [approach(speed, fling, 22, dt) for speed, fling in zip(self._speeds, flings, strict=True)]
        return steps

    def _coast(self, dt: float, pushed: Point, spin: float | None) -> list[float]:
        if spin is None:
            # In design the push moves the cursor over the ground, so the ground goes the other way.
            goals, rates = [-0.9 * push / self.zoom for push in pushed], (DESIGN_FADE, DESIGN_FADE)
        else:
            goals = [pushed[0] * PUSHED_SPEED or spin, pushed[1] * PUSHED_SPEED / 2]
            rates = (6.0 if pushed[0] else INERTIA_FADE), 5.0
        self._speeds = [approach(*each, dt) for each in zip(self._speeds, goals, rates, strict=True)]
        return [speed * dt for speed in self._speeds]
