"""What a move can bring about, in the order in which it happens."""

from msgspec import Struct

from arcade.games.jewels.rules.grid import Cell
from arcade.games.jewels.rules.shapes import Piece


class Refused(Struct, frozen=True):
    slot: int


class Placed(Struct, frozen=True):
    slot: int
    piece: Piece
    corner: Cell
    points: int


class Cleared(Struct, frozen=True):
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    gems: dict[Cell, str]
    points: int
    streak: int
    """How many moves in a row have cleared. It is celebrated, and does not score."""

    @property
    def lines(self) -> int:
        return len(self.rows) + len(self.columns)


class Dealt(Struct, frozen=True):
    pass


class Ended(Struct, frozen=True):
    pass


class BestBeaten(Struct, frozen=True):
    pass


JewelsEvent = Refused | Placed | Cleared | Dealt | Ended | BestBeaten
