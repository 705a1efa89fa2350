"""Pulling objects in, and what they pay."""

from arcade.games.planet.rules import events
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.space.finds import COINS
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import PULL_FOR_AN_OBJECT


def pull_to_next_first(state: State) -> int | None:
    first = state.stream.next_first
    return first and (first.number + 1 - state.objects) * PULL_FOR_AN_OBJECT - state.pull


def attract(state: State, pull: int) -> list[events.PlanetEvent]:
    count, state.pull = divmod(state.pull + pull, PULL_FOR_AN_OBJECT)
    if not count:
        return []
    end, coins, firsts = state.objects + count, state.coins, list[events.PlanetEvent]()
    while (first := state.stream.next_first) and first.number < end:
        _land_known(state, first.number)
        _land(state, first.find.name, first.find.rarity, 1)
        state.played_at_find, state.age_at_find = state.played, state.age
        state.recalculate_stream()
        firsts.append(events.Discovered(first.find.name))
    _land_known(state, end)
    return [events.Landed(end - 1, state.coins - coins), *firsts]


def _land_known(state: State, end: int) -> None:
    for find, count in list(state.stream.haul(state.objects, end)):
        _land(state, find.name, find.rarity, count)


def _land(state: State, name: str, rarity: int, count: int) -> None:
    state.found[name] = state.found.get(name, 0) + count
    state.tally[Deed.LAND] += count
    state.earn_coins(count * state.worth(COINS[rarity]))
    state.earn(count * (state.output.income * state.output.bonuses[Bonus.OBJECT_PAY] // 100))
