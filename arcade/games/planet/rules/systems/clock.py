"""Time passing. A span of any length is settled in a bounded number of steps."""

from bisect import bisect_left

from arcade.games.planet.rules import events, tuning
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.stages import stage_for
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.boosting import catch_comet, comet_in_sight
from arcade.games.planet.rules.systems.buying import automatic_wares, buy_automatically
from arcade.games.planet.rules.systems.objects import attract, pull_to_next_first

AUTO_CATCH_AFTER = 3 * tuning.SECOND
"""A comet is seen for this long before it is caught automatically."""


def longest_absence(state: State) -> int:
    return tuning.LONGEST_ABSENCE + tuning.HOUR * state.output.bonuses[Bonus.ABSENCE]


def evolve(state: State) -> None:
    if state.next_milestone is not None and state.earned >= state.next_milestone:
        state.stage = stage_for(state.earned, state.multiplier)
        state.recalculate()


def follow_clock(state: State, now: int) -> list[events.PlanetEvent]:
    """Pays for the time since the clock was last seen. A clock set back costs nothing and pays nothing."""
    elapsed, state.seen = now - state.seen, now
    if elapsed <= 0:
        return []
    if elapsed < tuning.REAL_ABSENCE:
        return _while_present(state, elapsed)
    lifetime, coins, objects, paid = state.lifetime, state.coins, state.objects, min(elapsed, longest_absence(state))
    stage = state.stage
    finds = tuple(event.name for event in _while_away(state, paid) if isinstance(event, events.Discovered))
    if state.lifetime == lifetime:
        return []
    gains = state.lifetime - lifetime, state.coins - coins, state.objects - objects
    evolve(state)
    return [events.Returned(paid, paid < elapsed, *gains, finds, state.stage if state.stage > stage else 0)]


def _while_present(state: State, span: int) -> list[events.PlanetEvent]:
    is_due = (state.age + span) // tuning.AUTO_BUY_EVERY > state.age // tuning.AUTO_BUY_EVERY
    happened = _pass_time(state, span)
    if is_due:
        buy_automatically(state)
    comet = comet_in_sight(state) if state.output.bonuses[Bonus.AUTO_CATCH] else None
    if comet and state.age - comet.comes >= AUTO_CATCH_AFTER:
        happened.append(catch_comet(state))
    return happened


def _while_away(state: State, span: int) -> list[events.PlanetEvent]:
    """Each round of buying lasts as long as all before it, because growth is quickest at the start."""
    if not automatic_wares(state):
        return _pass_time(state, span)
    happened, start = [], state.age
    for halvings in reversed(range(tuning.AUTO_BUY_ROUNDS)):
        happened += _pass_time(state, start + (span >> halvings) - state.age)
        evolve(state)
        buy_automatically(state)
    return happened


def _pass_time(state: State, span: int) -> list[events.PlanetEvent]:
    """The rates change only when a boost ends, a rest or a twist begins, or a first find lands."""
    happened = []
    while span:
        changes = (
            state.rests_in,
            *state.boosts.values(),
            *(t.steady_for(gauge, state.age) for t, gauge in state.twists),
        )
        stretch = min(filter(None, (span, *changes)))
        thousandths, pull = state.yields(stretch)
        needed = pull_to_next_first(state)
        if needed and pull >= needed:
            stretch = 1 + bisect_left(range(1, stretch), needed, key=lambda time: state.yields(time)[1])
            thousandths, pull = state.yields(stretch)
        gravity, state.thousandths = divmod(state.thousandths + thousandths, tuning.SECOND)
        state.earn(gravity)
        state.age += stretch
        happened += attract(state, pull)
        if state.boosts:
            state.boosts = {booster: left - stretch for booster, left in state.boosts.items() if left > stretch}
        span -= stretch
    return happened
