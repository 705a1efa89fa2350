"""Positions of Jewel Blocks, and places on its grid."""

import itertools

CHEQUERED = [".R.R.R.R", "R.R.R.R."] * 4


def over_cell(player, row, column):
    x, y, side, _ = player.widgets["board"]["rect"]
    return x + (column + 0.5) * side / 8, y + (row + 0.5) * side / 8


GRID = set(itertools.product(range(8), repeat=2))


def without_lines(cells):
    return cells - {cell for line in LINES if line <= cells for cell in line}


def crowded_board(rng):
    density = rng.uniform(0.45, 0.92)
    return without_lines({cell for cell in sorted(GRID) if rng.random() < density})


LINES = [{(n, m) for m in range(8)} for n in range(8)] + [{(m, n) for m in range(8)} for n in range(8)]
