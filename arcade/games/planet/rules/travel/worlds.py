"""A planet as it is drawn, and as it is kept once the player has left it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from arcade.games.planet.rules.amounts import Amount, Seed
from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.growth.stages import STAGES
from arcade.games.planet.rules.growth.wares import MAX_LEVEL
from arcade.games.planet.rules.travel.areas import Area

Level = Annotated[int, Meta(ge=0, le=MAX_LEVEL)]
StageNumber = Annotated[int, Meta(ge=0, le=len(STAGES))]
MAX_OLD_PLANETS = 20_000
MAX_GALLERY_BYTES = 3_900_000
"""This leaves room for the rest of a save within the largest file that the arcade reads."""


class World(Struct, frozen=True, array_like=True, omit_defaults=True):
    seed: Seed
    area: Area
    stage: StageNumber = 0
    population: Level = 0
    earned: Amount = "0"
    """This is filled in when the planet is left."""
    design: Design = Design()
    structures: dict[str, Level] = {}
    gifts: tuple[str, ...] = ()


def fitted(gallery: tuple[World, ...]) -> tuple[World, ...]:
    """Lets the oldest planets go until the rest fit in a save. Those that were never designed go first."""
    excess = len(msgspec.json.encode(gallery)) - MAX_GALLERY_BYTES
    if excess <= 0 and len(gallery) <= MAX_OLD_PLANETS:
        return gallery
    dropped = set[int]()
    for index in sorted(range(len(gallery) - 1), key=lambda index: gallery[index].design.is_personal):
        if excess <= 0 and len(gallery) - len(dropped) <= MAX_OLD_PLANETS:
            break
        dropped.add(index)
        excess -= len(msgspec.json.encode(gallery[index])) + 1
    return tuple(world for index, world in enumerate(gallery) if index not in dropped)
