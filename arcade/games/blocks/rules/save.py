"""The sandbox as it is saved: only the cells that differ from the generated world."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from arcade.core.schema import SaveFormat, require
from arcade.games.blocks.rules.body import HIGHEST, START, Body, nearest_free
from arcade.games.blocks.rules.state import State
from arcade.games.blocks.rules.world import EDGE, HEIGHT, HOTBAR, TOP, WIDTH, Material, World

MIN_PITCH, MAX_PITCH = -89.0, 80.0
START_PITCH = -20.0
MAX_PLACED = 10**12

_Column = Annotated[int, Meta(ge=-EDGE, le=EDGE)]
_Across = Annotated[float, Meta(ge=-EDGE, le=EDGE + 1)]
Edit = tuple[_Column, Annotated[int, Meta(ge=0, le=TOP)], _Column, Literal["air", "grass", "dirt", "stone"]]
Skill = Literal["move", "look", "jump", "break", "place"]

_NAMES: dict[Material, Any] = {material: material.name.lower() for material in Material}


class Save(msgspec.Struct, frozen=True, kw_only=True):
    position: tuple[_Across, Annotated[float, Meta(ge=0, le=HIGHEST)], _Across]
    yaw: Annotated[float, Meta(ge=-1e6, le=1e6)]
    pitch: Annotated[float, Meta(ge=MIN_PITCH, le=MAX_PITCH)]
    slot: Annotated[int, Meta(ge=1, le=len(HOTBAR))]
    placed: Annotated[int, Meta(ge=0, le=MAX_PLACED)]
    edits: Annotated[list[Edit], Meta(max_length=2 * WIDTH * WIDTH * HEIGHT)]
    learnt: list[Skill] = []
    """The player has done these by touch or pad, and needs no hint for them."""


FRESH = Save(position=START, yaw=0.0, pitch=START_PITCH, slot=1, placed=0, edits=[])


def save_state(state: State, yaw: float, pitch: float, learnt: Iterable[Skill]) -> Save:
    return Save(
        position=state.body.feet,
        yaw=yaw,
        pitch=pitch,
        slot=state.slot,
        placed=min(state.placed, MAX_PLACED),
        edits=[(x, y, z, _NAMES[material]) for (x, y, z), material in state.world.edits.items()],
        learnt=sorted(learnt),
    )


def load_state(save: Save) -> State:
    """A position inside a block is moved to free space."""
    world = World()
    for x, y, z, name in save.edits:
        world.put((x, y, z), Material[name.upper()])
    return State(world, Body(nearest_free(world, save.position)), save.slot, save.placed)


def _check(save: Save) -> None:
    require(not any(y == 0 and name == "air" for _, y, _, name in save.edits), "the floor cannot be broken")


SAVE_FORMAT = SaveFormat(Save, version=1, check=_check)
