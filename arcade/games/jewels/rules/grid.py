"""Sets of cells as 64-bit masks: bit `8 * row + column`. They make the dealer's search cheap."""

from collections.abc import Iterable, Iterator

SIDE = 8
CELLS = SIDE * SIDE
EVERY_CELL = (1 << CELLS) - 1
TOP_ROW = (1 << SIDE) - 1
LEFT_COLUMN = EVERY_CELL // TOP_ROW

Cell = tuple[int, int]
"""Row and column, from the top left."""


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << row * SIDE + column for row, column in cells)


def indices(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def cells_of(mask: int) -> list[Cell]:
    return [divmod(index, SIDE) for index in indices(mask)]


def full_lines(filled: int) -> tuple[int, int]:
    """The first cell of each full row, and of each full column."""
    rows = filled & filled >> 1
    rows &= rows >> 2
    rows &= rows >> 4
    columns = filled & filled >> SIDE
    columns &= columns >> 2 * SIDE
    columns &= columns >> 4 * SIDE
    return rows & LEFT_COLUMN, columns & TOP_ROW


def in_full_lines(filled: int) -> int:
    rows, columns = full_lines(filled)
    return rows * TOP_ROW | columns * LEFT_COLUMN


def after_clearing(filled: int) -> int:
    return filled & ~in_full_lines(filled)
