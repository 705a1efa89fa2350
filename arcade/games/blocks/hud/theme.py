"""The colours of the HUD, and the two shapes that its parts share."""

from arcade.core.colour import BLACK, WHITE, Colour, faded, rgb, tinted
from arcade.core.geometry import Point, Rect
from arcade.games.blocks.hud import cube_parts
from arcade.games.blocks.rules.world import Material
from arcade.games.blocks.view.materials import LOOKS
from arcade.ui.shapes import Box, Icon, Shape
from arcade.ui.theme import TURF_AND_STONE, Screen, Theme

THEME = Theme(
    panel=rgb(0x1A4A2B),
    panel_low=rgb(0x0C2817),
    edge=rgb(0xE6BE55),
    button=rgb(0x2A7340),
    accent=rgb(0xFFD54F),
    on_accent=rgb(0x2B2200),
    ink=rgb(0xFFFFFF),
    soft_ink=rgb(0xD3EBCF),
    material=TURF_AND_STONE,
)
SELECTED = rgb(0xFFE600)
REFUSED = rgb(0xFF4538)
DARK_GREEN = rgb(0x14522A)


def glass(screen: Screen, rect: Rect, radius: float, edge: Colour = THEME.edge) -> Box:
    top, low = faded(THEME.panel, 0.84), faded(THEME.panel_low, 0.84)
    return Box(rect.snapped(), screen.px(radius), top, low, screen.px(1.6), edge)


def cube_in(rect: Rect, material: Material) -> list[Shape]:
    return cube(rect.centre, min(rect.w, rect.h), material)


def cube(centre: Point, side: float, material: Material) -> list[Shape]:
    rect, look = Rect.around(centre, side, side), LOOKS[material]
    flank = LOOKS[Material.DIRT] if material is Material.GRASS else look
    marks = cube_parts.JOINTS if material is Material.STONE else cube_parts.FLECKS
    faces: list[Shape] = [
        Icon(rect, cube_parts.LEFT, flank.light),
        Icon(rect, cube_parts.RIGHT, tinted(flank.dark, BLACK, 0.15)),
        Icon(rect, marks, faded(BLACK, 0.28)),
    ]
    if material is Material.GRASS:
        faces.append(Icon(rect, cube_parts.FRINGE, look.dark))
    return [*faces, Icon(rect, cube_parts.TOP, tinted(look.light, WHITE, 0.18))]
