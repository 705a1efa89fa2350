"""`bench`: measures each game in a process of its own, so that start-up time and memory are that game's."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from arcade.assets import PROGRAM
from arcade.catalog import GAME_IDS
from arcade.cli.importing import importing_for_good
from arcade.cli.options import Options

_COLUMNS = {
    "game": "game",
    "frame_ms_median": "median ms",
    "frame_ms_p99": "p99 ms",
    "python_ms_median": "Python ms",
    "draw_calls": "draw calls",
    "first_frame_s": "first frame s",
    "pss_mb": "memory MB",
}


def bench(options: Options, seconds: float, *, worst: bool, as_json: bool, shots: Path | None) -> int:
    results: list[dict[str, Any]] = []
    for game in [options.game] if options.game else GAME_IDS:
        if options.game:
            with importing_for_good():
                from arcade.cli.measure import measure

            results.append(measure(options, seconds, worst=worst, shots=shots))
        else:
            command = [sys.executable, *PROGRAM, *sys.argv[1:], "--game", game, "--json"]
            child = subprocess.run(command, stdout=subprocess.PIPE, check=False)
            if child.returncode:
                return child.returncode
            results.append(json.loads(child.stdout))
        if as_json:
            print(json.dumps(results[-1]), flush=True)
    if not as_json:
        print("{size} at {quality}, on {renderer}".format(**results[0]))
        for row in (_COLUMNS, *results):
            print("".join(f"{row[name]!s:>{max(len(title), 6) + 2}}" for name, title in _COLUMNS.items()))
    if not (as_json or options.game or worst):
        return bench_tour(options, as_json=False)  # No game has run in this process, so nothing is loaded yet.
    return 0


def bench_tour(options: Options, *, as_json: bool) -> int:
    with importing_for_good():
        from arcade.cli.tour import measure_tour

    print("Opening every scene and panel ...", file=sys.stderr, flush=True)
    tour = measure_tour(options)
    if as_json:
        print(json.dumps(tour))
        return 0
    print(
        "Longest frame in {count} presses: {longest_frame_ms} ms, at {longest_frame_at}".format(
            count=len(tour["stops"]), **tour
        )
    )
    print("The launcher's frame: {launcher_frame_ms} ms".format(**tour))
    if tour["missed"]:
        print("Not on the screen at this size, and left out:", ", ".join(tour["missed"]))
    return 0
