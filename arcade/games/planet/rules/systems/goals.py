"""Three rolling goals. Each is claimed by hand, and another takes its place."""

from arcade.core.rng import Rng
from arcade.games.planet.rules import events
from arcade.games.planet.rules.growth.deeds import Deed, Goal
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import HOUR, MINUTE, PULL_FOR_AN_OBJECT, System

SLOTS = 3
COINS, COINS_AN_OBJECT = 20, 6
PAID_TIME, EARNED_SHARE = 40 * MINUTE, 12
"""A goal pays as the objects of this much time would, but at most one part in so many of all the coins earned.

So it keeps up with a night away, and does not hurry the first half hour.
"""
COUNTS = {Deed.TAP: (150, 300), Deed.UPGRADE: (5, 10), Deed.BUILD: (5, 15), Deed.CATCH: (1, 2), Deed.BOOST: (1, 2)}
LANDING_TIME = 6 * MINUTE
"""A goal to land objects asks for as many as come by themselves in this time."""
STARDUST_WAIT_STEP, MAX_STARDUST_WAIT = 5 * MINUTE, 7 * HOUR
"""The wait for a goal that pays stardust grows by a step with each one."""
STARDUST_RISES_EVERY = 18
"""Such goals pay one more stardust after so many of them."""


def progress(state: State, goal: Goal) -> int:
    return max(0, min(state.tally[goal.deed] - goal.start, goal.count))


def is_done(state: State, goal: Goal) -> bool:
    return progress(state, goal) == goal.count


def reward(state: State, goal: Goal) -> int:
    """In stardust or in coins, whichever the goal pays."""
    if goal.pays_stardust:
        return 1 + state.stardust_goals // STARDUST_RISES_EVERY
    objects = state.output.pull * PAID_TIME // PULL_FOR_AN_OBJECT
    return max(state.worth(COINS), min(state.worth(COINS_AN_OBJECT * objects), state.coins_earned // EARNED_SHARE))


def fill_slots(state: State) -> None:
    while len(state.goals) < SLOTS:
        state.goals.append(_next_goal(state))


def claim(state: State, slot: int) -> events.PlanetEvent:
    if slot >= len(state.goals) or not is_done(state, state.goals[slot]):
        return events.Refused()
    goal = state.goals[slot]
    amount = reward(state, goal)
    if goal.pays_stardust:
        state.stardust += amount
    else:
        state.earn_coins(amount)
    state.goals[slot] = _next_goal(state)
    return events.Claimed(amount, goal.pays_stardust)


def _next_goal(state: State) -> Goal:
    state.goals_set += 1
    rng = Rng(state.first_seed + state.goals_set)
    possible = {
        Deed.BUILD: System.STRUCTURES in state.systems,
        Deed.LAND: state.output.pull > 0,
        Deed.CATCH: System.BOOSTERS in state.systems,
        Deed.BOOST: System.BOOSTERS in state.systems,
    }
    open_deeds = [deed for deed in Deed if possible.get(deed, True)]
    taken = {goal.deed for goal in state.goals}
    deed = rng.pick([deed for deed in open_deeds if deed not in taken] or open_deeds)
    if deed is Deed.LAND:
        count = 5 * (1 + state.output.pull * LANDING_TIME // PULL_FOR_AN_OBJECT // 5)
    else:
        count = rng.pick(COUNTS[deed])
    pays_stardust = System.CONSTELLATION in state.systems and state.age >= state.stardust_due
    if pays_stardust:
        state.stardust_goals += 1
        state.stardust_due = state.age + min(state.stardust_goals * STARDUST_WAIT_STEP, MAX_STARDUST_WAIT)
    return Goal(deed, state.tally[deed], count, pays_stardust)
