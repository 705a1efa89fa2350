"""The events that the rules return."""

from msgspec import Struct

from arcade.games.planet.rules.state import System
from arcade.games.planet.rules.tuning import Booster, Upgrade


class Tapped(Struct, frozen=True):
    gravity: int


class Bought(Struct, frozen=True):
    upgrade: Upgrade


class Denied(Struct, frozen=True):
    pass


class Evolved(Struct, frozen=True):
    stage: int


class Landed(Struct, frozen=True):
    number: int
    """Of the last of them."""
    coins: int
    new_kinds: tuple[int, ...]


class Boosted(Struct, frozen=True):
    booster: Booster


class Erupted(Struct, frozen=True):
    gravity: int


class Decorated(Struct, frozen=True):
    paid: bool


class Crowned(Struct, frozen=True):
    style: int


class Travelled(Struct, frozen=True):
    pass


class Returned(Struct, frozen=True):
    milliseconds: int
    gravity: int
    coins: int


class Unlocked(Struct, frozen=True):
    system: System


PlanetEvent = (
    Tapped
    | Bought
    | Denied
    | Evolved
    | Landed
    | Boosted
    | Erupted
    | Decorated
    | Crowned
    | Travelled
    | Returned
    | Unlocked
)
