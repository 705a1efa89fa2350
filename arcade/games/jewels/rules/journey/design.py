"""What a level's designer decides. The level tool then chooses its pieces to suit."""

from enum import Enum, auto
from typing import NamedTuple

from arcade.games.jewels.rules import shapes as s
from arcade.games.jewels.rules.goals import Goal
from arcade.games.jewels.rules.shapes import Family

Pool = tuple[Family, ...]
"""A level's pieces are drawn from these families. A family that is listed twice comes twice as often."""

SMALL: Pool = (s.SINGLE, s.BAR_2, s.BAR_2, s.BAR_3, s.BAR_3, s.SMALL_CORNER, s.SMALL_CORNER, s.SQUARE)
GENTLE: Pool = (*SMALL, s.BAR_4, s.TEE, s.ELL)
BARS: Pool = (s.SINGLE, s.BAR_2, s.BAR_2, s.BAR_3, s.BAR_3, s.BAR_4, s.BAR_4, s.BAR_5)
BLOCKS: Pool = (s.SINGLE, s.BAR_2, s.BAR_2, s.SQUARE, s.SQUARE, s.SQUARE, s.BAR_4)
CORNERS: Pool = (s.SINGLE, s.SMALL_CORNER, s.SMALL_CORNER, s.SMALL_CORNER, s.ELL, s.ELL, s.LARGE_CORNER)
TEES: Pool = (s.SINGLE, s.BAR_2, s.SMALL_CORNER, s.TEE, s.TEE, s.TEE)
TWISTY: Pool = (s.SINGLE, s.BAR_2, s.SMALL_CORNER, s.ZIGZAG, s.ZIGZAG, s.TEE, s.ELL)
COMMON: Pool = (s.SINGLE, s.BAR_2, s.BAR_3, s.BAR_4, s.SMALL_CORNER, s.SQUARE, s.TEE, s.ELL)
ALL: Pool = s.FAMILIES
LARGE: Pool = (s.BAR_2, s.BAR_3, s.BAR_4, s.BAR_5, s.SQUARE, s.ELL, s.LARGE_CORNER, s.SLAB)


class Pace(Enum):
    """How a level should feel beside its neighbours."""

    RESTFUL = auto()
    STEADY = auto()
    HARD = auto()


class Design(NamedTuple):
    name: str
    picture: str
    goals: tuple[Goal, ...]
    pool: Pool
    gems: str
    """The pieces come in these gems."""
    pace: Pace = Pace.STEADY
    tip: str = ""
    """A level that teaches something shows this line. The name and the tip are marked for translation."""

    @property
    def grid(self) -> str:
        return "".join(self.picture.split())
