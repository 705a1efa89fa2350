"""Times the slowest work of the rules. `python -m tests.benchmarks.rules` prints the manual's figures."""

import random
import statistics
import time

from arcade.core.rng import Rng
from arcade.games.jewels.rules.dealer import fair_tray
from arcade.games.jewels.rules.grid import mask_of
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules.step import apply
from arcade.games.planet.rules.tuning import Booster, Upgrade
from tests.support.jewels import crowded_board
from tests.support.planet import CORAL, HOUR, state_in


def report(name, jobs):
    times = []
    for job in jobs:
        started = time.thread_time()
        job()
        times.append((time.thread_time() - started) * 1000)
    print(f"{name}: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms of {len(times)}")


def deals():
    rng = random.Random(0)
    for seed in range(20_000):
        filled = mask_of(crowded_board(rng))
        yield lambda seed=seed, filled=filled: fair_tray(Rng(seed), filled)


def commands(command):
    for level in range(6000, 6300):
        state = state_in(CORAL, gravity=10 ** (level - 5600), populate=level, attraction=20)
        state.boosts = {booster: HOUR // number for number, booster in enumerate(Booster, start=1)}
        yield lambda state=state: apply(state, command)


if __name__ == "__main__":
    report("A deal on a crowded board", deals())
    report("24 hours away, under tides and three boosts", commands(do.Clock(24 * HOUR)))
    report("Buying the most from level 6,000", commands(do.Buy(Upgrade.POPULATE, None)))
