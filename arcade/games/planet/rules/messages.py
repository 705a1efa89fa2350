"""The commands that the rules take, and the events that they return."""

from dataclasses import dataclass

from arcade.games.planet.rules.state import System
from arcade.games.planet.rules.table import Booster, Ornament, Upgrade


@dataclass(frozen=True)
class Clock:
    """The wall clock reads this, in milliseconds. All time passes this way, present or away."""

    now: int


@dataclass(frozen=True)
class Tap:
    pass


@dataclass(frozen=True)
class Buy:
    upgrade: Upgrade
    count: int | None = 1
    """None is as many as possible."""


@dataclass(frozen=True)
class BuyBoost:
    booster: Booster


@dataclass(frozen=True)
class CatchComet:
    pass


@dataclass(frozen=True)
class TapEruption:
    pass


@dataclass(frozen=True)
class Decorate:
    """Wear a style, buying it first if need be."""

    ornament: Ornament
    style: int


@dataclass(frozen=True)
class Travel:
    """Prestige."""


Command = Clock | Tap | Buy | BuyBoost | CatchComet | TapEruption | Decorate | Travel


@dataclass(frozen=True)
class Tapped:
    gravity: int


@dataclass(frozen=True)
class Bought:
    upgrade: Upgrade
    count: int


@dataclass(frozen=True)
class Denied:
    pass


@dataclass(frozen=True)
class Evolved:
    stage: int


@dataclass(frozen=True)
class Landed:
    number: int
    """Of the last of them."""
    coins: int
    new_kinds: tuple[int, ...]


@dataclass(frozen=True)
class Boosted:
    booster: Booster


@dataclass(frozen=True)
class Erupted:
    gravity: int


@dataclass(frozen=True)
class Decorated:
    paid: bool


@dataclass(frozen=True)
class Travelled:
    pass


@dataclass(frozen=True)
class Returned:
    milliseconds: int
    gravity: int
    coins: int


@dataclass(frozen=True)
class Unlocked:
    system: System


Event = Tapped | Bought | Denied | Evolved | Landed | Boosted | Erupted | Decorated | Travelled | Returned | Unlocked
