"""Homes, towers and vehicles."""

from arcade.games.planet.view.models.solids import (
    BLUE,
    CREAM,
    RED,
    SHINE,
    SLATE,
    STONE,
    TIMBER,
    TINT,
    WHITE,
    WINDOW,
    Models,
    Paint,
    Parts,
    Solid,
    block,
    cube,
    disc,
    drum,
    glow,
    join,
    lathe,
    pane,
    rod,
    roof,
    sheet,
    tile,
)

MODELS = Models()


def _round_walls(paint: Paint = CREAM) -> Solid:
    return join(lathe(paint, 6, (0.48, -0.25), (0.48, 0.4)), pane(0.416, 0.26, 0.1, 0.32).around(3))


def _hull(paint: Paint) -> Solid:
    return join(lathe(paint, 5, (0.3, -0.1), (0.5, 0.18)), disc(paint, 5, 0.5, 0.18)).about_z(180).scaled(1.35, 0.55, 1)


@MODELS(0xF2553D)
def house() -> Parts:
    return [
        lathe(CREAM, 4, (0.52, -0.25), (0.52, 0.52)),
        pane(0.368, 0.3, 0.14, 0.4).around(4),
        roof(TINT, 0.88, 0.86, 0.5, 0.9),
    ]


@MODELS(0xE8433A)
def igloo() -> Parts:
    return [
        _round_walls(0xF4FAFF),
        lathe(0xF4FAFF, 6, (0.48, 0.4), (0.28, 0.64)),
        lathe(TINT, 6, (0.36, 0.6), (0, 0.86)),
    ]


@MODELS(0xD8B89A)
def forge() -> Parts:
    return [
        _round_walls(0xC8A890),
        lathe(TINT, 6, (0.56, 0.38), (0.2, 0.6), (0.16, 1)),
        disc(glow(0xFF8A2A), 6, 0.16, 1),
    ]


@MODELS(0xE8B860)
def hut() -> Parts:
    return [_round_walls(0xB57848), lathe(TINT, 6, (0.64, 0.38), (0, 0.96))]


@MODELS(0xE8DFFF)
def pod() -> Parts:
    return [
        _round_walls(0x8C7BE0),
        lathe(TINT, 6, (0.6, 0.38), (0.3, 0.58)),
        lathe(glow(0x6FF5FF), 6, (0.3, 0.58), (0, 0.72)),
    ]


@MODELS(0x22B8C8)
def adobe() -> Parts:
    return [
        block(WHITE, 0.8, 0.8, 0.5),
        pane(0.4, 0.24, 0.12, 0.38).around(4),
        lathe(TINT, 6, (0.32, 0.5), (0.24, 0.72), (0, 0.88)),
    ]


@MODELS(0xC8402E)
def longhouse() -> Parts:
    horn = rod(CREAM, 0.06, (0.52, 0, 0.75), (0.7, 0, 1.05), end=0, sides=3).paired()
    return [block(0x5A3C28, 1, 0.62, 0.3), roof(TINT, 1.1, 0.8, 0.22, 0.82), pane(0.55, 0.2, 0.24, 0.5).around(2), horn]


@MODELS(0xFF5A5A)
def cap_house() -> Parts:
    spots = disc(WHITE, 4, 0.13).about_y(24).at(0.25, 0, 0.81).around(3)
    return [_round_walls(), lathe(TINT, 6, (0.66, 0.4), (0.5, 0.68), (0, 0.9)), spots]


@MODELS(0xFF9A3C)
def tent() -> Parts:
    return [roof(TINT, 0.9, 0.95, -0.1, 0.65), pane(0.45, 0.2, -0.1, 0.36).around(2)]


@MODELS(0x4F86E8)
def tower() -> Parts:
    floors = (pane(0.26, 0.16, low, low + 0.2).around(3).about_z(60 * n) for n, low in enumerate((0.35, 0.7, 1.05)))
    return [lathe(0xF2F4FA, 6, (0.3, -0.2), (0.3, 1.4)), lathe(TINT, 6, (0.4, 1.38), (0, 1.9)), *floors]


@MODELS(0xE4ECF8)
def skyscraper() -> Parts:
    floors = (pane(0.26, 0.34, low, low + 0.44).around(4) for low in (0.35, 1.02))
    return [block(TINT, 0.52, 0.52, 1.65), *floors, lathe(0x5FA8E8, 4, (0.24, 1.65), (0, 2.2))]


@MODELS(0xFFD98C)
def lantern() -> Parts:
    return [
        lathe(SLATE, 3, (0.09, -0.2), (0.04, 0.95)),
        lathe(SHINE, 4, (0.1, 0.92), (0.22, 1.25)),
        lathe(SLATE, 4, (0.17, 1.25), (0, 1.42)),
    ]


@MODELS()
def fountain() -> Parts:
    jet = lathe(0xBFEFFF, 6, (0.05, 0.1), (0.06, 0.55), (0.3, 0.6), (0, 0.82))
    return [lathe(CREAM, 8, (0.6, -0.2), (0.6, 0.2), (0.48, 0.2), (0.48, 0.1)), disc(0x3FB8F5, 8, 0.5, 0.14), jet]


@MODELS()
def castle() -> Parts:
    turret = join(lathe(STONE, 6, (0.17, -0.2), (0.17, 0.7)), lathe(BLUE, 6, (0.23, 0.7), (0, 1.05)))
    keep = join(
        block(CREAM, 0.44, 0.44, 1), lathe(BLUE, 4, (0.38, 1), (0, 1.45)), pane(0.22, 0.14, 0.65, 0.88).around(4)
    )
    flag = sheet(RED, (0, 0, 1.42), (0.3, 0, 1.55), (0, 0, 1.68))
    return [
        block(STONE, 0.9, 0.9, 0.42),
        turret.at(0.45, 0.45).around(4),
        keep,
        flag,
        pane(0.45, 0.24, -0.1, 0.3, TIMBER),
    ]


@MODELS(0xF2553D)
def boat() -> Parts:
    main = sheet(WHITE, (0.12, 0, 0.24), (0.05, 0.2, 1.15), (-0.55, 0.36, 0.28))
    return [_hull(TINT), main, sheet(0xFFF0D0, (0.6, 0, 0.24), (0.1, 0.18, 1.0), (0.2, 0.34, 0.26))]


@MODELS(0x34507E)
def ship() -> Parts:
    cabin = join(block(WHITE, 0.62, 0.3, 0.42, 0.1), pane(0.15, 0.46, 0.26, 0.36).about_z(90).paired(1))
    return [_hull(TINT), cabin.at(-0.05), drum(RED, 5, 0.1, 0.4, 0.72).at(-0.1)]


@MODELS(0xFF5A4A)
def balloon() -> Parts:
    stripes = lathe(TINT, 6, (0.1, 0.42), (0.42, 0.85)), lathe(CREAM, 6, (0.42, 0.85), (0.42, 1.05))
    return [*stripes, lathe(TINT, 6, (0.42, 1.05), (0.24, 1.3), (0, 1.36)), block(TIMBER, 0.17, 0.17, 0.3, 0.12)]


@MODELS(0xE8433A)
def plane() -> Parts:
    wing = sheet(TINT, (0.22, 0, 0), (-0.16, 0.78, 0.05), (-0.34, 0.78, 0.05), (-0.16, 0, 0)).paired(1)
    tail = sheet(TINT, (-0.45, 0, 0.05), (-0.72, 0.3, 0.16), (-0.7, 0, 0.05)).paired(1)
    trail = sheet(WHITE, (-0.85, 0.06, 0), (-2.4, 0, -0.16), (-0.85, -0.06, 0))
    return [lathe(WHITE, 5, (0, -0.8), (0.13, -0.3), (0.13, 0.5), (0, 0.75)).about_y(90), wing, tail, trail]


@MODELS(0xFFC93C)
def airship() -> Parts:
    body = join(
        lathe(CREAM, 7, (0, -0.9), (0.26, -0.5), (0.32, 0)),
        lathe(TINT, 7, (0.32, 0), (0.31, 0.25)),
        lathe(CREAM, 7, (0.31, 0.25), (0.22, 0.62), (0, 0.8)),
    )
    fins = sheet(RED, (0.2, 0, -0.5), (0.45, 0, -0.95), (0.02, 0, -0.88)).around(4)
    return [join(body, fins).about_y(90), cube(WINDOW, 0.4, 0.16, 0.14).at(z=-0.36)]


@MODELS()
def rocket() -> Parts:
    fins = sheet(RED, (0.18, 0, 0.5), (0.42, 0, -0.05), (0.15, 0, 0.12)).around(3)
    return [
        lathe(WHITE, 6, (0.15, 0.08), (0.22, 0.5), (0.2, 1)),
        lathe(RED, 6, (0.2, 1), (0, 1.45)),
        fins,
        pane(0.185, 0.12, 0.7, 0.84).around(3),
    ]


@MODELS()
def launch() -> Parts:
    return [
        *rocket(),
        lathe(glow(0xFFB02A), 5, (0, -0.8), (0.17, -0.1), (0.12, 0.08)),
        lathe(WHITE, 5, (0.3, -2.2), (0.05, -0.6)),
    ]


@MODELS()
def starship() -> Parts:
    """It is seen from close by, so its flame has three colours and no smoke."""
    return [
        *rocket(),
        lathe(glow(0xFFF2A8), 6, (0.19, -0.18), (0.12, 0.08)),
        lathe(glow(0xFFB02A), 6, (0.13, -0.6), (0.19, -0.18)),
        lathe(glow(0xFF5A2A), 6, (0, -1.25), (0.13, -0.6)),
    ]


@MODELS()
def launch_pad() -> Parts:
    return [
        drum(SLATE, 6, 0.5, -0.2, 0.1),
        block(RED, 0.16, 0.16, 1.4).at(0.4),
        cube(WHITE, 0.3, 0.1, 0.08).at(0.28, 0, 1.1),
    ]


@MODELS()
def road() -> Parts:
    return [tile(0x565C6E, 1.15, 0.45, 0.1), tile(0xFFE9A0, 0.45, 0.07, 0.12)]


@MODELS()
def bridge() -> Parts:
    return [tile(CREAM, 1.2, 0.45, 0.34), lathe(RED, 4, (0.3, -0.1), (0.38, 0.32)).scaled(0.25, 1, 1)]


@MODELS()
def pylon() -> Parts:
    """A bridge's tower stands astride the road, with a fan of stays along it."""
    stays = (rod(WHITE, 0.02, (0, 0, top), (far, 0, 0.04), sides=3).paired() for top, far in ((1.1, 0.95), (0.8, 0.5)))
    return [rod(RED, 0.095, (0, 0.22, -0.2), (0, 0, 1.25), end=0.055).paired(1), *stays]
