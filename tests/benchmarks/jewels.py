"""Plays Jewel Blocks with the bots, and times its searches. `python -m tests.benchmarks.jewels` prints the figures."""

import random
import time
from statistics import mean, median

from arcade.games.jewels.achievements import ACHIEVEMENTS
from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.games.jewels.rules.daily import daily_ruleset
from arcade.games.jewels.rules.journey.levels import DESIGNS
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.rival import rival_move
from arcade.games.jewels.rules.search.strategies import greedy, medal_targets, planning, winning_moves
from arcade.games.jewels.searches import RunningSearch
from tests.support.careless import win_rate
from tests.support.jewel_bots import DAYS, SEEDS, duels_won, games, stats_of
from tests.support.jewels import random_move


def skill():
    for mode in (Mode.DAILY, Mode.STREAK):
        for strategy in (greedy, planning):
            played = games(mode, strategy)
            scores, moves = [game.score for game in played], median(game.now.placed for game in played)
            print(f"{mode.value}, {strategy.__name__}: mean {mean(scores):.0f}, median {median(scores)}, {moves} moves")
    for stronger, weaker in ((Rival.MEDIUM, Rival.EASY), (Rival.HARD, Rival.MEDIUM)):
        print(f"{stronger.name} beats {weaker.name} in {duels_won(stronger, weaker, 100):.0%} of duels")
    rates = [win_rate(Round.begin(Mode.JOURNEY, level), games=200) for level in DESIGNS]
    print(
        "Careless wins, by tens of levels:", *(f"{mean(rates[start : start + 10]):.0%}" for start in range(0, 100, 10))
    )


def achievements():
    """Print in how many of the bots' games each achievement that needs skill is earned."""
    modes = Mode.ENDLESS, Mode.CLASSIC, Mode.STREAK
    played = [stats_of(mode, seed, planning) for mode in modes for seed in range(20)]
    played += [stats_of(Mode.DAILY, day, planning) for day in DAYS]
    played += [stats_of(Mode.STREAK, seed, greedy, moves=1000) for seed in SEEDS]
    for each in ACHIEVEMENTS:
        if reached := [stats[each.stat] for stats in played if each.stat in stats]:
            print(f"{each.id}: earned in {sum(n >= each.goal for n in reached)} games, best {max(reached)}")


def time_frames(name, searches):
    """Print the CPU time that a search takes in one frame, and how many frames it needs."""
    times, lengths = [], []
    for search in map(RunningSearch, searches):
        before = len(times)
        while not search.is_done:
            started = time.thread_time()
            search.advance()
            times.append((time.thread_time() - started) * 1000)
        lengths.append(len(times) - before)
    print(
        f"{name}: {median(times):.2f} ms a frame, at most {max(times):.2f};",
        f"{median(lengths)} frames, at most {max(lengths)}",
    )


def hints():
    for level in DESIGNS:
        game = Round.begin(Mode.JOURNEY, level)
        game.play(random_move(game, random.Random(level)))
        yield winning_moves(game, [])


def turns():
    for seed in range(10):
        game, rng = Round.begin(Mode.DUEL, seed), random.Random(seed)
        while not game.over:
            yield rival_move(game, Rival.HARD)
            game.play(random_move(game, rng))


def dealing(day):
    daily_ruleset.__wrapped__(day)
    yield from ()


if __name__ == "__main__":
    skill()
    achievements()
    time_frames("A hint after a random move", hints())
    time_frames("The Master's turn", turns())
    time_frames("A Daily's medals", map(medal_targets, DAYS))
    time_frames("Dealing a whole Daily", map(dealing, DAYS))
