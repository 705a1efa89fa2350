"""The structures that are bought, and the space elevator."""

from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
    DARK,
    GOLD,
    RED,
    SLATE,
    STEEL,
    STONE,
    TIMBER,
    WHITE,
    WINDOW,
    Finish,
    Models,
    Paint,
    Parts,
    Solid,
    ball,
    block,
    coin,
    cube,
    disc,
    dome,
    drum,
    glow,
    hoop,
    join,
    lathe,
    pane,
    rod,
    roof,
    sheet,
    star,
    tile,
)

MODELS = Models()
RING_RADIUS = 1.26
"""The orbital ring is modelled in the planet's own units."""


def _paving(paint: Paint, radius: float = 0.72) -> Solid:
    return drum(paint, 8, radius, -0.25, 0.06)


@MODELS()
def farm() -> Parts:
    barn = join(
        block(0xD8372E, 0.7, 0.52, 0.42), roof(0xF5F0E6, 0.78, 0.62, 0.4, 0.72), pane(0.35, 0.22, 0, 0.3, WHITE)
    )
    silo = join(lathe(STEEL, 6, (0.17, -0.2), (0.17, 0.8)), lathe(0xD8372E, 6, (0.19, 0.8), (0, 1)))
    rows = (roof(0xF5CB4A, 1.1, 0.2, -0.1, 0.16).at(y=y) for y in (-0.25, -0.45, -0.65))
    return [barn.at(0.18, 0.25), silo.at(-0.42, 0.28), *rows]


@MODELS()
def windmill() -> Parts:
    sail = sheet((WHITE, Finish.ROTOR), (0.04, 0, 0), (0.72, 0, 0.08), (0.72, 0.24, 0), (0.2, 0.2, 0))
    body = lathe(0xF2DFC0, 6, (0.36, -0.2), (0.22, 0.95)), lathe(0x3F66B8, 6, (0.29, 0.92), (0, 1.28))
    return [*body, sail.around(4).about_y(90).at(0.36, 0, 1), pane(0.27, 0.12, 0.25, 0.45).around(3)]


@MODELS()
def harbour() -> Parts:
    crane = join(
        block(GOLD, 0.1, 0.1, 0.95),
        rod(GOLD, 0.06, (-0.25, 0, 0.85), (0.65, 0, 1.1)),
        rod(DARK, 0.02, (0.6, 0, 1.05), (0.6, 0, 0.6), sides=3),
    )
    cargo = (
        block(paint, 0.3, 0.16, high).at(-0.15, y)
        for paint, y, high in ((RED, -0.42, 0.3), (BLUE, -0.24, 0.42), (0x2FC0A0, -0.06, 0.3))
    )
    shed = join(block(CREAM, 0.4, 0.3, 0.4), roof(0x34507E, 0.46, 0.36, 0.4, 0.58), pane(0.2, 0.16, 0.18, 0.34))
    piers = block(TIMBER, 0.8, 0.15, 0.1).at(0.6, 0.38).paired(1)
    return [block(STONE, 0.7, 1.2, 0.14).at(-0.1), piers, crane.at(0.14, 0.12), *cargo, shed.at(-0.2, 0.4)]


@MODELS()
def mine() -> Parts:
    legs = rod(0xD8642E, 0.05, (0.28, 0.2, 0), (0.06, 0.08, 0.9)).around(4)
    ore = (
        lathe(glow(GOLD), 4, (0.13, 0.05), (0.16, z * 0.6), (0, z)).at(x, y)
        for x, y, z in ((0.48, -0.3, 0.45), (0.25, -0.5, 0.3))
    )
    return [
        _paving(0x6B5648),
        disc(DARK, 6, 0.24, 0.08),
        legs,
        hoop(STEEL, 0.2, 0.05, 8, sides=3).at(z=1),
        *ore,
        lathe(SLATE, 5, (0.34, 0), (0, 0.45)).at(-0.42, 0.3),
    ]


@MODELS()
def observatory() -> Parts:
    scope = (
        rod(0x34507E, 0.1, (0, 0, 0.6), (0.62, 0, 1.2), end=0.16, sides=6),
        ball(glow(0x9FE6FF), 0.14).at(0.6, 0, 1.18),
    )
    return [
        _paving(STONE, 0.62),
        lathe(0xD9C8A8, 8, (0.46, 0), (0.46, 0.45)),
        pane(0.425, 0.16, 0.16, 0.34).around(4),
        dome(WHITE, 8, 0.49, 0.45),
        *scope,
    ]


@MODELS()
def airport() -> Parts:
    marks = (tile(WHITE, 0.18, 0.05, 0.1).at(x, -0.2) for x in (-0.6, -0.2, 0.2, 0.6))
    tower = join(
        lathe(WHITE, 5, (0.12, 0), (0.08, 0.7)),
        lathe(WINDOW, 5, (0.1, 0.7), (0.2, 0.88)),
        lathe(RED, 5, (0.22, 0.88), (0, 1)),
    )
    hangar = join(block(STEEL, 0.55, 0.38, 0.22), roof(0x3F9BE8, 0.6, 0.44, 0.22, 0.38))
    return [block(0x3E4454, 1.7, 0.4, 0.08, -0.3).at(y=-0.2), *marks, tower.at(0.42, 0.25), hangar.at(-0.25, 0.28)]


@MODELS()
def biodome() -> Parts:
    ribs = hoop(WHITE, 0.56, 0.035, 5, 180, 3).at(z=0.06).around(3)
    return [
        _paving(WHITE, 0.66),
        dome(glow(0x4FE0A8), 8, 0.56, 0.06),
        ribs,
        dome(glow(0x7FE8F0), 5, 0.22).at(0.62, 0.3).around(2),
    ]


@MODELS()
def spaceport() -> Parts:
    arm = rod(WHITE, 0.1, (0.55, 0, 0), (0.25, 0, 0.5), (0.12, 0, 1.0), end=0.05).around(3)
    deck = (
        lathe(WINDOW, 8, (0.1, 0.88), (0.5, 1.02)),
        lathe(WHITE, 8, (0.52, 1.02), (0.2, 1.14)),
        lathe(0xFF8A2A, 8, (0.2, 1.14), (0, 1.5)),
    )
    return [_paving(SLATE), lathe(glow(0xFF8A2A), 8, (0.62, 0.07), (0.52, 0.07)), arm, *deck]


@MODELS()
def orbital_ring() -> Parts:
    return [hoop(glow(0xFFE0A0), RING_RADIUS, 0.014, 36).about_x(90)]


@MODELS()
def ring_station() -> Parts:
    return [cube(WHITE, 0.9, 0.45, 0.45), cube(glow(0xFFB84A), 0.3, 0.5, 0.5), cube(BLUE, 0.5, 1.7, 0.04)]


@MODELS()
def star_gate() -> Parts:
    locks = cube(glow(GOLD), 0.26, 0.16, 0.24).at(0.56).around(6).about_x(90)
    gate = join(
        hoop(0xB8C0E8, 0.52, 0.11, 12),
        locks,
        coin(glow(0x9A5CFF), 12, 0.46, 0.02),
        star(glow(0xE8FBFF), 6, 0.34, 0.12, 0.1),
    )
    return [gate.about_x(-50)]


@MODELS()
def elevator() -> Parts:
    station = (
        lathe(WHITE, 8, (0, 2.3), (0.16, 2.4), (0.46, 2.55)),
        lathe(WINDOW, 8, (0.46, 2.55), (0.46, 2.66)),
        lathe(WHITE, 8, (0.46, 2.66), (0.1, 2.8), (0, 3.15)),
    )
    return [
        lathe(WHITE, 6, (0.55, -0.2), (0.22, 0.25), (0.08, 0.9)),
        lathe(glow(0x7FE8FF), 4, (0.06, 0.8), (0.06, 2.4)),
        *station,
    ]


@MODELS()
def cabin() -> Parts:
    return [lathe(glow(GOLD), 6, (0, 0), (0.5, 0.25), (0.5, 0.75), (0, 1))]
