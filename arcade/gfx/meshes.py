"""Flat-shaded meshes from triangles: arrays of shape (count, 3 corners, xyz), anticlockwise from outside."""

import itertools
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade.gfx.batches import Records, layout, records

Floats = NDArray[np.float64]

FACETED = layout(position=3, normal=3, paint=4)
GOLDEN_RATIO = (1 + 5**0.5) / 2
_NEXT = np.array([1, 2, 0])


def cross(these: ArrayLike, those: ArrayLike) -> Floats:
    """For a few vectors this is several times as fast as numpy's own."""
    one, other = np.asarray(these, float), np.asarray(those, float)
    return np.asarray((one * other.take(_NEXT, -1) - one.take(_NEXT, -1) * other).take(_NEXT, -1))


def unit(vectors: ArrayLike) -> Floats:
    array = np.asarray(vectors, float)
    return np.asarray(array / np.maximum(np.sqrt((array * array).sum(axis=-1, keepdims=True)), 1e-12))


def normals(triangles: Floats) -> Floats:
    return unit(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]))


def faceted(triangles: Floats, paint: ArrayLike = (1, 1, 1, 1)) -> Records:
    """`paint` is one colour, or one for each triangle."""
    colours = np.broadcast_to(np.asarray(paint, float), (len(triangles), 4))
    return records(
        FACETED,
        3 * len(triangles),
        position=triangles.reshape(-1, 3),
        normal=normals(triangles).repeat(3, axis=0),
        paint=colours.repeat(3, axis=0),
    )


def ring(sides: int, radius: float, height: float, turn: float = 0.0) -> Floats:
    """The corners of a regular polygon around the z axis, anticlockwise. It is turned by `turn` sides."""
    angles = (np.arange(sides) + turn) * 2 * np.pi / sides
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), np.full(sides, height)], axis=1)


def loft(*rings: Floats) -> Floats:
    """The triangles that join rings of equally many corners, from the lowest. A ring may shrink to a point."""
    bands = []
    for low, high in itertools.pairwise(rings):
        low_next, high_next = np.roll(low, -1, axis=0), np.roll(high, -1, axis=0)
        bands += [np.stack([low, low_next, high], axis=1), np.stack([low_next, high_next, high], axis=1)]
    triangles = np.concatenate(bands)
    return np.asarray(triangles[normals(triangles).any(axis=1)])


def cap(corners: Floats) -> Floats:
    """The triangles that fill a convex polygon."""
    return np.stack([np.broadcast_to(corners[0], corners[2:].shape), corners[1:-1], corners[2:]], axis=1)


def box(centre: ArrayLike, size: ArrayLike, *, underside: bool = True) -> Floats:
    """The underside is the face toward -y."""
    low, high = ring(4, 0.5**0.5, -0.5, 0.5), ring(4, 0.5**0.5, 0.5, 0.5)
    cube = np.concatenate([loft(low, high), cap(high), cap(low[::-1])]).round(6)
    cube = cube if underside else cube[normals(cube)[:, 1] > -0.5]
    return np.asarray(cube * np.asarray(size, float) + np.asarray(centre, float))


@cache
def icosphere(splits: int = 0) -> Floats:
    """A sphere of radius one. The array is shared, and must not be changed."""
    points = np.array([np.roll((0, a, b * GOLDEN_RATIO), k) for k in range(3) for a in (-1, 1) for b in (-1, 1)])
    triples = points[list(itertools.combinations(range(len(points)), 3))]
    triangles = triples[(np.linalg.norm(triples - np.roll(triples, 1, axis=1), axis=2) < 2.1).all(axis=1)]
    outward = (normals(triangles) * triangles[:, 0]).sum(axis=1) > 0
    triangles = unit(np.where(outward[:, None, None], triangles, triangles[:, ::-1]))
    for _ in range(splits):
        a, b, c = triangles.transpose(1, 0, 2)
        ab, bc, ca = unit(a + b), unit(b + c), unit(c + a)
        quarters = (a, ab, ca), (ab, b, bc), (ca, bc, c), (ab, bc, ca)
        triangles = np.concatenate([np.stack(corners, axis=1) for corners in quarters])
    return np.asarray(triangles)
