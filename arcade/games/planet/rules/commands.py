"""The commands that the rules take."""

from msgspec import Struct

from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade


class Clock(Struct, frozen=True):
    """The wall clock reads this, in milliseconds. All time passes this way, present or away."""

    now: int


class Tap(Struct, frozen=True):
    pass


class Buy(Struct, frozen=True):
    upgrade: Upgrade
    count: int | None = 1
    """None is as many as possible."""


class BuyBoost(Struct, frozen=True):
    booster: Booster


class CatchComet(Struct, frozen=True):
    pass


class TapEruption(Struct, frozen=True):
    pass


class Decorate(Struct, frozen=True):
    """Wear a style, buying it first if need be."""

    ornament: Ornament
    style: int


class Rank(Struct, frozen=True):
    """The planet stands here on the leaderboard."""

    rank: int
    has_rivals: bool


class Travel(Struct, frozen=True):
    """Prestige."""


Command = Clock | Tap | Buy | BuyBoost | CatchComet | TapEruption | Decorate | Rank | Travel
