"""Carries out commands."""

from arcade.core.rng import Rng
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.areas import Twist, area
from arcade.games.planet.rules.income import attract, earn, follow_clock
from arcade.games.planet.rules.state import Rhythm, State, System, stage_of
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade


def apply(state: State, command: do.Command) -> list[ev.PlanetEvent]:
    if isinstance(command, do.Rank):
        return _crown(state, command)
    stage = stage_of(state.earned)
    events = _carry_out(state, command)
    if (reached := stage_of(state.earned)) > stage:
        events.append(ev.Evolved(reached))
    return events + [ev.Unlocked(system) for system in unlock_systems(state)]


def offer(state: State, upgrade: Upgrade, count: int | None) -> tuple[int, int]:
    """How many levels a `Buy` is for, and their price. At the top of the ladder, none for nothing."""
    ladder, level = tuning.LADDERS[upgrade], state.levels[upgrade]
    wanted = count or max(1, ladder.affordable(level, state.balance_for(upgrade)))
    levels = min(wanted, ladder.top - level)
    return levels, ladder.price(level, levels)


def boost_price(state: State, booster: Booster) -> int:
    return state.worth(tuning.BOOSTS[booster].coins)


def has_room_for(state: State, booster: Booster) -> bool:
    return state.boosts.get(booster, 0) + tuning.BOOSTS[booster].lasts <= tuning.LONGEST_BOOST


def unlock_systems(state: State) -> list[System]:
    """Those that have just been earned. They stay."""
    if len(state.systems) == len(System):
        return []
    levels = state.levels[Upgrade.TAP] + state.levels[Upgrade.POPULATE]
    earned = {
        System.BULK: levels >= tuning.LEVELS_FOR_BULK or state.gravity >= tuning.GRAVITY_FOR_BULK,
        System.OBJECTS: state.coins_earned > 0,
        System.BOOSTERS: state.coins_earned >= tuning.COINS_FOR_BOOSTERS,
        System.DECORATION: state.coins_earned >= tuning.COINS_FOR_DECORATION,
        System.WORLDS: state.lifetime >= tuning.LIFETIME_FOR_WORLDS,
    }
    new = [system for system, is_earned in earned.items() if is_earned and system not in state.systems]
    state.systems.update(new)
    return new


def _carry_out(state: State, command: do.Command) -> list[ev.PlanetEvent]:
    match command:
        case do.Clock(now):
            return follow_clock(state, now)
        case do.Tap():
            return _tap(state)
        case do.Buy(upgrade, count):
            return [_buy(state, upgrade, count)]
        case do.BuyBoost(booster) if has_room_for(state, booster) and _pay_coins(state, boost_price(state, booster)):
            return [_boost(state, booster)]
        case do.CatchComet() if (number := state.comet) is not None:
            state.comets_caught = number + 1
            return [_boost(state, Rng(state.seed + number).pick(list(Booster)))]
        case do.TapEruption() if state.erupting:
            return [_tap_eruption(state)]
        case do.Decorate(ornament, style):
            return [_decorate(state, ornament, style)]
        case do.Travel() if state.can_travel:
            return [_travel(state)]
    return [ev.Denied()]


def _tap(state: State) -> list[ev.PlanetEvent]:
    if state.area.twist is Twist.RHYTHM:
        gap, last_gap = state.age - state.rhythm.last_tap, state.rhythm.last_gap
        steady = (
            tuning.SHORTEST_BEAT <= gap <= tuning.LONGEST_BEAT and abs(gap - last_gap) <= gap * tuning.BEAT_TOLERANCE
        )
        beats = min(state.beats + 1, tuning.MAX_BEATS) if steady else max(state.beats - tuning.OFF_BEAT_LOSS, 0)
        state.rhythm = Rhythm(beats, state.age, gap)
    power = state.tap_power
    earn(state, power)
    return [ev.Tapped(power), *attract(state, state.attracted(tuning.PULL_A_TAP))]


def _buy(state: State, upgrade: Upgrade, count: int | None) -> ev.PlanetEvent:
    levels, price = offer(state, upgrade, count)
    if not levels or price > state.balance_for(upgrade):
        return ev.Denied()
    if upgrade in tuning.PAID_IN_COINS:
        state.coins -= price
    else:
        state.gravity -= price
    state.levels[upgrade] += levels
    return ev.Bought(upgrade)


def _pay_coins(state: State, price: int) -> bool:
    if price > state.coins:
        return False
    state.coins -= price
    return True


def _boost(state: State, booster: Booster) -> ev.PlanetEvent:
    state.boosts[booster] = min(state.boosts.get(booster, 0) + tuning.BOOSTS[booster].lasts, tuning.LONGEST_BOOST)
    return ev.Boosted(booster)


def _tap_eruption(state: State) -> ev.PlanetEvent:
    state.eruptions_tapped = state.age // tuning.ERUPTS_EVERY
    gravity = (state.rate + state.tap_power) * tuning.ERUPTION_PAYS_SECONDS
    earn(state, gravity)
    return ev.Erupted(gravity)


def _decorate(state: State, ornament: Ornament, style: int) -> ev.PlanetEvent:
    buys = not state.owns(ornament, style)
    if buys:
        if ornament is Ornament.CROWN or not _pay_coins(state, tuning.ORNAMENT_PRICES[ornament][style]):
            return ev.Denied()
        state.owned.add((ornament, style))
    state.styles[ornament] = style
    return ev.Decorated(buys)


def _crown(state: State, standing: do.Rank) -> list[ev.PlanetEvent]:
    """A crown that was won is kept. The best new one goes on at once."""
    styles = [style for style, rank in tuning.CROWN_RANKS.items() if standing.rank <= rank]
    won = [style for style in (styles if standing.has_rivals else styles[:1]) if not state.owns(Ornament.CROWN, style)]
    if not won or System.DECORATION not in state.systems:
        return []
    state.owned.update((Ornament.CROWN, style) for style in won)
    state.styles[Ornament.CROWN] = won[-1]
    return [ev.Crowned(won[-1])]


def seizing(state: State) -> do.Command:
    """What the one button for both does now."""
    return do.TapEruption() if state.erupting else do.CatchComet()


def starting_over(state: State) -> State:
    return State(Rng(state.seed + state.lifetime + 1).seed(), state.seen)


def _travel(state: State) -> ev.PlanetEvent:
    """Coins, object upgrades, boosts, finds and decoration all come along."""
    if state.first_seed is None:
        state.first_seed = state.seed
    state.gallery = [*state.gallery, state.portrait][-tuning.MAX_OLD_PLANETS :]
    state.area = area(state.area.number + 1)
    state.multiplier, state.seed = state.next_multiplier, Rng(state.seed).seed()
    state.gravity = state.thousandths = state.earned = state.pull = state.age = state.comets_caught = 0
    state.levels |= {Upgrade.TAP: 0, Upgrade.POPULATE: 0}
    state.styles[Ornament.PALETTE] = 0  # So that the new area is first seen in its own colours.
    state.rhythm, state.eruptions_tapped = Rhythm(), -1
    return ev.Travelled()
