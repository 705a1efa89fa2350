"""`python -m tests.benchmarks.jewel_tables [SECONDS]` runs the puzzle's `bench` on each table in turn.

Given a table's name as well, it runs that one in a window, and prints what `bench --json` does.
"""

import gc
import json
import sys
from unittest.mock import patch

from arcade.cli.main import GC_THRESHOLD
from arcade.cli.measure import measure
from arcade.cli.options import Options
from arcade.games.jewels.rules.commands import TableId
from arcade.games.jewels.view.themes import THEMES

FIGURES = ("frame_ms_median", "frame_ms_p99", "python_ms_median", "draw_calls")


def bench_on(table, seconds, *, headless):
    with patch.dict(THEMES, {TableId.MAHOGANY: THEMES[table]}):
        return measure(Options(game="jewels", headless=headless), float(seconds), worst=False, shots=None)


def main(seconds=10, only=None):
    gc.set_threshold(GC_THRESHOLD)
    if only:
        print(json.dumps(bench_on(TableId(only), seconds, headless=False)))
        return
    for table in TableId:
        result = bench_on(table, seconds, headless=True)
        print(f"{table.value:9}", *(f"{name} {result[name]}" for name in FIGURES), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
