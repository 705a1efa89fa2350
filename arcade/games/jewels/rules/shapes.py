"""The shapes, in their families, and a piece, which is a shape in one kind of gem."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from arcade.core.schema import require
from arcade.games.jewels.rules.cells import EMPTY, GEMS
from arcade.games.jewels.rules.grid import EVERY_CELL, SIDE, Bits, Cell, mask_of


class Shape(Struct, frozen=True, order=True, dict=True):
    cells: tuple[Cell, ...]

    @cached_property
    def height(self) -> int:
        return 1 + max(row for row, _ in self.cells)

    @cached_property
    def width(self) -> int:
        return 1 + max(column for _, column in self.cells)

    @cached_property
    def mask(self) -> int:
        """Its cells at the grid's top left. Shifting the mask by a cell's index moves it to that cell."""
        return mask_of(self.cells)

    @cached_property
    def _corners_on_grid(self) -> int:
        rows, columns = range(SIDE - self.height + 1), range(SIDE - self.width + 1)
        return mask_of((row, column) for row in rows for column in columns)

    @cached_property
    def _offsets(self) -> tuple[int, ...]:
        return tuple(row * SIDE + column for row, column in self.cells)

    def spots(self, filled: int) -> int:
        """Return every cell on which its top left corner can go."""
        return self.spots_among(filled ^ EVERY_CELL)

    def spots_among(self, free: Bits) -> Bits:
        spots = free >> self._offsets[0] & self._corners_on_grid
        for offset in self._offsets:
            spots &= free >> offset
        return spots

    def fits(self, filled: int, row: int, column: int) -> bool:
        on_grid = 0 <= row <= SIDE - self.height and 0 <= column <= SIDE - self.width
        return on_grid and not self.mask << row * SIDE + column & filled

    def at(self, corner: Cell) -> int:
        return self.mask << corner[0] * SIDE + corner[1]


Family = tuple[Shape, ...]


def _cells_in(rows: Sequence[str]) -> list[Cell]:
    return [(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != EMPTY]


def _normalised(cells: Iterable[Cell]) -> Shape:
    cells = list(cells)
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return Shape(tuple(sorted((row - top, column - left) for row, column in cells)))


def _family(*rows: str) -> Family:
    """Return every turn and mirror image in a fixed order, because the dealer draws by position."""
    cells, found = _cells_in(rows), set()
    for _ in range(4):
        cells = [(column, -row) for row, column in cells]
        found |= {_normalised(cells), _normalised((row, -column) for row, column in cells)}
    return tuple(sorted(found))


SINGLE = _family("#")
BAR_2, BAR_3, BAR_4, BAR_5 = (_family("#" * length) for length in range(2, 6))
SMALL_CORNER = _family("##", "#.")
SQUARE = _family("##", "##")
TEE = _family("###", ".#.")
ELL = _family("###", "#..")
ZIGZAG = _family(".##", "##.")
LARGE_CORNER = _family("###", "#..", "#..")
FAMILIES = (SINGLE, BAR_2, BAR_3, BAR_4, BAR_5, SMALL_CORNER, SQUARE, TEE, ELL, ZIGZAG, LARGE_CORNER)
"""These 34 shapes are the ones that every mode deals."""

SLAB = _family("###", "###")
DIAGONAL_2, DIAGONAL_3 = _family("#.", ".#"), _family("#..", ".#.", "..#")
LARGE_SQUARE = _family("###", "###", "###")
LARGE_FAMILIES = (SLAB, DIAGONAL_2, DIAGONAL_3, LARGE_SQUARE)

SHAPES = {shape.cells: shape for family in FAMILIES + LARGE_FAMILIES for shape in family}


class Piece(Struct, frozen=True):
    shape: Shape
    gem: str

    @staticmethod
    def from_rows(rows: Sequence[str]) -> "Piece":
        """Raise ValueError unless the rows draw a known shape in one gem."""
        shape, gems = SHAPES.get(tuple(_cells_in(rows))), set("".join(rows)) - {EMPTY}
        if shape is None or len(gems) != 1 or not gems <= set(GEMS):
            raise ValueError(f"{list(rows)} is not one of the shapes in one of the gems {GEMS}")
        piece = Piece(shape, gems.pop())
        require(piece.rows() == list(rows), f"{list(rows)} must be rows of equal length, with no margin")
        return piece

    def rows(self) -> list[str]:
        shape = self.shape
        return [
            "".join(self.gem if (row, column) in shape.cells else EMPTY for column in range(shape.width))
            for row in range(shape.height)
        ]
