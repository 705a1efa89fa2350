"""What orbits a planet."""

import numpy as np

from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
    GOLD,
    RED,
    SHINE,
    TINT,
    WHITE,
    Finish,
    Models,
    Parts,
    ball,
    cube,
    dome,
    drum,
    glow,
    hoop,
    join,
    lathe,
    lump,
    painted,
    rod,
    sheet,
)
from arcade.gfx.meshes import icosphere, unit

MODELS = Models()
CONTRAIL_BEND = 1.25


@MODELS()
def cloud() -> Parts:
    puffs = ((0.5, 0, 0, 0.05), (0.36, 0.58, 0.08, 0), (0.33, -0.56, -0.06, 0))
    return [ball(TINT, radius).scaled(1, 1, 0.62).at(x, y, z) for radius, x, y, z in puffs]


@MODELS()
def satellite() -> Parts:
    return [
        cube(GOLD, 0.42, 0.34, 0.34),
        lathe(WHITE, 5, (0, 0.15), (0.26, 0.36), (0, 0.26)),
        cube(BLUE, 0.44, 0.8, 0.04).at(y=0.66).paired(1),
    ]


@MODELS(0xFFB84A)
def sky_lantern() -> Parts:
    return [
        lathe(glow(0xFFF6C0), 4, (0, 0), (0.3, 0), (0.4, 0.3)),
        lathe(SHINE, 4, (0.4, 0.3), (0.48, 0.75), (0, 0.95)),
    ]


@MODELS(0x8FD8FF)
def orbit_line() -> Parts:
    return [hoop(SHINE, 1, 0.007, 36, sides=3).about_x(90)]


@MODELS()
def contrail() -> Parts:
    """It curves back round the planet, whose centre is `CONTRAIL_BEND` below it."""
    path = [(-np.sin(turn), 0, np.cos(turn) - 1) for turn in np.linspace(0.09, 0.95, 7)]
    return [rod(glow(WHITE), 0.016, *np.array(path) * CONTRAIL_BEND, end=0.003, sides=3)]


@MODELS(0x7FD048)
def sky_island() -> Parts:
    rock = lathe(0x8A6A58, 6, (0, -0.7), (0.35, -0.35), (0.62, -0.08)), drum(TINT, 6, 0.66, -0.08, 0.04)
    temple = drum(WHITE, 6, 0.17, 0, 0.3).at(0.2, 0.1), dome(GOLD, 6, 0.2, 0.3).at(0.2, 0.1)
    trees = (
        lathe(0x12854A, 4, (0.16, 0.04), (0, 0.55)).at(x, y) for x, y in ((-0.3, 0.2), (-0.2, -0.25), (0.15, -0.36))
    )
    return [
        *rock,
        *temple,
        *trees,
        rod(glow(0x9FE6FF), 0.08, (0.3, 0.4, 0.04), (0.44, 0.56, 0), (0.46, 0.58, -0.7), end=0.01),
    ]


@MODELS(0xD9DCE8)
def moon() -> Parts:
    """Its craters are sunk into the sphere, and their floors are darker."""
    sphere = icosphere(2)
    craters = unit(np.sin(np.arange(1, 10)[:, None] * (2.1, 3.7, 5.9)))
    depth = ((sphere @ craters.T).max(axis=2) - 0.94).clip(0) / 0.06
    triangles, floor = sphere * 0.5 * (1 - 0.11 * depth)[..., None], depth.mean(axis=1) > 0.16
    return [painted(TINT, triangles[~floor]), painted((0x9C9CB0, Finish.TINTED), triangles[floor])]


@MODELS(0xFFC526)
def crown() -> Parts:
    band = lathe(SHINE, 12, (0.42, 0), (0.5, 0), (0.53, 0.27), (0.42, 0))
    point = join(sheet(SHINE, (0.5, -0.2, 0.25), (0.5, 0.2, 0.25), (0.62, 0, 0.58)), ball(CREAM, 0.07).at(0.63, 0, 0.6))
    return [
        band,
        point.around(6),
        ball(RED, 0.075).at(0.52, 0, 0.15).around(3),
        ball(BLUE, 0.075).at(-0.52, 0, 0.15).around(3),
    ]


@MODELS()
def comet_head() -> Parts:
    return [lump(glow(0xD8F6FF), 0.5, 0.1)]
