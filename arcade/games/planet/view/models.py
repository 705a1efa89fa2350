"""Everything that stands on a planet or flies round it, about one unit tall, with z up and x ahead."""

from collections.abc import Callable
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.gfx.batches import Records
from arcade.gfx.meshes import Floats, box, cap, faceted, icosphere, loft, normals, ring


class Finish(IntEnum):
    """The fourth number of a paint."""

    PLAIN = 0
    TINTED = 1
    """Multiplied by the instance's tint."""
    WINDOW = 2
    GLOWING = 3
    """Tinted, and as bright by night as by day."""


Part = tuple[Floats, int, Finish]
WHITE, TIMBER, WALL, GLASS = 0xFFFFFF, 0x7A4E2C, 0xFFF3DE, 0x6FB0E8


def _turned(sides: int, *profile: tuple[float, float], turn: float = 0.0) -> Floats:
    """Turned as on a lathe, from pairs of radius and height."""
    return loft(*(ring(sides, radius, height, turn) for radius, height in profile))


def _ball(radius: float, *centre: float, squash: float = 1.0, splits: int = 0) -> Floats:
    return np.asarray(icosphere(splits) * (radius, radius, radius * squash) + (centre or 0))


def _upper(triangles: Floats, lowest: float) -> Floats:
    """Without the faces that look down, which nobody sees."""
    return np.asarray(triangles[normals(triangles)[:, 2] > lowest])


def _lumpy(splits: int, depth: float) -> Floats:
    ball = icosphere(splits)
    return np.asarray(ball * (1 + depth * np.sin(ball @ (7.1, 11.3, 5.7)))[..., None] * 0.5)


def _sheet(*corners: ArrayLike) -> Floats:
    """Seen from both sides."""
    return np.concatenate([cap(np.array(corners)), cap(np.array(corners[::-1]))])


def _leaning(triangles: Floats, x: float, y: float) -> Floats:
    return np.asarray(triangles + (0.5 + triangles[..., 2:]) * (x, y, 0))


def _pine(snow: bool) -> list[Part]:
    top = (WHITE, Finish.PLAIN) if snow else (WHITE, Finish.TINTED)
    return [
        (_turned(3, (0.1, -0.2), (0.1, 0.2)), TIMBER, Finish.PLAIN),
        (_turned(5, (0.44, 0.18), (0, 0.98)), 0xD8D8D8, Finish.TINTED),
        (_turned(5, (0.31, 0.64), (0, 1.36), turn=0.5), *top),
    ]


def _tree() -> list[Part]:
    return [
        (_turned(3, (0.11, -0.2), (0.08, 0.4)), TIMBER, Finish.PLAIN),
        (_upper(_ball(0.44, 0, 0, 0.6), -0.9), 0xE0E0E0, Finish.TINTED),
        (_upper(_ball(0.28, 0.04, 0, 1.0), -0.5), WHITE, Finish.TINTED),
    ]


def _palm() -> list[Part]:
    tips = ring(5, 0.62, 0.78) + np.array([0.2, 0, 0])
    crown, across = np.array([0.2, 0, 1.05]), np.cross(ring(5, 0.19, 0), (0, 0, 1))
    fronds = [
        _sheet(crown, (crown + t) / 2 + a + (0, 0, 0.1), t, (crown + t) / 2 - a + (0, 0, 0.1))
        for t, a in zip(tips, across, strict=True)
    ]
    trunk = _turned(3, (0.1, -0.2), (0.06, 1.05))
    return [
        (trunk + trunk[..., 2:] * (0.19, 0, 0), 0xB58450, Finish.PLAIN),
        (np.concatenate(fronds), WHITE, Finish.TINTED),
    ]


def _cluster(shaft: Floats, finish: Finish) -> list[Part]:
    return [
        (shaft, WHITE, finish),
        (_leaning(shaft * 0.62, 0.3, 0.1), 0xD0D0D0, finish),
        (_leaning(shaft * 0.46, -0.26, -0.24), 0xE8E8E8, finish),
    ]


def _house() -> list[Part]:
    eaves = [(0.44, -0.42, 0.46), (0.44, 0.42, 0.46), (-0.44, 0.42, 0.46), (-0.44, -0.42, 0.46)]
    ridge = [(0.44, 0, 0.86), (0.44, 0, 0.86), (-0.44, 0, 0.86), (-0.44, 0, 0.86)]
    return [
        (_turned(4, (0.5, -0.25), (0.5, 0.48), turn=0.5), WALL, Finish.PLAIN),
        (_turned(4, (0.52, 0.16), (0.52, 0.36), turn=0.5) * (0.45, 1, 1), GLASS, Finish.WINDOW),
        (loft(np.array(eaves), np.array(ridge)), WHITE, Finish.TINTED),
    ]


def _round_house(roof: Floats, colour: int, finish: Finish) -> list[Part]:
    walls, windows = _turned(6, (0.48, -0.25), (0.48, 0.16)), _turned(6, (0.48, 0.16), (0.48, 0.34))
    return [(walls, WALL, Finish.PLAIN), (windows, GLASS, Finish.WINDOW), (roof, colour, finish)]


def _tower() -> list[Part]:
    floors = [(_turned(6, (0.31, low), (0.31, low + 0.15)), GLASS, Finish.WINDOW) for low in (0.3, 0.66, 1.02)]
    return [
        (_turned(6, (0.3, -0.2), (0.3, 1.36)), 0xF2F4FA, Finish.PLAIN),
        (_turned(6, (0.36, 1.36), (0, 1.72)), WHITE, Finish.TINTED),
        *floors,
    ]


def _boat() -> list[Part]:
    deck = np.array([(0.7, 0, 0.2), (0.2, 0.28, 0.17), (-0.5, 0.24, 0.17), (-0.5, -0.24, 0.17), (0.2, -0.28, 0.17)])
    return [
        (loft(deck * (0.7, 0.6, -0.3), deck), WHITE, Finish.TINTED),
        (cap(deck), WHITE, Finish.TINTED),
        (_sheet((0.12, 0, 0.24), (0.05, 0.2, 1.15), (-0.55, 0.36, 0.28)), WHITE, Finish.PLAIN),
        (_sheet((0.6, 0, 0.24), (0.1, 0.18, 1.0), (0.2, 0.34, 0.26)), 0xFFF0D0, Finish.PLAIN),
    ]


def _satellite() -> list[Part]:
    wings = [(box((0, way * 0.62, 0), (0.4, 0.72, 0.04)), 0x3F7BF5, Finish.PLAIN) for way in (-1, 1)]
    return [
        (box((0, 0, 0), (0.42, 0.34, 0.34)), 0xF5C84F, Finish.PLAIN),
        (_ball(0.12, 0.28, 0, 0.1), WHITE, Finish.GLOWING),
        *wings,
    ]


def _cloud() -> list[Part]:
    puffs = ((0.5, 0, 0, 0.05), (0.36, 0.58, 0.08, 0), (0.33, -0.56, -0.06, 0))
    return [(_ball(*puff, squash=0.62), WHITE, Finish.TINTED) for puff in puffs]


def _volcano() -> list[Part]:
    return [
        (_turned(7, (0.95, -0.2), (0.5, 0.4), (0.3, 0.85)), 0x9A6452, Finish.PLAIN),
        (_turned(7, (0.36, 0.73), (0.31, 0.86), (0, 0.8)), WHITE, Finish.GLOWING),
    ]


def _lighthouse() -> list[Part]:
    bands = [
        (
            _turned(8, (0.3 - 0.04 * n, 0.3 * n - 0.1), (0.26 - 0.04 * n, 0.3 * n + 0.2)),
            0xE8392E if n % 2 else WHITE,
            Finish.PLAIN,
        )
        for n in range(4)
    ]
    lamp = _turned(8, (0.12, 1.1), (0.12, 1.3)), WHITE, Finish.GLOWING
    roofs = _turned(8, (0.1, 1.04), (0.23, 1.1), (0, 1.11)), _turned(8, (0.19, 1.3), (0, 1.48))
    return [*bands, lamp, (np.concatenate(roofs), 0xE8392E, Finish.PLAIN)]


def _pyramid() -> list[Part]:
    steps = [(box((0, 0, 0.18 * n), (1.15 - 0.23 * n,) * 2 + (0.2,)), 0xF0CF8A, Finish.PLAIN) for n in range(4)]
    return [*steps, (_turned(4, (0.26, 0.64), (0, 1.0), turn=0.5), WHITE, Finish.GLOWING)]


def _great_tree() -> list[Part]:
    boughs = ((0.48, 0, 0, 1.05), (0.34, 0.42, 0.1, 0.82), (0.32, -0.36, 0.24, 0.85), (0.3, -0.08, -0.42, 0.8))
    blossom = [(_ball(*bough, squash=0.8, splits=1), 0xFF9ECF, Finish.PLAIN) for bough in boughs]
    return [(_turned(6, (0.32, -0.1), (0.14, 0.2), (0.11, 0.9)), TIMBER, Finish.PLAIN), *blossom]


def _star() -> list[Part]:
    outline = ring(10, 0.62, 0) * np.tile([[1], [0.5]], (5, 1))
    return [(loft(ring(10, 0, -0.24), outline, ring(10, 0, 0.24)), WHITE, Finish.GLOWING)]


def _crown() -> list[Part]:
    """A band with six points, each tipped with a pearl, and a jewel under each."""
    tall = (np.arange(12) % 2 == 0)[:, None]
    rim = np.where(tall, ring(12, 0.62, 0.56), ring(12, 0.53, 0.27))
    band = loft(ring(12, 0.42, 0), ring(12, 0.5, 0), ring(12, 0.5, 0.08), ring(12, 0.47, 0.1), rim, ring(12, 0.42, 0))
    return [
        (band, WHITE, Finish.GLOWING),
        *((_ball(0.07, *tip), 0xFFFBEF, Finish.PLAIN) for tip in ring(6, 0.63, 0.6)),
        *((_ball(0.075, *at), (0xFF2E55, 0x2E8BFF)[n % 2], Finish.PLAIN) for n, at in enumerate(ring(6, 0.5, 0.21))),
    ]


_SPIRE = _turned(4, (0.14, -0.2), (0.22, 0.95), (0, 1.5))
_MODELS: dict[str, Callable[[], list[Part]]] = {
    "shrub": lambda: [(_turned(5, (0.5, -0.1), (0.42, 0.35), (0, 0.6)), WHITE, Finish.TINTED)],
    "pine": lambda: _pine(snow=False),
    "snowy_pine": lambda: _pine(snow=True),
    "tree": _tree,
    "palm": _palm,
    "ice": lambda: _cluster(_SPIRE * (1.2, 1.2, 0.7), Finish.TINTED),
    "basalt": lambda: _cluster(_turned(5, (0.26, -0.2), (0.26, 0.95), (0, 0.96)), Finish.TINTED),
    "coral": lambda: _cluster(_turned(4, (0.08, -0.2), (0.27, 0.8), (0, 0.98)), Finish.TINTED),
    "spire": lambda: _cluster(_SPIRE, Finish.GLOWING),
    "toadstool": lambda: [
        (_turned(3, (0.13, -0.2), (0.1, 0.6)), 0xEDE4FF, Finish.PLAIN),
        (_turned(6, (0.46, 0.52), (0.32, 0.8), (0, 0.92)), WHITE, Finish.GLOWING),
    ],
    "floe": lambda: [(_turned(5, (0.7, -0.1), (0.62, 0.16), (0, 0.22)), WHITE, Finish.TINTED)],
    "house": _house,
    "igloo": lambda: _round_house(_turned(6, (0.52, 0.34), (0.34, 0.6), (0, 0.7)), 0xF4FAFF, Finish.PLAIN),
    "forge": lambda: _round_house(
        _turned(6, (0.56, 0.34), (0.2, 0.56), (0.16, 0.95), (0, 0.9)), 0xB8503A, Finish.PLAIN
    ),
    "hut": lambda: _round_house(_turned(6, (0.68, 0.32), (0, 0.92)), 0xE8B860, Finish.PLAIN),
    "pod": lambda: _round_house(_turned(6, (0.6, 0.34), (0.4, 0.52), (0, 0.58)), WHITE, Finish.TINTED),
    "barge": lambda: [*_boat()[:2], (box((-0.12, 0, 0.32), (0.45, 0.3, 0.3), underside=False), GLASS, Finish.WINDOW)],
    "tower": _tower,
    "boat": _boat,
    "satellite": _satellite,
    "cloud": _cloud,
    "volcano": _volcano,
    "lighthouse": _lighthouse,
    "pyramid": _pyramid,
    "great_tree": _great_tree,
    "moon": lambda: [(_lumpy(1, 0.05), WHITE, Finish.TINTED)],
    "rock": lambda: [(_lumpy(1, 0.2), WHITE, Finish.TINTED)],
    "orb": lambda: [(_lumpy(1, 0.04), WHITE, Finish.GLOWING)],
    "shard": lambda: [(_turned(5, (0, -0.7), (0.34, -0.1), (0.3, 0.3), (0, 0.7)), WHITE, Finish.GLOWING)],
    "star": _star,
    "crown": _crown,
}


def model(name: str) -> Records:
    return np.concatenate([faceted(triangles, (*rgb(code)[:3], finish)) for triangles, code, finish in _MODELS[name]()])
