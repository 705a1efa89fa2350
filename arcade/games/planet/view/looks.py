"""The colours of each area, and of the palettes that can be laid over them."""

import colorsys
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.colour import rgb
from arcade.core.rng import Rng
from arcade.games.planet.rules.areas import Area, Biome

Rgb = tuple[float, float, float]


def _all(*codes: int) -> tuple[Rgb, ...]:
    return tuple(rgb(code)[:3] for code in codes)


class Look(Struct, frozen=True):
    sky: tuple[Rgb, ...]
    """The top, the bottom, the nebula, and the glow of the atmosphere."""
    sea: tuple[Rgb, ...]
    """Deep, shallow, and foam."""
    land: tuple[Rgb, ...]
    """Shore, lowland, upland, rock, and peak."""
    leaves: tuple[Rgb, ...]
    """Two shades for each of the two kinds of plant."""
    land_share: float = 0.6
    sea_glow: float = 0.0
    fineness: float = 1.0
    """Higher breaks continents into islands."""


_DESIGNED = {
    Biome.HOME: Look(
        _all(0x02030E, 0x0A1748, 0x3A2378, 0x3C94FF),
        _all(0x1272E6, 0x35C3F7, 0xE8FBFF),
        _all(0xF7E3A0, 0x93DB3A, 0x54B838, 0x9A918C, 0xFFFFFF),
        _all(0x12854A, 0x2AA85A, 0x4FB62C, 0xA6D832),
    ),
    Biome.FROST: Look(
        _all(0x010610, 0x07253D, 0x0F4A5E, 0x7FE3FF),
        _all(0x14508F, 0x4FB4DC, 0xFFFFFF),
        _all(0xB5E2F5, 0xF2F8FF, 0xD5E6F7, 0x7F93B0, 0xFFFFFF),
        _all(0x1C5F60, 0x2F8478, 0x8FDCFF, 0xC9F0FF),
    ),
    Biome.EMBER: Look(
        _all(0x0B0204, 0x330A0C, 0x6B1D10, 0xFF6A26),
        _all(0xE8400C, 0xFF9A1F, 0xFFEE8A),
        _all(0x3A2B30, 0x5C5058, 0x756670, 0x8F7F84, 0xBBA9A2),
        _all(0x3F3848, 0x5A5068, 0xE8552A, 0xF7A032),
        land_share=0.64,
        sea_glow=0.85,
    ),
    Biome.CORAL: Look(
        _all(0x2A0A3A, 0x8F2F6E, 0xE8609A, 0xFFA8D8),
        _all(0x0FA0C8, 0x52F0DC, 0xFFFFFF),
        _all(0xFFEFCF, 0xC4EB8A, 0x6ED47A, 0xF29A9A, 0xFFE1EC),
        _all(0x1FB36A, 0x5FD457, 0xFF5E96, 0xFF9D5C),
        land_share=0.48,
        fineness=1.6,
    ),
    Biome.CRYSTAL: Look(
        _all(0x020107, 0x0E0826, 0x2B1259, 0x9A5CFF),
        _all(0x140C45, 0x4030B8, 0x6FF5FF),
        _all(0x8C7BE0, 0x4F4394, 0x6A52B0, 0x9F8FE0, 0xE8DFFF),
        _all(0x35E8FF, 0x7DA8FF, 0xFF5CE1, 0xB87CFF),
        sea_glow=0.45,
    ),
}

# The sea, land and leaves of each palette after the first, which is the area's own.
_PALETTES = (
    (
        _all(0x17629E, 0x3FB5C4, 0xF2FFF8),
        _all(0xF5DCA0, 0xE8B83C, 0xD4822C, 0x8F7566, 0xFFF6E8),
        _all(0x9E2F22, 0xC94A26, 0xF07F1F, 0xF7C53A),
    ),
    (
        _all(0x7F6BF0, 0x7FE8F0, 0xFFFFFF),
        _all(0xFFF5CF, 0xFFA8D4, 0xF57FC0, 0xB58CE0, 0xFFFFFF),
        _all(0x3FD4B0, 0x8CF0CF, 0xFFF08C, 0xFFFFFF),
    ),
    (
        _all(0x0C1445, 0x1F4FB0, 0xFFE08C),
        _all(0xFFD466, 0x2F8F8F, 0x216B80, 0xD9A83F, 0xFFF0B8),
        _all(0xE8B030, 0xFFD966, 0xF5F0E0, 0x8CE0D4),
    ),
)


@lru_cache(maxsize=8)
def look_of(place: Area, palette: int) -> Look:
    look = _DESIGNED[place.biome]
    if not place.designed:
        # Sky and sea turn to one hue between teal and rose, since a dark yellow is only mud. Land takes its opposite.
        rng = Rng(place.number)
        hue = 0.44 + rng.below(50) / 100
        turn, land_turn = hue - _hue(look.sea[0]), hue + 0.42 + rng.below(16) / 100 - _hue(look.land[2])
        look = replace(
            look,
            sky=_turned(look.sky, hue - _hue(look.sky[1])),
            sea=_turned(look.sea, turn),
            land=_turned(look.land, land_turn),
            leaves=_turned(look.leaves, land_turn),
            land_share=0.45 + rng.below(22) / 100,
        )
    if palette:
        sea, land, leaves = _PALETTES[palette - 1]
        look = replace(look, sea=sea, land=land, leaves=leaves)
    return look


def _hue(colour: Rgb) -> float:
    return colorsys.rgb_to_hsv(*colour)[0]


def _turned(colours: tuple[Rgb, ...], turn: float) -> tuple[Rgb, ...]:
    as_hsv = (colorsys.rgb_to_hsv(*colour) for colour in colours)
    return tuple(
        colorsys.hsv_to_rgb((hue + turn) % 1, min(saturation, 0.7), value) for hue, saturation, value in as_hsv
    )
