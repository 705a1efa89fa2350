"""The four things that can be painted. They are hashable, so that the painter can cache their quads."""

from collections.abc import Hashable
from typing import NamedTuple

from arcade.core.colour import CLEAR, Colour, faded
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Box(NamedTuple):
    rect: Rect
    radius: float
    colour: Colour
    low: Colour | None = None
    """The colour at the bottom, for a gradient."""
    border: float = 0
    edge: Colour = CLEAR
    blur: float = 0


class Text(NamedTuple):
    """Centred vertically in its rectangle, and made smaller where it would not fit."""

    rect: Rect
    text: str
    size: int
    colour: Colour
    low: Colour | None = None
    align: float = CENTRE
    bold: bool = False
    wrap: bool = False
    edge: Colour = CLEAR
    """An outline, for text that stands on the scene and not on a panel."""
    zoom: float = 1.0
    """Scales the finished glyphs, for animation."""


class Icon(NamedTuple):
    rect: Rect
    source: IconSource
    colour: Colour
    low: Colour | None = None


class Picture(NamedTuple):
    rect: Rect
    radius: float
    source: Hashable
    """A render target."""


Shape = Box | Text | Icon | Picture


def shifted(shape: Shape, dx: float, dy: float) -> Shape:
    return shape._replace(rect=shape.rect.moved(dx, dy))


def see_through(shape: Shape, opacity: float) -> Shape:
    if isinstance(shape, Picture):
        return shape
    shape = shape._replace(colour=faded(shape.colour, opacity), low=shape.low and faded(shape.low, opacity))
    return shape if isinstance(shape, Icon) else shape._replace(edge=faded(shape.edge, opacity))
