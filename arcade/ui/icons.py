"""The icons that any screen can use by name, and how a drawing becomes pixels."""

import math

import numpy as np
from numpy.typing import NDArray

from arcade.core.drawing import GRID, Drawing, IconSource, Mark, arc, disc, drawing, fill, star, stroke, without

_ORBIT = Mark(
    tuple(
        (12 + 9.6 * math.cos(t) + 1.4 * math.sin(t), 12 - 4.2 * math.cos(t) + 3.2 * math.sin(t))
        for t in np.linspace(-0.9, math.pi + 0.9, 25)
    ),
    0.8,
)
_LOOP = Mark(tuple((12 + 9.5 * math.cos(t), 12 + 4.2 * math.sin(2 * t)) for t in np.linspace(0, math.tau, 41)), 1.2)

ICONS: dict[str, Drawing] = {
    "pause": drawing(stroke(8.5, 6.5, 8.5, 17.5, width=4), stroke(15.5, 6.5, 15.5, 17.5, width=4)),
    "play": drawing(fill(8, 5.5, 18.5, 12, 8, 18.5, rounding=1.4)),
    "home": drawing(fill(12, 4, 21, 12, 18, 12, 18, 20, 6, 20, 6, 12, 3, 12), without(stroke(12, 16, 12, 23, width=4))),
    "person": drawing(disc(12, 7.5, 4.2), fill(6.5, 19, 8.5, 15.8, 15.5, 15.8, 17.5, 19, rounding=2)),
    "chart": drawing(stroke(6, 19, 6, 13, width=4), stroke(12, 19, 12, 5, width=4), stroke(18, 19, 18, 9, width=4)),
    "upload": drawing(stroke(4, 15, 4, 20, 20, 20, 20, 15), stroke(12, 15, 12, 4), stroke(7.5, 8.5, 12, 4, 16.5, 8.5)),
    "download": drawing(stroke(4, 15, 4, 20, 20, 20, 20, 15), stroke(12, 4, 12, 15), stroke(7.5, 11, 12, 15, 16.5, 11)),
    "restart": drawing(arc(12, 12.5, 7, 80, 375), fill(13, 2, 18, 6.2, 12.6, 9.4, rounding=0.5)),
    "settings": drawing(star(8, 9, 6, 1.5), without(disc(12, 12, 3.4))),
    "pad": drawing(
        fill(7, 9, 17, 9, 19, 16, 15, 13.5, 9, 13.5, 5, 16, rounding=3.2),
        without(stroke(5.6, 11.5, 9.8, 11.5, width=1.5)),
        without(stroke(7.7, 9.4, 7.7, 13.6, width=1.5)),
        without(disc(15, 12.6, 1.2)),
        without(disc(17.6, 10.2, 1.2)),
    ),
    "power": drawing(arc(12, 13, 7.4, 40, 320), stroke(12, 3.5, 12, 11.5)),
    "check": drawing(stroke(5, 13, 10, 18, 19, 7, width=3)),
    "minus": drawing(stroke(6, 12, 18, 12, width=3)),
    "plus": drawing(stroke(6, 12, 18, 12, width=3), stroke(12, 6, 12, 18, width=3)),
    "cross": drawing(stroke(6, 6, 18, 18, width=3), stroke(18, 6, 6, 18, width=3)),
    "lock": drawing(
        arc(12, 9, 4.4, -100, 100),
        fill(6, 11.5, 18, 11.5, 18, 20, 6, 20, rounding=1.4),
        without(disc(12, 15.5, 1.7)),
    ),
    "back": drawing(stroke(15, 5, 8, 12, 15, 19, width=3)),
    "next": drawing(stroke(9, 5, 16, 12, 9, 19, width=3)),
    "erase": drawing(
        fill(2.8, 12, 8, 6, 20.5, 6, 20.5, 18, 8, 18, rounding=1.2),
        without(stroke(11, 9.2, 16.6, 14.8, width=1.9)),
        without(stroke(16.6, 9.2, 11, 14.8, width=1.9)),
    ),
    "warning": drawing(
        fill(12, 4, 21, 19.4, 3, 19.4, rounding=1.8), without(stroke(12, 9, 12, 13.4)), without(disc(12, 17.2, 1.4))
    ),
    "music": drawing(
        disc(6.6, 17.6, 3.2),
        disc(16.6, 15.6, 3.2),
        stroke(8.8, 17.4, 8.8, 6, 18.8, 4, 18.8, 15.4, width=2),
        stroke(9.2, 7.6, 18.4, 5.8),
    ),
    "speaker": drawing(
        fill(3, 9.4, 7, 9.4, 11.6, 5, 11.6, 19, 7, 14.6, 3, 14.6),
        arc(12, 12, 4.6, 50, 130, width=1.9),
        arc(12, 12, 8.8, 50, 130, width=1.9),
    ),
    "speech": drawing(
        fill(5.5, 6.5, 18.5, 6.5, 18.5, 14, 5.5, 14, rounding=3),
        fill(7, 15, 12, 16, 6.6, 21),
        *(without(disc(x, 10.3, 1.4)) for x in (7.6, 12, 16.4)),
    ),
    "globe": drawing(
        arc(12, 12, 8.8, width=1.9),
        Mark(tuple((12 + 3.8 * math.sin(t), 12 + 8.8 * math.cos(t)) for t in np.linspace(0, math.tau, 25)), 0.8),
        stroke(3.6, 12, 20.4, 12, width=1.6),
    ),
    "monitor": drawing(
        stroke(3.4, 5, 20.6, 5, 20.6, 16, 3.4, 16, 3.4, 5, width=2.2),
        stroke(12, 16, 12, 20),
        stroke(8, 20, 16, 20, width=2.2),
    ),
    "expand": drawing(
        *(
            stroke(12 + 8 * x, 12 + 3 * y, 12 + 8 * x, 12 + 8 * y, 12 + 3 * x, 12 + 8 * y)
            for x in (-1, 1)
            for y in (-1, 1)
        )
    ),
    "mouse": drawing(
        stroke(12, 9, 12, 15, width=13.4),
        without(stroke(12, 2, 12, 10, width=1.3)),
        without(stroke(4, 10.4, 20, 10.4, width=1.3)),
    ),
    "keyboard": drawing(
        fill(3, 7, 21, 7, 21, 17, 3, 17, rounding=1.8),
        *(without(disc(x, y, 1.1)) for x in (5.4, 9.8, 14.2, 18.6) for y in (8.6, 11.8)),
        without(stroke(8, 15.4, 16, 15.4, width=1.8)),
    ),
    "eye": drawing(
        Mark(
            tuple(
                (12 + 9.6 * math.cos(t), 12 + 6 * math.sin(t) * abs(math.sin(t)) ** 0.5)
                for t in np.linspace(0, math.tau, 33)
            ),
            0.6,
            filled=True,
        ),
        without(disc(12, 12, 4.4)),
        disc(12, 12, 2.5),
    ),
    "swap": drawing(
        stroke(8, 19.5, 8, 5),
        stroke(4, 8.6, 8, 4.5, 12, 8.6),
        stroke(16, 4.5, 16, 19),
        stroke(12, 15.4, 16, 19.5, 20, 15.4),
    ),
    "target": drawing(arc(12, 12, 8.6, width=1.9), disc(12, 12, 3.8)),
    "rumble": drawing(disc(12, 12, 3), *(arc(12, 12, r, a, a + 80, width=1.9) for r in (6.2, 10) for a in (50, 230))),
    "space": drawing(stroke(5, 13, 5, 17, 19, 17, 19, 13, width=2)),
    "jump": drawing(stroke(5.5, 11.5, 12, 5, 18.5, 11.5, width=3), stroke(12, 6, 12, 19.5, width=3)),
    "crown": drawing(fill(3.5, 8, 8, 12, 12, 5, 16, 12, 20.5, 8, 18.5, 18, 5.5, 18)),
    "trophy": drawing(
        fill(7.5, 4, 16.5, 4, 16.5, 9.5, 15, 12.5, 12, 14, 9, 12.5, 7.5, 9.5),
        stroke(7, 6, 3.4, 6, 4, 9.4, 8, 12, width=1.7),
        stroke(17, 6, 20.6, 6, 20, 9.4, 16, 12, width=1.7),
        stroke(12, 14, 12, 19),
        fill(8.5, 18.8, 15.5, 18.8, 16, 20.2, 8, 20.2),
    ),
    "star": drawing(star(5, 10, 4.6, 1)),
    "info": drawing(disc(12, 12, 10), without(stroke(12, 11.5, 12, 17)), without(disc(12, 7.2, 1.5))),
    "calendar": drawing(
        fill(5, 6.5, 19, 6.5, 19, 19, 5, 19, rounding=1.6),
        without(fill(6.3, 11, 17.7, 11, 17.7, 17.8, 6.3, 17.8)),
        stroke(8, 3, 8, 6),
        stroke(16, 3, 16, 6),
        disc(14.6, 14.8, 1.9),
    ),
    "endless": drawing(_LOOP),
    "bulb": drawing(disc(12, 9.5, 6.6), stroke(12, 12, 12, 15, width=6), stroke(10.2, 20.6, 13.8, 20.6, width=2)),
    "gravity": drawing(disc(12, 12, 6.4), without(_ORBIT._replace(radius=1.7)), _ORBIT),
    "tap": drawing(
        arc(10.5, 7.5, 5.2, -115, 105, width=1.6),
        stroke(10.5, 7.5, 10.5, 16, width=3.6),
        fill(11, 14.5, 17.5, 15.6, 16.6, 20.6, 11.4, 20.6, 7, 16.6, rounding=1.7),
    ),
    "tree": drawing(fill(12, 2.5, 17, 10, 14.6, 10, 19.5, 17.5, 4.5, 17.5, 9.4, 10, 7, 10), stroke(12, 18, 12, 21.5)),
    "tower": drawing(
        fill(8, 7, 12, 2.6, 16, 7, 16, 21, 8, 21),
        *(without(stroke(10.6, y, 13.4, y, width=1.7)) for y in (9.5, 13.3, 17.1)),
    ),
    "coin": drawing(disc(12, 12, 10), without(arc(12, 12, 7.2, width=1.1)), without(star(5, 4.6, 2.1, 0.4))),
    "comet": drawing(
        disc(8, 16, 5),
        stroke(8, 12.5, 16, 4.5, width=2),
        stroke(11, 13, 21, 3),
        stroke(11.5, 16, 19.5, 8, width=2),
    ),
    "rock": drawing(
        fill(8, 4, 16, 4.6, 20.5, 11, 17.6, 19, 9, 20.4, 3.6, 13),
        without(disc(9.5, 10, 2)),
        without(disc(14.6, 15, 1.5)),
    ),
    "shard": drawing(
        fill(14, 2, 18, 9, 15, 18, 10, 22, 6, 14, 9, 6, rounding=0.4),
        without(stroke(13.6, 4, 10.4, 20, width=0.9)),
    ),
    "orb": drawing(disc(12, 12, 9), without(arc(12, 12, 5.8, -80, -15, width=1.7))),
    "bolt": drawing(fill(14, 2.5, 12.8, 10, 18.5, 10, 10, 21.5, 11.2, 14, 5.5, 14, rounding=0.6)),
    "magnet": drawing(
        arc(12, 12.5, 6.2, 90, 270, width=5),
        *(fill(x - 2.3, 3.5, x + 2.3, 3.5, x + 2.3, 12.5, x - 2.3, 12.5, rounding=0.2) for x in (5.8, 18.2)),
        without(stroke(2, 7.6, 22, 7.6, width=1.2)),
    ),
    "brush": drawing(
        disc(12, 12, 9.6),
        without(disc(18, 17.5, 4.4)),
        *(without(disc(x, y, 1.7)) for x, y in ((7, 14), (7.6, 8.6), (12.4, 6.2), (17, 9))),
    ),
    "rocket": drawing(
        fill(20.5, 3.5, 18.6, 11, 11.5, 17.5, 6.5, 12.5, 13, 5.4),
        without(disc(14.8, 9.2, 1.8)),
        fill(8.5, 9, 3, 10.6, 6.5, 12.5, rounding=0.5),
        fill(15, 15.5, 13.4, 21, 11.5, 17.5, rounding=0.5),
        stroke(6.8, 17.2, 3.6, 20.4),
    ),
    "cloud": drawing(disc(12, 11, 5.6), disc(6.4, 14.4, 4), disc(17.6, 14, 4.4), stroke(6.4, 16, 17.6, 16, width=4.8)),
    "flame": drawing(
        disc(12, 15, 6.6),
        fill(12.6, 2.5, 17.6, 12, 6.4, 12.5, 8.4, 7, 10.4, 9),
        without(fill(12, 12.6, 14, 18, 10, 18, rounding=1)),
    ),
    "snow": drawing(
        stroke(12, 3, 12, 21, width=2),
        stroke(4.2, 7.5, 19.8, 16.5, width=2),
        stroke(4.2, 16.5, 19.8, 7.5, width=2),
        disc(12, 12, 3.4),
    ),
    "wave": drawing(*(Mark(tuple((x, y + 1.8 * math.sin(x * 0.7)) for x in range(3, 22)), 1.2) for y in (8.5, 15.5))),
    "stack": drawing(*(stroke(5, y, 19, y, width=3.4) for y in (6, 12, 18))),
    "moon": drawing(disc(12, 12, 9), without(disc(17, 8.4, 7.4))),
    "satellite": drawing(
        disc(12, 12, 3.1),
        stroke(6, 18, 18, 6, width=1.2),
        fill(1.8, 17.4, 5.8, 13.4, 10.6, 18.2, 6.6, 22.2, rounding=0.3),
        fill(13.4, 5.8, 17.4, 1.8, 22.2, 6.6, 18.2, 10.6, rounding=0.3),
    ),
    # The arcade's emblem is drawn as its facets, each in a colour of its own.
    "gem_crown": drawing(fill(7, 4, 17, 4, 22, 9.6, 2, 9.6, rounding=0.3)),
    "gem_table": drawing(fill(12, 4, 16.4, 9.6, 7.6, 9.6, rounding=0.1)),
    "gem_pavilion": drawing(fill(2, 9.6, 22, 9.6, 12, 21.5, rounding=0.3)),
    "gem_heart": drawing(fill(7.6, 9.6, 16.4, 9.6, 12, 21.5, rounding=0.1)),
}


def rasterise(icon: IconSource, size: int) -> NDArray[np.uint8]:
    """How much of each pixel the icon covers, from 0 to 255."""
    centres = (np.arange(size) + 0.5) * GRID / size
    pixels = centres[None, :] + 1j * centres[:, None]
    coverage = np.zeros((size, size))
    for mark in (ICONS[icon] if isinstance(icon, str) else icon).marks:
        inside = np.clip(0.5 - _distance(mark, pixels) * size / GRID, 0, 1)
        coverage = np.minimum(coverage, 1 - inside) if mark.erases else np.maximum(coverage, inside)
    return (coverage * 255).round().astype(np.uint8)


def _distance(mark: Mark, pixels: NDArray[np.complex128]) -> NDArray[np.float64]:
    """The distance to the mark, which is negative inside it."""
    points = np.array([complex(*point) for point in mark.points])[:, None, None]
    from_start, from_end, along = pixels - points[:-1], pixels - points[1:], np.diff(points, axis=0)
    share = (from_start * along.conj()).real / np.maximum(np.abs(along) ** 2, 1e-9)
    distance = np.abs(from_start - along * share.clip(0, 1)).min(axis=0)
    if mark.filled:
        winding = np.angle(from_end * from_start.conj()).sum(axis=0)
        distance = np.where(np.abs(winding) > math.pi, -distance, distance)
    return np.asarray(distance - mark.radius)
