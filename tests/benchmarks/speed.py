"""`python -m tests.benchmarks.speed` prints the manual's figures that need no comparison with Three.js."""

import os
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from arcade.catalog import GAME_IDS
from tests.benchmarks.idle import SCENES
from tests.support.benching import bench, display, medians, parser, print_table, run_json

STATES = {"usual": (), "worst": ("--worst",), "low": ("--quality", "low")}
SMALL_SIZES = ("320x240", "640x480")
SLOWEST_STOPS = 5


def frames(environment, given):
    """Returns the sandbox's usual frame, by which the tour and the launcher are judged."""
    results = {(game, state): [] for game in GAME_IDS for state in STATES if (game, state) != ("jewels", "low")}
    for _ in range(given.rounds):
        for (game, state), found in results.items():
            found.append(bench(environment, "--game", game, "--seconds", given.seconds, *STATES[state]))
    times = {key: medians(found)["frame_ms_median"] for key, found in results.items()}
    rows = []
    for game in GAME_IDS:
        usual, worst, low = (times.get((game, state)) for state in STATES)
        faster = f"{low:.2f} ({usual / low:.2f}x as fast)" if low else "The same"
        rows.append([game, f"{usual:.2f}", f"{worst:.2f} ({worst / usual:.2f}x as long)", faster])
    print_table(["Median frame, ms", "`medium`", "Worst state", "`low`"], rows)
    return times["blocks", "usual"]


def tours(environment, given, unit):
    def row(name, milliseconds):
        return [name, f"{milliseconds:.1f}", f"{milliseconds / unit:.2f}"]

    def longest(name, found):
        return row(f"Longest frame{name}, at {found['longest_frame_at']}", found["longest_frame_ms"])

    uncached = bench(environment | {"MESA_SHADER_CACHE_DISABLE": "true"}, "--tour")
    bench(environment, "--tour")  # This fills Mesa's cache of compiled shaders.
    found = sorted(
        (bench(environment, "--tour") for _ in range(given.rounds)), key=lambda each: each["longest_frame_ms"]
    )
    stops = [(medians(same), same[0]["stop"]) for same in zip(*(each["stops"] for each in found), strict=True)]
    stops.sort(key=lambda stop: -stop[0]["longest_frame_ms"])
    rows = [
        row("The launcher's frame", medians(found)["launcher_frame_ms"]),
        longest("", found[len(found) // 2]),
        *(row(f"Median over the rounds, at {name}", stop["longest_frame_ms"]) for stop, name in stops[:SLOWEST_STOPS]),
        row(
            f"Longest frame of the median press, of {len(stops)}", median(stop["longest_frame_ms"] for stop, _ in stops)
        ),
        row("Longest loading, over all of its frames", max(stop["answered_ms"] for stop, _ in stops)),
        longest(" with no shader cache", uncached),
    ]
    print_table(["The tour", "ms", "In the sandbox's frames"], rows)


def idle(environment, given):
    """The scenes wait side by side, since each process's CPU time is its own."""

    def leave(scene):
        return run_json(environment, "tests.benchmarks.idle", scene, given.seconds * 7)

    with ThreadPoolExecutor(len(SCENES)) as pool:
        found = zip(SCENES, pool.map(leave, SCENES), strict=True)
        rows = [[scene, f"{shares['untouched']:.1%}", f"{shares['resting']:.1%}"] for scene, shares in found]
    print_table(["Share of a core", "After 30 s", "After 3 minutes"], rows)


def one_core(environment, given):
    def frame(game, size):
        flags = "--game", game, "--size", size, "--seconds", given.seconds
        found = bench(environment, *flags, preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))
        return f"{found['frame_ms_median']:.2f}"

    rows = [[game, *(frame(game, size) for size in SMALL_SIZES)] for game in GAME_IDS]
    print_table(["Median frame on one core, ms", *SMALL_SIZES], rows)


def main():
    given = parser(__doc__, seconds=2).parse_args()
    with display() as environment:
        tours(environment, given, frames(environment, given))
        idle(environment, given)
        one_core(environment, given)


if __name__ == "__main__":
    main()
