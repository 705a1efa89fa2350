"""Where each prop will stand on a planet, in the order in which they come, and how many have come."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade.core.colour import rgb
from arcade.games.planet.rules.areas import Area, Biome, Twist
from arcade.games.planet.rules.state import Portrait
from arcade.games.planet.rules.tuning import MILESTONES, Ornament
from arcade.games.planet.view.geography import Geography
from arcade.games.planet.view.looks import Look
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.meshes import Floats, unit

PROP = layout(place=3, axis=3, tint=3, size=1, laps=1, born=1)
"""A prop faces along its path round `axis`, and goes round `laps` times in each `PERIOD`."""
PERIOD = 3600.0
TREES, HOUSES, TOWERS, LIGHTS, SATELLITES = range(5)

Plots = dict[str, Records]
"""By model."""

_FLORA = {
    Biome.HOME: ("pine", "tree"),
    Biome.FROST: ("snowy_pine", "ice"),
    Biome.EMBER: ("basalt", "toadstool"),
    Biome.CORAL: ("palm", "coral"),
    Biome.CRYSTAL: ("spire", "toadstool"),
}
HOMES = {Biome.HOME: "house", Biome.FROST: "igloo", Biome.EMBER: "forge", Biome.CORAL: "hut", Biome.CRYSTAL: "pod"}
_STAGES = {
    **dict.fromkeys((name for pair in _FLORA.values() for name in pair), TREES),
    **dict.fromkeys((*HOMES.values(), "boat", "barge"), HOUSES),
    "tower": TOWERS,
    "satellite": SATELLITES,
}
_LANDMARKS = ("", "lighthouse", "pyramid", "great_tree")
_ROOFS = np.array([rgb(code)[:3] for code in (0xF2553D, 0xE8743A, 0xF2553D, 0x4F86E8, 0xF7B733)])
_CLOUDS = ((6, 0xFFFFFF), (16, 0xFFFFFF), (12, 0xFFB3DE), (12, 0xFFD970))
_MOONS = ((), (0xD9DCE8,), (0xF2D9B0, 0xA8C8F0), (0xFF9A8C, 0x8CF0C8, 0xC8A8FF))
_CROWNS = (0, 0xD9803E, 0xCFD9EA, 0xFFC526)
_WARM_GLOW = rgb(0xFFD24A)[:3]


class _Surveyor:
    """Hands out faces of the ground, each at most once."""

    def __init__(self, ground: Geography) -> None:
        self.ground = ground
        self._free = np.ones(len(ground.centres), bool)

    def claim(
        self, count: int, low: float, high: float, rank: ArrayLike, spacing: float = 0.0, clearance: float = 0.0
    ) -> NDArray[np.intp]:
        """The best-ranked free faces whose elevation is in range.

        They stand `spacing` apart, and keep all later props `clearance` away.
        """
        ground, chosen = self.ground, list[int]()
        dry = ground.corner_elevations.min(axis=1) > -0.01 if low >= 0 else ground.corner_elevations.max(axis=1) < 0
        order = np.argsort(-np.asarray(rank), kind="stable")
        open_ = self._free & dry & (ground.elevations > low) & (ground.elevations < high)
        for face in order[open_[order]]:
            if len(chosen) < count and open_[face]:
                chosen.append(face)
                self._free[face] = False
                if spacing or clearance:
                    away = np.linalg.norm(ground.centres - ground.centres[face], axis=1)
                    open_ &= away > max(spacing, clearance)
                    self._free &= away > clearance
        return np.array(chosen, np.intp)

    def props(self, faces: NDArray[np.intp], size: float, tints: ArrayLike) -> Records:
        """`tints` is a set to choose from, or two to blend."""
        lots, palette = self.ground.lots[faces], np.atleast_2d(np.asarray(tints, float))
        mixed = (lots * 37 % 1)[:, None]
        tint = (
            palette[0] + (palette[-1] - palette[0]) * mixed
            if len(palette) < 3
            else palette[(mixed[:, 0] * len(palette)).astype(int)]
        )
        axis = unit(np.sin(lots[:, None] * (91, 57, 33)))
        return records(
            PROP,
            len(faces),
            place=self.ground.centres[faces],
            axis=axis,
            tint=tint,
            size=size * (0.85 + 0.35 * (lots * 11 % 1)),
        )


def survey(ground: Geography, look: Look, place: Area, styles: dict[Ornament, int]) -> Plots:
    surveyor, lots = _Surveyor(ground), ground.lots
    bustle, temperate = ground.bustle(ground.centres), -np.abs(ground.centres[:, 1] - 0.25)
    bustle /= bustle.std()
    # The landmark's site is kept clear whether or not there is one, so that nothing moves when it comes.
    site = surveyor.claim(1, 0.08, 0.5, temperate, clearance=0.17)
    plots: Plots = {}
    if name := _LANDMARKS[styles[Ornament.LANDMARK]]:
        plots[name] = surveyor.props(site, 0.27, _WARM_GLOW)
    if place.twist is Twist.ERUPTIONS or place.biome is Biome.EMBER:
        peaks = surveyor.claim(7, 0.1, 0.8, temperate + lots * 0.5, spacing=0.6, clearance=0.17)
        plots["volcano"] = surveyor.props(peaks, 0.19, rgb(0xFF7A1A)[:3])
    roofs = _ROOFS if place.biome is Biome.HOME else look.leaves[2:]
    tall, round_ = _FLORA[place.biome]
    plots["tower"] = surveyor.props(surveyor.claim(20, 0.04, 0.5, bustle + lots * 1.6, spacing=0.2), 0.115, roofs)
    plots[HOMES[place.biome]] = surveyor.props(
        surveyor.claim(62, 0.02, 0.5, bustle + (lots * 7 % 1) * 2.2, spacing=0.125), 0.088, roofs
    )
    plots[tall] = surveyor.props(
        surveyor.claim(96, 0.12, 0.72, ground.elevations * 2 - bustle * 0.5 + lots * 2), 0.105, look.leaves[:2]
    )
    plots[round_] = surveyor.props(surveyor.claim(58, 0.03, 0.5, lots * 13 % 1), 0.098, look.leaves[2:])
    plots["shrub"] = surveyor.props(surveyor.claim(40, 0.02, 0.7, lots * 17 % 1), 0.055, look.leaves[1:3])
    plots["barge" if look.sea_glow else "boat"] = _boats(surveyor)
    if place.biome in (Biome.FROST, Biome.CORAL):
        shallows = surveyor.claim(44, -0.55, -0.06, lots * 19 % 1)
        frozen = place.biome is Biome.FROST
        plots["floe"] = surveyor.props(shallows, 0.07, look.land[:2] if frozen else look.leaves[2:])
    plots["satellite"] = _in_orbit(8, 1.34, 0.085, 150, rgb(0xFF5040)[:3], seed=1)
    count, tint = _CLOUDS[styles[Ornament.CLOUDS]]
    plots["cloud"] = _in_orbit(count, 1.22, 0.135, 16, rgb(tint)[:3], seed=2)
    if moons := _MOONS[styles[Ornament.MOONS]]:
        plots["moon"] = _in_orbit(len(moons), 1.42, 0.22, 70, [rgb(code)[:3] for code in moons], seed=3)
    if metal := _CROWNS[styles[Ornament.CROWN]]:
        plots["crown"] = records(PROP, 1, place=(0, 1.03, 0), axis=(1, 0, 0), tint=rgb(metal)[:3], size=0.31)
    return plots


def _boats(surveyor: _Surveyor) -> Records:
    """Each sails a small circle round a patch of open water."""
    ground = surveyor.ground
    land = ground.centres[ground.elevations > -0.02]
    offing = np.sqrt(np.maximum(2 - 2 * (unit(ground.centres).astype("f4") @ unit(land).astype("f4").T).max(axis=1), 0))
    faces = surveyor.claim(14, -2, -0.05, np.minimum(offing, 0.25) * 8 + ground.lots, spacing=0.3)
    boats = surveyor.props(faces[offing[faces] > 0.14], 0.095, _ROOFS)
    anchors, room = unit(boats["place"]), offing[faces][offing[faces] > 0.14, None]
    boats["place"] = unit(anchors + unit(np.cross(anchors, boats["axis"])) * np.minimum(room - 0.1, 0.16))
    boats["axis"], boats["laps"] = anchors, 170 + 13 * (np.arange(len(boats)) % 5)
    return boats


def _in_orbit(count: int, height: float, size: float, laps: int, tint: ArrayLike, seed: int) -> Records:
    number = np.arange(count)
    turn, y = number * 2.4 + seed, 0.85 * np.sin(number * 4.3 + seed * 0.2 - 0.3)
    places: Floats = np.column_stack([np.cos(turn) * np.sqrt(1 - y * y), y, np.sin(turn) * np.sqrt(1 - y * y)])
    axes = unit(np.cross(places, np.cross((0, 1, 0), places)))
    sizes = size * (1 - 0.14 * (number % 3))
    return records(
        PROP,
        count,
        place=places * (height + 0.02 * (number % 3))[:, None],
        axis=axes,
        tint=tint,
        size=sizes,
        laps=laps + number * (laps // 16),
    )


def share_grown(name: str, portrait: Portrait) -> float:
    """How much of a model's plots is built on, from 0 to 1."""
    if name == "shrub":
        return min(1.0, portrait.population / 12)
    if name not in _STAGES:
        return 1.0
    milestone = MILESTONES[_STAGES[name]]
    if portrait.earned < milestone:
        return 0.0
    decades = math.log10(portrait.earned) - math.log10(milestone)
    return min(1.0, 0.28 + 0.13 * decades + portrait.population / 220)
