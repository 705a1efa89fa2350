"""Leaving a planet for the next, and spending the stardust."""

from msgspec.structs import replace

from arcade.core.rng import Rng
from arcade.games.planet.rules import events, tuning
from arcade.games.planet.rules.amounts import LARGEST, cube_root, to_text
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.design.styles import COLOURS
from arcade.games.planet.rules.growth.wares import POPULATE, TAP, WARES
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.travel import areas
from arcade.games.planet.rules.travel.perks import PERKS, Perk, stardust_for
from arcade.games.planet.rules.travel.worlds import World, fitted


def next_multiplier(state: State) -> int:
    return max(state.multiplier, state.promised_multiplier, 100 + cube_root(state.lifetime // tuning.PRESTIGE_DIVISOR))


def least_multiplier(state: State) -> int:
    """The player may travel once the next multiplier is this."""
    return -(-state.multiplier * tuning.MIN_PRESTIGE_PERCENT // 100)


def lifetime_to_travel(state: State) -> int:
    least = least_multiplier(state)
    return 0 if state.promised_multiplier >= least else (least - 100) ** 3 * tuning.PRESTIGE_DIVISOR


def can_travel(state: State) -> bool:
    return state.lifetime >= lifetime_to_travel(state)


def destinations(state: State) -> list[World]:
    found = areas.destinations(state.seed, state.travels + 1, state.visited, state.found)
    rng = Rng(state.seed)
    return [World(rng.seed(), area) for area in found]


def gallery_after_leaving(state: State) -> tuple[World, ...]:
    return fitted((*state.gallery, replace(state.world, earned=to_text(min(state.earned, LARGEST)))))


def travel(state: State, destination: int) -> events.PlanetEvent:
    """Coins, object upgrades, boosts, finds, goals and ornaments all come along."""
    if not can_travel(state):
        return events.Refused()
    left, world, multiplier = state.world, destinations(state)[destination], next_multiplier(state)
    stardust = stardust_for(multiplier) - stardust_for(state.multiplier)
    state.gallery = gallery_after_leaving(state)
    state.travels += 1
    state.stardust += stardust
    state.may_rechoose = True
    state.multiplier, state.seed, state.area = multiplier, world.seed, world.area
    state.visited.add(world.area.land)
    state.gravity = state.thousandths = state.earned = state.stage = 0
    state.levels |= {ware.name: 0 for ware in WARES.values() if not ware.costs_coins}
    state.gifts, state.gauges, state.undo = (), {}, []
    state.set_gauges()
    # The colours stay behind, so that the new area is first seen in its own.
    state.design = Design(styles={key: style for key, style in state.design.styles.items() if key not in COLOURS})
    _give_head_start(state)
    state.recalculate_stream()
    return events.Travelled(left, stardust)


def can_buy_perk(state: State, perk: Perk) -> bool:
    is_next = perk.name not in state.perks and (not perk.after or perk.after in state.perks)
    return is_next and perk.cost <= state.stardust


def buy_perk(state: State, perk: Perk) -> events.PlanetEvent:
    if not can_buy_perk(state, perk):
        return events.Refused()
    state.stardust -= perk.cost
    state.perks.add(perk.name)
    _give_head_start(state)
    return events.PerkBought(perk.name)


def refund_perks(state: State) -> events.PlanetEvent:
    if not (state.may_rechoose and state.perks):
        return events.Refused()
    state.stardust += sum(PERKS[name].cost for name in state.perks)
    state.perks, state.may_rechoose = set(), False
    state.recalculate()
    return events.PerksRefunded()


def _give_head_start(state: State) -> None:
    """A head start also counts on the planet where it is lit."""
    state.recalculate()
    for ware, bonus in ((POPULATE, Bonus.HEAD_START), (TAP, Bonus.TAP_START)):
        state.levels[ware.name] = max(state.levels[ware.name], state.output.bonuses[bonus])
    state.recalculate()
