"""The boosters, and the timetable of the comets that carry them."""

from enum import StrEnum, auto
from itertools import permutations
from typing import NamedTuple

from arcade.core.language import mark
from arcade.core.rng import Rng
from arcade.games.planet.rules.tuning import MINUTE, SECOND


class Booster(StrEnum):
    FRENZY = auto()
    SURGE = auto()
    MAGNET = auto()


class Boost(NamedTuple):
    title: str
    line: str
    factor: int
    lasts: int
    cool_down: int
    coins: int
    """The price before object upgrades, which raise it in step with what objects pay."""


BOOSTS = {
    Booster.FRENZY: Boost(mark("Frenzy"), mark("Taps ×{factor} for {time}"), 7, 20 * SECOND, 5 * MINUTE, 30),
    Booster.SURGE: Boost(mark("Surge"), mark("Income ×{factor} for {time}"), 4, 40 * SECOND, 5 * MINUTE, 45),
    Booster.MAGNET: Boost(mark("Magnet"), mark("Attraction ×{factor} for {time}"), 4, 30 * SECOND, 4 * MINUTE, 25),
}
LONGEST_BOOST = 60 * MINUTE
COMET_EVERY, COMET_JITTER, COMET_STAYS = 100 * SECOND, 30 * SECOND, 15 * SECOND
_ORDERS = tuple(permutations(Booster))


class Comet(NamedTuple):
    number: int
    comes: int
    booster: Booster


def comet(seed: int, number: int) -> Comet:
    """Each three comets in a row carry the three boosters, in a random order."""
    trio, place = divmod(number, len(Booster))
    comes = number * COMET_EVERY + Rng(seed + number).below(COMET_JITTER)
    return Comet(number, comes, Rng(seed - trio).pick(_ORDERS)[place])
