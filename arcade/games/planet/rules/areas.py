"""The parts of the universe, one for each prestige, and the order in which objects come in each."""

from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from arcade.core.rng import Rng
from arcade.games.planet.rules.tuning import DECK, FINDS, OBJECTS_A_TIDE, TIDE_FACTOR


class Biome(StrEnum):
    HOME = auto()
    FROST = auto()
    EMBER = auto()
    CORAL = auto()
    CRYSTAL = auto()


class Twist(StrEnum):
    NONE = auto()
    RHYTHM = auto()
    ERUPTIONS = auto()
    TIDES = auto()
    SCARCITY = auto()


SHARED_FINDS, OWN_FINDS = 2, 2
FIND_NAMES = (
    "asteroid",
    "comet",
    "gold_meteor",
    "lost_probe",
    "ice_shard",
    "snow_star",
    "magma_core",
    "fire_opal",
    "pearl",
    "starfish",
    "prism",
    "void_heart",
)
KINDS_OF_FIND = len(FIND_NAMES)


class Area(NamedTuple):
    number: int
    biome: Biome
    twist: Twist

    @property
    def designed(self) -> bool:
        return self.number < len(Biome)

    def kind_of(self, find: int) -> int:
        """Where one of `FINDS` belongs in the collection."""
        return find if find < SHARED_FINDS else find + OWN_FINDS * list(Biome).index(self.biome)


@lru_cache(maxsize=16)
def area(number: int) -> Area:
    """Past the designed ones, lands and twists pair up anew, and no two in a row share either."""
    twists = list(Twist)
    if number < len(Biome):
        return Area(number, list(Biome)[number], twists[number])
    return Area(number, list(Biome)[number * 2 % len(Biome)], twists[1 + (number * 3 + 2) % (len(twists) - 1)])


def is_flood(objects: int) -> bool:
    """Under tides, income and objects take turns. The turn comes with every few objects."""
    return objects // OBJECTS_A_TIDE % 2 == 0


@cache
def deck(twist: Twist) -> tuple[int, ...]:
    """Objects repeat in this order, as indices of `FINDS`, which lets any number be counted at once."""
    counts = [find.in_a_rare_deck if twist is Twist.SCARCITY else find.in_a_deck for find in FINDS]
    # Each kind is spread evenly with a little jitter, so that rare finds never bunch up.
    rng = Rng(DECK)
    places = [((n * 100 + 30 + rng.below(70)) / count, find) for find, count in enumerate(counts) for n in range(count)]
    return tuple(find for _, find in sorted(places))


def haul(twist: Twist, first: int, last: int) -> tuple[list[int], int]:
    """Of objects `first` up to `last`: how many are each of `FINDS`, and their coins before upgrades."""
    counts, coins, order = [0] * len(FINDS), 0, deck(twist)
    for number in range(first, min(last, first + DECK)):
        find, times = order[number % DECK], (last - number - 1) // DECK + 1
        counts[find] += times
        coins += times * FINDS[find].coins * (TIDE_FACTOR if twist is Twist.TIDES and not is_flood(number) else 1)
    return counts, coins
