"""What a cell can hold, each kind as one letter, and how the Journey's obstacles behave."""

from functools import cache

import numpy as np

from arcade.games.jewels.rules.grid import SIDE, Bits, in_full_lines, indices, with_neighbours

EMPTY = "."
GEMS = "RSEAT"
"""The gems are ruby, sapphire, emerald, amethyst and topaz."""
CAGED = GEMS.lower()
"""A clear sets a caged gem free."""
ROCK, CRACKED_ROCK = "O", "o"
"""A first clear cracks a rock, and a second removes it."""
IVY = "V"
BOMB = "B"
OBSTACLES = CAGED + ROCK + CRACKED_ROCK + IVY + BOMB
ANYTHING = GEMS + OBSTACLES


@cache
def _as_bits(letters: str) -> bytes:
    return bytes(ord("1" if chr(code) in letters else "0") for code in range(256))


def holding(grid: str, letters: str) -> int:
    """Return the mask of the cells that hold any of the letters."""
    return int(grid.encode().translate(_as_bits(letters))[::-1], 2)


def painted(grid: str, mask: int, letter: str) -> str:
    letters, code = bytearray(grid, "ascii"), ord(letter)
    for index in indices(mask):
        letters[index] = code
    return letters.decode()


def struck(filled: Bits, bombs: Bits) -> Bits:
    """Return the cells that full lines strike. A struck bomb strikes all around it, other bombs included."""
    hit = in_full_lines(filled)
    while np.any(exploding := hit & bombs):
        bombs = bombs ^ exploding
        hit = hit | with_neighbours(exploding)
    return hit & filled


def ivy_shoots(filled: Bits, ivy: Bits) -> Bits:
    """Return the cells into which ivy climbs with a new tray: the free ones above it, unless that fills a line."""
    shoots: Bits = ivy >> SIDE & ~filled
    return shoots & ~in_full_lines(filled | shoots)
