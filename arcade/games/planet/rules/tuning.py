"""Every price, rate and milestone. `docs/planet.md` has the pace that these give."""

from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from arcade.games.planet.rules.prices import Ladder

SECOND = 1000
MINUTE = 60 * SECOND
LONGEST_ABSENCE = 24 * 60 * MINUTE
REAL_ABSENCE = MINUTE
"""A shorter gap is paid too, but without a card."""


class Upgrade(StrEnum):
    TAP = auto()
    POPULATE = auto()
    ATTRACTION = auto()
    VALUE = auto()


HIGHEST_LEVEL = 50_000
LADDERS = {
    Upgrade.TAP: Ladder(10, Fraction("1.3"), HIGHEST_LEVEL),
    Upgrade.POPULATE: Ladder(25, Fraction("1.15"), HIGHEST_LEVEL),
    Upgrade.ATTRACTION: Ladder(8, Fraction("1.6"), 20),
    Upgrade.VALUE: Ladder(12, Fraction("1.45"), HIGHEST_LEVEL),
}
PAID_IN_COINS = (Upgrade.ATTRACTION, Upgrade.VALUE)
TAP_DOUBLES_EVERY = 15
INCOME_DOUBLES_EVERY = 9
TAP_SHARE_A_LEVEL, HIGHEST_TAP_SHARE = 4, 250
"""A tap also pays so many thousandths of a second's income, so that tapping never stops mattering."""

MILESTONES = (100, 1_000, 40_000, 500_000, 3_000_000)
"""Gravity earned on this planet for trees, houses, towers, night lights and satellites."""

# Prestige. The multiplier is 100% plus the cube root of lifetime Gravity over this.
PRESTIGE_DIVISOR = 30
LEAST_PRESTIGE_PERCENT = 150

# Space objects come in one by one, each after the same amount of pull.
PULL_FOR_AN_OBJECT = 1_200_000
PULL_A_TAP = 15_000
PULL_A_MILLISECOND = 50
ATTRACTION_PERCENT_A_LEVEL = 15
VALUE_PERCENT_A_LEVEL = 50
ATTRACTS_FROM_LEVEL = 20
"""Of Populate Planet."""
IN_SIGHT = 3
"""How many objects are on their way down at once."""


class Find(NamedTuple):
    coins: int
    in_a_deck: int
    in_a_rare_deck: int


DECK = 48
FINDS = (Find(2, 34, 0), Find(6, 4, 6), Find(12, 8, 28), Find(60, 2, 14))
"""An asteroid, a comet, the area's own find, and its rare one."""
COMET = 1


class Booster(StrEnum):
    FRENZY = auto()
    SURGE = auto()
    MAGNET = auto()


class Boost(NamedTuple):
    factor: int
    lasts: int
    coins: int
    """Before object upgrades, which raise it in step with what objects pay."""


BOOSTS = {
    Booster.FRENZY: Boost(7, 30 * SECOND, 30),
    Booster.SURGE: Boost(4, 2 * MINUTE, 45),
    Booster.MAGNET: Boost(4, MINUTE, 25),
}
LONGEST_BOOST = 60 * MINUTE


class Ornament(StrEnum):
    RINGS = auto()
    MOONS = auto()
    CLOUDS = auto()
    PALETTE = auto()
    LANDMARK = auto()
    CROWN = auto()


ORNAMENT_PRICES = {
    Ornament.RINGS: (0, 60, 900, 40_000),
    Ornament.MOONS: (0, 90, 2_500, 150_000),
    Ornament.CLOUDS: (0, 40, 500, 12_000),
    Ornament.PALETTE: (0, 150, 5_000, 80_000),
    Ornament.LANDMARK: (0, 250, 8_000, 400_000),
}
"""By style. The first of each is how a planet comes."""
STYLES = {
    Ornament.RINGS: ("none", "dust", "ice", "rainbow"),
    Ornament.MOONS: ("none", "one", "twins", "three_sisters"),
    Ornament.CLOUDS: ("fair", "billowing", "rosy", "golden"),
    Ornament.PALETTE: ("natural", "autumn", "candy", "midnight"),
    Ornament.LANDMARK: ("none", "lighthouse", "pyramid", "great_tree"),
    Ornament.CROWN: ("none", "bronze", "silver", "gold"),
}
"""Saves hold these names."""
MAX_OLD_PLANETS = 20_000
CROWN_RANKS = {1: 10, 2: 3, 3: 1}
"""Crowns are not sold. By style, the rank that wins one. A planet with no rival wins only the first."""

# The twists.
SHORTEST_BEAT, LONGEST_BEAT = 120, 1100
BEAT_TOLERANCE = Fraction(3, 10)
MAX_BEATS, BEATS_FOR_A_DOUBLE, OFF_BEAT_LOSS = 30, 10, 4
MELTS_A_BEAT_IN = 250
ERUPTS_EVERY, ERUPTION_LASTS, ERUPTION_PAYS_SECONDS = 45 * SECOND, 10 * SECOND, 25
OBJECTS_A_TIDE, TIDE_FACTOR = 4, 3
SCARCITY = 3

# What must have come in before each system shows itself.
COINS_FOR_BOOSTERS, COINS_FOR_DECORATION = 60, 250
LIFETIME_FOR_WORLDS = 2_000_000
LEVELS_FOR_BULK, GRAVITY_FOR_BULK = 40, 5_000
