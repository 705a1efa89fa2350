"""The two ways in which the state changes: `apply` carries out a command, and `tick` lets time pass."""

from arcade.games.blocks.rules import building
from arcade.games.blocks.rules.body import cells_beneath, edge_ahead
from arcade.games.blocks.rules.commands import Break, Command, Jump, KeepPlacing, Place, Select, SelectNext
from arcade.games.blocks.rules.events import (
    BlocksEvent,
    Jumped,
    Landed,
    MetEdge,
    Selected,
    Stepped,
)
from arcade.games.blocks.rules.state import STRIDE, State
from arcade.games.blocks.rules.world import HOTBAR, Material

MIN_LANDING_SPEED = 3.0
"""A slower landing makes no sound."""
RIPPLE_SECONDS = 0.6
_ROUNDING = 1e-9


def apply(state: State, command: Command) -> list[BlocksEvent]:
    match command:
        case Jump():
            state.body.ask_to_jump()
            return []
        case Select(slot):
            state.slot = slot
            return [Selected()]
        case SelectNext(step):
            return apply(state, Select((state.slot - 1 + step) % len(HOTBAR) + 1))
        case Break(aim):
            return building.break_block(state, aim)
        case Place(aim):
            return building.place(state, aim)
        case KeepPlacing(aim):
            return building.keep_placing(state, aim)


def tick(state: State, east: float, south: float, dt: float) -> list[BlocksEvent]:
    """Let time pass while the avatar walks this way. A push longer than one is cut to one."""
    world, body = state.world, state.body
    events: list[BlocksEvent] = [Jumped()] if body.try_jump(world, dt) else []
    distance = body.walk(world, east, south, dt)
    if (speed := body.fall(world, dt)) > MIN_LANDING_SPEED:
        events.append(Landed(speed, _material_underfoot(state)))
    if body.grounded:
        state.since_footstep += distance
        if state.since_footstep >= STRIDE:
            state.since_footstep -= STRIDE
            events.append(Stepped(_material_underfoot(state)))
    state.repeat_in -= dt + _ROUNDING
    state.ripple_in -= dt
    if state.ripple_in <= 0 and (outward := edge_ahead(body.feet, east, south)):
        state.ripple_in = RIPPLE_SECONDS
        events.append(MetEdge(outward))
    return events + building.settle_pending(state)


def _material_underfoot(state: State) -> Material:
    return Material(next(filter(None, map(state.world.at, cells_beneath(state.body.feet)))))
