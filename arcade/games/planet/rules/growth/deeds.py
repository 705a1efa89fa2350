"""What the rules count, and the goals that are measured in it."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from arcade.games.planet.rules.amounts import Count


class Deed(StrEnum):
    TAP = auto()
    UPGRADE = auto()
    BUILD = auto()
    LAND = auto()
    CATCH = auto()
    BOOST = auto()


class Goal(Struct, frozen=True):
    deed: Deed
    start: Count
    """The deed's tally when the goal was set."""
    count: Annotated[int, Meta(ge=1, le=10**9)]
    pays_stardust: bool
