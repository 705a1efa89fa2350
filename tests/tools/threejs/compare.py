"""Times each game and the same scene in Three.js, back to back on one rasteriser, and prints both sides.

It installs what it needs, and opens a display of its own.
"""

import shutil
import sys
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT))

from arcade.bootstrap import system  # noqa: E402
from arcade.bootstrap.environment import enter  # noqa: E402
from arcade.core.errors import StartupError  # noqa: E402
from tests.support import benching  # noqa: E402
from tests.tools.threejs.measure import VERSION, install_three, measure  # noqa: E402

PROGRAMS = {"chromium": "chromium", "npm": "npm", "Xvfb": "xvfb"}
"""Each program comes in this Debian package."""
SIZE = "1280x800"


def set_up():
    absent = [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    if (missing := absent + system.missing(system.GRAPHICS)) and not system.offer(
        missing, "The comparison", unasked=system.is_root()
    ):
        sys.exit(1)
    enter(ROOT, unasked=system.is_root())
    return install_three()


def run_round(seconds, packages, environment):
    """Returns both sides' figures for each row of the table."""
    from arcade.catalog import GAME_IDS
    from arcade.games.jewels.rules.commands import TableId

    rows = {}
    for game in GAME_IDS:
        theirs = measure(game, SIZE, seconds, packages, environment)
        rows[game] = benching.bench(environment, "--game", game, "--size", SIZE, "--seconds", seconds), theirs
        if "llvmpipe" not in theirs["renderer"]:
            sys.exit(f"Chromium drew with {theirs['renderer']}: install Mesa's llvmpipe, so that both sides use it.")
        for table in list(TableId)[1:] if game == "jewels" else ():
            ours = benching.run_json(environment, "tests.benchmarks.jewel_tables", seconds, table.value)
            rows[f"{game}, {table.value}"] = ours, theirs
    return rows


def row(name, pairs):
    ours, theirs = (benching.medians(side) for side in zip(*pairs, strict=True))
    ratios = [their["frame_ms_median"] / our["frame_ms_median"] for our, their in pairs]
    return [
        name,
        f"{ours['frame_ms_median']:.2f} ({theirs['frame_ms_median']:.1f})",
        f"{median(ratios):.1f}x ({min(ratios):.1f} to {max(ratios):.1f})",
        f"{ours['frame_ms_p99']:.1f}",
        f"{ours['python_ms_median']:.2f}",
        f"{ours['draw_calls']:.0f}",
        f"{ours['first_frame_s']:.2f} ({theirs['first_frame_s']:.2f})",
        f"{ours['pss_mb']:.0f} ({theirs['pss_mb']:.0f}), {ours['pss_mb'] / theirs['pss_mb']:.0%}",
    ]


def main():
    given = benching.parser(__doc__, seconds=3).parse_args()
    packages = set_up()
    with benching.display() as environment:
        rounds = [run_round(given.seconds, packages, environment) for _ in range(given.rounds)]
    renderer = next(iter(rounds[0].values()))[0]["renderer"]
    print(f"{SIZE} at medium on {renderer}, the median of {given.rounds} rounds. Three.js {VERSION} is in brackets.")
    benching.print_table(
        [
            "",
            "Frame, ms",
            "Faster by (range)",
            "99th percentile",
            "Python",
            "Draw calls",
            "First frame, s",
            "Memory, MB",
        ],
        [row(name, [each[name] for each in rounds]) for name in rounds[0]],
    )


if __name__ == "__main__":
    try:
        main()
    except StartupError as error:
        sys.exit(str(error))
