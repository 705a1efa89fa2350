import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.growth.deeds import Deed, Goal
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, TAP, WARES, Bulk
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import apply, unlock_systems
from arcade.games.planet.rules.systems import clock, goals
from arcade.games.planet.rules.systems.buying import offer
from arcade.games.planet.rules.travel.areas import Area
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.travel.twists import TWISTS
from arcade.games.planet.rules.tuning import HOUR, MINUTE
from tests.support.planet import state_in, wait


def test_the_first_steps():
    state = state_in()
    assert apply(state, commands.Tap()) == [events.Tapped(1)]
    wait(state, HOUR)
    assert (state.gravity, offer(state, TAP), offer(state, POPULATE)) == (1, (1, 10), (1, 25))
    assert apply(state, commands.Buy("tap")) == apply(state, commands.Buy("tap", Bulk.MOST)) == [events.Refused()]


@given(st.sampled_from(list(WARES.values())), st.integers(0, 6000))
def test_buying_many_is_buying_singly_and_the_exact_price_is_enough(ware, level):
    level = min(level, ware.ladder.top - 10)
    price = ware.ladder.price(level, 10)
    singly, together, most = (state_in(gravity=price, coins=price, stage=12, **{ware.name: level}) for _ in range(3))
    for _ in range(10):
        apply(singly, commands.Buy(ware.name))
    apply(together, commands.Buy(ware.name, Bulk.TEN))
    apply(most, commands.Buy(ware.name, Bulk.MOST))
    assert {(each.levels[ware.name], each.balance_for(ware)) for each in (singly, together, most)} == {(level + 10, 0)}
    short = state_in(gravity=price - 1, coins=price - 1, stage=12, **{ware.name: level})
    assert apply(short, commands.Buy(ware.name, Bulk.TEN))[0] == events.Refused()


def test_a_late_level_of_tap_still_adds_a_thousandth_of_the_income():
    before, after = (state_in(tap=level, populate=400).output for level in (200, 201))
    assert after.tap - before.tap >= before.income // 1000


def test_buying_up_to_the_next_doubling():
    state = state_in(gravity=10**6, populate=12)
    apply(state, commands.Buy("populate", Bulk.DOUBLING))
    assert (state.levels["populate"], state.rate) == (18, 18 * 4)


def test_evolution_follows_what_was_earned_and_not_what_is_held():
    state = state_in()
    happened = [event for _ in range(100) for event in apply(state, commands.Tap())]
    apply(state, commands.Buy("tap", Bulk.MOST))
    assert (happened[-1], state.earned, state.gravity < 100) == (events.Evolved(1), 100, True)


def test_a_later_planets_milestones_grow_with_the_multiplier():
    state = state_in()
    state.multiplier = 1000
    assert (state.tap_power, state.next_milestone) == (10, 100 * STAGES[0].milestone)


@pytest.mark.parametrize("ware", STRUCTURES, ids=lambda ware: ware.name)
def test_a_structure_is_opened_by_its_stage_and_earns(ware):
    early, ready = (state_in(gravity=10**20, populate=1, stage=ware.stage - late) for late in (1, 0))
    assert apply(early, commands.Buy(ware.name))[0] == events.Refused()
    assert apply(ready, commands.Buy(ware.name))[0] == events.Bought(ware.name, is_first=True)
    assert ready.rate > ware.income


def test_populate_and_other_structures_raise_a_structure():
    def farms(**levels):
        return state_in(farm=24, **levels).output.structure_incomes["farm"]

    assert (farms(populate=0), farms(populate=1), farms(populate=18), farms(populate=1, windmill=50)) == (
        0,
        72,
        169,
        145,
    )


def test_each_pick_is_one_gift_of_three_and_waits_for_its_stage():
    state = state_in(stage=4, tap=9)
    refused = [apply(state, commands.PickGift("bell"))[0]]
    assert apply(state, commands.PickGift("drum")) == [events.Picked("drum")]
    refused += [apply(state, commands.PickGift(name))[0] for name in ("sundial", "bell")]
    assert (refused, state.tap_power) == ([events.Refused()] * 3, 15)


def test_a_resting_bonus_begins_two_minutes_after_the_last_tap():
    state = state_in(populate=5)
    state.gifts = ("sundial",)
    wait(state, 3 * MINUTE)
    assert state.gravity == 120 * 5 + 60 * 8
    apply(state, commands.Tap())
    assert state.rate == 5


def test_a_goal_pays_once_it_is_done_and_another_takes_its_place():
    state = state_in(coins=1000)
    unlock_systems(state)
    assert len({goal.deed for goal in state.goals}) == 3
    state.goals[0] = Goal(Deed.TAP, 0, 2, pays_stardust=False)
    outcomes = []
    for _ in range(2):
        apply(state, commands.Tap())
        outcomes += apply(state, commands.ClaimGoal(0))
    assert (outcomes, state.coins) == ([events.Refused(), events.Claimed(20, is_stardust=False)], 1020)
    assert goals.progress(state, state.goals[0]) == 0


def test_three_goals_pay_a_good_share_of_a_night_away():
    state = state_in(populate=60)
    night = wait(state, 8 * HOUR)[0].coins
    assert 0.2 * night < 3 * goals.reward(state, Goal(Deed.TAP, 0, 2, pays_stardust=False)) < night


@given(
    st.lists(st.sampled_from(list(TWISTS)), max_size=2, unique=True),
    st.integers(1, 6000),
    st.dictionaries(st.sampled_from(list(Booster)), st.integers(1, HOUR)),
    st.lists(st.integers(1, 2 * HOUR) | st.integers(1, 40), min_size=2, max_size=12),
)
def test_one_long_step_equals_many_short_ones(twists, level, boosts, steps):
    short = State(level, 0, level, area=Area("Any", "ember", tuple(twists)), boosts=boosts, gifts=("sundial", "museum"))
    short.levels |= {"populate": level, "farm": level // 2, "attraction": level % 20, "value": level % 7}
    long = copy.deepcopy(short)
    for step in steps:
        wait(short, step)
    wait(long, sum(steps))
    long.unseen, long.goals, long.goals_set = short.unseen, short.goals, short.goals_set  # These follow each step.
    assert short == long


def test_time_away_pays_in_full_for_a_day_and_a_booster_only_while_it_lasts():
    state = state_in(populate=1)
    state.boosts[Booster.SURGE] = 60_000
    assert wait(state, 30 * HOUR)[0] == events.Returned(24 * HOUR, True, 86400 + 3 * 60, 0, 0, (), stage=3)


def test_a_clock_set_back_costs_nothing_and_later_time_still_pays():
    state = state_in(populate=1, gravity=50)
    assert wait(state, -8 * HOUR) == []
    wait(state, 2000)
    wait(state, HOUR)
    assert state.gravity == 50 + 2 + 3600


def test_a_year_away_with_automatic_buying_takes_a_bounded_number_of_steps(monkeypatch):
    state, steps, attract = state_in("coral", travels=1, populate=1), [], clock.attract
    state.perks = set(PERKS)
    monkeypatch.setattr(clock, "attract", lambda *arguments: steps.append(1) or attract(*arguments))
    assert wait(state, 365 * 24 * HOUR)[0].milliseconds == 7 * 24 * HOUR
    assert len(steps) <= 14 + 1 + len(state.found)
    assert min(state.levels[name] for name in ("tap", "populate", "farm", "observatory")) > 20
