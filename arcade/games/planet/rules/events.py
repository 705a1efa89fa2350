"""The events that the rules return."""

from msgspec import Struct

from arcade.games.planet.rules.design.design import ToolAction
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.rules.tuning import System


class PlanetEvent(Struct, frozen=True):
    """Something that has happened, for the view, the news and the cues to show."""


class Refused(PlanetEvent, frozen=True):
    pass


class Tapped(PlanetEvent, frozen=True):
    gravity: int
    is_strong: bool = False


class Bought(PlanetEvent, frozen=True):
    ware: str
    is_first: bool


class Evolved(PlanetEvent, frozen=True):
    stage: int


class Unlocked(PlanetEvent, frozen=True):
    system: System


class Picked(PlanetEvent, frozen=True):
    gift: str


class Claimed(PlanetEvent, frozen=True):
    amount: int
    is_stardust: bool


class Landed(PlanetEvent, frozen=True):
    number: int
    """The number of the last object that landed."""
    coins: int


class Discovered(PlanetEvent, frozen=True):
    name: str


class Boosted(PlanetEvent, frozen=True):
    booster: Booster


class Caught(PlanetEvent, frozen=True):
    booster: Booster
    gravity: int


class TwistOfferTaken(PlanetEvent, frozen=True):
    twist: str
    gravity: int


class Returned(PlanetEvent, frozen=True):
    milliseconds: int
    was_cut_short: bool
    gravity: int
    coins: int
    objects: int
    finds: tuple[str, ...]
    stage: int = 0
    """The stage that the planet has reached meanwhile, if it has evolved."""


class DesignBought(PlanetEvent, frozen=True):
    key: str


class StyleSet(PlanetEvent, frozen=True):
    pass


class ToolUsed(PlanetEvent, frozen=True):
    face: int
    action: ToolAction


class Undone(PlanetEvent, frozen=True):
    pass


class Crowned(PlanetEvent, frozen=True):
    style: str


class Travelled(PlanetEvent, frozen=True):
    left: World
    stardust: int


class PerkBought(PlanetEvent, frozen=True):
    perk: str


class PerksRefunded(PlanetEvent, frozen=True):
    pass
