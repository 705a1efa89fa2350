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
    index = [math.floor(at) for at in ray.origin]
    steps = [1 if way > 0 else -1 for way in ray.direction]
    next_faces = [
        ((whole + 1 if way > 0 else whole) - at) / way if way else math.inf
        for whole, at, way in zip(index, ray.origin, ray.direction, strict=True)
    ]
    entered = 0.0
    cell = before = (index[0], index[1], index[2])
    while entered <= length:
        left = min(next_faces)
        if world.at(cell):
            yield Crossing(cell, before, ray.at(entered), ray.at(min(left, length)))
        axis = next_faces.index(left)
        index[axis] += steps[axis]
        next_faces[axis] += 1 / abs(ray.direction[axis])
        entered, before, cell = left, cell, (index[0], index[1], index[2])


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
