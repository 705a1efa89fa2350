"""The landmarks, and the monuments that show a planet's gifts."""

from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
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
    cube,
    disc,
    dome,
    drum,
    glow,
    hoop,
    join,
    lathe,
    lump,
    pane,
    plate,
    rod,
    roof,
    sheet,
    star,
    tile,
)

MODELS = Models()
FLAME, CALM, VIOLET = 0xFF7A3A, 0x3FD4B0, 0xB87CFF
"""Each path has a colour, which its monuments stand on."""


def _dais(paint: Paint) -> Solid:
    return join(lathe(CREAM, 8, (0.66, -0.25), (0.6, 0.1)), disc(paint, 8, 0.6, 0.1))


@MODELS()
def lighthouse() -> Parts:
    bands = (
        lathe(RED if n % 2 else WHITE, 8, (0.3 - 0.04 * n, 0.3 * n - 0.1), (0.26 - 0.04 * n, 0.3 * n + 0.2))
        for n in range(4)
    )
    beam = lathe(glow(0xFFF0A8), 4, (0.03, 0), (0.13, 0.7)).about_y(90).at(z=1.2).paired()
    tops = lathe(RED, 8, (0.1, 1.04), (0.23, 1.1), (0, 1.11)), lathe(RED, 8, (0.19, 1.3), (0, 1.48))
    return [
        lump(STONE, 0.45, 0.12, 0).scaled(1, 1, 0.3),
        *bands,
        lathe(glow(GOLD), 8, (0.12, 1.1), (0.12, 1.3)),
        *tops,
        beam,
    ]


@MODELS()
def stone_circle() -> Parts:
    gate = join(block(STONE, 0.12, 0.12, 0.5).at(y=0.13).paired(1), cube(0xD8D2C8, 0.15, 0.44, 0.11).at(z=0.54))
    return [
        drum(0x4E9E4A, 10, 0.68, -0.25, 0.04),
        gate.at(0.5).around(6),
        lathe(glow(0x6FF5FF), 4, (0.08, 0), (0.15, 0.5), (0, 0.85)),
    ]


@MODELS()
def pyramid() -> Parts:
    steps = (block(0xF0CF8A, 1.15 - 0.23 * n, 1.15 - 0.23 * n, 0.18 * n + 0.1) for n in range(4))
    stairs = sheet(0xC8552E, (0.68, -0.1, -0.02), (0.68, 0.1, -0.02), (0.23, 0.07, 0.66), (0.23, -0.07, 0.66)).around(4)
    return [*steps, stairs, lathe(glow(GOLD), 4, (0.26, 0.64), (0, 1.0))]


@MODELS()
def pagoda() -> Parts:
    floor = join(
        block(0xD8372E, 0.56, 0.56, 0.3, -0.1),
        pane(0.28, 0.26, 0.04, 0.2).around(4),
        lathe(0x2A6E78, 4, (0.74, 0.3), (0.55, 0.27), (0.25, 0.44)),
    )
    floors = (floor.scaled(0.8**n).at(z=z) for n, z in enumerate((0.05, 0.45, 0.77, 1.03)))
    return [block(STONE, 0.85, 0.85, 0.06), *floors, lathe(glow(GOLD), 4, (0.14, 1.24), (0, 1.6))]


@MODELS()
def great_tree() -> Parts:
    boughs = ((0.48, 0, 0, 1.05), (0.34, 0.42, 0.1, 0.82), (0.32, -0.36, 0.24, 0.85), (0.3, -0.08, -0.42, 0.8))
    blossom = (ball(0xFF9ECF, radius, 1).scaled(1, 1, 0.8).at(x, y, z).upper(-0.8) for radius, x, y, z in boughs)
    return [
        lathe(TIMBER, 6, (0.36, -0.15), (0.14, 0.2), (0.11, 0.9)),
        *blossom,
        ball(glow(GOLD), 0.05).at(0.55, 0, 0.52).around(5),
    ]


@MODELS()
def ferris_wheel() -> Parts:
    turning = WHITE, Finish.ROTOR
    paints = (RED, GOLD, 0x2FC0A0, BLUE) * 2
    cars = (cube((paint, Finish.ROTOR), 0.17, 0.17, 0.2).at(0.68).about_z(45 * n) for n, paint in enumerate(paints))
    wheel = join(
        hoop(turning, 0.66, 0.03, 12, sides=3).about_x(90),
        rod(turning, 0.02, (0, 0, 0), (0.66, 0, 0), sides=3).around(8),
        *cars,
    )
    legs = rod(RED, 0.05, (0.2, 0.4, -0.15), (0.12, 0, 1)).paired().paired(1)
    return [_dais(0xFFB3DE), wheel.about_y(90).at(z=1), legs]


@MODELS()
def drum_gift() -> Parts:
    stick = join(rod(TIMBER, 0.03, (0.55, 0, 1.2), (0.15, 0, 0.85)), ball(RED, 0.09).at(0.15, 0, 0.85)).paired()
    return [_dais(FLAME), lathe(RED, 8, (0.36, 0.1), (0.48, 0.4), (0.42, 0.7)), drum(CREAM, 8, 0.44, 0.64, 0.72), stick]


@MODELS()
def bell_gift() -> Parts:
    frame = block(RED, 0.1, 0.1, 1.15).at(0.48).paired(), cube(RED, 1.25, 0.14, 0.12).at(z=1.18)
    return [_dais(FLAME), *frame, lathe(GOLD, 8, (0.4, 0.35), (0.27, 0.55), (0.22, 0.95), (0, 1.1))]


@MODELS()
def hammer_gift() -> Parts:
    hammer = join(
        lathe(TIMBER, 5, (0.07, 0), (0.07, 0.95)),
        cube(STEEL, 0.75, 0.38, 0.38).at(z=1.05),
        cube(glow(GOLD), 0.18, 0.41, 0.41).at(z=1.05),
    )
    return [_dais(FLAME), lump(SLATE, 0.3, 0.15, 0).at(z=0.12), hammer.about_y(14)]


@MODELS()
def sundial_gift() -> Parts:
    hours = tile(SLATE, 0.12, 0.05, 0.32).at(0.4).around(8)
    return [
        _dais(CALM),
        drum(WHITE, 8, 0.52, 0.1, 0.3),
        hours,
        plate(GOLD, 0.16, (-0.35, 0.3), (0.35, 0.3), (0.35, 1.05)),
    ]


@MODELS()
def hourglass_gift() -> Parts:
    glass = (
        lathe(glow(GOLD), 6, (0.3, 0.18), (0.26, 0.4), (0.04, 0.65)),
        lathe(0xBFEFFF, 6, (0.04, 0.65), (0.26, 0.9), (0.3, 1.1)),
    )
    return [
        _dais(CALM),
        *glass,
        drum(TIMBER, 6, 0.4, 1.1, 1.18),
        lathe(TIMBER, 3, (0.04, 0.1), (0.04, 1.1)).at(0.34).around(3),
    ]


@MODELS()
def cradle_gift() -> Parts:
    horn = rod(
        glow(0xFFF0A8), 0.2, (0, 0, 0.3), (0.3, 0, 0.42), (0.5, 0, 0.75), (0.46, 0, 1.15), end=0, sides=5
    ).paired()
    return [_dais(CALM), horn, ball(0x7DA8FF, 0.2).at(z=0.72)]


@MODELS()
def comet_net_gift() -> Parts:
    net = join(
        hoop(GOLD, 0.4, 0.05, 8),
        lathe(WHITE, 8, (0, -0.55), (0.3, -0.3), (0.4, 0), (0, -0.2)).about_x(90),
        ball(glow(0x9FE6FF), 0.17),
    )
    return [_dais(VIOLET), lathe(TIMBER, 4, (0.07, 0), (0.06, 0.8)), net.about_x(-50).at(z=1.05)]


@MODELS()
def museum_gift() -> Parts:
    columns = (lathe(WHITE, 4, (0.06, 0.1), (0.06, 0.58)).at(x, 0.28).paired(1) for x in (-0.38, -0.13, 0.13, 0.38))
    return [
        _dais(VIOLET),
        block(WINDOW, 0.7, 0.36, 0.58),
        *columns,
        roof(CREAM, 1, 0.78, 0.58, 0.82),
        dome(GOLD, 6, 0.2, 0.76),
    ]


@MODELS()
def lodestone_gift() -> Parts:
    poles = cube(WHITE, 0.24, 0.24, 0.3).at(0.36, 0, 0.86).paired()
    return [
        _dais(VIOLET),
        hoop(RED, 0.36, 0.16, 6, 180).about_y(180).at(z=0.72),
        poles,
        star(glow(GOLD), 5, 0.22, 0.1, 0.14).about_x(-40).at(z=1.25),
    ]
