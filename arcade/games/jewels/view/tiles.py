"""The meshes of all that can lie in a cell: gems, their high-contrast stand-ins, and the Journey's obstacles.

Each is one cell wide, with z toward the eye.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from arcade.core.colour import Colour, rgb, tinted
from arcade.games.jewels.rules.cells import BOMB, CRACKED_ROCK, GEMS, IVY, ROCK
from arcade.games.jewels.view.cuts import TINTS, cuts, squircle
from arcade.gfx.batches import Records
from arcade.gfx.meshes import Floats, cap, faceted, icosphere, loft, ring, unit

CAGE = "#"
KINDS = GEMS + ROCK + CRACKED_ROCK + IVY + BOMB + CAGE
"""The sheet has a row for each of these. A caged gem is a gem with the cage drawn over it."""
CONTRAST_TINTS = (rgb(0xFF5340), rgb(0x4DB8FF), rgb(0x2BF08C), rgb(0xF4A6FF), rgb(0xFFF13D))
STONE, LEAF, IRON, SILVER = rgb(0xA9A49C), rgb(0x4FA82C), rgb(0x30323F), rgb(0xA9B6C8)
OBSTACLE_TINTS = (STONE, STONE, LEAF, rgb(0xFF8A1E), SILVER)
_SOIL, _BRASS = rgb(0x26170B), rgb(0xE9AE3C)


class Part(NamedTuple):
    mesh: Records
    shader: str
    uniforms: dict[str, Any]


Tile = tuple[Part, ...]


def _painted(triangles: Floats, colour: Colour | Floats, gloss: float = 0.0) -> Part:
    return Part(faceted(triangles, colour), "jewels/painted", {"gloss": gloss})


@cache
def gem_tiles() -> tuple[Tile, ...]:
    return tuple(
        (
            Part(cut.crown, "jewels/stone", {"tint": tint[:3], "planes": cut.planes}),
            Part(cut.setting, "jewels/gold", {}),
        )
        for cut, tint in zip(cuts(), TINTS, strict=True)
    )


@cache
def contrast_tiles() -> tuple[Tile, ...]:
    """Each is a bright, plain tile with a black sign, so that it can be told by shape alone."""
    star = np.stack([ring(5, 0.33, 0, 0.25), ring(5, 0.14, 0, 0.75)], axis=1).reshape(-1, 3)
    signs = ring(24, 0.24, 0), ring(4, 0.3, 0, 0.5), ring(3, 0.31, 0, 0.75) - (0, 0.06, 0), ring(4, 0.3, 0), star
    tiles = []
    for sign, tint in zip(signs, CONTRAST_TINTS, strict=True):
        raised = sign + np.array([0, 0, 0.1])
        fan = loft(raised, np.broadcast_to(raised.mean(axis=0), raised.shape))
        tiles.append((_painted(_plate(0.46, 0.04), tint), _painted(fan, rgb(0x000000))))
    return tuple(tiles)


@cache
def obstacle_tiles() -> tuple[Tile, ...]:
    return _rock(), _cracked_rock(), _ivy(), _bomb(), _cage()


def _plate(half: float, height: float) -> Floats:
    edge = squircle(ring(32, 1, 0), half, 10)
    top = edge * 0.92 + np.array([0, 0, height])
    return np.concatenate([loft(edge, top), cap(top)])


def _boulder(outline: Floats, seed: int, colour: Colour) -> Part:
    """Raise an outline into a lump with uneven facets."""
    rng, middle = np.random.default_rng(seed), outline.mean(axis=0)
    rings = [outline]
    for share, height in ((0.84, 0.13), (0.5, 0.22)):
        between = (rings[-1] + np.roll(rings[-1], -1, axis=0)) / 2 - middle
        reach = np.linalg.norm((outline - middle)[:, :2], axis=1, keepdims=True) * share
        rings.append(middle + unit(between * (1, 1, 0)) * reach + rng.normal((0, 0, height), 0.018, outline.shape))
    triangles = loft(*rings, np.broadcast_to(middle + np.array([0, 0, 0.25]), outline.shape))
    shades = rng.uniform(0.84, 1.08, (len(triangles), 1))
    return _painted(triangles, np.column_stack([shades * colour[:3], np.ones(len(shades))]), gloss=0.08)


def _rock() -> Tile:
    return (_boulder(squircle(ring(12, 1, 0, 0.5), 0.48, 5), 1, STONE),)


def _cracked_rock() -> Tile:
    """Three chunks have come apart. They are also browner than whole rock, which tells them apart at any size."""
    chunks = (
        [(-0.04, 0.07), (0.03, 0.27), (-0.07, 0.47), (-0.36, 0.46), (-0.47, 0.33), (-0.47, -0.13), (-0.27, -0.06)],
        [(0.07, 0.04), (0.27, -0.12), (0.47, -0.15), (0.47, 0.35), (0.35, 0.47), (0.05, 0.47), (0.14, 0.27)],
        [(0.0, -0.04), (-0.22, -0.17), (-0.46, -0.24), (-0.36, -0.47), (0.34, -0.47), (0.46, -0.26), (0.22, -0.22)],
    )
    colour = tinted(STONE, rgb(0xB08A5C), 0.6)
    lumps = (_boulder(np.pad(chunk, ((0, 0), (0, 1))), seed, colour) for seed, chunk in enumerate(chunks))
    return _painted(_plate(0.43, 0.004), rgb(0x0C0805)), *lumps


def _leaf(x: float, y: float, degrees: float, size: float, height: float, lightness: float) -> Part:
    """An ivy leaf has five lobes, and is folded along the vein to each."""
    half = [(0.0, 1.0), (-0.4, 0.52), (-0.8, 0.36), (-0.66, -0.04), (-0.7, -0.46), (-0.24, -0.52)]
    points = np.array([complex(*point) for point in (*half, (0, -0.34), *((-a, b) for a, b in half[:0:-1]))])
    points = points * size * np.exp(1j * np.radians(degrees)) + complex(x, y)
    heights = [height + 0.02 if n % 2 == 0 else height for n in range(len(points))]
    outline = np.column_stack([points.real, points.imag, heights])
    middle = np.array([x, y, height + 0.045])
    inner = middle + (outline - middle) * 0.9
    rim, blade = loft(outline, inner), loft(inner, np.broadcast_to(middle, outline.shape))
    green = tinted(rgb(0x1B6A22), LEAF, lightness)
    colours = np.repeat([tinted(green, rgb(0xE4F5A0), 0.55), green], [len(rim), len(blade)], axis=0)
    return _painted(np.concatenate([rim, blade]), colours, gloss=0.25)


def _ivy() -> Tile:
    leaves = (
        (-0.21, -0.2, 130, 0.3, 0.03, 0.1),
        (0.22, -0.19, -125, 0.29, 0.05, 0.35),
        (0.22, 0.2, -45, 0.28, 0.08, 0.2),
        (-0.22, 0.2, 40, 0.28, 0.11, 0.55),
        (0.0, -0.03, 8, 0.36, 0.2, 1.0),
    )
    return _painted(_plate(0.45, 0.01), _SOIL), *(_leaf(*leaf) for leaf in leaves)


def _rod(start: tuple[float, float], end: tuple[float, float], radius: float, height: float) -> Floats:
    along = np.array([end[0] - start[0], end[1] - start[1], 0])
    up = np.array([0.0, 0.0, 1.0])
    section = ring(8, radius, 0)[:, :2] @ np.array([np.cross(up, unit(along)), up]) + (*start, height)
    return np.concatenate([loft(section, section + along), cap(section + along)])


def _bomb() -> Tile:
    star = np.stack([ring(7, 0.15, 0.42), ring(7, 0.065, 0.42, 0.5)], axis=1).reshape(-1, 3) + np.array([0.31, 0.31, 0])
    spark = loft(star, np.broadcast_to((0.31, 0.31, 0.45), star.shape))
    return (
        _painted(_plate(0.48, 0.03), rgb(0xD9480C), gloss=0.2),
        _painted(icosphere(3) * 0.35 + np.array([-0.05, -0.05, 0.04]), IRON, gloss=0.9),
        _painted(_rod((0.12, 0.12), (0.25, 0.25), 0.085, 0.22), _BRASS, gloss=0.8),
        _painted(spark, rgb(0xFFF6A8)),
    )


def _cage() -> Tile:
    places = (-0.44, -0.15, 0.15, 0.44)
    bars = [_rod((x, -0.45), (x, 0.45), 0.03, 0.3) for x in places]
    rails = [_rod((-0.485, y), (0.485, y), 0.05, 0.33) for y in (-0.43, 0.43)]
    shadows = [_rod((x + 0.014, -0.45), (x + 0.014, 0.45), 0.048, 0.2) for x in places]
    return _painted(np.concatenate(shadows), rgb(0x08080C)), _painted(np.concatenate(bars + rails), SILVER, gloss=0.6)
