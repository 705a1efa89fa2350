"""The puzzle's own icons."""

from arcade.core.drawing import arc, disc, drawing, fill, star, stroke, without


def _tile(x: float, y: float) -> tuple[float, ...]:
    return x, y, x + 5.4, y, x + 5.4, y + 5.4, x, y + 5.4


MODES = drawing(*(fill(*_tile(x, y), rounding=1.3) for x in (4.3, 14.3) for y in (4.3, 14.3)))
BLOCKS = drawing(*(fill(*_tile(x, y), rounding=1.1) for x, y in ((4.6, 4.6), (4.6, 14), (14, 14))))
UNDO = drawing(
    arc(13.5, 14, 5.5, 0, 180), stroke(13.5, 8.5, 7, 8.5), stroke(13.5, 19.5, 8, 19.5), fill(3, 8.5, 8.5, 4, 8.5, 13)
)
MAP = drawing(
    fill(3, 6, 9, 4, 15, 6, 21, 4, 21, 18, 15, 20, 9, 18, 3, 20),
    without(stroke(9, 2, 9, 22, width=1.2)),
    without(stroke(15, 2, 15, 22, width=1.2)),
)
MEDAL = drawing(
    stroke(7.5, 2.5, 11, 9, width=3.4),
    stroke(16.5, 2.5, 13, 9, width=3.4),
    without(disc(12, 15, 8)),
    disc(12, 15, 7),
    without(star(5, 4, 1.8, 0.3, (12, 15.2))),
)
EYE = drawing(arc(12, 17.5, 11, -58, 58), arc(12, 6.5, 11, 122, 238), disc(12, 12, 3))
PEOPLE = drawing(*(mark for x in (6.5, 17.5) for mark in (disc(x, 8, 3.2), stroke(x, 16, x, 17.5, width=8.4))))
RETRY = drawing(stroke(5.5, 5.5, 5.5, 18.5, width=3), fill(9, 12, 19.5, 5, 19.5, 19, rounding=1))
RAYS = drawing(star(18, 12, 7.6, 0), without(disc(12, 12, 8.6)))
EMPTY_GRID = drawing(stroke(4, 4, 20, 4, 20, 20, 4, 20, 4, 4, width=1.8), star(4, 5.6, 1.5, 0.4))
HAND = drawing(
    stroke(9, 3.2, 9, 14, width=3.8),
    stroke(12.6, 10, 12.6, 14, width=3.4),
    stroke(15.9, 11, 15.9, 14, width=3.4),
    stroke(19, 12.4, 19, 16, width=3.2),
    fill(9, 14, 19, 15, 17.4, 21, 10.6, 21, 4.4, 14.4, 5.4, 13.4, 8.6, 16, rounding=1.6),
)
HAND_TIP = (9 / 24, 2 / 24)
"""The finger's tip lies at these shares of the icon's side."""
