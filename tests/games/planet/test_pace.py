"""The pace table of `docs/planet.md`. `python -m tests.benchmarks.planet_pace` prints its figures."""

import pytest

from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.tuning import HOUR, MINUTE, SECOND
from tests.support.planet_bots import OWN_PATHS, VISITOR, Run, gravity_of_style


@pytest.mark.outside
def test_the_strong_player():
    run = Run().play(12 * HOUR)
    assert run.purchases[0] <= 10 * SECOND
    assert (run.firsts["stage", 1] <= MINUTE, run.firsts["stage", 2] <= 3 * MINUTE) == (True, True)
    assert 25 * MINUTE <= run.travels[0][0] <= 45 * MINUTE
    for end, longest in ((30 * MINUTE, 3 * MINUTE), (3 * HOUR, 10 * MINUTE), (12 * HOUR, 30 * MINUTE)):
        assert run.longest_wait(0, end, leaving_out=["generated"])[0] <= longest


@pytest.mark.outside
def test_three_two_minute_visits_a_day_bring_a_first_on_each_of_30_days():
    assert Run(VISITOR).visit(90).days_without_a_first(30) == []


@pytest.mark.parametrize(("style", "own"), OWN_PATHS.items())
def test_each_style_does_best_on_its_own_path_and_branch(style, own):
    earned = {path: gravity_of_style(style, path, time=HOUR // 2) for path in Path}
    assert all(earned[own] >= 1.3 * earned[path] for path in Path if path is not own)
