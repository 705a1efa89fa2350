"""Lines through the world: which block a ray meets, and how far a small box can travel."""

import math
from typing import NamedTuple

import numpy as np

from arcade.games.blocks.rules.world import EDGE, Cell, Vector, World

REACH = 9.0


class Ray(NamedTuple):
    origin: Vector
    direction: Vector
    """Of length one."""


class Hit(NamedTuple):
    cell: Cell
    before: Cell
    """The cell across the face that was hit."""


def target(world: World, ray: Ray, head: Vector) -> Hit | None:
    """The first block on the ray, if it is within reach of the head.

    The walk crosses one face at a time, so it cannot slip through the seam between two diagonal blocks.
    """
    cell = [math.floor(at) for at in ray.origin]
    steps = [1 if way > 0 else -1 for way in ray.direction]
    crossings = [
        (whole + (way > 0) - at) / way if way else math.inf
        for whole, at, way in zip(cell, ray.origin, ray.direction, strict=True)
    ]
    furthest = REACH + math.dist(ray.origin, head)
    while (travel := min(crossings)) <= furthest:
        axis, before = crossings.index(travel), (cell[0], cell[1], cell[2])
        cell[axis] += steps[axis]
        crossings[axis] += 1 / abs(ray.direction[axis])
        if world.at(entered := (cell[0], cell[1], cell[2])):
            point = [at + way * travel for at, way in zip(*ray, strict=True)]
            return Hit(entered, before) if math.dist(point, head) <= REACH else None
    return None


def clear_distance(world: World, ray: Ray, length: float, padding: float) -> float:
    """How far, up to `length`, a cube that reaches `padding` from its centre goes before it meets a block."""
    start = ray.origin[0] + EDGE, ray.origin[1], ray.origin[2] + EDGE
    xs, ys, zs = box = tuple(
        _cells_crossed(at, at + way * length, padding) for at, way in zip(start, ray.direction, strict=True)
    )
    if all(max(row[zs], default=0) <= ys.start for row in world.skyline[xs]):
        return length
    nearby, lows = world.grid[box], (xs.start, ys.start, zs.start)
    corners = np.argwhere(nearby) + np.subtract(lows, start)
    slowness = 1 / np.array([way or 1e-12 for way in ray.direction])
    near, far = (corners - padding) * slowness, (corners + 1 + padding) * slowness
    enters, leaves = np.minimum(near, far).max(axis=1), np.maximum(near, far).min(axis=1)
    # Stop a hair short, so that the next sweep from here does not begin by touching.
    return max(0.0, float(enters[(enters < leaves) & (leaves > 0)].min(initial=length + 1e-4)) - 1e-4)


def _cells_crossed(start: float, end: float, padding: float) -> slice:
    low, high = (start, end) if start < end else (end, start)
    return slice(max(0, math.floor(low - padding)), max(0, math.floor(high + padding) + 1))
