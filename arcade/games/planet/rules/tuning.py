"""The numbers that belong to no table of rows. `docs/planet.md` has the pace that they give."""

from enum import StrEnum, auto

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
LONGEST_ABSENCE = 24 * HOUR
REAL_ABSENCE = MINUTE
"""A shorter gap is paid too, but without a card."""
RESTS_AFTER = 2 * MINUTE
"""A planet rests once nothing has been tapped or caught for this long."""

TAP_SHARE_A_LEVEL, TAP_SHARE_SLOWS_AT = 4, 62
"""A tap also pays so many thousandths of a second's income, and one more for each level beyond that one.

So neither tapping nor its upgrade ever stops mattering.
"""
STRONG_TAP_EVERY = 10
STRUCTURE_PERCENT_A_LEVEL, STRUCTURE_BONUS_DOUBLES_EVERY = 1, 18
"""These give the bonus that Populate Planet pays to every structure."""
TRICKLE_PERCENT, MAX_TRICKLING_PLANETS = 2, 100

PRESTIGE_DIVISOR = 30_000
"""The multiplier is 100% plus the cube root of lifetime Gravity over this."""
MIN_PRESTIGE_PERCENT = 150

PULL_FOR_AN_OBJECT = 1_200_000
PULL_A_TAP = 12_000
PULL_A_MILLISECOND = 19
"""This is multiplied by the square root of the income's length in bits."""
ATTRACTION_PERCENT_A_LEVEL = 15
VALUE_PERCENT_A_LEVEL = 50
ATTRACTS_FROM_LEVEL = 20
"""Objects come to the first planet from this level of Populate Planet."""

LONGEST_DROUGHTS = ((0, 150 * SECOND), (30 * MINUTE, 8 * MINUTE), (3 * HOUR, 26 * MINUTE))
"""From each amount of active play on, a new find is sent after so much more play without one."""
LONGEST_WAIT_FOR_A_FIND = 20 * HOUR
"""A player who comes back after so long without a new find is sent one, too."""

AUTO_BUY_EVERY = 2 * SECOND
AUTO_BUY_SHARE = 10
"""Automatic buying spends at most one part in so many of the balance on each thing."""
AUTO_BUY_ROUNDS = 14
"""An absence of any length is split into this many rounds of automatic buying."""


class System(StrEnum):
    """A part of the game that stays hidden until it is earned."""

    BULK = auto()
    OBJECTS = auto()
    STRUCTURES = auto()
    PATHS = auto()
    BOOSTERS = auto()
    GOALS = auto()
    DECORATION = auto()
    WORLDS = auto()
    CONSTELLATION = auto()


LEVELS_FOR_BULK, GRAVITY_FOR_BULK = 60, 50_000
COINS_FOR_BOOSTERS, COINS_FOR_GOALS, COINS_FOR_DECORATION = 70, 200, 700
LIFETIME_FOR_WORLDS = 6_000_000_000
