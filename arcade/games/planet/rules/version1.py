"""Upgrades a save of version 1, which named nothing and stored only positions in tables.

The tables and formulas here are copies of that version's. They must never follow the game's.
"""

from bisect import bisect_right
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from arcade.core.rng import Rng
from arcade.games.planet.rules.amounts import MAX_COUNT, Amount, Count, Moment, Seed, cube_root, from_text, to_text
from arcade.games.planet.rules.travel.perks import stardust_for

_LANDS = ("home", "frost", "ember", "coral", "crystal")
_TWISTS = ("harvest", "rhythm", "eruptions", "tides", "scarcity")
FINDS = (
    *("asteroid", "comet", "gold_meteor", "lost_probe", "ice_shard", "snow_star"),
    *("magma_core", "fire_opal", "pearl", "starfish", "prism", "void_heart"),
)
STYLES = {
    "rings": ("", "dust", "ice", "rainbow"),
    "moons": ("", "one", "twins", "three_sisters"),
    "clouds": ("", "billowing", "rosy", "golden"),
    "palette": ("", "autumn", "candy", "midnight"),
    "landmark": ("", "lighthouse", "pyramid", "great_tree"),
    "crown": ("", "bronze", "silver", "gold"),
}
_SYLLABLES = (
    ("Ve", "Ka", "O", "Lu", "Si", "Ta", "Ny", "Ze"),
    ("ri", "lo", "ma", "ne", "su", "va"),
    ("a", "on", "is", "ar", "um"),
)
_MILESTONES = (100, 1_000, 40_000, 500_000, 3_000_000)
_PULL_FOR_AN_OBJECT, _OBJECTS_A_TIDE, _PRESTIGE_DIVISOR = 1_200_000, 4, 30
_NEW_TIDE_LASTS = 60_000

_Ornament = Literal["rings", "moons", "clouds", "palette", "landmark", "crown"]
_Style = Annotated[int, Meta(ge=0, le=3)]


class _Planet(Struct):
    seed: Seed
    earned: Amount
    population: int
    styles: dict[_Ornament, _Style]


class _Save(Struct):
    """These are the fields that change. The others are copied, and checked as those of version 2."""

    seed: Seed
    age: Count
    earned: Amount
    lifetime: Amount
    multiplier: Amount
    pull: Count
    found: list[Count]
    rhythm: tuple[int, Moment, Moment]
    owned: list[tuple[_Ornament, _Style]]
    styles: dict[_Ornament, _Style]
    gallery: list[_Planet]


def upgrade(fields: dict[str, Any]) -> dict[str, Any]:
    old = msgspec.convert(fields, _Save)
    travels = len(old.gallery)
    gallery = [
        [planet.seed, _area(number), _stage(planet.earned), planet.population, planet.earned, _design(planet.styles)]
        for number, planet in enumerate(old.gallery)
    ]
    beats, last_tap, last_gap = old.rhythm
    is_ebb = old.pull // _PULL_FOR_AN_OBJECT // _OBJECTS_A_TIDE % 2 == 1
    return fields | {
        "first_seed": old.gallery[0].seed if old.gallery else old.seed,
        "area": _area(travels),
        "stage": _stage(old.earned),
        "gauges": {
            "rhythm": {"count": beats, "since": last_tap, "gap": last_gap},
            "tides": {"since": old.age - _NEW_TIDE_LASTS if is_ebb else old.age},
        },
        "design": _design(old.styles),
        "pull": old.pull % _PULL_FOR_AN_OBJECT,
        "found": {name: count for name, count in zip(FINDS, old.found, strict=True) if count},
        "tally": {"land": min(sum(old.found), MAX_COUNT)},
        "owned": [f"{ornament}/{STYLES[ornament][style]}" for ornament, style in old.owned if style],
        "promised_multiplier": to_text(100 + cube_root(from_text(old.lifetime) // _PRESTIGE_DIVISOR)),
        "travels": travels,
        "visited": _LANDS[: travels + 1],
        "gallery": gallery,
        "stardust": str(stardust_for(max(100, from_text(old.multiplier)))),
    }


def _area(number: int) -> list[Any]:
    if number < len(_LANDS):
        return [_LANDS[number], _LANDS[number], [_TWISTS[number]]]
    rng = Rng(number)
    name = "".join(rng.pick(syllables) for syllables in _SYLLABLES)
    return [f"{name} {number + 1}", _LANDS[number * 2 % 5], [_TWISTS[1 + (number * 3 + 2) % 4]], "", number]


def _stage(earned: str) -> int:
    return bisect_right(_MILESTONES, from_text(earned))


def _design(numbers: dict[_Ornament, int]) -> dict[str, Any]:
    styles: dict[str, str] = {ornament: STYLES[ornament][number] for ornament, number in numbers.items() if number}
    if palette := styles.pop("palette", ""):
        styles |= {"land": palette, "sea": palette}
    return {"styles": styles}
