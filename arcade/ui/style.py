"""Text, icons, badges and bars in one theme, on one screen and in one language."""

from typing import NamedTuple

from msgspec import Struct

from arcade.core.colour import BLACK, WHITE, Colour, faded, tinted
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.input.labels import ControlLabels
from arcade.ui import layout, typeset, widgets
from arcade.ui.layout import FILL
from arcade.ui.numbers import grouped
from arcade.ui.shapes import CENTRE, LEFT, Box, Icon, Model, PanelArt, Picture, Shape, Text
from arcade.ui.theme import Screen, TextSize, Theme
from arcade.ui.typeset import Typeface

BADGE_HEIGHT = 22
SHADOW = 20
Art = IconSource | Model


class Badge(NamedTuple):
    """A short fact in a pill, such as a price or a count. Without a colour it takes the theme's accent."""

    text: str
    icon: IconSource = ""
    colour: Colour | None = None


class Style(Struct, frozen=True):
    """Makes the shapes that widgets are drawn from. Text sizes are in units, and all else is in pixels."""

    screen: Screen
    theme: Theme
    typeface: Typeface
    labels: ControlLabels

    @property
    def translate(self) -> Translate:
        return self.labels.translate

    @property
    def gap(self) -> int:
        return self.screen.gap

    @property
    def target(self) -> int:
        """The side of anything pressable."""
        return self.screen.target

    @property
    def row_height(self) -> int:
        """This is `target`, or a little less on a tiny screen, where every row counts."""
        return self.px(39) if self.screen.is_small else self.target

    @property
    def radius(self) -> int:
        return self.px(self.theme.material.button_radius)

    def px(self, units: float) -> int:
        return self.screen.px(units)

    def number(self, number: float, decimals: int = 0) -> str:
        return grouped(number, self.translate, decimals)

    def text_width(self, text: str, size: float = TextSize.BODY, *, bold: bool = False) -> int:
        return typeset.measure(self.typeface, text, self.px(size), bold)[0]

    def text_height(self, text: str, width: float, size: float = TextSize.BODY) -> int:
        """The height of the text when it is wrapped to this width."""
        return typeset.measure(self.typeface, text, self.px(size), False, width)[1]

    def text(
        self,
        rect: Rect,
        text: str,
        size: float = TextSize.BODY,
        colour: Colour | None = None,
        align: float = LEFT,
        *,
        bold: bool = False,
    ) -> Text:
        """It wraps if the rectangle is tall enough for two lines, and then shrinks if it still does not fit."""
        pixels = self.px(size)
        return Text(rect, text, pixels, colour or self.theme.ink, None, align, bold, wrap=rect.h >= 2 * pixels)

    def art(self, rect: Rect, art: Art, colour: Colour | None = None, side: float | None = None) -> Shape:
        """An icon or a model, in the middle of the rectangle. A model is multiplied by the colour."""
        if isinstance(art, Model):
            return Picture(layout.centred(rect, side or rect.w, side or rect.h), self.radius / 2, art, colour or WHITE)
        side = max(1, round(min(rect.w, rect.h, side or rect.w)))
        return Icon(Rect.around(rect.centre, side, side), art, colour or self.theme.accent)

    def well(self, rect: Rect) -> Box:
        """A recess in the panel, on which a row or a card's picture lies."""
        top, low = (faded(tinted(self.theme.panel_low, BLACK, dark), 0.8) for dark in (0.5, 0.3))
        return Box(rect.snapped(), self.radius, top, low, 1, faded(self.theme.edge, 0.28))

    def panel_art(self, rect: Rect, header: float = 0) -> Picture:
        """A panel in the theme's material. Each new size is baked, so move or fade it, but do not animate its size."""
        margin = self.px(SHADOW)
        return Picture(rect.snapped().inset(-margin), 0, PanelArt(self.theme, self.screen.unit, margin, header))

    def badge_width(self, badge: Badge) -> int:
        icon = self.px(17) if badge.icon else 0
        words = self.text_width(badge.text, TextSize.SMALL, bold=True) + self.px(6) if badge.text else 0
        return max(self.px(BADGE_HEIGHT), words + icon + self.px(8))

    def badge(self, rect: Rect, badge: Badge, align: float = CENTRE) -> tuple[Shape, ...]:
        """The pill is as wide as its text, and stands in the rectangle where `align` says."""
        pill = layout.centred(rect, self.badge_width(badge), self.px(BADGE_HEIGHT))
        pill = pill._replace(x=round(rect.x + (rect.w - pill.w) * align))
        colour = badge.colour or self.theme.accent
        ink = tinted(colour, WHITE, 0.35)
        icon, words = layout.columns(pill.inset(self.px(5), 0), self.px(15) if badge.icon else 0, FILL)
        shapes: list[Shape] = [
            Box(pill, self.radius, faded(tinted(colour, BLACK, 0.8), 0.9), None, 1, faded(colour, 0.7))
        ]
        if badge.icon:
            shapes.append(self.art(icon if badge.text else pill, badge.icon, ink, self.px(14)))
        if badge.text:
            shapes.append(self.text(words, badge.text, TextSize.SMALL, ink, CENTRE, bold=True))
        return tuple(shapes)

    def progress(self, rect: Rect, share: float, colour: Colour | None = None) -> tuple[Shape, ...]:
        return widgets.progress_bar(rect, share, colour or self.theme.accent)
