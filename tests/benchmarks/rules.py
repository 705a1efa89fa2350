"""Times the slowest work of the rules. `python -m tests.benchmarks.rules` prints the manual's figures."""

import random
import statistics
import time

from arcade.core.rng import Rng
from arcade.games.jewels.rules.dealer import fair_tray
from arcade.games.jewels.rules.grid import mask_of
from arcade.games.planet.rules import commands as planet_commands
from arcade.games.planet.rules.growth.wares import Bulk
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.step import apply
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.tuning import HOUR
from tests.support.jewels import crowded_board
from tests.support.planet import state_in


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


def years_away():
    for seed in range(100):
        state = state_in("coral", travels=9, populate=1)
        state.first_seed, state.perks, state.multiplier = seed, set(PERKS), 100 << seed % 30
        yield lambda state=state: apply(state, planet_commands.Clock(365 * 24 * HOUR))


def commands(command):
    for level in range(6000, 6300):
        state = state_in("coral", gravity=10 ** (level - 5600), populate=level, attraction=20)
        state.boosts = {booster: HOUR // number for number, booster in enumerate(Booster, start=1)}
        yield lambda state=state: apply(state, command)


if __name__ == "__main__":
    report("A deal on a crowded board", deals())
    report("24 hours away, under tides and three boosts", commands(planet_commands.Clock(24 * HOUR)))
    report("A year away, with automatic buying", years_away())
    report("Buying the most from level 6,000", commands(planet_commands.Buy("populate", Bulk.MOST)))
