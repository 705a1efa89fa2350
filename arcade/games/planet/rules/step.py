"""Carries out commands."""

from arcade.core.rng import Rng
from arcade.games.planet.rules import commands, events, tuning
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.events import PlanetEvent
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.growth.paths import GIFTS, PICK_STAGES, gifts_on_offer
from arcade.games.planet.rules.growth.wares import POPULATE, STRUCTURES, TAP, WARES
from arcade.games.planet.rules.state import State, new_game
from arcade.games.planet.rules.systems import editing, goals, prestige
from arcade.games.planet.rules.systems.boosting import buy_boost, catch_comet
from arcade.games.planet.rules.systems.buying import buy
from arcade.games.planet.rules.systems.clock import evolve, follow_clock
from arcade.games.planet.rules.systems.objects import attract
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.travel.twists import Prize, Twist
from arcade.games.planet.rules.tuning import System


def apply(state: State, command: commands.Command) -> list[PlanetEvent]:
    stage, kinds = state.stage, len(state.found)
    happened = _carry_out(state, command)
    evolve(state)
    if state.stage > stage:
        happened.append(events.Evolved(state.stage))
    if len(state.found) > kinds:
        state.unseen.add(System.OBJECTS)
    if len(state.systems) < len(System):
        happened += map(events.Unlocked, unlock_systems(state))
    return happened


def unlock_systems(state: State) -> list[System]:
    """Returns those that have just been earned. They stay."""
    levels = state.levels[TAP.name] + state.levels[POPULATE.name]
    earned = {
        System.BULK: levels >= tuning.LEVELS_FOR_BULK or state.gravity >= tuning.GRAVITY_FOR_BULK,
        System.OBJECTS: state.coins_earned > 0,
        System.STRUCTURES: state.stage >= STRUCTURES[0].stage,
        System.PATHS: state.stage >= PICK_STAGES[0],
        System.BOOSTERS: state.coins_earned >= tuning.COINS_FOR_BOOSTERS,
        System.GOALS: state.coins_earned >= tuning.COINS_FOR_GOALS,
        System.DECORATION: state.coins_earned >= tuning.COINS_FOR_DECORATION,
        System.WORLDS: state.lifetime >= tuning.LIFETIME_FOR_WORLDS,
        System.CONSTELLATION: state.travels > 0 or state.stardust > 0,
    }
    new = [system for system, is_earned in earned.items() if is_earned and system not in state.systems]
    state.systems.update(new)
    state.unseen.update(new)
    if System.GOALS in state.systems:
        goals.fill_slots(state)
    return new


def ready_twists(state: State) -> list[Twist]:
    return [twist for twist, gauge in state.twists if twist.is_ready(gauge, state.age)]


def starting_over(state: State) -> State:
    return new_game(Rng(state.seed + state.lifetime + 1).seed(), state.seen)


def _carry_out(state: State, command: commands.Command) -> list[PlanetEvent]:
    match command:
        case commands.Clock(now):
            return follow_clock(state, now)
        case commands.Tap(held):
            return _tap(state, held=held)
        case commands.TakeTwistOffer(name):
            return _take_twist_offer(state, name)
        case commands.Rank(rank, has_rivals):
            return editing.award_crowns(state, rank) if has_rivals and System.DECORATION in state.systems else []
        case commands.MarkSeen(system):
            state.unseen.discard(system)
            return []
        case commands.BuyDesign() | commands.SetStyle() | commands.UseTool() | commands.Rename() | commands.Undo():
            return [_design(state, command)]
    return [_choose(state, command)]


def _choose(state: State, command: commands.Command) -> PlanetEvent:
    match command:
        case commands.Buy(name, bulk):
            return buy(state, WARES[name], bulk)
        case commands.BuyBoost(booster):
            return buy_boost(state, booster)
        case commands.CatchComet():
            state.touch()
            return catch_comet(state)
        case commands.PickGift(name) if GIFTS[name] in gifts_on_offer(state.stage, len(state.gifts)):
            state.gifts += (name,)
            state.recalculate()
            return events.Picked(name)
        case commands.ClaimGoal(slot):
            return goals.claim(state, slot)
        case commands.Travel(destination):
            return prestige.travel(state, destination)
        case commands.BuyPerk(name):
            return prestige.buy_perk(state, PERKS[name])
        case commands.RefundPerks():
            return prestige.refund_perks(state)
    return events.Refused()


def _design(state: State, command: commands.DesignCommand) -> PlanetEvent:
    match command:
        case commands.BuyDesign(key):
            return editing.buy_design(state, key)
        case commands.SetStyle(ornament, style):
            return editing.set_style(state, ornament, style)
        case commands.UseTool(faces, tool):
            return editing.use_tool(state, faces, tool)
        case commands.Rename(name):
            return editing.rename(state, name)
    return editing.undo(state)


def _tap(state: State, *, held: bool) -> list[PlanetEvent]:
    state.touch()
    state.tally[Deed.TAP] += 1
    prizes = [(twist, twist.tap(gauge, state.age, held=held)) for twist, gauge in state.twists]
    output = state.output
    extra = output.bonuses[Bonus.STRONG_TAP] if state.tally[Deed.TAP] % tuning.STRONG_TAP_EVERY == 0 else 0
    gravity = state.tap_power * (1 + extra)
    state.earn(gravity)
    pull = tuning.PULL_A_TAP * output.pull_percent * (100 + output.bonuses[Bonus.TAP_PULL]) // 100**2
    happened = [events.Tapped(gravity, is_strong=extra > 0), *attract(state, state.pulled(pull))]
    for twist, prize in prizes:
        if prize:
            happened += _pay(state, twist, prize)
    return happened


def _take_twist_offer(state: State, name: str) -> list[PlanetEvent]:
    for twist in ready_twists(state):
        if twist.name == name:
            return _pay(state, twist, twist.seize(state.gauges[name], state.age))
    return [events.Refused()]


def _pay(state: State, twist: Twist, prize: Prize) -> list[PlanetEvent]:
    output = state.output
    gravity = (output.income + output.tap) * prize.seconds * (100 + output.bonuses[Bonus.TWIST]) // 100
    state.earn(gravity)
    return [events.TwistOfferTaken(twist.name, gravity), *attract(state, prize.objects * tuning.PULL_FOR_AN_OBJECT)]
