"""The part of the world that is cut away, so that the camera can see the avatar.

Two levels divide the world into three bands: the ground, the walls and the roof. Each band is sliced by its own upright
plane, square to the way that the camera faces, and all on the camera's side of that plane is gone. A higher band is
always cut at least as far as a lower one, so the cut looks like three steps down toward the camera.
"""

from typing import NamedTuple

from arcade.games.blocks.rules.world import Vector

GROUND, WALLS, ROOF = BANDS = range(3)
UNCUT = -1000.0
"""A plane at this distance lies behind the whole world."""


class Cut(NamedTuple):
    """The one description of the cut, which picking and the shaders both go by."""

    facing: tuple[float, float]
    """The camera faces this way on the ground, as x and z."""
    levels: tuple[float, float]
    """The walls begin and end at these heights."""
    planes: tuple[float, float, float]
    """Each band is gone wherever `ahead` is less than its plane."""

    @property
    def is_open(self) -> bool:
        return self.planes[ROOF] > UNCUT

    def ahead(self, point: Vector) -> float:
        return point[0] * self.facing[0] + point[2] * self.facing[1]

    def band_at(self, height: float) -> int:
        return GROUND if height < self.levels[0] else WALLS if height < self.levels[1] else ROOF

    def removes(self, point: Vector) -> bool:
        return self.ahead(point) < self.planes[self.band_at(point[1])]

    def furthest_ahead(self, start: Vector, end: Vector) -> dict[int, float]:
        """Return how far ahead a line gets in each band that it passes through."""
        if start[1] > end[1]:
            start, end = end, start
        first, last = self.band_at(start[1]), self.band_at(end[1])
        low, high = self.ahead(start), self.ahead(end)
        crossings = [low + (high - low) * (level - start[1]) / (end[1] - start[1]) for level in self.levels[first:last]]
        stops = [low, *crossings, high]
        return {first + index: max(stops[index : index + 2]) for index in range(len(stops) - 1)}

    def removes_line(self, start: Vector, end: Vector) -> bool:
        return all(ahead < self.planes[band] for band, ahead in self.furthest_ahead(start, end).items())


NO_CUT = Cut((0.0, -1.0), (0.0, 0.0), (UNCUT, UNCUT, UNCUT))
