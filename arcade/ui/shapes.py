"""The things that can be painted. They are hashable, so that the painter can cache their quads."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from arcade.core.colour import CLEAR, WHITE, Colour, faded
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.ui.theme import Theme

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
    """Words that are centred vertically in their rectangle, and made smaller where they would not fit."""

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


class Model(Struct, frozen=True):
    """A picture that is drawn once for each size and then kept. `arcade.gfx.models` makes these."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()


class PanelArt(Struct, frozen=True):
    """A panel in a theme's material, with its shadow. It is drawn once for each size and then kept."""

    theme: Theme
    unit: float
    margin: int
    """The shadow takes this many pixels on each side."""
    header: float
    """The band behind the title is this many pixels tall."""


class Picture(NamedTuple):
    rect: Rect
    radius: float
    source: Hashable
    """A `Model`, a `PanelArt` or a render target."""
    colour: Colour = WHITE
    """The picture is multiplied by this. Black makes a silhouette."""


class Clipped(NamedTuple):
    """Shapes that show only inside a rectangle."""

    rect: Rect
    shapes: tuple["Shape", ...]


Shape = Box | Text | Icon | Picture | Clipped


def shifted(shape: Shape, dx: float, dy: float) -> Shape:
    if isinstance(shape, Clipped):
        return Clipped(shape.rect.moved(dx, dy), tuple(shifted(each, dx, dy) for each in shape.shapes))
    return shape._replace(rect=shape.rect.moved(dx, dy))


def see_through(shape: Shape, opacity: float) -> Shape:
    if isinstance(shape, Clipped):
        return Clipped(shape.rect, tuple(see_through(each, opacity) for each in shape.shapes))
    if isinstance(shape, Picture):
        return shape._replace(colour=faded(shape.colour, opacity))
    shape = shape._replace(colour=faded(shape.colour, opacity), low=shape.low and faded(shape.low, opacity))
    return shape if isinstance(shape, Icon) else shape._replace(edge=faded(shape.edge, opacity))
