"""Buying boosters and catching comets."""

from arcade.games.planet.rules import events
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.space import boosts
from arcade.games.planet.rules.space.boosts import BOOSTS, Booster, Comet
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import System


def boost_price(state: State, booster: Booster) -> int:
    return state.worth(BOOSTS[booster].coins)


def boost_length(state: State, booster: Booster) -> int:
    return BOOSTS[booster].lasts * (100 + state.output.bonuses[Bonus.BOOST_LENGTH]) // 100


def cool_down(state: State, booster: Booster) -> int:
    return BOOSTS[booster].cool_down * (100 - state.output.bonuses[Bonus.COOL_DOWN]) // 100


def wait_for(state: State, booster: Booster) -> int:
    """How long it is until this booster can be bought again."""
    return max(0, state.ready_at.get(booster, 0) - state.age)


def can_boost(state: State, booster: Booster) -> bool:
    is_ready = System.BOOSTERS in state.systems and not wait_for(state, booster)
    return is_ready and boost_price(state, booster) <= state.coins


def buy_boost(state: State, booster: Booster) -> events.PlanetEvent:
    if not can_boost(state, booster):
        return events.Refused()
    state.coins -= boost_price(state, booster)
    state.ready_at[booster] = state.age + cool_down(state, booster)
    state.tally[Deed.BOOST] += 1
    _start(state, booster)
    return events.Boosted(booster)


def comet_stay(state: State) -> int:
    return boosts.COMET_STAYS + 1000 * state.output.bonuses[Bonus.COMET_STAY]


def comet_in_sight(state: State) -> Comet | None:
    number = state.age // boosts.COMET_EVERY
    if System.BOOSTERS not in state.systems or number < state.next_comet:
        return None
    comet = boosts.comet(state.first_seed, number)
    return comet if 0 <= state.age - comet.comes < comet_stay(state) else None


def catch_comet(state: State) -> events.PlanetEvent:
    comet = comet_in_sight(state)
    if comet is None:
        return events.Refused()
    gravity = state.output.income * state.output.bonuses[Bonus.COMET_PAY]
    state.earn(gravity)
    state.next_comet = comet.number + 1
    state.tally[Deed.CATCH] += 1
    _start(state, comet.booster)
    return events.Caught(comet.booster, gravity)


def _start(state: State, booster: Booster) -> None:
    state.boosts[booster] = min(state.boosts.get(booster, 0) + boost_length(state, booster), boosts.LONGEST_BOOST)
