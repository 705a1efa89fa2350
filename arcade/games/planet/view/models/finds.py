"""The kinds of space object. Each faces -y, and is scaled to one size afterwards."""

import math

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
    Models,
    Paint,
    Recipe,
    Solid,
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
    sheet,
    star,
)

MODELS = Models()
ICE, PINK, VIOLET, TEAL, ORANGE, BRASS = 0xA8E8FF, 0xFF8FC0, 0x9A5CFF, 0x3FD4B0, 0xFF8A2A, 0xE0A83C


def _eyes(x: float, y: float, z: float, size: float = 0.06) -> Solid:
    return ball(DARK, size).at(x, y, z).paired()


def _gem(paint: Paint) -> Solid:
    return lathe(paint, 5, (0, -0.7), (0.34, -0.1), (0.3, 0.3), (0, 0.7))


def _coil(paint: Paint, thickness: float, turns: float, radius: float, rise: float) -> Solid:
    """A flat or rising spiral that grows thicker outward."""
    shares = [n / 20 for n in range(1, 21)]
    points = [
        (radius * s * math.cos(s * turns * math.tau), rise * s, radius * s * math.sin(s * turns * math.tau))
        for s in shares
    ]
    return rod(paint, thickness / 6, *points, end=thickness, sides=5)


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
            _gem(glow(VIOLET)).scaled(0.36).at(0.2, 0, 0.05).around(4),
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
        _eyes(0.2, -0.1, -0.2, 0.04),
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
        _coil(glow(0x9FB8FF), 0.08, 1, 0.65, 0),
        _coil(glow(PINK), 0.08, 1, 0.65, 0).about_y(180),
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
    "ice_shard": lambda: [_gem(glow(ICE)).about_y(20), _gem(WHITE).scaled(0.5).about_y(-35).at(-0.3, 0, -0.15)],
    "snow_star": lambda: [star(glow(0xF2FAFF), 6, 0.66, 0.14, 0.14), hoop(ICE, 0.36, 0.04, 6)],
    "snowman": lambda: [
        ball(WHITE, 0.42, 1).at(z=-0.3),
        ball(WHITE, 0.3, 1).at(z=0.28),
        _eyes(0.1, -0.27, 0.36, 0.04),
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
    "conch": lambda: [_coil(0xFFC8A8, 0.3, 2, 0.36, 0.7).about_z(50), ball(glow(PINK), 0.24).at(0.36, 0.7).about_z(50)],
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
MODELS.recipes |= {name: Recipe(build, WHITE) for name, build in RECIPES.items()}
