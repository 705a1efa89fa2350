"""Buying levels, by hand and automatically."""

from arcade.games.planet.rules import events, tuning
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, TAP, Bulk, Ware
from arcade.games.planet.rules.state import State


def offer(state: State, ware: Ware, bulk: Bulk = Bulk.ONE) -> tuple[int, int]:
    """Returns the number of levels and their price. Both are 0 at the top of the ladder."""
    level = state.levels[ware.name]
    if bulk is Bulk.MOST:
        wanted = max(1, ware.ladder.affordable(level, state.balance_for(ware)))
    elif bulk is Bulk.DOUBLING and ware.doubles_every:
        wanted = ware.doubles_every - level % ware.doubles_every
    else:
        wanted = 10 if bulk is Bulk.TEN else 1
    levels = min(wanted, ware.ladder.top - level)
    return levels, ware.ladder.price(level, levels)


def can_buy(state: State, ware: Ware, bulk: Bulk = Bulk.ONE) -> bool:
    levels, price = offer(state, ware, bulk)
    return state.stage >= ware.stage and levels > 0 and price <= state.balance_for(ware)


def buy(state: State, ware: Ware, bulk: Bulk) -> events.PlanetEvent:
    if not can_buy(state, ware, bulk):
        return events.Refused()
    is_first = state.levels[ware.name] == 0
    _add_levels(state, ware, offer(state, ware, bulk)[0])
    state.recalculate()
    return events.Bought(ware.name, is_first)


def automatic_wares(state: State) -> list[Ware]:
    """The dearest come first, because they earn the most."""
    bonuses, wares = state.output.bonuses, list[Ware]()
    if bonuses[Bonus.AUTO_BUILD]:
        wares += [ware for ware in reversed(STRUCTURES) if state.stage >= ware.stage]
    if bonuses[Bonus.AUTO_UPGRADE]:
        wares += [POPULATE, TAP]
    return wares


def buy_automatically(state: State) -> None:
    before = state.gravity
    for ware in automatic_wares(state):
        level, budget = state.levels[ware.name], state.gravity // tuning.AUTO_BUY_SHARE
        if level < ware.ladder.top and ware.ladder.price(level) <= budget:
            _add_levels(state, ware, ware.ladder.affordable(level, budget))
    if state.gravity != before:
        state.recalculate()


def _add_levels(state: State, ware: Ware, levels: int) -> None:
    price = ware.ladder.price(state.levels[ware.name], levels)
    if ware.costs_coins:
        state.coins -= price
    else:
        state.gravity -= price
    state.levels[ware.name] += levels
    state.tally[Deed.BUILD if ware.income else Deed.UPGRADE] += levels
