"""Lays out what flies round a world."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import rgb
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.looks import Look, colours
from arcade.games.planet.view.models.sky import CONTRAIL_BEND
from arcade.games.planet.view.models.structures import RING_RADIUS
from arcade.games.planet.view.props import PROP
from arcade.gfx.batches import Records, records
from arcade.gfx.meshes import Floats, cross, unit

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
_WHITE, _FLAMES = colours(0xFFFFFF), colours(0xFFB030, 0xFF6A3A, 0xFFD860)
_SATELLITE_AXES = unit(((0.55, 1, 0.25), (-0.55, 1, 0.25)))
_AIRLINES = unit(((0.5, 1, 0.2), (-0.9, 0.6, 0.5), (0.1, -0.3, 1)))
_RING_AXIS = unit((0.12, 1, 0.05))


def in_orbit(world: World, look: Look) -> Iterator[tuple[str, Records]]:
    design = world.design
    yield from _formation(world.stage, look)
    yield from _traffic(world.stage, look)
    count, tint = CLOUDS[design.style(Ornament.CLOUDS)]
    yield "cloud", _flock(count, 1.21, 0.12, 16, colours(tint or look.cloud), seed=2)
    if moons := MOONS[design.style(Ornament.MOONS)]:
        props = _flock(len(moons), MOON_ORBIT, MOON_SIZE, 50, colours(*moons), seed=3, spread=0.1)
        props["laps"] = 50
        yield "moon", props
    if metal := CROWNS.get(design.style(Ornament.CROWN)):
        yield "crown", records(PROP, 1, place=(0, 1.03, 0), axis=(1, 0, 0), tint=rgb(metal)[:3], size=0.31)
    if count := world.structures.get("orbital_ring", 0):
        yield "orbital_ring", _round_the_planet(_RING_AXIS, 1, _WHITE)
        yield "ring_station", _procession(2 + min(count.bit_length(), 8), _RING_AXIS, RING_RADIUS, 0.1, 45, _WHITE)
    if count := world.structures.get("star_gate", 0):
        yield "star_gate", _flock(1, 1.36, 0.2 + 0.015 * min(count.bit_length(), 8), 20, _WHITE, seed=9)


def _formation(stage: int, look: Look) -> Iterator[tuple[str, Records]]:
    """What a stage brings flies in a formation of its own until the next, which changes the planet's outline."""
    if stage == STAGE["lights"]:
        for pole in (1, -1):
            yield "sky_lantern", _procession(14, unit((0, pole, 0)), 1.17, 0.115, 60, _FLAMES, latitude=0.85)
    elif stage == STAGE["satellites"]:
        for axis in _SATELLITE_AXES:
            yield "orbit_line", _round_the_planet(axis, 1.3, colours(0x8FD8FF))
            yield "satellite", _procession(4, axis, 1.3, 0.17, 150, _WHITE)
    elif stage == STAGE["fields"]:
        for pole in (1, -1):
            yield "balloon", _procession(4, unit((0, pole, 0)), 1.08, 0.23, 50, look.roofs, latitude=0.8)
    elif stage == STAGE["aircraft"]:
        for number, axis in enumerate(_AIRLINES):
            height, laps = 1.24 + 0.03 * number, 220 + 30 * number
            yield "plane", _procession(2, axis, height, 0.19, laps, look.roofs)
            yield "contrail", _procession(2, axis, height, height / CONTRAIL_BEND, laps, _WHITE)


def _traffic(stage: int, look: Look) -> Iterator[tuple[str, Records]]:
    """A few of each kind stay for good. More would fill the sky."""
    flocks = (
        ("lights", "sky_lantern", _flock(6, 1.19, 0.07, 30, _FLAMES, seed=4)),
        ("satellites", "satellite", _flock(3, 1.3, 0.125, 150, _WHITE, seed=1)),
        ("fields", "balloon", _flock(3, 1.12, 0.15, 40, look.roofs, seed=5)),
        ("aircraft", "plane", _flock(2, 1.22, 0.15, 260, look.roofs, seed=6)),
        ("aircraft", "airship", _flock(1, 1.2, 0.22, 60, look.roofs, seed=7)),
        ("sky_islands", "sky_island", _flock(6, 1.36, 0.22, 24, look.land[1:2], seed=8)),
    )
    return ((model, props) for since, model, props in flocks if stage >= STAGE[since])


def _round_the_planet(axis: Floats, size: float, tints: ArrayLike) -> Records:
    """One prop at the planet's centre, with its z along the axis."""
    return records(PROP, 1, place=axis * 1e-3, axis=(0, 0, 1), tint=tints, size=size)


def _procession(
    count: int, axis: Floats, height: float, size: float, laps: int, tints: ArrayLike, latitude: float = 0.0
) -> Records:
    """Evenly spaced props follow one circle round the axis. The latitude is in radians."""
    turns, palette = np.linspace(0, 2 * np.pi, count, endpoint=False)[:, None], np.atleast_2d(tints)
    across = unit(cross(axis, (0, 0, 1)))
    circle = across * np.cos(turns) + cross(axis, across) * np.sin(turns)
    places = height * (circle * np.cos(latitude) + axis * np.sin(latitude))
    return records(
        PROP, count, place=places, axis=axis, tint=palette[np.arange(count) % len(palette)], size=size, laps=laps
    )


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
