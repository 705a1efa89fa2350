"""Sets of cells as 64-bit masks, in which a cell is bit `8 * row + column`.

The functions on `Bits` take one mask or a whole array of them, so the rules and the searches share them.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from numpy.typing import NDArray

SIDE = 8
CELLS = SIDE * SIDE
EVERY_CELL = (1 << CELLS) - 1
TOP_ROW = (1 << SIDE) - 1
LEFT_COLUMN = EVERY_CELL // TOP_ROW
BUT_LEFT_COLUMN = EVERY_CELL ^ LEFT_COLUMN
BUT_RIGHT_COLUMN = EVERY_CELL ^ LEFT_COLUMN << SIDE - 1
BUT_BOTTOM_ROW = EVERY_CELL >> SIDE

Cell = tuple[int, int]
"""A row and a column, counted from the top left."""
Masks = NDArray[Any]
"""These hold `uint64`. The type is left open, because numpy's stubs turn it signed when it meets an int."""
Bits = TypeVar("Bits", int, Masks)


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << row * SIDE + column for row, column in cells)


def indices(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def cells_of(mask: int) -> list[Cell]:
    return [divmod(index, SIDE) for index in indices(mask)]


def full_lines(filled: Bits) -> tuple[Bits, Bits]:
    """Return the first cell of each full row, and of each full column."""
    rows = filled & filled >> 1
    rows &= rows >> 2
    rows &= rows >> 4
    columns = filled & filled >> SIDE
    columns &= columns >> 2 * SIDE
    columns &= columns >> 4 * SIDE
    return rows & LEFT_COLUMN, columns & TOP_ROW


def in_full_lines(filled: Bits) -> Bits:
    rows, columns = full_lines(filled)
    cells: Bits = rows * TOP_ROW | columns * LEFT_COLUMN
    return cells


def after_clearing(filled: Bits) -> Bits:
    return filled ^ in_full_lines(filled)


def count_full_lines(filled: int) -> int:
    rows, columns = full_lines(filled)
    return rows.bit_count() + columns.bit_count()


def with_neighbours(cells: Bits) -> Bits:
    """Return the cells together with the eight around each."""
    wide = cells | (cells & BUT_RIGHT_COLUMN) << 1 | (cells & BUT_LEFT_COLUMN) >> 1
    block: Bits = wide | (wide & BUT_BOTTOM_ROW) << SIDE | wide >> SIDE
    return block


def borders(filled: Bits) -> tuple[Bits, Bits]:
    """Return the cells that differ from their right neighbour, and those that differ from the one below."""
    return (filled ^ filled >> 1) & BUT_RIGHT_COLUMN, (filled ^ filled >> SIDE) & BUT_BOTTOM_ROW


def raggedness(filled: int) -> int:
    """Return the length of the border between filled and free cells. A tidy grid has a short one."""
    across, down = borders(filled)
    return across.bit_count() + down.bit_count()
