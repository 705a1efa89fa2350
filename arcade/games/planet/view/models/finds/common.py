"""The finds of the first days, which fall in every area."""

import math

from arcade.games.planet.view.models.finds.parts import BRASS, ICE, ORANGE, PINK, VIOLET, eyes, gem
from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
    DARK,
    GOLD,
    GREEN,
    RED,
    SLATE,
    STEEL,
    TIMBER,
    WHITE,
    Build,
    ball,
    coin,
    cube,
    disc,
    dome,
    glow,
    hoop,
    join,
    lathe,
    lump,
    plate,
    rod,
    sheet,
    star,
)

RECIPES: dict[str, Build] = {
    "asteroid": lambda: [lump(0xB8A898, 0.5, 0.2)],
    "comet": lambda: [lump(glow(ICE), 0.36, 0.08), lathe(glow(0x5FB8FF), 6, (0.3, 0.1), (0, 1.2)).about_y(50)],
    "iron_nugget": lambda: [
        cube(0x8894A8, 0.6, 0.6, 0.6).about_x(20),
        cube(STEEL, 0.45, 0.45, 0.45).about_z(35).at(0.3, -0.15, 0.25),
        cube(0xB0683C, 0.3, 0.3, 0.3).about_y(30).at(-0.35, -0.2, -0.2),
    ],
    "geode": lambda: [
        join(
            lathe(0x8F8478, 7, (0, -0.5), (0.4, -0.35), (0.55, 0), (0.42, 0.02)),
            disc(0x4A2A8E, 7, 0.44),
            gem(glow(VIOLET)).scaled(0.36).at(0.2, 0, 0.05).around(4),
        ).about_x(50)
    ],
    "wrench": lambda: [
        join(
            cube(STEEL, 0.18, 0.1, 0.9),
            cube(RED, 0.23, 0.15, 0.5).at(z=-0.25),
            hoop(STEEL, 0.19, 0.1, 6, 260).about_y(-140).at(z=0.6),
        ).about_y(35)
    ],
    "teapot": lambda: [
        ball(0x5FA8E8, 0.45, 1).scaled(1, 1, 0.8),
        dome(WHITE, 6, 0.22, 0.28),
        hoop(WHITE, 0.22, 0.05, 8).at(-0.48),
        rod(0x5FA8E8, 0.12, (0.35, 0, -0.1), (0.58, 0, 0.05), (0.7, 0, 0.3), end=0.05),
    ],
    "helmet": lambda: [
        ball(WHITE, 0.5, 1),
        ball(GOLD, 0.38, 1).scaled(1, 0.8, 0.8).at(0, -0.26, 0.04),
        hoop(SLATE, 0.36, 0.09, 8).about_x(90).at(z=-0.42),
    ],
    "rubber_duck": lambda: [
        ball(0xFFDC3C, 0.42, 1).scaled(1.3, 1, 0.8),
        ball(0xFFDC3C, 0.27, 1).at(0.28, 0, 0.48),
        cube(ORANGE, 0.24, 0.22, 0.08).at(0.58, 0, 0.44),
        ball(DARK, 0.05).at(0.38, 0.22, 0.56).paired(1),
    ],
    "fuel_tank": lambda: [
        join(
            lathe(ORANGE, 8, (0, -0.6), (0.3, -0.45), (0.3, 0.45), (0, 0.7)),
            lathe(WHITE, 8, (0.32, -0.1), (0.32, 0.15)),
            lathe(SLATE, 6, (0, -0.6), (0.22, -0.85), (0.08, -0.5)),
        ).about_y(40)
    ],
    "capsule": lambda: [
        lathe(0x8A4A2C, 8, (0, -0.42), (0.56, -0.3)),
        lathe(STEEL, 8, (0.56, -0.3), (0.18, 0.35), (0.18, 0.5), (0, 0.5)),
        ball(glow(0x5FB8FF), 0.11).at(y=-0.33).around(4),
    ],
    "rover": lambda: [
        cube(WHITE, 0.8, 0.45, 0.22),
        *(coin(DARK, 6, 0.15, 0.12).at(x, 0.3, -0.17).paired(1) for x in (-0.34, 0, 0.34)),
        cube(BLUE, 0.5, 0.7, 0.03).at(-0.15, 0, 0.16),
        rod(STEEL, 0.04, (0.3, 0, 0), (0.3, 0, 0.5)),
        cube(GOLD, 0.16, 0.26, 0.14).at(0.32, 0, 0.52),
    ],
    "golden_record": lambda: [
        coin(GOLD, 14, 0.6, 0.04),
        hoop(BRASS, 0.43, 0.04, 14),
        coin(RED, 10, 0.2, 0.07),
        coin(DARK, 6, 0.05, 0.09),
    ],
    "star_seed": lambda: [
        lathe(0xB57848, 6, (0, -0.55), (0.34, -0.25), (0, 0.25)),
        rod(GREEN, 0.04, (0, 0, 0.1), (0, 0, 0.45)),
        plate(glow(0x8FE85A), 0.1, (0, 0.42), (0.3, 0.38), (0.48, 0.68), (0.15, 0.64)).paired(),
    ],
    "moon_melon": lambda: [
        hoop(GREEN, 0.55, 0.1, 8, 180).about_y(180),
        plate(
            0xFF5A6E,
            0.3,
            *((0.54 * math.cos(a * math.pi / 6), -0.54 * math.sin(a * math.pi / 6)) for a in range(6, -1, -1)),
        ),
        eyes(0.2, -0.1, -0.2, 0.04),
    ],
    "nebula_bloom": lambda: [
        star(glow(PINK), 6, 0.62, 0.36, 0.16),
        star(glow(VIOLET), 6, 0.42, 0.22, 0.3).about_y(30),
        ball(glow(GOLD), 0.18),
    ],
    "golden_acorn": lambda: [
        lathe(glow(GOLD), 7, (0, -0.6), (0.3, -0.35), (0.38, 0.1)),
        lathe(TIMBER, 7, (0.3, 0.05), (0.46, 0.1), (0.36, 0.36), (0.06, 0.45), (0.04, 0.65)),
    ],
    "doughnut": lambda: [
        hoop(0xD9A05C, 0.38, 0.21, 10, sides=6),
        hoop(PINK, 0.38, 0.19, 10, sides=6).at(y=-0.07),
        cube(WHITE, 0.1, 0.04, 0.04).about_z(30).at(0.38, 0, 0.25).around(7).about_x(90),
    ],
    "cheese": lambda: [
        lathe(0xFFD24A, 3, (0, -0.22), (0.6, -0.22), (0.6, 0.22), (0, 0.22)),
        ball(BRASS, 0.11).scaled(1, 1, 0.3).at(0.2, 0, 0.22).around(3),
        ball(BRASS, 0.11).at(0.23, 0.12).around(3),
    ],
    "ice_cream": lambda: [
        lathe(0xD9A05C, 6, (0, -0.8), (0.28, 0)),
        ball(PINK, 0.31, 1).at(z=0.1),
        ball(0x9FF0D0, 0.26, 1).at(z=0.46),
        ball(RED, 0.09).at(z=0.76),
    ],
    "parasol": lambda: [
        join(
            lathe(RED, 8, (0, 0.3), (0.62, 0.2), (0.42, 0.44)),
            lathe(WHITE, 8, (0.42, 0.44), (0, 0.6)),
            rod(TIMBER, 0.03, (0, 0, -0.6), (0, 0, 0.7)),
        ).about_y(25)
    ],
    "die": lambda: [
        cube(WHITE, 0.7, 0.7, 0.7),
        coin(RED, 6, 0.11, 0.72),
        coin(DARK, 6, 0.08, 0.72).at(0.17, 0, 0.17).paired().about_z(90),
        *(coin(DARK, 6, 0.08, 0.72).at(x, 0, x).about_x(90) for x in (-0.2, 0, 0.2)),
    ],
    "spinning_top": lambda: [
        join(
            lathe(BLUE, 8, (0, -0.6), (0.14, -0.35), (0.52, -0.05)),
            lathe(GOLD, 8, (0.52, -0.05), (0.52, 0.08)),
            lathe(RED, 8, (0.52, 0.08), (0.07, 0.25), (0.07, 0.6), (0, 0.62)),
        ).about_y(18)
    ],
    "paper_plane": lambda: [
        join(
            sheet(WHITE, (0.7, 0, 0), (-0.5, 0.55, 0.12), (-0.5, 0.08, 0)).paired(1),
            sheet(ICE, (0.7, 0, 0), (-0.5, 0.08, 0), (-0.5, 0, -0.25)).paired(1),
        ).about_x(35)
    ],
    "chess_king": lambda: [
        lathe(
            CREAM,
            8,
            (0, -0.7),
            (0.38, -0.7),
            (0.34, -0.52),
            (0.16, -0.4),
            (0.11, 0.1),
            (0.24, 0.14),
            (0.14, 0.2),
            (0.24, 0.46),
            (0, 0.5),
        ),
        cube(GOLD, 0.08, 0.08, 0.32).at(z=0.64),
        cube(GOLD, 0.26, 0.08, 0.08).at(z=0.67),
    ],
}
