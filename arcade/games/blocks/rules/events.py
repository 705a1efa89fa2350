"""What the rules report. The scene turns each event into motion and sound."""

from enum import Enum, auto

from msgspec import Struct

from arcade.games.blocks.rules.world import Cell, Material


class Broke(Struct, frozen=True):
    cell: Cell
    material: Material


class Placed(Struct, frozen=True):
    cell: Cell
    material: Material


class Reason(Enum):
    """Why an edit is refused."""

    OUT_OF_REACH = auto()
    FLOOR = auto()
    TOO_HIGH = auto()
    OUTSIDE = auto()
    OCCUPIED = auto()
    AVATAR = auto()


class Refused(Struct, frozen=True):
    cell: Cell | None
    """The cell is None when nothing is within reach."""
    reason: Reason


class Selected(Struct, frozen=True):
    pass


class LevelRose(Struct, frozen=True):
    level: int


class Jumped(Struct, frozen=True):
    pass


class Landed(Struct, frozen=True):
    speed: float
    material: Material


class Stepped(Struct, frozen=True):
    material: Material


class MetEdge(Struct, frozen=True):
    outward: tuple[int, int]
    """This is the way out of the world, as x and z."""


BlocksEvent = Broke | Placed | Refused | Selected | LevelRose | Jumped | Landed | Stepped | MetEdge
