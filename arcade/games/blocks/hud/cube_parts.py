"""The parts of a block's icon. Each is drawn in a colour of its own."""

from arcade.core.drawing import drawing, fill, stroke

TOP = drawing(fill(12, 1.5, 21.5, 6.6, 12, 11.7, 2.5, 6.6, rounding=0.15))
LEFT = drawing(fill(2.5, 6.6, 12, 11.7, 12, 22.5, 2.5, 17.4, rounding=0.15))
RIGHT = drawing(fill(21.5, 6.6, 12, 11.7, 12, 22.5, 21.5, 17.4, rounding=0.15))
FRINGE = drawing(
    stroke(3.4, 8.4, 12, 13, 20.6, 8.4, width=2),
    *(stroke(x, y, x, y + 2, width=2.2) for x, y in ((3.7, 8.8), (8, 11), (12, 13), (16.6, 10.6), (20.3, 8.8))),
)
FLECKS = drawing(
    fill(4.6, 12.6, 7.6, 14.2, 7.6, 16.2, 4.6, 14.6, rounding=0.1),
    fill(8, 17.2, 10.2, 18.4, 10.2, 20, 8, 18.8, rounding=0.1),
    fill(14, 16.6, 17.4, 14.8, 17.4, 16.8, 14, 18.6, rounding=0.1),
)
JOINTS = drawing(
    stroke(2.9, 12.2, 12, 17.1, 21.1, 12.2, width=0.8),
    stroke(7.2, 9.4, 7.2, 14.4, width=0.8),
    stroke(16.8, 14.6, 16.8, 19.6, width=0.8),
)
