"""The finds that fall in every area, but only after many others."""

from arcade.games.planet.view.models.finds.parts import BRASS, ICE, ORANGE, PINK, TEAL, VIOLET, coil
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
    drum,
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
    "anchor": lambda: [
        cube(0x7F93B0, 0.12, 0.12, 1),
        cube(TIMBER, 0.55, 0.14, 0.1).at(z=0.32),
        hoop(0x7F93B0, 0.13, 0.05, 8).at(z=0.6),
        hoop(0x7F93B0, 0.45, 0.08, 6, 180).about_y(180).at(z=-0.08),
        lathe(STEEL, 4, (0.16, -0.12), (0, 0.14)).at(0.45).paired(),
    ],
    "spyglass": lambda: [
        join(
            lathe(BRASS, 7, (0, -0.7), (0.1, -0.7), (0.1, -0.3), (0.15, -0.3), (0.15, 0)),
            lathe(0x8A3A2C, 7, (0.1, 0), (0.2, 0), (0.22, 0.55)),
            lathe(BRASS, 7, (0.25, 0.55), (0.25, 0.68)),
            disc(glow(ICE), 7, 0.25, 0.68),
        ).about_y(55)
    ],
    "key": lambda: [
        join(
            hoop(GOLD, 0.22, 0.08, 8).at(z=0.42),
            cube(GOLD, 0.11, 0.11, 0.9).at(z=-0.24),
            *(cube(GOLD, 0.24, 0.09, 0.1).at(0.14, 0, z) for z in (-0.62, -0.42)),
            ball(glow(RED), 0.11).at(z=0.42),
        ).about_y(30)
    ],
    "chest": lambda: [
        cube(TIMBER, 0.9, 0.6, 0.4),
        coin(0xA06A3C, 8, 0.31, 0.88).about_z(90).at(z=0.2),
        coin(GOLD, 8, 0.33, 0.1).about_z(90).at(0.3, 0, 0.2).paired(),
        cube(GOLD, 0.16, 0.66, 0.2).at(z=0.12),
    ],
    "trumpet": lambda: [
        lathe(GOLD, 8, (0.05, -0.7), (0.05, 0.2), (0.12, 0.48), (0.32, 0.7), (0, 0.5)).about_y(90),
        hoop(BRASS, 0.16, 0.04, 8).scaled(2, 1, 1).at(-0.1, 0, -0.16),
        *(cube(WHITE, 0.06, 0.06, 0.34).at(x, 0, 0.04) for x in (-0.24, -0.11, 0.02)),
    ],
    "tuning_fork": lambda: [
        join(
            hoop(STEEL, 0.17, 0.06, 5, 180).about_y(180),
            cube(STEEL, 0.09, 0.09, 0.7).at(0.17, 0, 0.35).paired(),
            cube(STEEL, 0.09, 0.09, 0.45).at(z=-0.4),
            ball(BLUE, 0.11).at(z=-0.64),
        ).about_y(-25)
    ],
    "lute": lambda: [
        join(
            ball(0xD9904A, 0.4, 1).scaled(0.9, 0.4, 1.15),
            coin(DARK, 7, 0.11, 0.32).at(z=0.06),
            cube(TIMBER, 0.12, 0.08, 0.6).at(z=0.68),
            cube(CREAM, 0.2, 0.1, 0.2).at(z=1.02),
        ).about_y(35)
    ],
    "harp": lambda: [
        rod(GOLD, 0.07, (-0.4, 0, 0.65), (-0.3, 0, -0.6)),
        rod(BRASS, 0.12, (-0.3, 0, -0.6), (0.48, 0, 0.35), end=0.06),
        rod(GOLD, 0.07, (-0.42, 0, 0.62), (-0.1, 0, 0.58), (0.2, 0, 0.34), (0.5, 0, 0.38)),
        *(rod(WHITE, 0.015, (x, 0, x * 1.2 - 0.24), (x, 0, 0.5 - x * 0.55)) for x in (-0.2, -0.05, 0.1, 0.25)),
    ],
    "potion": lambda: [
        lathe(glow(0x5CF08C), 8, (0, -0.55), (0.34, -0.5), (0.46, -0.2), (0.38, 0.02)),
        lathe(0xD8F4FF, 8, (0.38, 0.02), (0.13, 0.22), (0.14, 0.5)),
        drum(TIMBER, 6, 0.13, 0.48, 0.66),
    ],
    "spellbook": lambda: [
        cube(CREAM, 0.66, 0.2, 0.86).at(0.02),
        cube(0x6A3AB8, 0.76, 0.05, 0.96).at(y=0.12).paired(1),
        cube(0x4A2A8E, 0.08, 0.29, 0.96).at(-0.36),
        star(glow(GOLD), 5, 0.24, 0.1, 0.08).at(y=-0.15),
    ],
    "wizard_hat": lambda: [
        lathe(0x3F4FC8, 9, (0, -0.4), (0.66, -0.42), (0.32, -0.3)),
        lathe(GOLD, 7, (0.35, -0.32), (0.31, -0.16)),
        rod(0x3F4FC8, 0.31, (0, 0, -0.2), (0, 0, 0.2), (0.12, 0, 0.52), (0.42, 0, 0.6), end=0, sides=7),
    ],
    "crystal_ball": lambda: [
        ball(glow(0xC8A8FF), 0.44, 1).at(z=0.15),
        lathe(BRASS, 6, (0, -0.55), (0.42, -0.55), (0.18, -0.34), (0.36, -0.14)),
        star(glow(WHITE), 4, 0.16, 0.05, 0.04).at(-0.16, -0.42, 0.3),
    ],
    "jellyfish": lambda: [
        dome(glow(PINK), 8, 0.48),
        lathe(VIOLET, 8, (0, 0.05), (0.48, 0)),
        rod(glow(0xFFD0EC), 0.05, (0.26, 0, 0), (0.34, 0, -0.25), (0.2, 0, -0.5), (0.32, 0, -0.75), end=0.01).around(6),
    ],
    "manta": lambda: [
        plate(
            0x3F66B8,
            0.26,
            (0, -0.35),
            (0.3, -0.12),
            (0.8, -0.05),
            (0.22, 0.4),
            (-0.22, 0.4),
            (-0.8, -0.05),
            (-0.3, -0.12),
        ),
        rod(0x3F66B8, 0.05, (0, 0, -0.3), (0.1, 0, -0.85), end=0),
        ball(glow(GOLD), 0.07).at(0.16, -0.04, 0.36).paired(),
    ],
    "turtle": lambda: [
        dome(0x3F9BE8, 7, 0.48),
        lathe(CREAM, 7, (0, -0.14), (0.52, 0)),
        ball(GREEN, 0.17).at(0.62, 0, 0.06),
        ball(GREEN, 0.2).scaled(1.3, 0.7, 0.35).at(0.52).about_z(45).around(4),
        dome(0x93DB3A, 5, 0.26, 0.3),
        lathe(0x12854A, 4, (0.1, 0.5), (0, 0.8)),
    ],
    "star_whale": lambda: [
        ball(0x4F5FE0, 0.36, 1).scaled(1.7, 1, 1),
        ball(ICE, 0.3, 1).scaled(1.7, 1, 0.8).at(0.05, 0, -0.14),
        rod(0x4F5FE0, 0.24, (-0.4, 0, 0), (-0.75, 0, 0.12), (-0.9, 0, 0.36), end=0.05),
        plate(0x4F5FE0, 0.1, (-0.9, 0.3), (-0.62, 0.58), (-0.9, 0.46), (-1.18, 0.54)),
        star(glow(GOLD), 5, 0.18, 0.08, 0.1).at(0.25, 0, 0.56),
        ball(WHITE, 0.05).at(0.36, 0.27, 0.06).paired(1),
    ],
    "bottle": lambda: [
        join(
            lathe(0x3FB88A, 7, (0, -0.6), (0.25, -0.6), (0.25, 0.15), (0.1, 0.35), (0.1, 0.6)),
            drum(TIMBER, 6, 0.09, 0.6, 0.72),
            lathe(CREAM, 7, (0.26, -0.38), (0.26, -0.02)),
        ).about_y(40)
    ],
    "robot": lambda: [
        cube(STEEL, 0.6, 0.45, 0.42).at(z=0.3),
        cube(TEAL, 0.46, 0.36, 0.45).at(z=-0.17),
        ball(glow(GOLD), 0.09).at(0.14, -0.22, 0.32).paired(),
        cube(SLATE, 0.13, 0.15, 0.25).at(0.13, 0, -0.52).paired(),
        rod(SLATE, 0.06, (0.2, 0, -0.05), (0.48, 0, -0.25)).paired(),
        ball(RED, 0.08).at(z=0.6),
    ],
    "saucer": lambda: [
        lathe(STEEL, 10, (0, -0.2), (0.3, -0.18), (0.7, 0), (0.3, 0.14)),
        dome(glow(0x5CF08C), 8, 0.3, 0.12),
        ball(glow(GOLD), 0.06).at(0.54, 0, 0.06).around(6),
    ],
    "monolith": lambda: [
        cube(0x343A54, 0.55, 0.16, 1.2),
        *(cube(glow(0x6FF5FF), width, 0.18, 0.05).at(z=z) for width, z in ((0.3, 0.35), (0.14, 0.2), (0.36, 0.05))),
    ],
    "quill": lambda: [
        lathe(BLUE, 6, (0, -0.6), (0.3, -0.6), (0.32, -0.3), (0.13, -0.2), (0.15, -0.08), (0, -0.08)),
        rod(CREAM, 0.025, (0, 0, -0.1), (0.12, 0, 0.2)),
        plate(PINK, 0.08, (0.08, 0.1), (0.34, 0.3), (0.5, 0.85), (0.14, 0.55)),
    ],
    "compass": lambda: [
        coin(TIMBER, 8, 0.55, 0.16),
        coin(CREAM, 8, 0.46, 0.2),
        star(BLUE, 4, 0.42, 0.1, 0.3),
        plate(RED, 0.4, (-0.09, 0), (0.09, 0), (0, 0.44)).about_y(35),
    ],
    "pocket_watch": lambda: [
        coin(GOLD, 12, 0.46, 0.16),
        coin(WHITE, 12, 0.38, 0.2),
        cube(DARK, 0.05, 0.24, 0.32).at(z=0.14),
        cube(DARK, 0.24, 0.24, 0.05).at(0.1),
        hoop(GOLD, 0.13, 0.04, 8).at(z=0.58),
    ],
    "armillary": lambda: [
        ball(glow(ORANGE), 0.15),
        hoop(BRASS, 0.46, 0.04),
        hoop(BRASS, 0.4, 0.035).about_z(70),
        hoop(TEAL, 0.34, 0.04).about_x(70),
        lathe(TIMBER, 6, (0, -0.75), (0.28, -0.75), (0.06, -0.6), (0.06, -0.45)),
    ],
    "pulsar": lambda: [
        join(
            ball(glow(WHITE), 0.24, 1),
            lathe(glow(0x6FC8FF), 6, (0.02, 0.2), (0.17, 0.8), (0, 0.75)),
            lathe(glow(0x6FC8FF), 6, (0, -0.75), (0.17, -0.8), (0.02, -0.2)),
            hoop(glow(VIOLET), 0.42, 0.04).about_x(90),
        ).about_y(30)
    ],
    "tiny_galaxy": lambda: [
        ball(glow(0xFFF0C0), 0.16, 1),
        coil(glow(0x9FB8FF), 0.08, 1, 0.65, 0),
        coil(glow(PINK), 0.08, 1, 0.65, 0).about_y(180),
    ],
    "black_hole": lambda: [
        ball(0x0A0A14, 0.3, 1),
        hoop(glow(0xFFE9B8), 0.34, 0.04),
        join(hoop(glow(GOLD), 0.46, 0.08), hoop(glow(0xFF5A2A), 0.6, 0.08)).scaled(1, 0.3, 1).about_x(80).about_y(20),
    ],
    "cosmic_egg": lambda: [
        lathe(0x5A3AC8, 9, (0, -0.6), (0.3, -0.5), (0.46, -0.15), (0.4, 0.25), (0.2, 0.56), (0, 0.64)),
        hoop(glow(GOLD), 0.46, 0.04, 9).about_x(90).at(z=-0.12),
        star(glow(WHITE), 4, 0.14, 0.05, 0.06).at(0, -0.42, 0.16).around(4),
    ],
    "gold_meteor": lambda: [lump(0xFFC53A, 0.5, 0.22), lump(glow(0xFFF0A8), 0.18, 0.2, 0).at(0.3, -0.3, 0.2)],
    "lost_probe": lambda: [
        join(
            lathe(WHITE, 8, (0, 0.1), (0.5, 0.36), (0, 0.2)),
            cube(GOLD, 0.34, 0.34, 0.3),
            rod(RED, 0.03, (0, 0, 0.2), (0, 0, 0.65)),
            rod(STEEL, 0.03, (0, 0, 0), (0.7, 0, -0.35)).around(3),
        ).about_x(40)
    ],
    "moonlet": lambda: [
        ball(0xF2C890, 0.36, 1),
        join(hoop(ICE, 0.52, 0.07), hoop(PINK, 0.64, 0.06)).scaled(1, 0.3, 1).about_x(85).about_y(20),
    ],
}
