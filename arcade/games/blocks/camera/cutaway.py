"""Decides how much of the world is cut away, and moves the cut smoothly."""

import math

import numpy as np
from msgspec import Struct

from arcade.core.easing import approach, clamp, ease_in_out
from arcade.games.blocks.rules.body import WALK_SPEED, ceiling_over, cells_beneath, head_of, is_free
from arcade.games.blocks.rules.cut import BANDS, GROUND, ROOF, UNCUT, WALLS, Cut
from arcade.games.blocks.rules.picking import Ray, blocks_along
from arcade.games.blocks.rules.world import EDGE, TOP, Material, Vector, World

FLOOR_STUB = 0.12
"""This much of a wall is left standing, so that the plan of a room still shows."""
WALL_HEIGHT = 1.9
"""Under the open sky, the roof band begins this high over the ground, just under the lowest possible roof."""
LOW_ROOF_RANGE = 8
"""With no such roof within this many cells, the band begins a block higher, and so spares the tops of hills."""
WALL_PLANE = -0.2
"""The cut stops this far ahead of the feet. No wall can be nearer, since the body is wider."""
GROUND_PLANE = 0.05
"""Seen from below, the ground is cut as far as the soles, so that it does not hide the legs."""
GRAZING_HEIGHT = 0.06
"""An eye this near over the ground would see into it, so the ground is cut as if the eye were below."""
ROOF_PLANE = 5.2
"""Looking down, a roof over the avatar is cut back to its end, and at most this far ahead."""
ROOF_DIP, CROWN_DIP = 0.26, 0.05
"""The view dips by this sine before a roof is cut to its end. A crown goes sooner, or its rim would hang in the air."""
ROOF_WIDTH = 4.0
"""A roof's end is looked for this far to each side."""
CLOSED = -10.0
"""A plane this far ahead of the feet is behind the eye, and out of view."""
OPEN_RATE, CLOSE_RATE, LEVEL_RATE = 11.0, 5.0, 10.0
ROOF_SPEED = 14.0
"""Once it is past the avatar, a plane slides no faster than this, so that the eye can follow it."""
HOLD_SECONDS = 0.45
LOOK_AHEAD_SECONDS = 0.28
SEARCH_EVERY = 0.045
CHEST_HEIGHT = 1.15
EYE_CLEARANCE = 0.45
_SEARCH_RADIUS = WALK_SPEED * LOOK_AHEAD_SECONDS
_SHARES = np.linspace(0.06, 1, 18)[:, None, None]
"""The lines that look for obstacles are sampled at these shares of their length."""


class _Plane(Struct):
    """One band's plane. It waits before it closes, so that a row of obstacles does not make it flutter."""

    ahead: float = CLOSED
    _hold: float = 0.0

    def move(self, goal: float, dt: float) -> None:
        if goal >= self.ahead:
            furthest = max(self.ahead, WALL_PLANE) + ROOF_SPEED * dt
            self.ahead, self._hold = min(approach(self.ahead, goal, OPEN_RATE, dt), furthest), HOLD_SECONDS
        elif goal > CLOSED:
            self.ahead = approach(self.ahead, goal, CLOSE_RATE, dt)
        elif self._hold > 0:
            self._hold -= dt
        else:
            # The plane leaves the avatar slowly, where it is in full view, and then gathers speed.
            self.ahead = max(CLOSED, self.ahead - CLOSE_RATE * (1 + abs(self.ahead)) * dt)


class Cutaway:
    """Opens the cut ahead of need, by looking around the line of sight and along the avatar's path.

    What still gets between the eye and the avatar, as after a flick of the mouse, is cut at once.
    """

    def __init__(self, world: World, feet: Vector) -> None:
        self._world = world
        self._planes = [_Plane() for _ in BANDS]
        self._stood_at = self._ground = feet[1]
        self._wall_height = self._open_wall_height = self._wall_height_near(feet)
        self._lowest_in_the_way, self._search_in = len(BANDS), 0.0
        self._roof_end = ROOF_PLANE

    def update(
        self,
        feet: Vector,
        walk: tuple[float, float],
        sight: Ray,
        aim_start: Vector,
        facing: tuple[float, float],
        dt: float,
    ) -> Cut:
        """`sight` runs from the eye through the crosshair, and must be clear as far as `aim_start`."""
        eye, ceiling = sight.origin, ceiling_over(self._world, feet)
        cut = Cut(facing, self._ease_levels(feet, ceiling, dt), (UNCUT, UNCUT, UNCUT))
        in_the_open = self._is_in_the_open(feet, eye, aim_start)
        self._search_in -= dt
        if in_the_open:
            self._lowest_in_the_way = len(BANDS)
        elif self._search_in <= 0:
            self._search_in = SEARCH_EVERY
            self._lowest_in_the_way = self._lowest_band_in_the_way(cut, feet, walk, eye, aim_start)
            self._open_wall_height = self._wall_height_near(feet)
            self._roof_end = self._end_of_roof(feet, ceiling, facing) if eye[1] > ceiling else WALL_PLANE
        lowest = self._lowest_in_the_way
        roof_plane = WALL_PLANE
        if eye[1] > ceiling:
            indoors = ceiling_over(self._world, feet, ignored=Material.LEAF) < eye[1]
            lowest = min(lowest, WALLS if indoors else ROOF)
            dip = ROOF_DIP if indoors else CROWN_DIP
            roof_plane += (self._roof_end - WALL_PLANE) * ease_in_out(-sight.direction[1] / dip)
        # From its own level the ground is seen edge on, so it can open and close at once as the eye passes through.
        self._planes[GROUND].ahead = GROUND_PLANE if eye[1] < cut.levels[0] + GRAZING_HEIGHT else CLOSED
        self._planes[WALLS].move(CLOSED if lowest > WALLS else WALL_PLANE, dt)
        self._planes[ROOF].move(CLOSED if lowest > ROOF else roof_plane, dt)

        if not in_the_open:
            self._clear_line(cut, feet, head_of(feet), eye)
            self._clear_line(cut, feet, aim_start, eye)
        at_feet = cut.ahead(feet)
        ground, walls, roof = (UNCUT if plane.ahead <= CLOSED else at_feet + plane.ahead for plane in self._planes)
        return Cut(facing, cut.levels, (ground, max(ground, walls), max(ground, walls, roof)))

    def _is_in_the_open(self, feet: Vector, eye: Vector, aim_start: Vector) -> bool:
        """Return whether every block near the line of sight is too low to matter."""
        (x0, x1), (z0, z1) = sorted((feet[0], eye[0])), sorted((feet[2], eye[2]))
        skyline = self._world.skyline(
            x0 - _SEARCH_RADIUS, z0 - _SEARCH_RADIUS, x1 + _SEARCH_RADIUS, z1 + _SEARCH_RADIUS
        )
        return skyline < min(feet[1] + CHEST_HEIGHT, eye[1] - EYE_CLEARANCE, aim_start[1])

    def _wall_height_near(self, feet: Vector) -> float:
        xs, zs = (
            slice(max(0, int(at + EDGE) - LOW_ROOF_RANGE), int(at + EDGE) + LOW_ROOF_RANGE + 1) for at in feet[::2]
        )
        layer = min(round(self._stood_at) + 2, TOP)
        near = self._world.grid[xs, layer - 1 : layer + 1, zs] > 0
        return WALL_HEIGHT if (near[:, 1] & ~near[:, 0]).any() else WALL_HEIGHT + 1

    def _end_of_roof(self, feet: Vector, ceiling: float, facing: tuple[float, float]) -> float:
        """Return how far ahead a roof of the kind overhead goes. A cut beyond that would only slice far trees."""
        layer = self._world.grid[:, int(ceiling)]
        is_crown = ceiling_over(self._world, feet, ignored=Material.LEAF) > ceiling
        columns, rows = np.nonzero(layer == Material.LEAF if is_crown else (layer > 0) & (layer != Material.LEAF))
        x, z, (east, south) = columns + (0.5 - EDGE - feet[0]), rows + (0.5 - EDGE - feet[2]), facing
        ahead = x * east + z * south + (abs(east) + abs(south)) / 2 + 0.05
        over_the_way = (np.abs(x * south - z * east) < ROOF_WIDTH) & (ahead < ROOF_PLANE + 1.5)
        return min(float(ahead[over_the_way].max(initial=WALL_PLANE)), ROOF_PLANE)

    def _clear_line(self, cut: Cut, feet: Vector, start: Vector, eye: Vector) -> None:
        """Push the planes just past every block on a line to the eye."""
        (x0, x1), (z0, z1) = sorted((start[0], eye[0])), sorted((start[2], eye[2]))
        if self._world.skyline(x0, z0, x1, z1) < min(start[1], eye[1]):
            return
        for crossing in blocks_along(self._world, Ray.between(start, eye), math.dist(start, eye)):
            for band, ahead in cut.furthest_ahead(crossing.entry, crossing.exit).items():
                self._planes[band].ahead = max(self._planes[band].ahead, ahead - cut.ahead(feet) + 1e-3)

    def _ease_levels(self, feet: Vector, ceiling: float, dt: float) -> tuple[float, float]:
        """The levels keep to the ground that the avatar last stood on, so that a jump does not move them."""
        if feet[1] < self._stood_at or any(map(self._world.at, cells_beneath(feet))):
            self._stood_at = feet[1]
        self._ground = min(approach(self._ground, self._stood_at, LEVEL_RATE, dt), feet[1])
        wall_height = self._open_wall_height if math.isinf(ceiling) else ceiling - 0.1 - self._stood_at
        self._wall_height = approach(self._wall_height, wall_height, LEVEL_RATE, dt)
        return self._ground + FLOOR_STUB, self._ground + self._wall_height

    def _lowest_band_in_the_way(
        self, cut: Cut, feet: Vector, walk: tuple[float, float], eye: Vector, aim_start: Vector
    ) -> int:
        """Return the lowest band with a block near the line of sight, or one more than the highest if none has."""
        (x, y, z), head, (east, south) = eye, head_of(feet), cut.facing
        lines = [
            (aim_start, eye),
            ((feet[0], feet[1] + CHEST_HEIGHT, feet[2]), (x, max(y - EYE_CLEARANCE, min(y, cut.levels[0])), z)),
            (head, (x, y + EYE_CLEARANCE, z)),
            (head, (x - south * 0.8, y, z + east * 0.8)),
            (head, (x + south * 0.8, y, z - east * 0.8)),
        ]
        if y > feet[1] + 2 * CHEST_HEIGHT:
            # A single step may hide the legs. Anything taller that hides them is cut.
            shins = Ray.between((feet[0], feet[1] + 0.2, feet[2]), eye)
            lines.append((shins.at((CHEST_HEIGHT - 0.2) / shins.direction[1]), eye))
        if pace := math.hypot(*walk):
            dx, dz = (share * clamp(pace) / pace * WALK_SPEED * LOOK_AHEAD_SECONDS for share in walk)
            soon = feet[0] + dx, feet[1], feet[2] + dz
            if is_free(self._world, soon):
                lines.append((head_of(soon), (x + dx, y, z + dz)))
        starts, ends = np.array(lines).swapaxes(0, 1)
        points = (starts + (ends - starts) * _SHARES).reshape(-1, 3)
        heights = points[self._world.solid_at(points), 1]
        return cut.band_at(heights.min()) if len(heights) else len(BANDS)
