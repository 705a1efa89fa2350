"""Everything that is bought by the level: four upgrades and the structures."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.prices import Ladder

MAX_LEVEL = 50_000


class Bulk(Enum):
    """How many levels one purchase is for."""

    ONE = auto()
    TEN = auto()
    DOUBLING = auto()
    MOST = auto()


class Ware(NamedTuple):
    name: str
    title: str
    ladder: Ladder
    doubles_every: int = 0
    costs_coins: bool = False
    stage: int = 0
    """The stage that opens it."""
    income: int = 0
    """What one structure earns in a second, before bonuses."""
    raises: str = ""
    """The structure that each of these raises by `RAISE_PERCENT`."""


RAISE_PERCENT = 2
TAP = Ware("tap", mark("Upgrade Tap"), Ladder(10, Fraction("1.3"), MAX_LEVEL), doubles_every=15)
POPULATE = Ware("populate", mark("Populate Planet"), Ladder(25, Fraction("1.15"), MAX_LEVEL), doubles_every=9)
ATTRACTION = Ware("attraction", mark("Attraction"), Ladder(8, Fraction("1.6"), 20), costs_coins=True)
VALUE = Ware("value", mark("Object value"), Ladder(12, Fraction("1.45"), MAX_LEVEL), costs_coins=True)
UPGRADES = (TAP, POPULATE, ATTRACTION, VALUE)


def _structure(name: str, title: str, stage: str, price: int, income: int, raises: str = "") -> Ware:
    ladder = Ladder(price, Fraction("1.15"), MAX_LEVEL)
    return Ware(name, title, ladder, doubles_every=25, stage=STAGE[stage], income=income, raises=raises)


STRUCTURES = (
    _structure("farm", mark("Farm"), "towers", 6_000, 3),
    _structure("windmill", mark("Windmill"), "lights", 150_000, 10, raises="farm"),
    _structure("harbour", mark("Harbour"), "satellites", 3_500_000, 30),
    _structure("mine", mark("Mine"), "fields", 70_000_000, 90, raises="harbour"),
    _structure("observatory", mark("Observatory"), "roads", 12 * 10**8, 270),
    _structure("airport", mark("Airport"), "aircraft", 2 * 10**10, 800, raises="mine"),
    _structure("biodome", mark("Biodome"), "cities", 6 * 10**11, 2_600, raises="windmill"),
    _structure("spaceport", mark("Spaceport"), "launches", 2 * 10**13, 9_000, raises="observatory"),
    _structure("orbital_ring", mark("Orbital ring"), "elevator", 4 * 10**14, 32_000, raises="airport"),
    _structure("star_gate", mark("Star gate"), "sky_islands", 5 * 10**15, 120_000, raises="spaceport"),
)
WARES = {ware.name: ware for ware in (*UPGRADES, *STRUCTURES)}
