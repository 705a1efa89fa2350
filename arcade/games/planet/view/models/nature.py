"""Plants, rocks and animals. There are hundreds on a planet, so each has few faces."""

from arcade.games.planet.view.models.solids import (
    CREAM,
    DARK,
    GOLD,
    GREEN,
    RED,
    SHADE,
    SHINE,
    TIMBER,
    TINT,
    WHITE,
    Models,
    Paint,
    Parts,
    Solid,
    ball,
    block,
    coin,
    cube,
    disc,
    drum,
    glow,
    join,
    lathe,
    lump,
    rod,
    roof,
    sheet,
    star,
)

MODELS = Models()


def _trunk(height: float, paint: Paint = TIMBER) -> Solid:
    return lathe(paint, 3, (0.12, -0.2), (0.08, height))


def _cluster(shaft: Solid) -> Parts:
    return [
        shaft,
        shaft.scaled(0.62).about_y(24).at(0.18, 0.06),
        shaft.scaled(0.48).about_y(28).about_z(220).at(-0.14, -0.12),
    ]


@MODELS(0x1C9150)
def pine() -> Parts:
    return [_trunk(0.2), lathe(SHADE, 5, (0.44, 0.18), (0, 0.98)), lathe(TINT, 4, (0.33, 0.62), (0, 1.36))]


@MODELS(0x246E6A)
def snowy_pine() -> Parts:
    return [_trunk(0.2), lathe(TINT, 5, (0.46, 0.18), (0, 1.05)), lathe(WHITE, 4, (0.25, 0.8), (0, 1.36))]


@MODELS(0x3E9E2C)
def tree() -> Parts:
    return [_trunk(0.4), ball(SHADE, 0.44).at(z=0.6).upper(), ball(TINT, 0.28).at(0.04, 0, 1).upper(0)]


@MODELS(0xFF9ECF)
def cherry() -> Parts:
    return [_trunk(0.5), ball(TINT, 0.42).scaled(1, 1, 0.7).at(0.26, 0, 0.72).upper().around(3)]


@MODELS(0xE8B030)
def poplar() -> Parts:
    return [_trunk(0.2), lathe(TINT, 5, (0.1, 0.16), (0.28, 0.55), (0, 1.6))]


@MODELS(0x3FAE4A)
def shrub() -> Parts:
    return [lathe(TINT, 5, (0.42, -0.1), (0.36, 0.28), (0, 0.48))]


@MODELS()
def flowers() -> Parts:
    heads = (
        join(star(paint, 5, 0.27, 0.15, 0.1), ball(GOLD, 0.08)).about_x(-90).at(0.3, 0, 0.3)
        for paint in (RED, WHITE, 0xC77DFF)
    )
    return [lathe(GREEN, 5, (0.5, -0.1), (0, 0.25)), *(head.about_z(120 * n) for n, head in enumerate(heads))]


@MODELS()
def sunflower() -> Parts:
    head = join(star(GOLD, 8, 0.46, 0.27, 0.08), coin(0x5A3418, 6, 0.2, 0.14)).about_x(-55).at(z=1)
    return [
        _trunk(1, GREEN),
        head,
        sheet(GREEN, (0, 0, 0.3), (0.25, 0.12, 0.5), (0.5, 0, 0.5), (0.25, -0.12, 0.5)).paired(),
    ]


@MODELS(0xA8A39E)
def boulder() -> Parts:
    return [lump(TINT, 0.42, 0.2, 0).at(z=0.15).upper(), lump(SHADE, 0.24, 0.2, 0).at(0.42, 0.2, 0.08).upper()]


@MODELS(0xF5CB4A)
def crops() -> Parts:
    return [roof(TINT, 1.0, 0.36, -0.12, 0.2).at(y=y) for y in (-0.32, 0, 0.32)]


@MODELS()
def sheep() -> Parts:
    legs = block(DARK, 0.08, 0.08, 0.25).at(0.2, 0.14).paired().paired(1)
    return [
        lump(WHITE, 0.34, 0.1, 0).scaled(1.3, 1, 0.9).at(z=0.45),
        cube(DARK, 0.24, 0.2, 0.2).at(0.46, 0, 0.56),
        legs,
    ]


@MODELS()
def whale() -> Parts:
    tail = sheet(0x35569E, (-0.75, 0, 0.35), (-1.1, 0.34, 0.55), (-0.95, 0, 0.45)).paired(1)
    spout = lathe(0xD8F4FF, 5, (0.02, 0.35), (0.06, 0.7), (0.24, 0.82), (0, 0.86)).at(0.3)
    body = ball(0x3F66B8, 0.42, 1).scaled(1.6, 1, 0.9).upper(-0.2)
    return [body, rod(0x3F66B8, 0.2, (-0.45, 0, 0.05), (-0.8, 0, 0.38), end=0.06), tail, spout]


@MODELS(0x8FDCFF)
def ice() -> Parts:
    return _cluster(lathe(TINT, 4, (0.28, -0.2), (0, 1.25)))


@MODELS(0xF2F8FF)
def floe() -> Parts:
    return [lathe(TINT, 5, (0.7, -0.1), (0.62, 0.16), (0, 0.22))]


@MODELS(0x4A4256)
def basalt() -> Parts:
    columns = ((0, 0, 1.0), (0.36, 0.1, 0.6), (-0.15, 0.34, 0.4))
    return [
        join(lathe(TINT, 4, (0.25, -0.2), (0.25, z)), disc(glow(0xFF8A2A), 4, 0.25, z)).at(x, y) for x, y, z in columns
    ]


@MODELS(0xFF6A24)
def fire_tree() -> Parts:
    return [_trunk(0.5, DARK), lathe(SHINE, 5, (0.08, 0.4), (0.4, 0.68), (0.16, 1.0), (0, 1.4))]


@MODELS(0x2FBF5E)
def palm() -> Parts:
    frond = sheet(TINT, (0, 0, 1.05), (0.32, 0.19, 1.02), (0.66, 0, 0.76), (0.32, -0.19, 1.02))
    return [rod(0xB58450, 0.1, (0, 0, -0.2), (0.2, 0, 1.05), end=0.06, sides=3), frond.around(5).at(0.2)]


@MODELS(0xFF5E96)
def coral() -> Parts:
    return _cluster(lathe(TINT, 4, (0.08, -0.2), (0.29, 0.8), (0, 0.98)))


@MODELS(0x35E8FF)
def spire() -> Parts:
    return _cluster(lathe(SHINE, 4, (0.14, -0.2), (0.22, 0.95), (0, 1.5)))


@MODELS(0xFF5CE1)
def orb_tree() -> Parts:
    return [lathe(0xE8DFFF, 3, (0.2, -0.2), (0, 0.8)), ball(SHINE, 0.34).at(z=0.95).upper()]


@MODELS(0x2E9E5B)
def cactus() -> Parts:
    arm = rod(SHADE, 0.12, (0, 0, 0.4), (0.36, 0, 0.45), (0.38, 0, 0.95), end=0.07, sides=3)
    return [lathe(TINT, 4, (0.19, -0.2), (0.19, 1.05), (0, 1.2)), arm, arm.about_z(180).at(z=-0.16)]


@MODELS(0xC8552E)
def mesa() -> Parts:
    return [lathe(SHADE, 5, (0.6, -0.2), (0.36, 0.4)), drum(TINT, 5, 0.37, 0.4, 0.95)]


@MODELS(0x1F5E48)
def bent_pine() -> Parts:
    pads = (lathe(TINT, 5, (radius, z), (0, z + 0.24)).at(x) for x, z, radius in ((0.15, 0.5, 0.42), (0.5, 0.88, 0.36)))
    return [rod(TIMBER, 0.11, (0, 0, -0.2), (0.1, 0, 0.5), (0.48, 0, 0.92), end=0.05, sides=3), *pads]


@MODELS(0x8892A8)
def crag() -> Parts:
    return [
        lathe(TINT, 4, (0.42, -0.2), (0.24, 0.9), (0, 1.6)).about_y(12),
        lathe(SHADE, 3, (0.36, -0.2), (0, 0.8)).at(-0.3, 0.15),
    ]


@MODELS(0x4FF0D8)
def toadstool() -> Parts:
    return [_trunk(0.65, 0xEDE4FF), lathe(SHINE, 6, (0.5, 0.58), (0.34, 0.86), (0, 0.98))]


@MODELS(0xFFD95C)
def bellflower() -> Parts:
    stem = rod(0x2F9E6E, 0.07, (0, 0, -0.2), (0, 0, 0.95), (0.34, 0, 1.2), sides=3)
    return [stem, lathe(SHINE, 5, (0.32, 0.66), (0.18, 1.08), (0, 1.2)).at(0.38)]


@MODELS()
def volcano() -> Parts:
    flow = rod(glow(0xFF7A1A), 0.07, (0.3, 0, 0.82), (0.48, 0.08, 0.42), (0.85, -0.05, -0.05), end=0.03, sides=3)
    crater = lathe(glow(0xFFB02A), 7, (0.34, 0.78), (0.31, 0.86), (0, 0.8))
    return [lathe(0x7A5048, 7, (0.95, -0.2), (0.5, 0.4), (0.3, 0.85)), crater, flow.around(3)]


@MODELS()
def ruin() -> Parts:
    obelisk = lathe(0xFFE9B8, 4, (0.22, 0), (0.15, 1.0))
    return [
        block(0xD9A85C, 1, 1, 0.12),
        obelisk,
        lathe(glow(GOLD), 4, (0.15, 1), (0, 1.25)),
        drum(CREAM, 5, 0.08, 0, 0.5).at(0.38, 0.38).around(4),
    ]
