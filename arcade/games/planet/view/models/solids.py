"""Painted triangles, and the few shapes that every model is put together from. Angles are in degrees."""

import itertools
import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.gfx.meshes import Floats, box, cap, cross, icosphere, loft, normals, ring, unit


class Finish(IntEnum):
    """The fourth number of a paint. `planet/prop.vert` has the same values."""

    PLAIN = 0
    TINTED = 1
    """It is multiplied by the instance's tint."""
    WINDOW = 2
    GLOW = 3
    """A glowing face is as bright by night as by day."""
    TINTED_GLOW = 4
    ROTOR = 5
    """It turns about the line along x at a height of 1."""


Paint = int | tuple[int, Finish]
Flat = tuple[float, float]
WHITE, CREAM, TIMBER, STONE, STEEL, SLATE = 0xFFFFFF, 0xFFF3DE, 0x8A5A34, 0xB9B4AE, 0xC9D3E0, 0x4A5468
RED, GOLD, BLUE, GREEN, DARK = 0xE8433A, 0xFFC93C, 0x3F7BF5, 0x3FAE4A, 0x232838
TINT, SHADE, SHINE = (WHITE, Finish.TINTED), (0xD0D0D0, Finish.TINTED), (WHITE, Finish.TINTED_GLOW)
WINDOW = 0x4F86C8, Finish.WINDOW


def glow(code: int) -> Paint:
    return code, Finish.GLOW


class Solid(NamedTuple):
    triangles: Floats
    paints: Floats

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Solid":
        return self._replace(triangles=self.triangles + np.array((x, y, z)))

    def scaled(self, *factors: float) -> "Solid":
        """Takes one factor, or three."""
        return self._replace(triangles=self.triangles * factors)

    def about_x(self, angle: float) -> "Solid":
        return self._turned(1, 2, angle)

    def about_y(self, angle: float) -> "Solid":
        return self._turned(2, 0, angle)

    def about_z(self, angle: float) -> "Solid":
        return self._turned(0, 1, angle)

    def around(self, count: int) -> "Solid":
        """Gives so many copies, evenly round the z axis."""
        return join(*(self.about_z(360 * n / count) for n in range(count)))

    def paired(self, axis: int = 0) -> "Solid":
        """Gives it with its mirror image across x, or across y for axis 1."""
        return join(self, self._replace(triangles=self.triangles[:, ::-1] * (1 - 2 * np.eye(3)[axis])))

    def upper(self, lowest: float = -0.6) -> "Solid":
        """Leaves out the faces that look down, which nobody sees."""
        kept = normals(self.triangles)[:, 2] > lowest
        return Solid(self.triangles[kept], self.paints[kept])

    def fitted(self, radius: float) -> "Solid":
        points = self.triangles.reshape(-1, 3)
        centred = self.at(*-(points.min(axis=0) + points.max(axis=0)) / 2)
        return centred.scaled(radius / float(np.linalg.norm(centred.triangles, axis=2).max()))

    def coarse(self, most: int) -> "Solid":
        """Gives at most so many faces, by merging the corners that share a cell of an ever coarser grid."""
        points, whole = self.triangles.reshape(-1, 3), self
        shares = (points - points.min(axis=0)) / (np.ptp(points, axis=0) + 1e-6)
        for cells in (12, 9, 7, 6, 5, 4, 3, 2, 1):
            if len(whole.triangles) <= most:
                break
            _, cell = np.unique((shares * cells).round() @ (1, 16, 256), return_inverse=True)
            middles = np.column_stack([np.bincount(cell, each) for each in points.T]) / np.bincount(cell)[:, None]
            corners = cell.reshape(-1, 3)
            kept = (corners != np.roll(corners, 1, axis=1)).all(axis=1)
            whole = Solid(middles[corners[kept]], self.paints[kept]) if kept.any() else whole
        return whole

    def _turned(self, one: int, other: int, angle: float) -> "Solid":
        cos, sin, matrix = math.cos(math.radians(angle)), math.sin(math.radians(angle)), np.eye(3)
        matrix[[one, one, other, other], [one, other, one, other]] = cos, sin, -sin, cos
        return self._replace(triangles=self.triangles @ matrix)


def join(*solids: Solid) -> Solid:
    return Solid(*map(np.concatenate, zip(*solids, strict=True)))


def painted(paint: Paint, triangles: Floats) -> Solid:
    code, finish = (paint, Finish.PLAIN) if isinstance(paint, int) else paint
    return Solid(triangles, np.tile((*rgb(code)[:3], finish), (len(triangles), 1)))


def lathe(paint: Paint, sides: int, *profile: Flat) -> Solid:
    """Takes pairs of radius and height, from the bottom."""
    return painted(paint, loft(*(ring(sides, radius, height, 0.5) for radius, height in profile)))


def disc(paint: Paint, sides: int, radius: float, height: float = 0) -> Solid:
    return painted(paint, cap(ring(sides, radius, height, 0.5)))


def drum(paint: Paint, sides: int, radius: float, low: float, high: float) -> Solid:
    return join(lathe(paint, sides, (radius, low), (radius, high)), disc(paint, sides, radius, high))


def coin(paint: Paint, sides: int, radius: float, thickness: float) -> Solid:
    """It stands upright, and faces -y."""
    return lathe(
        paint, sides, (0, -thickness / 2), (radius, -thickness / 2), (radius, thickness / 2), (0, thickness / 2)
    ).about_x(90)


def cube(paint: Paint, length: float, width: float, height: float) -> Solid:
    return painted(paint, box((0, 0, 0), (length, width, height)))


def block(paint: Paint, length: float, width: float, high: float, low: float = -0.2) -> Solid:
    """It has no underside, and by default reaches below the ground, so that it can stand on a slope."""
    return cube(paint, length, width, high - low).at(z=(high + low) / 2).upper()


def roof(paint: Paint, length: float, width: float, low: float, high: float) -> Solid:
    eaves = ring(4, 0.5**0.5, low, 0.5) * (length, width, 1)
    return painted(paint, loft(eaves, eaves * (1, 0, 0) + (0, 0, high)))


def ball(paint: Paint, radius: float, splits: int = 0) -> Solid:
    return painted(paint, icosphere(splits) * radius)


def lump(paint: Paint, radius: float, roughness: float, splits: int = 1) -> Solid:
    sphere = icosphere(splits)
    return painted(paint, sphere * radius * (1 + roughness * np.sin(sphere @ (7.1, 11.3, 5.7)))[..., None])


def dome(paint: Paint, sides: int, radius: float, low: float = 0) -> Solid:
    return lathe(
        paint,
        sides,
        (radius, low),
        (radius * 0.85, low + radius * 0.5),
        (radius * 0.48, low + radius * 0.87),
        (0, low + radius),
    )


def rod(paint: Paint, radius: float, *points: ArrayLike, end: float | None = None, sides: int = 4) -> Solid:
    """A tube through the points, which tapers to the radius `end`."""
    path = np.array(points, float)
    ways = unit(np.gradient(path, axis=0))
    across = unit(cross((0.013, 1, 0.021), ways))
    radii = np.linspace(radius, radius if end is None else end, len(path))
    rings = (
        point + ring(sides, size, 0, 0.5) @ np.array([side, cross(way, side), way])
        for point, way, side, size in zip(path, ways, across, radii, strict=True)
    )
    return painted(paint, loft(*rings))


def hoop(paint: Paint, radius: float, thickness: float, pieces: int = 12, sweep: float = 360, sides: int = 4) -> Solid:
    """It stands upright and faces -y. Part of a hoop begins at +x and rises."""
    section = ring(sides, thickness, 0, 0.5)[::-1] + np.array((radius, 0, 0))
    angles = np.radians(np.linspace(0, sweep, pieces + 1))
    return painted(
        paint, loft(*(section @ np.array([(np.cos(a), 0, np.sin(a)), (0, 1, 0), (0, 0, 0)]) for a in angles))
    )


def plate(paint: Paint, thickness: float, *outline: Flat) -> Solid:
    """It stands upright, and swells to its middle. The outline is anticlockwise, in x and z."""
    edge = np.array([(x, z, 0) for x, z in outline])
    middle = np.tile(edge.mean(axis=0), (len(edge), 1))
    bulge = np.array((0, 0, thickness / 2))
    return painted(paint, loft(middle - bulge, edge, middle + bulge)).about_x(90)


def star(paint: Paint, tips: int, outer: float, inner: float, thickness: float) -> Solid:
    radii = itertools.cycle((outer, inner))
    angles = np.linspace(0, math.tau, 2 * tips, endpoint=False)
    return plate(paint, thickness, *((-r * math.sin(a), r * math.cos(a)) for a, r in zip(angles, radii, strict=False)))


def sheet(paint: Paint, *corners: ArrayLike) -> Solid:
    """Returns a flat polygon that is seen from both sides."""
    return painted(paint, np.concatenate([cap(np.array(corners, float)), cap(np.array(corners[::-1], float))]))


def tile(paint: Paint, length: float, width: float, height: float) -> Solid:
    return painted(paint, cap(ring(4, 0.5**0.5, height, 0.5) * (length, width, 1)))


def pane(distance: float, width: float, low: float, high: float, paint: Paint = WINDOW) -> Solid:
    """A window or a door, on a wall that faces +x."""
    x, y = distance + 0.012, width / 2
    return painted(paint, cap(np.array([(x, -y, low), (x, y, low), (x, y, high), (x, -y, high)])))


Build = Callable[[], Sequence[Solid]]


class Recipe(NamedTuple):
    build: Build
    tint: int
    """Its tinted parts take this colour where nothing chooses another."""


class Models:
    """One module's recipes. As a decorator it adds a function under that function's name."""

    def __init__(self) -> None:
        self.recipes: dict[str, Recipe] = {}

    def __call__(self, tint: int = WHITE) -> Callable[[Build], Build]:
        def add(build: Build) -> Build:
            self.recipes[build.__name__] = Recipe(build, tint)
            return build

        return add


Parts = list[Solid]
