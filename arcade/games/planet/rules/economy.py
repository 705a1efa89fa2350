"""Carries out commands."""

from arcade.core.rng import Rng
from arcade.games.planet.rules import messages as m
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.areas import Twist
from arcade.games.planet.rules.income import attract, earn, follow_clock
from arcade.games.planet.rules.state import Rhythm, State, System, stage_of
from arcade.games.planet.rules.tuning import Booster, Ornament, Upgrade


def apply(state: State, command: m.Command) -> list[m.Event]:
    if isinstance(command, m.Rank):
        return _crown(state, command)
    stage = stage_of(state.earned)
    events = _carry_out(state, command)
    if (reached := stage_of(state.earned)) > stage:
        events.append(m.Evolved(reached))
    return events + [m.Unlocked(system) for system in unlock_systems(state)]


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


def _carry_out(state: State, command: m.Command) -> list[m.Event]:
    match command:
        case m.Clock(now):
            return follow_clock(state, now)
        case m.Tap():
            return _tap(state)
        case m.Buy(upgrade, count):
            return [_buy(state, upgrade, count)]
        case m.BuyBoost(booster) if has_room_for(state, booster) and _pay_coins(state, boost_price(state, booster)):
            return [_boost(state, booster)]
        case m.CatchComet() if (number := state.comet) is not None:
            state.comets_caught = number + 1
            return [_boost(state, Rng(state.seed + number).pick(list(Booster)))]
        case m.TapEruption() if state.erupting:
            return [_tap_eruption(state)]
        case m.Decorate(ornament, style):
            return [_decorate(state, ornament, style)]
        case m.Travel() if state.can_travel:
            return [_travel(state)]
    return [m.Denied()]


def _tap(state: State) -> list[m.Event]:
    if state.area.twist is Twist.RHYTHM:
        gap, last_gap = state.age - state.rhythm.last_tap, state.rhythm.last_gap
        steady = (
            tuning.SHORTEST_BEAT <= gap <= tuning.LONGEST_BEAT and abs(gap - last_gap) <= gap * tuning.BEAT_TOLERANCE
        )
        beats = min(state.beats + 1, tuning.MAX_BEATS) if steady else max(state.beats - tuning.OFF_BEAT_LOSS, 0)
        state.rhythm = Rhythm(beats, state.age, gap)
    power = state.tap_power
    earn(state, power)
    return [m.Tapped(power), *attract(state, state.attracted(tuning.PULL_A_TAP))]


def _buy(state: State, upgrade: Upgrade, count: int | None) -> m.Event:
    levels, price = offer(state, upgrade, count)
    if not levels or price > state.balance_for(upgrade):
        return m.Denied()
    if upgrade in tuning.PAID_IN_COINS:
        state.coins -= price
    else:
        state.gravity -= price
    state.levels[upgrade] += levels
    return m.Bought(upgrade)


def _pay_coins(state: State, price: int) -> bool:
    affordable = price <= state.coins
    state.coins -= price * affordable
    return affordable


def _boost(state: State, booster: Booster) -> m.Event:
    state.boosts[booster] = min(state.boosts.get(booster, 0) + tuning.BOOSTS[booster].lasts, tuning.LONGEST_BOOST)
    return m.Boosted(booster)


def _tap_eruption(state: State) -> m.Event:
    state.eruptions_tapped = state.age // tuning.ERUPTS_EVERY
    gravity = (state.rate + state.tap_power) * tuning.ERUPTION_PAYS_SECONDS
    earn(state, gravity)
    return m.Erupted(gravity)


def _decorate(state: State, ornament: Ornament, style: int) -> m.Event:
    buys = not state.owns(ornament, style)
    if buys:
        if ornament is Ornament.CROWN or not _pay_coins(state, tuning.ORNAMENT_PRICES[ornament][style]):
            return m.Denied()
        state.owned.add((ornament, style))
    state.styles[ornament] = style
    return m.Decorated(buys)


def _crown(state: State, standing: m.Rank) -> list[m.Event]:
    """A crown that was won is kept. The best new one goes on at once."""
    styles = [style for style, rank in tuning.CROWN_RANKS.items() if standing.rank <= rank]
    won = [style for style in (styles if standing.has_rivals else styles[:1]) if not state.owns(Ornament.CROWN, style)]
    if not won or System.DECORATION not in state.systems:
        return []
    state.owned.update((Ornament.CROWN, style) for style in won)
    state.styles[Ornament.CROWN] = won[-1]
    return [m.Crowned(won[-1])]


def seizing(state: State) -> m.Command:
    """What the one button for both does now."""
    return m.TapEruption() if state.erupting else m.CatchComet()


def starting_over(state: State) -> State:
    return State(Rng(state.seed + state.lifetime + 1).seed(), state.seen)


def _travel(state: State) -> m.Event:
    """Coins, object upgrades, boosts, finds and decoration all come along."""
    state.gallery.append(state.portrait)
    state.multiplier, state.seed = state.next_multiplier, Rng(state.seed).seed()
    state.gravity = state.thousandths = state.earned = state.pull = state.age = state.comets_caught = 0
    state.levels |= {Upgrade.TAP: 0, Upgrade.POPULATE: 0}
    state.styles[Ornament.PALETTE] = 0  # So that the new area is first seen in its own colours.
    state.rhythm, state.eruptions_tapped = Rhythm(), -1
    return m.Travelled()
