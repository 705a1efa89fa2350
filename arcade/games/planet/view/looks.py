"""The colours and props of each land, and the palettes that can be laid over them."""

import colorsys
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.colour import rgb
from arcade.core.rng import Rng
from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.travel.areas import Area

Rgb = tuple[float, float, float]
Colours = tuple[Rgb, ...]


def colours(*codes: int) -> Colours:
    return tuple(rgb(code)[:3] for code in codes)


class Palette(NamedTuple):
    sky: Colours
    """The top, the bottom, the nebula, and the glow of the atmosphere."""
    sea: Colours
    """Deep water, shallows, and foam."""
    land: Colours
    """Shore, lowland, upland, rock, and peak."""
    leaves: Colours
    """Two shades for each of the two kinds of plant."""


class Look(Struct, frozen=True):
    """Its first four fields are those of a `Palette`."""

    sky: Colours
    sea: Colours
    land: Colours
    leaves: Colours
    flora: tuple[str, str]
    home: str
    roofs: Colours
    paving: Colours
    crops: Colours = colours(0xFFD23C, 0xF5B53C, 0xFFE27A)
    boat: str = "boat"
    shallows: str = ""
    """This model stands in shallow water."""
    cloud: int = 0xFFFFFF
    land_share: float = 0.6
    sea_glow: float = 0.0
    fineness: float = 1.0
    """A higher value breaks continents into islands."""


LOOKS = {
    "home": Look(
        colours(0x02030E, 0x0A1748, 0x3A2378, 0x3C94FF),
        colours(0x1272E6, 0x35C3F7, 0xE8FBFF),
        colours(0xF7E3A0, 0x9BE03C, 0x6CC63A, 0x9A918C, 0xFFFFFF),
        colours(0x0F7A46, 0x1F9A54, 0x2F9230, 0x4AA62A),
        ("pine", "tree"),
        "house",
        colours(0xF2553D, 0xE8743A, 0xF2553D, 0x4F86E8),
        colours(0xE8D8B0),
    ),
    "frost": Look(
        colours(0x010610, 0x07253D, 0x0F4A5E, 0x7FE3FF),
        colours(0x14508F, 0x4FB4DC, 0xFFFFFF),
        colours(0xB5E2F5, 0xE8F1FC, 0xC9DDF2, 0x7F93B0, 0xFFFFFF),
        colours(0x1C5F60, 0x2F8478, 0x4FB8F5, 0x8FDCFF),
        ("snowy_pine", "ice"),
        "igloo",
        colours(0xE8433A, 0xFF8A3A),
        colours(0x8FA4C4),
        colours(0x7FD8C8, 0x9FD0F5),
        boat="ship",
        shallows="floe",
    ),
    "ember": Look(
        colours(0x0B0204, 0x330A0C, 0x6B1D10, 0xFF6A26),
        colours(0xE8400C, 0xFF9A1F, 0xFFEE8A),
        colours(0x3A2B30, 0x5C5058, 0x756670, 0x8F7F84, 0xBBA9A2),
        colours(0x2A2434, 0x3F3848, 0xFF5A24, 0xFFA832),
        ("basalt", "fire_tree"),
        "forge",
        colours(0xE8D0B0, 0x4FC8B8),
        colours(0x9A6A54),
        colours(0xC8482A, 0xE07A2E),
        boat="ship",
        cloud=0x9A8A8C,
        land_share=0.64,
        sea_glow=0.85,
    ),
    "coral": Look(
        colours(0x2A0A3A, 0x8F2F6E, 0xE8609A, 0xFFA8D8),
        colours(0x0FA0C8, 0x52F0DC, 0xFFFFFF),
        colours(0xFFEFCF, 0xF7E8B0, 0xB8E88A, 0xF29A9A, 0xFFE1EC),
        colours(0x12A35E, 0x3FC44A, 0xFF4E8E, 0xFF8A4C),
        ("palm", "coral"),
        "hut",
        colours(0xE8A040, 0xD9803A),
        colours(0xFFFFFF),
        colours(0x8CD858, 0xFFB0A0),
        shallows="coral",
        land_share=0.48,
        fineness=1.6,
    ),
    "crystal": Look(
        colours(0x020107, 0x0E0826, 0x2B1259, 0x9A5CFF),
        colours(0x140C45, 0x4030B8, 0x6FF5FF),
        colours(0x8C7BE0, 0x4F4394, 0x6A52B0, 0x9F8FE0, 0xE8DFFF),
        colours(0x35E8FF, 0x7DA8FF, 0xFF5CE1, 0xB87CFF),
        ("spire", "orb_tree"),
        "pod",
        colours(0xF2ECFF, 0xFFD0F5),
        colours(0x8C7BE0),
        colours(0x3FA8E0, 0xB85CD8),
        boat="ship",
        cloud=0xC8B0FF,
        sea_glow=0.45,
    ),
    "dune": Look(
        colours(0x140A24, 0x7A3418, 0xB8642A, 0xFFC070),
        colours(0x0A8FA8, 0x38E0CC, 0xF0FFF8),
        colours(0x7FC85A, 0xF7C868, 0xE89A44, 0xB8522E, 0xF7DDB0),
        colours(0x1F8A52, 0x3AA85E, 0xB8462A, 0xD0663A),
        ("cactus", "mesa"),
        "adobe",
        colours(0x1FB0C8, 0x2F6FE0),
        colours(0xC8804A),
        colours(0x7FC85A, 0x5AB058),
        cloud=0xFFE8C8,
        land_share=0.8,
    ),
    "storm": Look(
        colours(0x070A12, 0x222E44, 0x4A5878, 0x9FB8E8),
        colours(0x1A3A58, 0x3A7F96, 0xFFFFFF),
        colours(0x5A6070, 0x7FAE62, 0x9A6EB0, 0x5A6478, 0xD8E0F0),
        colours(0x174E3E, 0x22684A, 0x7A849C, 0xA0AAC0),
        ("bent_pine", "crag"),
        "longhouse",
        colours(0xD8402E, 0xF2B030),
        colours(0xA8A090),
        colours(0xD8C060, 0xB8B858),
        shallows="crag",
        cloud=0x7A84A0,
        land_share=0.5,
        fineness=1.35,
    ),
    "glow": Look(
        colours(0x010806, 0x04241E, 0x0C4A34, 0x5CFFA8),
        colours(0x068A6A, 0x4AE8A0, 0xE8FFB0),
        colours(0x2A6A5A, 0x1C4458, 0x2A3A6A, 0x4A4A88, 0x9FA8E8),
        colours(0x3FD8FF, 0xB88CFF, 0xFFD95C, 0xFFA84A),
        ("toadstool", "bellflower"),
        "cap_house",
        colours(0xFF5A5A, 0xFF8A4A),
        colours(0x4A7078),
        colours(0x2AA088, 0x6A58C0),
        cloud=0xB0F0D8,
        land_share=0.66,
        sea_glow=0.6,
    ),
}


def _palette(sky: tuple[int, ...], sea: tuple[int, ...], land: tuple[int, ...], leaves: tuple[int, ...]) -> Palette:
    return Palette(colours(*sky), colours(*sea), colours(*land), colours(*leaves))


PALETTES = {
    "autumn": _palette(
        (0x060818, 0x2A1C3A, 0x6A3428, 0xFFB070),
        (0x17629E, 0x3FB5C4, 0xF2FFF8),
        (0xF5DCA0, 0xE8B83C, 0xD4822C, 0x8F7566, 0xFFF6E8),
        (0x9E2F22, 0xC94A26, 0xE0641A, 0xB8381E),
    ),
    "savanna": _palette(
        (0x03101C, 0x0C4058, 0x2A7078, 0x8FE8E0),
        (0x0C6FA0, 0x2FC8C8, 0xFFFFFF),
        (0xFFF0C0, 0xDCCB62, 0xB8B048, 0xA8643C, 0xF2DCB8),
        (0x3A6E2A, 0x568A2E, 0xC8502E, 0xE07A34),
    ),
    "blossom": _palette(
        (0x0C0A2A, 0x3A2A6E, 0x9A4A8E, 0xFFC0E0),
        (0x3A78E0, 0x8AD4FF, 0xFFFFFF),
        (0xFFF0E0, 0xC4E8A0, 0x8CD0A0, 0xA898B8, 0xFFFFFF),
        (0xF06AA8, 0xFF9AC8, 0xFFFFFF, 0xFFD0E4),
    ),
    "candy": _palette(
        (0x140A34, 0x4A2484, 0xB84AA8, 0xFF9AE8),
        (0x7F6BF0, 0x7FE8F0, 0xFFFFFF),
        (0xFFF5CF, 0xFFA8D4, 0xF57FC0, 0xB58CE0, 0xFFFFFF),
        (0x3FD4B0, 0x8CF0CF, 0xFFF08C, 0xFFFFFF),
    ),
    "mint": _palette(
        (0x020C14, 0x083444, 0x14686A, 0x7FFFE0),
        (0x1A4A8A, 0x3F9AD0, 0xFFFFFF),
        (0xF5FFF0, 0x9AEFC8, 0x54CCA8, 0x5A7A8A, 0xFFFFFF),
        (0x146A6A, 0x1F8A7A, 0xFF7A6A, 0xFFA88A),
    ),
    "rust": _palette(
        (0x0A0610, 0x301828, 0x7A3430, 0xFF9A70),
        (0x0E5560, 0x28A8A0, 0xE8FFF0),
        (0xF2C898, 0xD9703C, 0xB04A2C, 0x6A3A34, 0xF7E0C8),
        (0x2A6A62, 0x48988A, 0xFFD070, 0xFFEEC0),
    ),
    "midnight": _palette(
        (0x010208, 0x080E34, 0x1C2468, 0xFFD98C),
        (0x0C1445, 0x1F4FB0, 0xFFE08C),
        (0xFFD466, 0x2F8F8F, 0x216B80, 0xD9A83F, 0xFFF0B8),
        (0xE8B030, 0xFFD966, 0xF5F0E0, 0x8CE0D4),
    ),
    "lavender": _palette(
        (0x06061C, 0x1C1C54, 0x50409A, 0xC0B0FF),
        (0x1C5AA8, 0x58C0E8, 0xFFFFFF),
        (0xFFF0D0, 0xB8A0F0, 0x8F74D8, 0x5A5488, 0xFFFFFF),
        (0x2A7A62, 0x48A078, 0xFFD84A, 0xFFF0A0),
    ),
    "ink": _palette(
        (0x050508, 0x1C1C26, 0x54202A, 0xF0E8E0),
        (0x14161F, 0x343A50, 0xFFFFFF),
        (0xD8402E, 0xF0EADC, 0xCFC8BA, 0x4A4A54, 0xFFFFFF),
        (0x23232C, 0x3A3A46, 0xE0382A, 0xFF6A4A),
    ),
}
RINGS = {
    "dust": colours(0xB89C7A, 0xE8D4B0, 0xC9AD88, 0x9E8468),
    "ice": colours(0xFFFFFF, 0xC4ECFF, 0x8FCCF7, 0x6FB8F0),
    "rainbow": colours(0x8F6BFF, 0x2FE0C0, 0xFFE93D, 0xFF4A5E),
}
_PAINTS = {
    "meadow": 0x9BE03C, "forest": 0x23844A, "sand": 0xF7D880, "clay": 0xD9703C, "poppy": 0xE8392E, "rose": 0xFF9AC8,
    "violet": 0x9A6CE8, "lagoon": 0x38E0CC, "cobalt": 0x2F56D8, "snow": 0xF7FAFF, "stone": 0x9A9AA4, "coal": 0x2C2E3A,
}  # fmt: skip
PAINT_COLOURS = {name: rgb(code) for name, code in _PAINTS.items()}


def look_of(area: Area, design: Design) -> Look:
    look = _turned_by(LOOKS[area.land], area.hue_seed) if area.hue_seed else LOOKS[area.land]
    if land := PALETTES.get(design.style(Ornament.LAND) or area.palette):
        look = replace(look, land=land.land, leaves=land.leaves, paving=land.land[:1], crops=land.leaves[2:])
    if sea := PALETTES.get(design.style(Ornament.SEA) or area.palette):
        look = replace(look, sea=sea.sea)
    if sky := PALETTES.get(design.style(Ornament.SKY) or area.palette):
        look = replace(look, sky=sky.sky)
    return look


def _turned_by(look: Look, seed: int) -> Look:
    """Version 1 coloured its generated areas in this way, and those planets keep their colours."""
    rng = Rng(seed)
    hue = 0.44 + rng.below(50) / 100
    turn, land_turn = hue - _hue(look.sea[0]), hue + 0.42 + rng.below(16) / 100 - _hue(look.land[2])
    return replace(
        look,
        sky=_turned(look.sky, hue - _hue(look.sky[1])),
        sea=_turned(look.sea, turn),
        land=_turned(look.land, land_turn),
        crops=_turned(look.crops, land_turn),
        leaves=_turned(look.leaves, land_turn),
        land_share=0.45 + rng.below(22) / 100,
    )


def _hue(colour: Rgb) -> float:
    return colorsys.rgb_to_hsv(*colour)[0]


def _turned(each: Colours, turn: float) -> Colours:
    as_hsv = (colorsys.rgb_to_hsv(*colour) for colour in each)
    return tuple(
        colorsys.hsv_to_rgb((hue + turn) % 1, min(saturation, 0.7), value) for hue, saturation, value in as_hsv
    )
