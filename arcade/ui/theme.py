"""One spacing unit, one type scale, and the themes that colour the widgets."""

from enum import IntEnum
from functools import cached_property

from msgspec import Struct

from arcade.core.colour import Colour, rgb
from arcade.core.geometry import MIN_SIDE, Rect, Size

GAP = 8
TARGET = 46
"""The side of anything pressable, in units."""
SMALL_SIDE = 480
"""A screen whose short side has fewer pixels than this gets compact layouts."""


class TextSize(IntEnum):
    SMALL = 13
    BODY = 16
    HEADING = 21
    TITLE = 30
    DISPLAY = 46


class Screen(Struct, frozen=True, dict=True):
    """The drawable's size in pixels, and the measures that follow from it."""

    width: int
    height: int

    @cached_property
    def unit(self) -> float:
        """Pixels in a layout unit: 1 where the short side is 480 to 600. Tiny screens shrink less."""
        short = min(self.width, self.height)
        if short < MIN_SIDE:  # A window that was forced smaller shows the smallest layout, scaled down.
            return Screen(MIN_SIDE, MIN_SIDE).unit * short / MIN_SIDE
        return max(1.0, short / 600) if short >= SMALL_SIDE else 0.32 + 0.68 * short / SMALL_SIDE

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def gap(self) -> int:
        return self.px(GAP)

    @property
    def target(self) -> int:
        return self.px(TARGET)

    @property
    def is_small(self) -> bool:
        return min(self.size) < SMALL_SIDE

    @property
    def upright(self) -> bool:
        """Portrait, or too nearly square to put things side by side."""
        return self.width < self.height * 1.2

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))


class Material(Struct, frozen=True):
    """What a theme's panels are made of. The radii are in units."""

    shader: str
    """A fragment shader that includes `ui/materials/panel.glsl`. It runs once for each size of panel."""
    panel_radius: float
    button_radius: float


FACETS = Material("ui/materials/facets", panel_radius=18, button_radius=13)
WOOD_AND_BRASS = Material("ui/materials/wood", panel_radius=12, button_radius=9)
TURF_AND_STONE = Material("ui/materials/turf", panel_radius=4, button_radius=4)
GLASS_AND_STARS = Material("ui/materials/glass", panel_radius=24, button_radius=17)


class Theme(Struct, frozen=True, eq=False):
    """The colours and the material that a game gives to its own widgets and to the shared menus."""

    panel: Colour
    panel_low: Colour
    edge: Colour
    button: Colour
    accent: Colour
    on_accent: Colour
    ink: Colour
    soft_ink: Colour
    material: Material = FACETS


ARCADE_THEME = Theme(
    panel=rgb(0x2B2660),
    panel_low=rgb(0x17143A),
    edge=rgb(0x8E86E8, 0.55),
    button=rgb(0x453E92),
    accent=rgb(0xFFC94A),
    on_accent=rgb(0x3A2300),
    ink=rgb(0xFFFFFF),
    soft_ink=rgb(0xC3BFF0),
)


# These are the names in release 0.1.0, which games may still use.
HOUSE = ARCADE_THEME
Palette = Theme
