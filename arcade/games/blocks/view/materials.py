"""How each material looks. The shader, the debris and the hotbar all go by this table."""

from typing import NamedTuple

from arcade.core.colour import CLEAR, Colour, rgb
from arcade.games.blocks.rules.world import Material


class Look(NamedTuple):
    dark: Colour
    light: Colour
    streaked: bool = False
    """Whether the grain runs up a face in streaks, as bark does."""
    mortar: float = 0.0


LOOKS = {
    Material.AIR: Look(CLEAR, CLEAR),
    Material.GRASS: Look(rgb(0x579F38), rgb(0x6FB644)),
    Material.DIRT: Look(rgb(0x875632), rgb(0xAE7A4A)),
    Material.STONE: Look(rgb(0x989CA6), rgb(0xBDC0C7), mortar=1.0),
    Material.WOOD: Look(rgb(0x5A3A22), rgb(0x8F6A3E), streaked=True),
    Material.LEAF: Look(rgb(0x24783A), rgb(0x4BAA48)),
}
