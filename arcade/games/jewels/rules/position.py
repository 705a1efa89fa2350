"""The grid and the tray at one moment, and what a move does to them."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import force_setattr

from arcade.games.jewels.rules import cells
from arcade.games.jewels.rules.cells import ANYTHING, BOMB, CRACKED_ROCK, EMPTY, IVY, ROCK, holding, painted
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.grid import CELLS, SIDE, Cell, full_lines, indices
from arcade.games.jewels.rules.shapes import Piece, Shape

SLOTS = 3
EMPTY_GRID = EMPTY * CELLS

Tray = tuple[Piece | None, ...]


class Clear(NamedTuple):
    """The lines that a move filled, and all that they struck."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    struck: dict[Cell, str]

    @property
    def lines(self) -> int:
        return len(self.rows) + len(self.columns)


class Position(Struct, frozen=True):
    grid: str = EMPTY_GRID
    """The grid has a letter for each cell, row by row."""
    tray: Tray = (None,) * SLOTS
    filled: int = 0
    """This mask is always worked out from the grid."""

    def __post_init__(self) -> None:
        force_setattr(self, "filled", holding(self.grid, ANYTHING))

    @property
    def shapes(self) -> dict[int, Shape]:
        return {slot: piece.shape for slot, piece in enumerate(self.tray) if piece}

    @property
    def has_room(self) -> bool:
        return any(map(self.spots, range(SLOTS)))

    def spots(self, slot: int) -> int:
        piece = self.tray[slot]
        return piece.shape.spots(self.filled) if piece else 0

    def allows(self, move: Place) -> bool:
        slot, row, column = move
        piece = self.tray[slot] if 0 <= slot < SLOTS else None
        return piece is not None and piece.shape.fits(self.filled, row, column)

    def would_strike(self, covered: int) -> int:
        return cells.struck(self.filled | covered, holding(self.grid, BOMB))

    def after(self, move: Place) -> tuple["Position", Clear | None]:
        """Place the piece, and then clear all full lines together. The move must be allowed."""
        piece = self.tray[move.slot]
        assert piece
        covered = piece.shape.at((move.row, move.column))
        grid, tray = (
            painted(self.grid, covered, piece.gem),
            (*self.tray[: move.slot], None, *self.tray[move.slot + 1 :]),
        )
        rows, columns = full_lines(self.filled | covered)
        if not rows | columns:
            return Position(grid, tray), None
        hit = self.would_strike(covered)
        clear = Clear(
            rows=tuple(index // SIDE for index in indices(rows)),
            columns=tuple(indices(columns)),
            struck={divmod(index, SIDE): grid[index] for index in indices(hit)},
        )
        return Position(painted(painted(grid, hit, EMPTY), hit & holding(grid, ROCK), CRACKED_ROCK), tray), clear

    @property
    def ivy_shoots(self) -> int:
        return cells.ivy_shoots(self.filled, holding(self.grid, IVY))


def tray_of(pieces: list[Piece]) -> Tray:
    """Fill the slots in order. A level's last tray may have fewer than three pieces."""
    return (*pieces, *[None] * (SLOTS - len(pieces)))
