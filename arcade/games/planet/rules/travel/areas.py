"""The parts of the universe: eight designed ones, and generated ones without end."""

from collections.abc import Container
from itertools import combinations
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from arcade.core.language import mark
from arcade.core.rng import Rng
from arcade.games.planet.rules.amounts import Count
from arcade.games.planet.rules.space.finds import SETS
from arcade.games.planet.rules.travel.twists import CLASHES, TWISTS

DESTINATIONS = 3


class Land(NamedTuple):
    """A designed area. Generated areas borrow its ground, props and finds."""

    title: str
    twist: str
    palettes: tuple[str, ...]
    """A generated area of this land takes one of these, which were chosen to suit its props."""


LANDS = {
    "home": Land(mark("Home world"), "harvest", ("autumn", "blossom", "savanna", "lavender")),
    "frost": Land(mark("Frost belt"), "rhythm", ("midnight", "candy", "mint")),
    "ember": Land(mark("Ember reach"), "eruptions", ("midnight", "rust", "ink")),
    "coral": Land(mark("Coral nebula"), "tides", ("candy", "mint", "savanna")),
    "crystal": Land(mark("Crystal void"), "scarcity", ("ink", "mint", "lavender")),
    "dune": Land(mark("Dune sea"), "digs", ("rust", "blossom", "midnight")),
    "storm": Land(mark("Thunder isles"), "storms", ("autumn", "lavender", "ink")),
    "glow": Land(mark("Firefly hollow"), "fireflies", ("candy", "autumn", "rust")),
}
_PAIRS = [pair for pair in combinations(TWISTS, 2) if set(pair) not in CLASHES]
_SYLLABLES = (
    ("Ve", "Ka", "O", "Lu", "Si", "Ta", "Ny", "Ze"),
    ("ri", "lo", "ma", "ne", "su", "va"),
    ("a", "on", "is", "ar", "um"),
)


class Area(Struct, frozen=True, array_like=True):
    """It is saved whole, so that a new land or twist changes no old planet."""

    name: Annotated[str, Meta(max_length=40)]
    """A designed area is named by its land."""
    land: str
    twists: Annotated[tuple[str, ...], Meta(max_length=2)]
    palette: str = ""
    hue_seed: Count = 0
    """Version 1 coloured its generated areas by turning hues with this seed."""

    @property
    def is_designed(self) -> bool:
        return self.name == self.land


def designed(land: str) -> Area:
    return Area(land, land, (LANDS[land].twist,))


def destinations(seed: int, number: int, visited: Container[str], found: Container[str]) -> list[Area]:
    """Unvisited lands come first, in order. The others are generated, from lands with finds left if there are any."""
    areas = [designed(land) for land in LANDS if land not in visited][:DESTINATIONS]
    unfinished = {each.land for each in SETS if any(find.name not in found for find in each.finds)}
    rng = Rng(seed)
    lands = sorted((land for land in LANDS if land in visited), key=lambda land: (land not in unfinished, rng.next()))
    for land in lands[: DESTINATIONS - len(areas)]:
        name = "".join(rng.pick(syllables) for syllables in _SYLLABLES)
        areas.append(Area(f"{name} {number + 1}", land, rng.pick(_PAIRS), rng.pick(LANDS[land].palettes)))
    return areas
