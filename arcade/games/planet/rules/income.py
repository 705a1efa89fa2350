"""Gravity and coins coming in. Any stretch of time is settled in closed form."""

from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import sum_of_floors
from arcade.games.planet.rules.areas import Twist, haul
from arcade.games.planet.rules.events import Landed, PlanetEvent, Returned
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import Upgrade


def earn(state: State, gravity: int) -> None:
    state.gravity += gravity
    state.earned += gravity
    state.lifetime += gravity


def attract(state: State, pull: int) -> list[PlanetEvent]:
    area, first = state.area, state.objects
    state.pull += pull
    if state.objects == first:
        return []
    counts, basic_coins = haul(area.twist, first, state.objects)
    new_kinds = tuple(area.kind_of(find) for find, n in enumerate(counts) if n and not state.found[area.kind_of(find)])
    for find, count in enumerate(counts):
        state.found[area.kind_of(find)] += count
    coins = state.worth(basic_coins)
    state.coins += coins
    state.coins_earned += coins
    return [Landed(state.objects - 1, coins, new_kinds)]


def follow_clock(state: State, now: int) -> list[PlanetEvent]:
    """Pay for the time since the clock was last seen. A clock set back costs nothing and pays nothing."""
    elapsed, state.seen = now - state.seen, now
    if elapsed <= 0:
        return []
    gravity, coins, paid = state.gravity, state.coins, min(elapsed, tuning.LONGEST_ABSENCE)
    events = pass_time(state, paid)
    if elapsed < tuning.REAL_ABSENCE or state.gravity == gravity:
        return events
    return [Returned(paid, state.gravity - gravity, state.coins - coins)]


def pass_time(state: State, milliseconds: int) -> list[PlanetEvent]:
    """In a few stretches at most: the rates change only when a boost runs out."""
    events = []
    while milliseconds:
        stretch = min([milliseconds, *state.boosts.values()])
        pull_rate = state.attracted(tuning.PULL_A_MILLISECOND) if state.levels[Upgrade.POPULATE] else 0
        weighted = stretch + (tuning.TIDE_FACTOR - 1) * _flood_time(state, stretch, pull_rate)
        gravity, state.thousandths = divmod(state.boosted_income * weighted + state.thousandths, tuning.SECOND)
        earn(state, gravity)
        events += attract(state, pull_rate * stretch)
        state.boosts = {booster: left - stretch for booster, left in state.boosts.items() if left > stretch}
        state.age += stretch
        milliseconds -= stretch
    return events


def _flood_time(state: State, stretch: int, pull_rate: int) -> int:
    """How many of the next milliseconds begin in a flood tide."""
    if state.area.twist is not Twist.TIDES:
        return 0
    # Moved on by one tide, a pull in the ebb crosses into the next pair of tides, and one in the flood does not.
    tide = tuning.OBJECTS_A_TIDE * tuning.PULL_FOR_AN_OBJECT
    moved, plain = (sum_of_floors(stretch, state.pull + shift, pull_rate, 2 * tide) for shift in (tide, 0))
    return stretch - (moved - plain)
