import copy
import itertools

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import SUFFIXES, cube_root, from_text, readable, sum_of_floors
from arcade.games.planet.rules.areas import Twist, area, deck
from arcade.games.planet.rules.save import SAVE_FORMAT, load_state, save_state
from arcade.games.planet.rules.step import apply, offer
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade
from arcade.games.planet.view.geography import Geography
from tests.support.planet import CORAL, CRYSTAL, EMBER, FROST, HOUR, state_in
from tests.support.planet_bots import Run


def wait(state, milliseconds):
    return apply(state, do.Clock(state.seen + milliseconds))


def value_of(text):
    number = text.rstrip("".join(SUFFIXES))
    return from_text(f"{number}e{3 * SUFFIXES.index(text[len(number) :])}" if number != text else text)


@pytest.mark.parametrize(
    ("amount", "down", "up"),
    [
        (999, "999", "999"),
        (1000, "1.00K", "1.00K"),
        (1234, "1.23K", "1.24K"),
        (45_600_000, "45.6M", "45.6M"),
        (999_999_999, "999M", "1.00B"),
        (10**36 - 1, "999Dc", "1.00e36"),
        (10**400, "1.00e400", "1.00e400"),
    ],
)
def test_amounts_read_as_they_should(amount, down, up):
    assert (readable(amount), readable(amount, up=True)) == (down, up)


def test_order_is_kept_across_every_boundary():
    amounts = [10**power + step for power in range(2, 420) for step in (-1, 0, 1)]
    for up in (False, True):
        texts = [readable(amount, up=up) for amount in amounts]
        assert not any(text.startswith("1000") for text in texts)
        assert [value_of(text) for text in texts] == sorted(map(value_of, texts))
    assert all(value_of(readable(amount)) <= amount <= value_of(readable(amount, up=True)) for amount in amounts)


@given(st.integers(0, 10**500))
def test_the_cube_root_is_exact(amount):
    root = cube_root(amount)
    assert root**3 <= amount < (root + 1) ** 3


@given(st.integers(0, 200), st.integers(0, 999), st.integers(0, 999), st.integers(1, 300))
def test_the_sum_of_floors_is_the_sum(count, start, stride, divisor):
    assert sum_of_floors(count, start, stride, divisor) == sum((start + stride * n) // divisor for n in range(count))


def test_the_first_steps():
    state = state_in()
    assert apply(state, do.Tap()) == [ev.Tapped(1)]
    wait(state, HOUR)
    assert (state.gravity, offer(state, Upgrade.TAP, 1), offer(state, Upgrade.POPULATE, 1)) == (1, (1, 10), (1, 25))
    assert apply(state, do.Buy(Upgrade.TAP)) == apply(state, do.Buy(Upgrade.TAP, None)) == [ev.Denied()]


@given(st.sampled_from(list(Upgrade)), st.integers(0, 6000), st.integers(1, 12))
def test_buying_many_is_buying_singly_and_the_exact_price_is_enough(upgrade, level, count):
    level = min(level, tuning.LADDERS[upgrade].top - count)
    price = tuning.LADDERS[upgrade].price(level, count)
    singly, together, most = (state_in(gravity=price, coins=price, **{upgrade: level}) for _ in range(3))
    for _ in range(count):
        apply(singly, do.Buy(upgrade))
    apply(together, do.Buy(upgrade, count))
    apply(most, do.Buy(upgrade, None))
    assert {(each.levels[upgrade], each.balance_for(upgrade)) for each in (singly, together, most)} == {
        (level + count, 0)
    }
    short = state_in(gravity=price - 1, coins=price - 1, **{upgrade: level})
    assert apply(short, do.Buy(upgrade, count))[0] == ev.Denied()


@given(
    st.integers(0, 8),
    st.integers(1, 6000),
    st.dictionaries(st.sampled_from(list(Booster)), st.integers(1, HOUR)),
    st.lists(st.integers(1, 2 * HOUR) | st.integers(1, 40), min_size=2, max_size=12),
)
def test_one_long_step_equals_many_short_ones(area_number, level, boosts, steps):
    short = state_in(area_number, populate=level, attraction=level % 20, value=level % 7)
    short.boosts, short.multiplier = boosts, 100 + level
    long = copy.deepcopy(short)
    for step in steps:
        wait(short, step)
    wait(long, sum(steps))
    assert short == long


def test_time_away_pays_in_full_for_a_day_and_a_booster_only_while_it_lasts():
    state = state_in(populate=1)
    state.boosts[Booster.SURGE] = 60_000
    assert wait(state, 30 * HOUR)[0] == ev.Returned(24 * HOUR, 86400 + 3 * 60, 0)


def test_a_clock_set_back_costs_nothing_and_later_time_still_pays():
    state = state_in(populate=1, gravity=50)
    assert wait(state, -8 * HOUR) == []
    wait(state, 2000)
    wait(state, HOUR)
    assert state.gravity == 50 + 2 + 3600


def test_evolution_follows_what_was_earned_and_not_what_is_held():
    state = state_in()
    events = [event for _ in range(100) for event in apply(state, do.Tap())]
    apply(state, do.Buy(Upgrade.TAP, None))
    assert (events[-1], state.earned, state.gravity < 100) == (ev.Evolved(1), 100, True)


def test_objects_pay_coins_fill_the_collection_and_follow_their_upgrades():
    hauls = []
    for levels in ({}, {"value": 2}, {"attraction": 20}):
        state = state_in(populate=20, **levels)
        wait(state, tuning.DECK * 24_000)
        hauls.append((state.coins, state.found[:5]))
    assert hauls == [(308, [34, 4, 8, 2, 0]), (616, [34, 4, 8, 2, 0]), (1232, [136, 16, 32, 8, 0])]


def test_a_comet_gives_one_boost():
    state = state_in(populate=20)
    assert apply(state, do.CatchComet()) == [ev.Denied()]
    while state.comet is None:
        wait(state, 5000)
    assert isinstance(apply(state, do.CatchComet())[0], ev.Boosted)
    assert apply(state, do.CatchComet()) == [ev.Denied()]


def test_a_steady_rhythm_builds_a_multiplier_that_melts_and_a_ragged_one_does_not():
    powers = []
    for gaps in ([300], [200, 600]):
        state = state_in(FROST, tap=9)
        for gap in itertools.islice(itertools.cycle(gaps), 40):
            wait(state, gap)
            apply(state, do.Tap())
        powers.append(state.tap_power)
        wait(state, 10_000)
        powers.append(state.tap_power)
    assert powers == [40, 10, 10, 10]


def test_an_eruption_pays_once():
    state = state_in(EMBER, populate=1)
    assert apply(state, do.TapEruption()) == [ev.Denied()]
    wait(state, 40_000)
    assert [apply(state, do.TapEruption())[0] for _ in range(2)] == [ev.Erupted(50), ev.Denied()]


def test_tides_raise_income_and_objects_by_turns():
    state, tide = state_in(CORAL, populate=1), 4 * 24_000
    basic = [tuning.FINDS[find].coins for find in deck(Twist.TIDES)]
    wait(state, tide)
    assert (state.gravity, state.coins) == (3 * 96, sum(basic[:4]))
    wait(state, tide)
    assert (state.gravity, state.coins) == (4 * 96, sum(basic[:4]) + 3 * sum(basic[4:8]))


def test_in_the_void_few_objects_come_and_no_asteroid():
    home, void = state_in(0, populate=20), state_in(CRYSTAL, populate=20)
    for state in (home, void):
        wait(state, HOUR)
    assert (sum(home.found), sum(void.found), void.found[0]) == (150, 48, 0)


def test_generated_areas_always_have_a_twist_and_differ_from_the_last():
    for before, after in itertools.pairwise(map(area, range(4, 200))):
        assert after.twist not in (Twist.NONE, before.twist)
        assert after.biome != before.biome


def test_prestige_trades_the_planet_for_a_root_of_lifetime_gravity():
    state = state_in(gravity=30 * 50**3 - 1, coins=100, populate=30, value=2)
    assert apply(state, do.Travel())[0] == ev.Denied()
    apply(state, do.Tap())
    apply(state, do.Decorate(Ornament.RINGS, 1))
    old = state.portrait
    assert apply(state, do.Travel()) == [ev.Travelled()]
    assert (state.multiplier, state.gravity, state.earned, state.rate, state.gallery) == (150, 0, 0, 0, [old])
    assert (state.coins, state.levels[Upgrade.VALUE], state.styles[Ornament.RINGS]) == (40, 2, 1)
    assert apply(state, do.Travel()) == [ev.Denied()]


COMMANDS = st.one_of(
    st.sampled_from([do.Tap(), do.CatchComet(), do.TapEruption(), do.Travel()]),
    st.builds(do.Clock, st.integers(-(10**12), 10**12) | st.integers(0, 10**6)),
    st.builds(do.Buy, st.sampled_from(list(Upgrade)), st.sampled_from([1, 10, None])),
    st.builds(do.BuyBoost, st.sampled_from(list(Booster))),
    st.builds(do.Decorate, st.sampled_from(list(Ornament)), st.integers(0, 3)),
)


@given(st.sampled_from([0, 40, 10**6, 10**400]), st.lists(COMMANDS, max_size=40))
def test_any_play_stays_in_credit_and_saves_whole(wealth, commands):
    state = state_in(gravity=wealth, coins=wealth)
    for command in commands:
        apply(state, command)
        assert min(state.gravity, state.coins) >= 0
        assert load_state(SAVE_FORMAT.decode(msgspec.json.encode(save_state(state)))) == state


@pytest.mark.parametrize(
    "fields",
    [{"gravity": text} for text in ("NaN", "-1", "Infinity", "1e99999999999", "lots", "", "5")]
    + [{"multiplier": "99"}, {"styles": {"rings": "dust"}}, {"levels": {"attraction": 21}}, {"boosts": {"surge": -1}}],
)
def test_an_impossible_amount_is_damage(fields):
    with pytest.raises(ValueError):  # noqa: PT011 - each has a message of its own.
        SAVE_FORMAT.convert(msgspec.to_builtins(save_state(state_in())) | fields)


def test_the_pace_of_steady_play():
    run = Run().play(5 * 3600, until_travels=5)
    early = [when for when in run.purchases if when <= 1800]
    assert early[0] <= 10
    assert max(np.diff([*early, 1800])) <= 120
    assert run.firsts[ev.Evolved(1)] <= 60
    assert run.firsts[ev.Evolved(2)] <= 180
    first, *later = np.diff([0, *(when / 60 for when, _, _ in run.travels)])
    assert 20 <= first <= 40
    assert len(later) == 4
    assert max(later) <= 60


def test_three_short_visits_a_day_reach_every_designed_area_and_go_on_for_a_week():
    days = [when / 86400 for when, _, _ in Run().visit_for_days(7).travels]
    assert days[3] < 4
    assert days[-1] > 5


@pytest.mark.parametrize("seed", range(6))
def test_a_planet_is_three_fifths_land_in_a_few_continents(seed):
    ground = Geography(seed, 0.6, 1.0)
    land = ground.centres[ground.elevations > 0]
    assert len(land) / len(ground.centres) == pytest.approx(0.6, abs=0.04)
    touching, labels = np.linalg.norm(land[:, None] - land, axis=2) < 0.15, np.arange(len(land))
    while not np.array_equal(labels, spread := np.where(touching, labels, len(land)).min(axis=1)):
        labels = spread
    assert sum(sorted(np.bincount(labels))[-3:]) > 0.9 * len(land)
