"""What a move can bring about, in the order in which it happens."""

from dataclasses import dataclass

from arcade.games.jewels.rules.grid import Cell
from arcade.games.jewels.rules.shapes import Piece


@dataclass(frozen=True)
class Refused:
    slot: int


@dataclass(frozen=True)
class Placed:
    slot: int
    piece: Piece
    corner: Cell
    points: int


@dataclass(frozen=True)
class Cleared:
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    gems: dict[Cell, str]
    points: int
    streak: int
    """How many moves in a row have cleared. It is celebrated, and does not score."""

    @property
    def lines(self) -> int:
        return len(self.rows) + len(self.columns)


@dataclass(frozen=True)
class Dealt:
    pass


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class BestBeaten:
    pass


Event = Refused | Placed | Cleared | Dealt | Ended | BestBeaten
