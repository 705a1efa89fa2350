"""The home system: old planets in orbit round a sun."""

import math
from collections.abc import Sequence

from arcade.core.geometry import Point, Rect
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.pictures import portrait
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Picture

ORBITS = (0.46, 0.73, 1.0)
SEATS = (0, 1, 2, 1, 2, 0, 2, 1, 2, 0, 1, 2)
"""Each planet in turn takes a seat on this orbit."""


class Orrery:
    def __init__(self, scope: Scope) -> None:
        self._gpu, self._quad = scope.gpu, scope.batch()
        self._worlds: Sequence[World] = ()
        self._age = 0.0
        self._room = Rect(0, 0, 1, 1)
        self.pictures: list[Picture] = []

    def update(self, dt: float, worlds: Sequence[World], room: Rect) -> None:
        self._age = self._age + dt if worlds is self._worlds else 0.0
        self._worlds, self._room = worlds, room
        self.pictures = [
            Picture(Rect.around(self._place(n), self._side, self._side), 0, portrait(world))
            for n, world in enumerate(worlds)
        ]

    def planet_at(self, point: Point) -> int | None:
        near = [
            (math.dist(point, each.rect.centre), number)
            for number, each in enumerate(self.pictures)
            if each.rect.contains(point)
        ]
        return min(near)[1] if near else None

    def draw(self, target: Target) -> None:
        self._quad.draw(
            self._gpu.program("planet/orrery", "planet/orrery"),
            DrawMode.OVERLAY,
            screen=target.size,
            centre=self._room.centre,
            radii=self._radii,
            orbits=ORBITS,
            sun_radius=0.17 * min(self._radii),
            pulse=self._age % math.tau,
        )

    @property
    def _side(self) -> int:
        return max(1, round(min(self._room.w, self._room.h) * (0.3 if len(self._worlds) < 8 else 0.21)))

    @property
    def _radii(self) -> Point:
        across, up = (self._room.w - self._side) / 2, (self._room.h - self._side) / 2
        return max(1, min(across, 1.6 * up)), max(1, min(up, across))

    def _place(self, number: int) -> Point:
        orbit, seats = SEATS[number], SEATS[: len(self._worlds)]
        turn = math.tau * seats[:number].count(orbit) / seats.count(orbit) + 2.1 * orbit + self._age * 0.2 / (1 + orbit)
        (x, y), (across, up) = self._room.centre, self._radii
        return x + across * ORBITS[orbit] * math.cos(turn), y + up * ORBITS[orbit] * math.sin(turn)
