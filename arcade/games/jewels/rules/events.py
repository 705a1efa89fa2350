"""What a command can bring about. A move's events come in the order in which they are listed here."""

from enum import Enum, auto

from msgspec import Struct

from arcade.games.jewels.rules.commands import TableId
from arcade.games.jewels.rules.grid import Cell
from arcade.games.jewels.rules.position import Clear
from arcade.games.jewels.rules.shapes import Piece


class Outcome(Enum):
    NO_ROOM = auto()
    OUT_OF_PIECES = auto()
    WON = auto()


class Refused(Struct, frozen=True):
    pass


class Placed(Struct, frozen=True):
    slot: int
    piece: Piece
    corner: Cell
    points: int


class Cleared(Struct, frozen=True):
    clear: Clear
    points: int
    multiplier: int = 1
    """The points have already been multiplied by this."""
    run: int = 1
    """This many moves in a row have cleared."""
    emptied: bool = False


class MultiplierLost(Struct, frozen=True):
    pass


class TrayDiscarded(Struct, frozen=True):
    """No piece fitted, in a mode that then deals again."""


class IvyGrew(Struct, frozen=True):
    cells: int


class Dealt(Struct, frozen=True):
    number: int


class Ended(Struct, frozen=True):
    outcome: Outcome


class BestBeaten(Struct, frozen=True):
    pass


class TableEarned(Struct, frozen=True):
    table: TableId


class Undone(Struct, frozen=True):
    pass


class Opened(Struct, frozen=True):
    """Another game is now on the table."""


JewelsEvent = (
    Refused
    | Placed
    | Cleared
    | MultiplierLost
    | TrayDiscarded
    | IvyGrew
    | Dealt
    | Ended
    | BestBeaten
    | TableEarned
    | Undone
    | Opened
)
