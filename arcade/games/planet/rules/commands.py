"""The commands that the rules take."""

from msgspec import Struct

from arcade.games.planet.rules.design.design import Tool
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.wares import Bulk
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.tuning import System


class Clock(Struct, frozen=True):
    """The wall clock reads this, in milliseconds. All time passes this way, present or away."""

    now: int


class Tap(Struct, frozen=True):
    held: bool = False
    """Whether this is the repeat of a held key or button."""


class Buy(Struct, frozen=True):
    ware: str
    bulk: Bulk = Bulk.ONE


class BuyBoost(Struct, frozen=True):
    booster: Booster


class CatchComet(Struct, frozen=True):
    pass


class TakeTwistOffer(Struct, frozen=True):
    """Takes the chance that this twist offers."""

    twist: str


class PickGift(Struct, frozen=True):
    gift: str


class ClaimGoal(Struct, frozen=True):
    slot: int


class BuyDesign(Struct, frozen=True):
    """Spends coins on a style or a thing."""

    key: str


class SetStyle(Struct, frozen=True):
    ornament: Ornament
    style: str


class UseTool(Struct, frozen=True):
    faces: tuple[int, ...]
    tool: Tool


class Rename(Struct, frozen=True):
    name: str


class Undo(Struct, frozen=True):
    pass


class Rank(Struct, frozen=True):
    """The planet stands here on the leaderboard."""

    rank: int
    has_rivals: bool


class Travel(Struct, frozen=True):
    destination: int = 0


class BuyPerk(Struct, frozen=True):
    perk: str


class RefundPerks(Struct, frozen=True):
    """Puts out every perk, and returns its stardust."""


class MarkSeen(Struct, frozen=True):
    """The player has seen what is new in this system."""

    system: System


DesignCommand = BuyDesign | SetStyle | UseTool | Rename | Undo
TravelCommand = Travel | BuyPerk | RefundPerks
PlayCommand = Clock | Tap | Buy | BuyBoost | CatchComet | TakeTwistOffer | PickGift | ClaimGoal
Command = PlayCommand | DesignCommand | TravelCommand | Rank | MarkSeen
