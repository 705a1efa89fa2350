"""The choices that dress a whole planet."""

from enum import StrEnum, auto
from typing import NamedTuple

from arcade.core.language import mark


class Ornament(StrEnum):
    LAND = auto()
    SEA = auto()
    SKY = auto()
    RINGS = auto()
    MOONS = auto()
    CLOUDS = auto()
    LANDMARK = auto()
    CROWN = auto()


COLOURS = (Ornament.LAND, Ornament.SEA, Ornament.SKY)
PLAIN = ""
"""This names the style that a planet comes in."""


class Style(NamedTuple):
    name: str
    title: str
    key: str
    """Owning this key allows the style. One palette's key allows it for land, sea and sky."""
    price: int
    rank: int = 0
    """A crown is not sold, but won by this rank among rivals."""


def _styles(group: str, plain: str, *rows: tuple[str, str, int]) -> dict[str, Style]:
    styles = (Style(name, title, f"{group}/{name}", price) for name, title, price in rows)
    return {PLAIN: Style(PLAIN, plain, "", 0)} | {style.name: style for style in styles}


PALETTES = _styles(
    "palette",
    mark("Natural"),
    ("autumn", mark("Autumn"), 150),
    ("savanna", mark("Savanna"), 400),
    ("blossom", mark("Blossom"), 1_500),
    ("candy", mark("Candy"), 5_000),
    ("mint", mark("Mint"), 15_000),
    ("rust", mark("Rust"), 40_000),
    ("midnight", mark("Midnight"), 80_000),
    ("lavender", mark("Lavender"), 400_000),
    ("ink", mark("Ink"), 2_000_000),
)
_CROWNS = (("bronze", mark("Bronze"), 10), ("silver", mark("Silver"), 3), ("gold", mark("Gold"), 1))
STYLES = {
    **dict.fromkeys(COLOURS, PALETTES),
    Ornament.RINGS: _styles(
        "rings",
        mark("None"),
        ("dust", mark("Dust"), 60),
        ("ice", mark("Ice"), 900),
        ("rainbow", mark("Rainbow"), 40_000),
    ),
    Ornament.MOONS: _styles(
        "moons",
        mark("None"),
        ("one", mark("One"), 90),
        ("twins", mark("Twins"), 2_500),
        ("three_sisters", mark("Three sisters"), 150_000),
    ),
    Ornament.CLOUDS: _styles(
        "clouds",
        mark("Fair"),
        ("clear", mark("Cloudless"), 0),
        ("billowing", mark("Billowing"), 40),
        ("rosy", mark("Rosy"), 500),
        ("golden", mark("Golden"), 12_000),
    ),
    Ornament.LANDMARK: _styles(
        "landmark",
        mark("None"),
        ("lighthouse", mark("Lighthouse"), 250),
        ("stone_circle", mark("Stone circle"), 1_200),
        ("pyramid", mark("Pyramid"), 8_000),
        ("pagoda", mark("Pagoda"), 60_000),
        ("great_tree", mark("Great tree"), 400_000),
        ("ferris_wheel", mark("Ferris wheel"), 5_000_000),
    ),
    Ornament.CROWN: _styles("crown", mark("None"))
    | {name: Style(name, title, f"crown/{name}", 0, rank) for name, title, rank in _CROWNS},
}
