"""How a player is shown: by a colour, and by an emblem that goes with it for those who cannot tell colours apart."""

from arcade.core.colour import BLACK, WHITE, faded, rgb, tinted
from arcade.core.geometry import Rect
from arcade.ui.shapes import Box, Icon, Shape

LOOKS = (
    (rgb(0xFFC13B), "star"),
    (rgb(0x3FB6FF), "wave"),
    (rgb(0xFF6159), "flame"),
    (rgb(0x5BD563), "tree"),
    (rgb(0xB980FF), "moon"),
    (rgb(0xFF9440), "bolt"),
    (rgb(0x4FE0D2), "snow"),
    (rgb(0xFF84C4), "rocket"),
)


def avatar(rect: Rect, look: int) -> tuple[Shape, ...]:
    (colour, emblem), side = LOOKS[look], min(rect.w, rect.h)
    disc = Rect.around(rect.centre, side, side).snapped()
    light, dark = tinted(colour, WHITE, 0.25), tinted(colour, BLACK, 0.22)
    return (
        Box(disc, side / 2, light, dark, max(1, side / 24), faded(WHITE, 0.75)),
        Icon(disc.inset(side * 0.21).snapped(), emblem, tinted(colour, BLACK, 0.78)),
    )
