import itertools

from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.step import apply
from arcade.games.planet.rules.systems import prestige
from arcade.games.planet.rules.travel.areas import LANDS
from arcade.games.planet.rules.travel.perks import PERKS, stardust_for
from arcade.games.planet.rules.travel.twists import CLASHES
from arcade.games.planet.rules.tuning import HOUR, MINUTE, PRESTIGE_DIVISOR, SECOND
from tests.support.planet import state_in, wait

REFUSED = [events.Refused()]


def tap_power_after(gaps, *, held=False):
    state = state_in("frost", tap=9)
    for gap in itertools.islice(itertools.cycle(gaps), 40):
        wait(state, gap)
        apply(state, commands.Tap(held))
    power = state.tap_power
    wait(state, 10 * SECOND)
    return power, state.tap_power


def test_a_steady_rhythm_builds_a_multiplier_that_melts_and_a_ragged_or_held_one_does_not():
    assert [tap_power_after([300]), tap_power_after([200, 600]), tap_power_after([250], held=True)] == [
        (40, 10),
        (10, 10),
        (10, 10),
    ]


def seized(state, twist, after):
    wait(state, after)
    return apply(state, commands.TakeTwistOffer(twist))[0]


def test_an_eruption_pays_once_and_can_be_missed():
    state = state_in("ember", populate=1)
    outcomes = [seized(state, "eruptions", after * SECOND) for after in (0, 40, 0, 46)]
    assert outcomes == [*REFUSED, events.TwistOfferTaken("eruptions", 80), *REFUSED, *REFUSED]


def test_a_harvest_needs_fields_and_waits_to_be_brought_in():
    assert seized(state_in(populate=1), "harvest", 4 * MINUTE) == events.Refused()
    assert seized(state_in(populate=1, stage=6), "harvest", HOUR) == events.TwistOfferTaken("harvest", 90)


def test_tides_raise_income_and_objects_by_turns_and_an_ebb_can_be_cut_short():
    state = state_in("coral", populate=1, travels=1)
    flood = state.yields(1)
    assert seized(state, "tides", MINUTE) == events.Refused()
    ebb = state.yields(1)
    assert (flood[0], ebb[1]) == (3 * ebb[0], 3 * flood[1])
    seized(state, "tides", 20 * SECOND)
    assert state.yields(1) == flood


def test_in_the_void_few_objects_come_none_is_common_and_the_crystal_calls_more():
    home, void = state_in(populate=20), state_in("crystal", populate=20)
    for state in (home, void):
        wait(state, HOUR)
    before = void.objects
    seized(void, "scarcity", 0)
    assert (before < 0.6 * home.objects, "asteroid" in void.found, void.objects - before) == (True, False, 15)


def test_a_ruin_is_dug_out_by_thirty_taps_once_it_has_surfaced():
    state, prizes = state_in("dune", populate=1), []
    for gap in (0, MINUTE):
        wait(state, gap)
        prizes.append(
            [tap for tap in range(1, 41) if events.TwistOfferTaken("digs", 120) in apply(state, commands.Tap())]
        )
    assert prizes == [[], [30]]


def test_a_storm_pays_more_for_waiting_until_it_breaks():
    early, late, lost = (seized(state_in("storm", populate=1), "storms", after) for after in (12_000, 34_000, 59_999))
    assert (late.gravity > 6 * early.gravity > 0, lost) == (True, events.Refused())


def test_fireflies_triple_income_until_a_tap_scatters_them():
    state = state_in("glow", populate=1)
    wait(state, 20 * SECOND)
    assert (state.gravity, state.rate) == (15 + 5 * 3, 3)
    apply(state, commands.Tap())
    assert state.rate == 1


def test_prestige_trades_the_planet_for_a_multiplier_and_stardust():
    state = state_in(gravity=PRESTIGE_DIVISOR * 50**3 - 1, coins=500, populate=30, value=2, farm=3)
    assert apply(state, commands.Travel())[0] == events.Refused()
    for command in (
        commands.Tap(),
        commands.BuyDesign("rings/dust"),
        commands.SetStyle(Ornament.RINGS, "dust"),
        commands.Rename("Ada"),
    ):
        apply(state, command)
    old = state.world
    assert apply(state, commands.Travel(2))[0] == events.Travelled(old, stardust=2)
    assert (state.multiplier, state.gravity, state.earned, state.rate, state.area.land) == (150, 0, 0, 0, "coral")
    assert (state.coins, state.levels["value"], state.design.styles, state.design.name) == (
        440,
        2,
        {"rings": "dust"},
        "",
    )
    assert (state.gallery[0].design.name, state.gallery[0].structures) == ("Ada", {"farm": 3})
    assert apply(state, commands.Travel()) == REFUSED


def test_there_are_always_three_destinations_and_generated_ones_pair_two_twists():
    state, visited = state_in(), []
    for _ in range(60):
        state.lifetime = prestige.lifetime_to_travel(state)
        assert len({world.area.land for world in prestige.destinations(state)}) == 3
        apply(state, commands.Travel())
        visited.append(state.area)
    assert [area.name for area in visited[:7]] == list(LANDS)[1:]
    assert all(len(set(area.twists)) == 2 and set(area.twists) not in CLASHES and area.palette for area in visited[7:])
    assert state.stardust == stardust_for(state.multiplier)


def test_old_planets_pay_a_trickle():
    assert [state_in(populate=36, travels=travels).rate for travels in (0, 25)] == [576, 864]


def test_perks_are_lit_in_order_and_can_be_chosen_anew_once_for_each_travel():
    state = state_in(gravity=10**14)
    apply(state, commands.Travel())
    stardust = state.stardust
    assert apply(state, commands.BuyPerk("settlers")) == REFUSED
    for name in ("slow_breath", "settlers"):
        apply(state, commands.BuyPerk(name))
    assert (stardust - state.stardust, state.levels["populate"]) == (3, 18)
    assert (apply(state, commands.RefundPerks()), state.stardust, state.perks) == (
        [events.PerksRefunded()],
        stardust,
        set(),
    )
    apply(state, commands.BuyPerk("firm_touch"))
    assert apply(state, commands.RefundPerks()) == REFUSED
    assert len(PERKS) == 36
