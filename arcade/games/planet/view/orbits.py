"""Lays out what flies round a world."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.looks import Look, colours
from arcade.games.planet.view.models.structures import RING_RADIUS
from arcade.games.planet.view.props import PROP
from arcade.gfx.batches import Records, records
from arcade.gfx.meshes import cross, unit

CLOUDS = {
    "": (5, None),
    "clear": (0, None),
    "billowing": (13, 0xFFFFFF),
    "rosy": (10, 0xFFB3DE),
    "golden": (10, 0xFFD970),
}
"""Each style has a count and a colour. With no colour, the area's own is used."""
MOONS = {"": (), "one": (0xE4E6F0,), "twins": (0xF7DDB0, 0xA8C8F0), "three_sisters": (0xFF9A8C, 0x8CF0C8, 0xC8A8FF)}
CROWNS = {"bronze": 0xD9803E, "silver": 0xCFD9EA, "gold": 0xFFC526}
MOON_ORBIT, MOON_SIZE = 1.6, 0.36
NEW_FLOCK_GROWTH = 1.5
_RING_AXIS = unit((0.12, 1, 0.05))


def in_orbit(world: World, look: Look) -> Iterator[tuple[str, Records]]:
    design, white = world.design, colours(0xFFFFFF)
    flocks = (
        ("lights", "sky_lantern", _flock(18, 1.19, 0.066, 30, colours(0xFFB84A, 0xFF8A4A, 0xFFE08C), seed=4)),
        ("satellites", "satellite", _flock(9, 1.3, 0.115, 150, white, seed=1)),
        ("fields", "balloon", _flock(9, 1.12, 0.13, 40, look.roofs, seed=5)),
        ("aircraft", "plane", _flock(6, 1.22, 0.14, 260, look.roofs, seed=6)),
        ("aircraft", "airship", _flock(3, 1.2, 0.19, 60, look.roofs, seed=7)),
        ("sky_islands", "sky_island", _flock(6, 1.36, 0.22, 24, look.land[1:2], seed=8)),
    )
    for stage, model, props in flocks:
        if (age := world.stage - STAGE[stage]) >= 0:
            # The newest flock is the largest. It thins out as later ones come, so that the sky never fills up.
            props["size"] *= NEW_FLOCK_GROWTH if age == 0 and stage != "sky_islands" else 1
            yield model, props[: len(props) if age < 2 else (len(props) + 2) // 3]
    count, tint = CLOUDS[design.style(Ornament.CLOUDS)]
    yield "cloud", _flock(count, 1.21, 0.12, 16, colours(tint or look.cloud), seed=2)
    if moons := MOONS[design.style(Ornament.MOONS)]:
        props = _flock(len(moons), MOON_ORBIT, MOON_SIZE, 50, colours(*moons), seed=3, spread=0.1)
        props["laps"] = 50
        yield "moon", props
    if metal := CROWNS.get(design.style(Ornament.CROWN)):
        yield "crown", records(PROP, 1, place=(0, 1.03, 0), axis=(1, 0, 0), tint=rgb(metal)[:3], size=0.31)
    if count := world.structures.get("orbital_ring", 0):
        yield "orbital_ring", records(PROP, 1, place=_RING_AXIS * 1e-3, axis=(0, 0, 1), size=1)
        turns = np.linspace(0, 2 * np.pi, 2 + min(count.bit_length(), 8), endpoint=False)[:, None]
        across = unit(cross(_RING_AXIS, (0, 0, 1)))
        places = RING_RADIUS * (across * np.cos(turns) + cross(_RING_AXIS, across) * np.sin(turns))
        yield "ring_station", records(PROP, len(turns), place=places, axis=_RING_AXIS, size=0.1, laps=45)
    if count := world.structures.get("star_gate", 0):
        yield "star_gate", _flock(1, 1.36, 0.2 + 0.015 * min(count.bit_length(), 8), 20, white, seed=9)


def _flock(
    count: int, height: float, size: float, laps: int, tints: ArrayLike, seed: int, spread: float = 0.85
) -> Records:
    number, palette = np.arange(count), np.atleast_2d(tints)
    turn, y = number * 2.4 + seed, spread * np.sin(number * 4.3 + seed * 1.2 - 2.3)
    places = np.column_stack([np.cos(turn) * np.sqrt(1 - y * y), y, np.sin(turn) * np.sqrt(1 - y * y)])
    return records(
        PROP,
        count,
        place=places * (height + 0.02 * (number % 3))[:, None],
        axis=unit(cross(places, cross((0, 1, 0), places))),
        tint=palette[number % len(palette)],
        size=size * (1 - 0.14 * (number % 3)),
        laps=laps + number * (laps // 16),
    )
