"""`python -m tests.benchmarks.jewel_tables [SECONDS]` runs the puzzle's `bench` on each table in turn."""

import sys
from unittest.mock import patch

from arcade.cli.measure import measure
from arcade.cli.options import Options
from arcade.games.jewels.rules.commands import Table
from arcade.games.jewels.view.themes import THEMES

FIGURES = ("frame_ms_median", "frame_ms_p99", "python_ms_median", "draw_calls")


def main(seconds=10):
    for table in Table:
        with patch.dict(THEMES, {Table.MAHOGANY: THEMES[table]}):
            result = measure(Options(game="jewels", headless=True), float(seconds), worst=False, shots=None)
        print(f"{table.value:9}", *(f"{name} {result[name]}" for name in FIGURES), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
