"""The finds that fall in one area only."""

import math

from arcade.games.planet.view.models.finds.parts import BRASS, ICE, ORANGE, PINK, TEAL, coil, eyes, gem
from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
    DARK,
    GOLD,
    RED,
    SLATE,
    WHITE,
    Build,
    ball,
    coin,
    cube,
    glow,
    hoop,
    join,
    lathe,
    lump,
    plate,
    rod,
    star,
)

RECIPES: dict[str, Build] = {
    "ice_shard": lambda: [gem(glow(ICE)).about_y(20), gem(WHITE).scaled(0.5).about_y(-35).at(-0.3, 0, -0.15)],
    "snow_star": lambda: [star(glow(0xF2FAFF), 6, 0.66, 0.14, 0.14), hoop(ICE, 0.36, 0.04, 6)],
    "snowman": lambda: [
        ball(WHITE, 0.42, 1).at(z=-0.3),
        ball(WHITE, 0.3, 1).at(z=0.28),
        eyes(0.1, -0.27, 0.36, 0.04),
        lathe(ORANGE, 4, (0.06, 0.25), (0, 0.55)).about_x(90).at(z=0.26),
        hoop(RED, 0.24, 0.07, 8).about_x(90).at(z=0.06),
        lathe(SLATE, 7, (0, 0.5), (0.32, 0.5), (0.18, 0.54), (0.18, 0.8), (0, 0.8)),
    ],
    "magma_core": lambda: [ball(glow(0xFF7424), 0.45, 1), lump(0x4A3438, 0.42, 0.25)],
    "fire_opal": lambda: [
        lathe(glow(0xFF4A5A), 7, (0, -0.5), (0.56, 0.1)),
        lathe(glow(0xFF9A4A), 7, (0.56, 0.1), (0.34, 0.36), (0, 0.36)),
    ],
    "phoenix": lambda: [
        plate(
            glow(ORANGE),
            0.1,
            (0.05, -0.1),
            (0.45, -0.02),
            (0.42, 0.12),
            (0.72, 0.26),
            (0.62, 0.34),
            (0.85, 0.68),
            (0.1, 0.25),
        ).paired(),
        ball(glow(RED), 0.19).scaled(1, 1, 1.7),
        ball(glow(GOLD), 0.13).at(z=0.4),
        plate(glow(GOLD), 0.08, (0, -0.2), (-0.3, -0.7), (-0.08, -0.56), (0, -0.85), (0.08, -0.56), (0.3, -0.7)),
    ],
    "pearl": lambda: [
        lathe(PINK, 9, (0, -0.3), (0.58, -0.12), (0, -0.2)),
        lathe(PINK, 9, (0, -0.1), (0.55, 0), (0, -0.02)).about_x(75).at(0, 0.45, 0.35),
        ball(glow(0xFFF5F8), 0.26, 1),
    ],
    "starfish": lambda: [
        star(0xFF8F5C, 5, 0.62, 0.26, 0.36),
        ball(CREAM, 0.05).at(0, 0.28, 0.09).around(5).about_x(90),
    ],
    "conch": lambda: [coil(0xFFC8A8, 0.3, 2, 0.36, 0.7).about_z(50), ball(glow(PINK), 0.24).at(0.36, 0.7).about_z(50)],
    "prism": lambda: [
        coin(glow(0x6BFFD9), 3, 0.45, 0.4).about_y(30),
        *(
            rod(glow(paint), 0.03, (0.1, 0, 0), (0.8, 0, z), end=0.06)
            for paint, z in ((RED, 0.15), (GOLD, 0.03), (BLUE, -0.09))
        ),
        rod(glow(WHITE), 0.03, (-0.7, 0, -0.2), (0, 0, 0)),
    ],
    "void_heart": lambda: [
        plate(
            glow(0xC77DFF),
            0.5,
            (0, -0.58),
            (0.56, 0.05),
            (0.52, 0.38),
            (0.26, 0.5),
            (0, 0.28),
            (-0.26, 0.5),
            (-0.52, 0.38),
            (-0.56, 0.05),
        )
    ],
    "tesseract": lambda: [
        cube(glow(0xFF5CE1), 0.36, 0.36, 0.36),
        cube(glow(0x6FF5FF), 0.06, 0.06, 0.86).at(0.4, 0.4).around(4),
        *(cube(glow(0x6FF5FF), 0.06, 0.86, 0.06).at(0.4, 0, z).around(4) for z in (-0.4, 0.4)),
    ],
    "amphora": lambda: [
        lathe(0xC8642E, 8, (0, -0.65), (0.14, -0.62), (0.38, 0), (0.3, 0.25), (0.12, 0.36), (0.2, 0.6), (0, 0.5)),
        lathe(DARK, 8, (0.33, -0.16), (0.39, 0)),
        hoop(0xC8642E, 0.16, 0.04, 8).at(0.27, 0, 0.34).paired(),
    ],
    "scarab": lambda: [
        ball(TEAL, 0.36, 1).scaled(1, 0.6, 1.25),
        ball(GOLD, 0.19).at(z=0.46),
        cube(GOLD, 0.04, 0.44, 0.7),
        *(rod(GOLD, 0.035, (0.25, 0, z), (0.55, 0, z * 1.4), (0.6, 0, z * 2.4)).paired() for z in (-0.25, 0.02, 0.25)),
    ],
    "sun_disc": lambda: [star(GOLD, 12, 0.68, 0.46, 0.1), coin(glow(ORANGE), 12, 0.38, 0.14), coin(TEAL, 6, 0.15, 0.2)],
    "kite": lambda: [
        plate(RED, 0.1, (0, -0.35), (0.4, 0.3), (0, 0.65)),
        plate(GOLD, 0.1, (0, -0.35), (0, 0.65), (-0.4, 0.3)),
        rod(WHITE, 0.025, (0, 0, -0.35), (0.16, 0, -0.55), (0, 0, -0.7), (0.25, 0, -0.85)),
        star(BLUE, 2, 0.14, 0.05, 0.05).at(0.16, 0, -0.55),
    ],
    "thunderbolt": lambda: [
        plate(
            glow(0xFFE93D),
            0.26,
            (-0.25, -0.75),
            (0.42, 0.14),
            (0.08, 0.14),
            (0.25, 0.75),
            (-0.42, -0.14),
            (-0.08, -0.14),
        )
    ],
    "whirlwind": lambda: [
        hoop(WHITE if n % 2 else ICE, 0.08 + 0.1 * n, 0.09, 8).about_x(90).at(0.1 * math.sin(n * 1.4), 0, 0.2 * n)
        for n in range(6)
    ],
    "spore": lambda: [
        ball(glow(0x8CF05C), 0.32, 1),
        *(
            join(rod(TEAL, 0.03, (0.2, 0, 0), (0.55, 0, 0)), ball(glow(GOLD), 0.07).at(0.56))
            .about_y(angle)
            .around(4)
            .about_z(angle)
            for angle in (-45, 0, 45)
        ),
    ],
    "moth": lambda: [
        plate(glow(0xB8F5D0), 0.06, (0, 0), (0.6, 0.05), (0.75, 0.55), (0.25, 0.42)).paired(),
        plate(TEAL, 0.06, (0, 0), (0.28, -0.7), (0.48, -0.2)).paired(),
        ball(CREAM, 0.11).scaled(1, 1, 3),
        coin(GOLD, 6, 0.09, 0.08).at(0.45, 0, 0.26).paired(),
    ],
    "wisp_lantern": lambda: [
        lathe(glow(0x7FFFD0), 6, (0.24, -0.4), (0.32, 0.2)),
        lathe(BRASS, 6, (0, -0.55), (0.32, -0.55), (0.24, -0.4)),
        lathe(BRASS, 6, (0.3, 0.18), (0.42, 0.2), (0, 0.48)),
        hoop(BRASS, 0.14, 0.035, 8).at(z=0.58),
    ],
}
