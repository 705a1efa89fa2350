"""The five cuts and their gold settings, as meshes one cell wide with z toward the eye."""

from functools import cache
from typing import NamedTuple

import numpy as np

from arcade.core.colour import Colour, rgb
from arcade.gfx.batches import Records
from arcade.gfx.meshes import Floats, cap, faceted, icosphere, loft, ring, unit

GIRDLE = 0.06
"""A stone meets its setting at this height."""
TABLE = 0.19
PLANES = 36
"""The shader bounces light between this many inner faces."""
TINTS: tuple[Colour, ...] = (rgb(0xF00C2C), rgb(0x1660FF), rgb(0x05C458), rgb(0xA52BFF), rgb(0xFFF01A))


class Cut(NamedTuple):
    crown: Records
    setting: Records
    planes: Floats
    """Each plane is an outward normal, and its distance from the centre."""


def _at(points: Floats, scale: float, height: float) -> Floats:
    return np.asarray(points * (scale, scale, 0) + (0, 0, height))


def squircle(points: Floats, half: float, power: float) -> Floats:
    """Push points out along their directions to an outline between a circle (2) and a square."""
    directions = unit(points * (1, 1, 0))
    return np.asarray(directions * half / ((np.abs(directions) ** power).sum(axis=1) ** (1 / power))[:, None])


def _chamfered(half: float, corner: float) -> Floats:
    quarter = np.array([complex(half, half - corner), complex(half - corner, half)])
    corners = np.concatenate([quarter * 1j**turn for turn in range(4)])
    return np.stack([corners.real, corners.imag, np.zeros(len(corners))], axis=1)


def _brilliant(outline: Floats, table_scale: float, star_scale: float) -> Floats:
    """Make a table, star facets, kites and girdle facets. Every second corner of the outline is a kite's tip."""
    tips, between = _at(outline[::2], 1, GIRDLE), _at(outline[1::2], 1, GIRDLE)
    table, stars = _at(tips, table_scale, TABLE), _at(between, star_scale, GIRDLE + 0.62 * (TABLE - GIRDLE))
    next_table, next_tips, last_stars = np.roll(table, -1, 0), np.roll(tips, -1, 0), np.roll(stars, 1, 0)
    facets = (
        (table, stars, next_table),
        (table, last_stars, tips),
        (table, tips, stars),
        (stars, tips, between),
        (stars, between, next_tips),
    )
    return np.concatenate([cap(table), *(np.stack(corners, axis=1) for corners in facets)])


def _steps(outline: Floats) -> Floats:
    rings = [_at(outline, *step) for step in ((1, GIRDLE), (0.86, 0.125), (0.71, 0.168), (0.55, TABLE))]
    return np.concatenate([loft(*rings), cap(rings[-1])])


def _rose(outline: Floats) -> Floats:
    """Make triangles that rise to a point."""
    low = _at(outline, 1, GIRDLE)
    high = _at((outline + np.roll(outline, -1, 0)) / 2, 0.66, TABLE - 0.02)
    return loft(low, high, _at(outline, 0, TABLE + 0.035))


def _chequerboard(half: float, power: float) -> tuple[Floats, Floats]:
    """Return a dome of diamonds, and its outline."""
    count = 6
    x, y = np.meshgrid(*[np.linspace(-1, 1, count + 1)] * 2, indexing="ij")
    out = np.maximum(np.abs(x), np.abs(y)).reshape(-1, 1)
    flat = np.stack([x.ravel(), y.ravel(), np.zeros(x.size)], axis=1)
    flat[(out == 0).ravel()] = (1, 0, 0)
    points = squircle(flat, half, power) * out
    points[:, 2] = GIRDLE + 0.15 * (1 - (x * x)).ravel() ** 0.9 * (1 - (y * y)).ravel() ** 0.9
    grid = points.reshape(count + 1, count + 1, 3)
    facets = []
    for i in range(count):
        for j in range(count):
            a, b, c, d = grid[i, j], grid[i + 1, j], grid[i + 1, j + 1], grid[i, j + 1]
            facets += [(a, b, c), (a, c, d)] if (i + j) % 2 == 0 else [(a, b, d), (b, c, d)]
    outline = np.concatenate([grid[:-1, 0], grid[-1, :-1], grid[:0:-1, -1], grid[0, :0:-1]])
    return np.array(facets), outline


def _faces(outline: Floats, count: int, turn: float, slope: float, lift: float = 0.0) -> Floats:
    """Return planes that touch the girdle all round. A positive slope, in degrees, is a crown's."""
    across = ring(count, 1, 0, turn)
    reach = (across[:, :2] @ outline[:, :2].T).max(axis=1)
    sine, cosine = np.sin(np.radians(abs(slope))), np.cos(np.radians(slope)) * np.sign(slope)
    return np.column_stack([across[:, :2] * sine, np.full(count, cosine), reach * sine + GIRDLE * cosine + lift])


def _cut(crown: Floats, outline: Floats, sides: int, *pavilion: tuple[int, float, float, float]) -> Cut:
    planes = [
        np.array([[0, 0, 1, TABLE]]),
        _faces(outline, sides, 0, 34),
        *(_faces(outline, *t) for t in pavilion),
    ]
    return Cut(faceted(crown), _setting(outline), np.resize(np.concatenate(planes), (PLANES, 4)))


def _setting(outline: Floats) -> Records:
    """Make a bevelled plate, a bezel that hugs the stone, and a bead in each corner."""
    angles = np.concatenate([np.arctan2(outline[:, 1], outline[:, 0]), np.linspace(-np.pi, np.pi, 65)[1:]])
    angles = np.array(sorted(set(angles.round(6))))
    rays = np.stack([np.cos(angles), np.sin(angles), np.zeros(len(angles))], axis=1)
    outward = unit(np.cross(np.roll(outline, -1, 0) - outline, (0, 0, 1)) * (1, 1, 0))
    hug = rays / (rays @ outward.T / (outward * outline).sum(axis=1)).max(axis=1)[:, None]
    plate = squircle(rays, 0.484, 14)
    edge = [_at(plate, *step) for step in ((1, 0), (0.985, 0.022), (0.955, 0.036), (0.935, 0.032))]
    bezel = [
        _at(hug + rays * out, 1, up) for out, up in ((0.034, 0.03), (0.026, 0.058), (0.012, 0.07), (-0.004, 0.064))
    ]
    corner = min(0.4, float(np.abs(hug[:, :2]).min(axis=1).max()) / 2 + 0.235)
    beads = [icosphere(2) * 0.052 + (x * corner, y * corner, 0.06) for x in (-1, 1) for y in (-1, 1)]
    return faceted(np.concatenate([loft(*edge, *bezel), *beads]))


@cache
def cuts() -> tuple[Cut, ...]:
    """The cuts come in the order of `GEMS`. Each has an outline of its own, so that colour is never the only clue."""
    circle = ring(16, 0.425, 0)
    square = squircle(ring(8, 1, 0, 1), 0.408, 60)
    octagon = _chamfered(0.415, 0.135)
    dome, cushion = _chequerboard(0.418, 3.6)
    hexagon = ring(6, 0.47, 0, 0.5) * (1.02, 0.92, 1)
    return (
        _cut(_brilliant(circle, 0.56, 0.75), circle, 8, (8, 0, -39, 0), (16, 0.5, -44, 0.006)),
        _cut(
            _brilliant(square, 0.52, 0.8),
            square,
            4,
            (4, 0, -44, 0),
            (8, 0.5, -39, -0.035),
            (12, 0.5, -33, -0.01),
        ),
        _cut(_steps(octagon), octagon, 8, (8, 0, -52, 0), (8, 0, -41, 0.02), (8, 0, -30, 0.066)),
        _cut(dome, cushion, 8, (8, 0.5, -40, 0), (16, 0, -45, 0.004)),
        _cut(_rose(hexagon), hexagon, 6, (6, 0, -43, 0), (12, 0.5, -38, -0.004)),
    )
