"""Which block the crosshair is on."""

import math
from collections.abc import Container, Iterator
from typing import NamedTuple

from arcade.games.blocks.rules.cut import NO_CUT, Cut
from arcade.games.blocks.rules.world import Cell, Vector, World

REACH = 9.0


class Ray(NamedTuple):
    origin: Vector
    direction: Vector
    """The direction has a length of one."""

    @staticmethod
    def between(start: Vector, end: Vector) -> "Ray":
        length = math.dist(start, end)
        return Ray(start, ((end[0] - start[0]) / length, (end[1] - start[1]) / length, (end[2] - start[2]) / length))

    def at(self, distance: float) -> Vector:
        (x, y, z), (east, up, south) = self
        return x + east * distance, y + up * distance, z + south * distance


class Aim(NamedTuple):
    """What the player is looking along. The ray begins where the line through the crosshair passes the avatar."""

    ray: Ray
    cut: Cut = NO_CUT


class Hit(NamedTuple):
    cell: Cell
    before: Cell
    """This cell lies across the face that was hit."""
    point: Vector


class Crossing(NamedTuple):
    """A ray's way through one block."""

    cell: Cell
    before: Cell
    entry: Vector
    exit: Vector


def blocks_along(world: World, ray: Ray, length: float) -> Iterator[Crossing]:
    """Yield each block that the ray passes through, nearest first.

    The walk crosses one face at a time, so it cannot slip through the seam between two diagonal blocks.
    """
    (x, step_x, next_x, span_x), (y, step_y, next_y, span_y), (z, step_z, next_z, span_z) = map(_faces_ahead, *ray)
    entered = 0.0
    cell = before = (x, y, z)
    while entered <= length:
        left = min(next_x, next_y, next_z)
        if world.at(cell):
            yield Crossing(cell, before, ray.at(entered), ray.at(min(left, length)))
        if left == next_x:
            x, next_x = x + step_x, next_x + span_x
        elif left == next_y:
            y, next_y = y + step_y, next_y + span_y
        else:
            z, next_z = z + step_z, next_z + span_z
        entered, before, cell = left, cell, (x, y, z)


def _faces_ahead(at: float, way: float) -> tuple[int, int, float, float]:
    """Return, along one axis, the cell, the step to the next, and a ray's length to the first face and between two."""
    whole = math.floor(at)
    if way > 0:
        return whole, 1, (whole + 1 - at) / way, 1 / way
    return (whole, -1, (whole - at) / way, -1 / way) if way else (whole, 0, math.inf, math.inf)


def target(world: World, aim: Aim, head: Vector, ignored: Container[Cell] = ()) -> Hit | None:
    """Return the first block that shows on the ray, if it is within reach of the head. A cut face is no target."""
    for cell, before, entry, exit in blocks_along(world, aim.ray, REACH + math.dist(aim.ray.origin, head)):
        if cell in ignored or aim.cut.removes_line(entry, exit):
            continue
        is_cut_face = cell == before or aim.cut.removes(entry)
        return None if is_cut_face or math.dist(entry, head) > REACH else Hit(cell, before, entry)
    return None


def can_see(world: World, cut: Cut, eye: Vector, point: Vector) -> bool:
    """Return whether the line to a point is clear. The point may lie on a face."""
    crossings = blocks_along(world, Ray.between(eye, point), math.dist(eye, point) - 1e-4)
    return all(cut.removes_line(crossing.entry, crossing.exit) for crossing in crossings)
