"""The arcade's cut gem, for the launcher and for the window's icon."""

import numpy as np

from arcade.core.colour import Colour, hexadecimal, rgb
from arcade.core.drawing import GRID
from arcade.core.geometry import Rect
from arcade.ui.icons import ICONS, rasterise
from arcade.ui.shapes import Icon

_FACETS = (
    ("gem_pavilion", rgb(0xE8871E)),
    ("gem_heart", rgb(0xFFB534)),
    ("gem_crown", rgb(0xFFC94A)),
    ("gem_table", rgb(0xFFF0B3)),
)


def emblem(rect: Rect) -> tuple[Icon, ...]:
    return tuple(Icon(rect, name, colour) for name, colour in _FACETS)


def emblem_svg() -> str:
    def polygon(name: str, colour: Colour) -> str:
        points = " ".join(f"{x},{y}" for x, y in ICONS[name].marks[0].points)
        return f'<polygon points="{points}" fill="{hexadecimal(colour)}"/>'

    facets = "".join(polygon(*facet) for facet in _FACETS)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">{facets}</svg>'


def emblem_pixels(side: int) -> bytes:
    """The emblem as rows of red, green, blue and alpha."""
    picture = np.zeros((side, side, 4))
    picture[..., :3] = _FACETS[0][1][:3]
    for name, colour in _FACETS:
        picture += (colour - picture) * rasterise(name, side)[..., None] / 255
    return (picture * 255).astype(np.uint8).tobytes()
