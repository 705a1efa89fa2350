"""The two ways in which the state changes: `apply` carries out a command, and `tick` lets time pass."""

from arcade.games.blocks.rules.body import cells_under, head_of
from arcade.games.blocks.rules.commands import Break, Command, Jump, Place, Select, SelectNext
from arcade.games.blocks.rules.events import (
    BlocksEvent,
    Broke,
    Jumped,
    Landed,
    LevelRose,
    Placed,
    Refused,
    Selected,
    Stepped,
)
from arcade.games.blocks.rules.picking import Ray, target
from arcade.games.blocks.rules.state import BLOCKS_PER_LEVEL, STRIDE, State, level_for
from arcade.games.blocks.rules.world import HOTBAR, Material, inside

MIN_LANDING_SPEED = 3.0
"""A slower landing makes no sound."""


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
            return _break(state, aim)
        case Place(aim):
            return _place(state, aim)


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
    return events


def _break(state: State, aim: Ray) -> list[BlocksEvent]:
    hit = target(state.world, aim, head_of(state.body.feet))
    if hit is None or hit.cell[1] == 0:
        return [Refused(hit and hit.cell)]
    material = Material(state.world.at(hit.cell))
    state.world.put(hit.cell, Material.AIR)
    return [Broke(hit.cell, material)]


def _place(state: State, aim: Ray) -> list[BlocksEvent]:
    hit = target(state.world, aim, head_of(state.body.feet))
    if hit is None:
        return [Refused(None)]
    cell = hit.before
    if not inside(cell) or state.world.at(cell) or cell in cells_under(state.body.feet):
        return [Refused(cell)]
    state.world.put(cell, state.material)
    state.placed += 1
    events: list[BlocksEvent] = [Placed(cell, state.material)]
    if state.placed % BLOCKS_PER_LEVEL == 0:
        events.append(LevelRose(level_for(state.placed)))
    return events


def _material_underfoot(state: State) -> Material:
    x, y, z = state.body.feet
    return Material(next(filter(None, map(state.world.at, cells_under((x, y - 0.5, z))))))
