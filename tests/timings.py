"""The slowest things that the rules can be asked to do. `python -m tests.timings` prints the manual's figures."""

import random
import statistics
import time

from arcade.core.chance import Chance
from arcade.games.jewels.rules.dealer import deal_fair
from arcade.games.jewels.rules.grid import mask_of
from arcade.games.planet.rules import messages as m
from arcade.games.planet.rules.economy import obey
from arcade.games.planet.rules.tuning import Booster, Upgrade
from tests.games.jewels.test_rules import crowded_board
from tests.games.planet.test_rules import CORAL, HOUR, state_in


def report(name, jobs):
    times = []
    for job in jobs:
        started = time.thread_time()
        job()
        times.append((time.thread_time() - started) * 1000)
    print(f"{name}: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms of {len(times)}")


def deals():
    chance = random.Random(0)
    for seed in range(20_000):
        filled = mask_of(crowded_board(chance))
        yield lambda seed=seed, filled=filled: deal_fair(Chance(seed), filled)


def commands(command):
    for level in range(6000, 6300):
        state = state_in(CORAL, gravity=10 ** (level - 5600), populate=level, attraction=20)
        state.boosts = {booster: HOUR // number for number, booster in enumerate(Booster, start=1)}
        yield lambda state=state: obey(state, command)


if __name__ == "__main__":
    report("A deal on a crowded board", deals())
    report("24 hours away, under tides and three boosts", commands(m.Clock(24 * HOUR)))
    report("Buying the most from level 6,000", commands(m.Buy(Upgrade.POPULATE, None)))
