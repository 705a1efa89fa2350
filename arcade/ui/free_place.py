"""Finds where something that passes over a scene hides the least of it."""

from collections.abc import Sequence

import numpy as np

from arcade.core.geometry import Rect, Size
from arcade.ui.shapes import Icon, Text
from arcade.ui.widgets import Widget

STOPS = 25
"""This many places are tried across the room, and as many down it."""
READING_COST = 12
"""Hiding a pixel of words or of an icon costs this many times as much as hiding one of any other widget."""


def _has_reading(widget: Widget) -> bool:
    return any(isinstance(shape, Text | Icon) for shape in widget.face)


def free_place(room: Rect, sizes: Sequence[Size], widgets: Sequence[Widget]) -> Rect:
    """Returns a rectangle of one of these sizes. Among equals, it takes an early size and a place near a corner."""
    left, top, right, bottom = np.array([(*w.rect[:2], w.rect.right, w.rect.bottom) for w in widgets]).reshape(-1, 4).T
    weights = np.array([READING_COST if _has_reading(widget) else 1 for widget in widgets])
    shares, found = np.linspace(0, 1, STOPS), []
    from_edge = np.minimum(shares, 1 - shares)
    from_corner = 2 * from_edge[:, None] + from_edge
    for width, height in sizes:
        xs, ys = room.x + (room.w - width) * shares[:, None], room.y + (room.h - height) * shares[:, None]
        across = np.maximum(0, np.minimum(xs + width, right) - np.maximum(xs, left))
        down = np.maximum(0, np.minimum(ys + height, bottom) - np.maximum(ys, top))
        costs = np.einsum("yw,xw->yx", down * weights, across) + from_corner * room.h
        row, column = divmod(int(costs.argmin()), STOPS)
        found.append((costs.min(), Rect(float(xs[column, 0]), float(ys[row, 0]), width, height)))
    return min(found, key=lambda each: each[0])[1].snapped()
