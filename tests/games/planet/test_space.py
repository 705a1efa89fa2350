import itertools

import pytest

from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.space.boosts import BOOSTS, Booster
from arcade.games.planet.rules.space.finds import FINDS, SETS, Rarity
from arcade.games.planet.rules.space.stream import LONGEST_DROUGHT, Stream
from arcade.games.planet.rules.step import apply, unlock_systems
from arcade.games.planet.rules.systems import boosting
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.tuning import HOUR, MINUTE, SECOND
from tests.support.planet import state_in, wait


def objects_in_an_hour(land="home", **levels):
    state = state_in(land, **levels)
    wait(state, HOUR)
    return state.objects


def test_more_income_pulls_more_objects_with_diminishing_returns():
    low, middle, high = (objects_in_an_hour(populate=level) for level in (20, 200, 380))
    assert objects_in_an_hour(populate=19) == 0
    assert 0 < low < middle < high
    assert high - middle < middle - low


def test_coins_raise_attraction_and_value():
    plain, valued = state_in(populate=20), state_in(populate=20, value=2)
    for state in (plain, valued):
        wait(state, 10 * MINUTE)
    assert valued.coins == 2 * plain.coins > 0
    assert objects_in_an_hour(populate=20, attraction=20) == pytest.approx(4 * objects_in_an_hour(populate=20), abs=4)


@pytest.mark.parametrize("seed", range(4))
def test_the_order_is_random_but_no_rarity_stays_away_for_long(seed):
    stream = Stream(seed, "home", Rarity.COMMON, FINDS, 0, is_overdue=False)
    rarities = [stream.kind_of(number).rarity for number in range(4000)]
    for rarity in Rarity:
        gaps = [b - a for a, b in itertools.pairwise([0, *(n for n, each in enumerate(rarities) if each is rarity)])]
        assert len(set(gaps)) > 1
        assert max(gaps) < LONGEST_DROUGHT
    counted = dict.fromkeys(Rarity, 0)
    for find, count in stream.haul(0, 4000):
        counted[find.rarity] += count
    assert counted == {rarity: rarities.count(rarity) for rarity in Rarity}


def test_an_areas_finds_fall_only_there_and_a_whole_set_gives_its_bonus():
    state = state_in("frost", populate=20, tap=14)
    wait(state, 12 * HOUR)
    assert {each.land for each in SETS for find in each.finds if find.name in state.found} == {"", "frost"}
    assert state.output.bonuses[Bonus.TAP] == 15 + 15  # Lost luggage and the Frost belt.
    assert state.rate > 80


def test_active_play_is_sent_a_find_when_one_is_overdue():
    active, idle = state_in(populate=20), state_in(populate=20)
    for state in (active, idle):
        state.found = {name: 1 for name, find in FINDS.items() if find.after < 10_000}
        for _ in range(20):
            wait(state, 10 * SECOND)
            if state is active:
                apply(state, commands.Tap())
    assert len(active.found) == len(idle.found) + 1


def with_boosters():
    state = state_in(coins=10**9)
    unlock_systems(state)
    return state


def test_a_comet_comes_by_its_own_timer_and_gives_one_boost():
    state = with_boosters()
    while not boosting.comet_in_sight(state):
        assert apply(state, commands.CatchComet()) == [events.Refused()]
        wait(state, SECOND)
    assert isinstance(apply(state, commands.CatchComet())[0], events.Caught)
    assert (apply(state, commands.CatchComet()), len(state.boosts)) == ([events.Refused()], 1)


def test_a_bought_booster_has_a_cool_down():
    state, outcomes = with_boosters(), []
    for gap in (0, BOOSTS[Booster.SURGE].cool_down - 1, 1):
        wait(state, gap)
        outcomes += apply(state, commands.BuyBoost(Booster.SURGE))
    assert outcomes == [events.Boosted(Booster.SURGE), events.Refused(), events.Boosted(Booster.SURGE)]


def test_with_every_perk_and_the_best_play_each_booster_is_on_for_under_40_percent():
    state, seconds_on = with_boosters(), dict.fromkeys(Booster, 0)
    state.perks = set(PERKS)
    state.recalculate()
    state.levels["populate"] = 0
    for _ in range(7200):
        for booster in Booster:
            apply(state, commands.BuyBoost(booster))
            if booster in state.boosts:
                seconds_on[booster] += 1
        wait(state, SECOND)  # A perk catches every comet.
    assert state.tally["catch"] == 72
    assert 0.3 < max(seconds_on.values()) / 7200 < 0.4
