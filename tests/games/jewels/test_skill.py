"""Skill must pay."""

from statistics import mean, median

import pytest

from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.games.jewels.rules.search.strategies import greedy, planning
from tests.support.jewel_bots import duels_won, games


@pytest.mark.outside
def test_planning_scores_half_as_much_again_as_greed_in_the_daily():
    low, high = (mean(game.score for game in games(Mode.DAILY, strategy)) for strategy in (greedy, planning))
    assert high >= 1.5 * low


def test_a_greedy_streak_is_neither_brief_nor_endless():
    assert 60 <= median(game.now.placed for game in games(Mode.STREAK, greedy)) <= 400


@pytest.mark.outside
def test_planning_scores_twice_as_much_as_greed_in_streak():
    low, high = (median(game.score for game in games(Mode.STREAK, strategy)) for strategy in (greedy, planning))
    assert high >= 2 * low


@pytest.mark.parametrize(("stronger", "weaker"), [(Rival.MEDIUM, Rival.EASY), (Rival.HARD, Rival.MEDIUM)])
def test_each_strength_of_the_computer_beats_the_one_below(stronger, weaker):
    assert duels_won(stronger, weaker, 20) >= 0.65
