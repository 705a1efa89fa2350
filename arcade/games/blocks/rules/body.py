"""The avatar's body: an upright box that walks, jumps and collides."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from arcade.core.easing import clamp
from arcade.games.blocks.rules.world import EDGE, TOP, Cell, Material, Vector, World, ground_height

WALK_SPEED = 4.5
GRAVITY = 25.0
JUMP_SPEED = 8.0
HALF_WIDTH = 0.3
HEIGHT = 1.8
HEAD_HEIGHT = 1.6
GRACE_SECONDS = 0.12
"""A jump still counts this long after an edge, and this long before a landing."""
HIGHEST = TOP + 4
"""No jump reaches this height."""
START: Vector = (0.5, ground_height(0, 0) + 1.0, 0.5)

_LOWEST_ACROSS, _HIGHEST_ACROSS = -EDGE + HALF_WIDTH, EDGE + 1 - HALF_WIDTH
_TOUCH = 1e-6
"""Touching a cell is not overlapping it."""


def cells_under(feet: Vector) -> Iterator[Cell]:
    """Return every cell that the body overlaps."""
    x, y, z = feet
    return itertools.product(
        _span(x - HALF_WIDTH, x + HALF_WIDTH), _span(y, y + HEIGHT), _span(z - HALF_WIDTH, z + HALF_WIDTH)
    )


def cells_beneath(feet: Vector) -> Iterator[Cell]:
    """Return the cells that the soles are in or on."""
    x, y, z = feet
    layer = [math.floor(y - 10 * _TOUCH)]
    return itertools.product(_span(x - HALF_WIDTH, x + HALF_WIDTH), layer, _span(z - HALF_WIDTH, z + HALF_WIDTH))


def ceiling_over(world: World, feet: Vector, ignored: Material = Material.AIR) -> float:
    """Return the height of the lowest block over the body, or infinity under the open sky."""
    x, y, z = feet
    skyline = world.skyline(x - HALF_WIDTH, z - HALF_WIDTH, x + HALF_WIDTH, z + HALF_WIDTH)
    for layer in range(math.floor(y + HEAD_HEIGHT) + 1, skyline):
        for column_x, _, column_z in cells_beneath(feet):
            if (material := world.at((column_x, layer, column_z))) and material != ignored:
                return layer
    return math.inf


def footing(world: World, feet: Vector) -> tuple[float, float]:
    """Return the nearest x and z that are well over a block which the body stands on, or is jumping from."""
    x, y, z = feet
    for drop in (0, 1, 2):
        cells = list(cells_beneath((x, y - drop, z)))
        blocks = [cell for cell in cells if world.at(cell)]
        if len(blocks) == len(cells):
            break
        if blocks:
            spots = [(clamp(x, bx + 0.1, bx + 0.9), clamp(z, bz + 0.1, bz + 0.9)) for bx, _, bz in blocks]
            return min(spots, key=lambda spot: math.dist(spot, (x, z)))
    return x, z


def _span(low: float, high: float) -> range:
    return range(math.floor(low + _TOUCH), math.floor(high - _TOUCH) + 1)


def is_free(world: World, feet: Vector) -> bool:
    return not any(map(world.at, cells_under(feet)))


def nearest_free(world: World, feet: Vector) -> Vector:
    """Return the nearest place where the body fits. There is always room above the world."""
    feet = _within_edges(feet[0]), feet[1], _within_edges(feet[2])
    if is_free(world, feet):
        return feet
    air = np.pad(world.grid == 0, ((0, 0), (0, 2), (0, 0)), constant_values=True)
    places = np.argwhere(air[:, :-1] & air[:, 1:]) + np.array([0.5 - EDGE, 0, 0.5 - EDGE])
    x, y, z = places[np.linalg.norm(places - feet, axis=1).argmin()]
    return float(x), float(y), float(z)


def edge_ahead(feet: Vector, east: float, south: float) -> tuple[int, int] | None:
    """Return the way out of the world, as x and z, if this walk pushes the body against that edge."""
    for across, push, way in ((feet[0], east, (1, 0)), (feet[2], south, (0, 1))):
        if across == _HIGHEST_ACROSS and push > 0.1:
            return way
        if across == _LOWEST_ACROSS and push < -0.1:
            return -way[0], -way[1]
    return None


def head_of(feet: Vector) -> Vector:
    return feet[0], feet[1] + HEAD_HEIGHT, feet[2]


def _within_edges(across: float) -> float:
    return min(max(across, _LOWEST_ACROSS), _HIGHEST_ACROSS)


class Body(Struct):
    """Where the avatar is and how it is moving. Collisions treat it as a box of 0.6 by 1.8."""

    feet: Vector
    rise: float = 0.0
    grounded: bool = False
    _may_jump_for: float = 0.0
    _wants_jump_for: float = 0.0

    @property
    def peak(self) -> float:
        """The feet will rise this high, counting a jump that is about to begin."""
        rise = JUMP_SPEED if self._wants_jump_for > 0 and self.grounded else max(self.rise, 0.0)
        return self.feet[1] + rise * rise / (2 * GRAVITY)

    def ask_to_jump(self) -> None:
        self._wants_jump_for = GRACE_SECONDS

    def try_jump(self, world: World, dt: float) -> bool:
        x, y, z = self.feet
        standing = self.rise <= 0 and not is_free(world, (x, y - 10 * _TOUCH, z))
        self._may_jump_for = GRACE_SECONDS if standing else self._may_jump_for - dt
        jumps = self._wants_jump_for > 0 and self._may_jump_for > 0
        self._wants_jump_for -= dt
        if jumps:
            self.rise, self._may_jump_for, self._wants_jump_for = JUMP_SPEED, 0.0, 0.0
        return jumps

    def walk(self, world: World, east: float, south: float, dt: float) -> float:
        """Move one axis at a time, so that the body slides along walls. Return the distance covered."""
        before, speed = self.feet, WALK_SPEED / max(1.0, math.hypot(east, south))
        for axis, share in ((0, east), (2, south)):
            if share:
                self._slide(world, axis, _within_edges(self.feet[axis] + share * speed * dt), HALF_WIDTH, HALF_WIDTH)
        return math.dist(before, self.feet)

    def fall(self, world: World, dt: float) -> float:
        """Return the speed at which the body has just landed, or zero."""
        was_grounded, speed = self.grounded, -self.rise
        # This is the exact parabola, so that the height of a jump does not depend on the tick.
        travel = self.rise * dt - GRAVITY * dt * dt / 2
        self.rise -= GRAVITY * dt
        stopped = self._slide(world, 1, self.feet[1] + travel, 0.0, HEIGHT)
        self.grounded = stopped and travel < 0
        if stopped:
            self.rise = 0.0
        return speed if self.grounded and not was_grounded else 0.0

    def _slide(self, world: World, axis: int, goal: float, behind: float, ahead: float) -> bool:
        """Move less than a cell along one axis, stopping flush with a block. Returns whether it stopped."""
        moved = list(self.feet)
        forward, moved[axis] = goal > moved[axis], goal
        stopped = not is_free(world, (moved[0], moved[1], moved[2]))
        if stopped:
            moved[axis] = math.floor(goal + ahead) - ahead if forward else math.ceil(goal - behind) + behind
        self.feet = moved[0], moved[1], moved[2]
        return stopped
