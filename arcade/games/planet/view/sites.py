"""Chooses, once for each planet, where its villages, woods and structures will stand."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from arcade.games.planet.view.geography import Geography
from arcade.gfx.meshes import Floats, cross, unit

VILLAGES, WOODS, FIELDS, VOLCANOES = 6, 11, 6, 4
GROUNDED_STRUCTURES = ("farm", "windmill", "mine", "observatory", "airport", "biodome", "spaceport")
HIGHEST_BUILDING = 0.68
ROAD_STEP = 0.088
GOLDEN_ANGLE = math.pi * (3 - 5**0.5)


class Sites(NamedTuple):
    """Each is a direction from the planet's centre, or an array of them."""

    landmark: Floats
    villages: Floats
    woods: Floats
    fields: Floats
    structures: dict[str, Floats]
    """Each kind has two sites, and the second is built on later."""
    seaward: Floats
    """Each harbour faces this way."""
    gifts: Floats
    pads: Floats
    elevator: Floats
    vents: Floats
    """These hold the volcanoes or the ruins, in an area that has them."""
    roads: list[Floats]
    anchorages: Floats
    offing: Floats
    """How far each anchorage is from land."""

    def named(self, subject: str) -> Floats | None:
        """Returns the site that shows a stage, a structure, a gift or the landmark, if it is on the ground."""
        sites = {
            **dict.fromkeys(("houses", "towers", "roads", "cities"), self.villages[0]),
            **{name: each[0] for name, each in self.structures.items()},
            **{f"gift{number}": site for number, site in enumerate(self.gifts)},
            "trees": self.woods[0],
            "fields": self.fields[0],
            "launches": self.pads[0],
            "elevator": self.elevator,
            "landmark": self.landmark,
        }
        return sites.get(subject)


def distances(these: Floats, those: Floats) -> Floats:
    """From each of these directions to the nearest of those."""
    if not len(those):
        return np.full(len(these), 2.0)
    return np.asarray(np.sqrt(np.maximum(2 - 2 * (these.astype("f4") @ those.astype("f4").T).max(axis=1), 0)), float)


def spiral(centre: Floats, count: int, spacing: float) -> Floats:
    """Directions packed round a centre like a sunflower's seeds, from the middle outward."""
    return _spiral(tuple(centre.tolist()), count, spacing)


@lru_cache(maxsize=256)
def _spiral(middle: tuple[float, ...], count: int, spacing: float) -> Floats:
    """Every edit lays the same villages and woods out again. The result is shared, and must not be changed."""
    centre = np.array(middle)
    number = np.arange(count)
    east = unit(cross(centre, (0.02, 1, 0.01)))
    angles, radii = number * GOLDEN_ANGLE + 9 * centre[0], 0.56 * spacing * np.sqrt(number + 0.8 * np.sign(number))
    return unit(
        centre + radii[:, None] * (np.outer(np.cos(angles), east) + np.outer(np.sin(angles), cross(centre, east)))
    )


class _Surveyor:
    """Hands out round plots of land. Where there is no room left, it gives the least crowded one."""

    def __init__(self, ground: Geography) -> None:
        self._ups = ground.ups
        self._inland = distances(
            ground.ups, ground.ups[(ground.elevations < 0.02) | (ground.elevations > HIGHEST_BUILDING)]
        )
        self._room = np.full(len(ground.ups), 2.0)
        self._liking = 0.1 * ground.lots - 0.6 * (np.abs(ground.ups[:, 1] - 0.15) - 0.55).clip(0)

    def claim(self, radius: float, liking: Floats | float = 0.0, *, inland: float = 1.0) -> Floats:
        """`inland` is the share of the radius that should be flat, dry land."""
        fit = np.minimum(self._room, radius) + np.minimum(self._inland, max(radius * inland, 0.05))
        site = self._ups[np.argmax(14 * fit + self._liking + liking)]
        self.reserve(site[None], radius)
        return np.asarray(site)

    def reserve(self, sites: Floats, radius: float) -> None:
        self._room = np.minimum(self._room, distances(self._ups, sites) - radius)

    def spread(self, count: int, radius: float, first: Floats, inland: float = 1.0) -> Floats:
        """The first is near the direction given, and each next is far from those before."""
        sites = [self.claim(radius, self._ups @ first, inland=inland)]
        while len(sites) < count:
            sites.append(self.claim(radius, np.minimum(distances(self._ups, np.array(sites)), 1.2), inland=inland))
        return np.array(sites)


@lru_cache(maxsize=6)
def sites_on(ground: Geography) -> Sites:
    surveyor, ups, elevations = _Surveyor(ground), ground.ups, ground.elevations
    front = unit((-math.sin(ground.best_side), 0.3, math.cos(ground.best_side)))
    villages = surveyor.spread(VILLAGES, 0.2, front, inland=0.9)
    roads = _roads(villages)
    # The elevator stands at a high latitude, where it shows against the sky however the planet is turned.
    elevator = surveyor.claim(0.1, 0.3 * ups @ front - 3 * np.abs(ups[:, 1] - 0.72))
    landmark = surveyor.claim(0.17, 0.3 * ups @ front)
    woods = surveyor.spread(WOODS - 3, 0.18, front, inland=0.55)
    surveyor.reserve(np.concatenate(roads), 0.0)
    plots = surveyor.spread(len(GROUNDED_STRUCTURES), 0.13, front)
    offshore = distances(ups, ups[elevations > 0])
    shore = _shore_facing_open_sea(ground, offshore)
    harbours = np.array([surveyor.claim(0.13, 2 * shore, inland=0) for _ in range(2)])
    gifts, vents = surveyor.spread(3, 0.11, front), surveyor.spread(VOLCANOES, 0.11, front, inland=0.7)
    fields = np.array([surveyor.claim(0.14, 2 * ups @ village, inland=0.7) for village in villages[:FIELDS]])
    pads = surveyor.spread(4, 0.08, unit(front + np.array((0, 0.9, 0))))
    woods = np.concatenate([woods, surveyor.spread(3, 0.14, front, inland=0.3)])
    more_plots = surveyor.spread(len(GROUNDED_STRUCTURES), 0.1, -front)
    structures = dict(zip(GROUNDED_STRUCTURES, np.stack([plots, more_plots], axis=1), strict=True))
    seaward = np.array([ups[np.argmax(offshore - 9 * (distances(ups, each[None]) - 0.2).clip(0))] for each in harbours])
    anchorages = _anchorages(ground, offshore)
    return Sites(
        *(landmark, villages, woods, fields, structures | {"harbour": harbours}, seaward, gifts, pads, elevator, vents),
        *(roads, ups[anchorages], offshore[anchorages]),
    )


def _shore_facing_open_sea(ground: Geography, offshore: Floats) -> Floats:
    on_shore = (ground.elevations > 0.02) & (ground.corner_elevations.min(axis=1) < 0.02)
    nearness = np.full(len(on_shore), -1.0)
    nearness[on_shore] = 1 - distances(ground.ups[on_shore], ground.ups[offshore > 0.15])
    return nearness


def _roads(villages: Floats) -> list[Floats]:
    """Joins each village to its nearest two, and the first to a third. Each road is a row of directions."""
    nearest = np.argsort(-villages @ villages.T, axis=1)[:, 1:].tolist()
    pairs = {tuple(sorted((start, end))) for start, ends in enumerate(nearest) for end in ends[: 2 if start else 3]}
    roads = []
    for one, other in villages[np.array(sorted(pairs))]:
        angle = math.acos(min(float(one @ other), 1))
        turns = np.linspace(0, angle, max(3, round(angle / ROAD_STEP)))[:, None]
        roads.append(unit(one * np.cos(turns) + unit(other - one * (one @ other)) * np.sin(turns)))
    return roads


def _anchorages(ground: Geography, offshore: Floats) -> list[int]:
    liking, faces = np.where(offshore > 0.14, np.minimum(offshore, 0.25) * 8 + ground.lots, 0), list[int]()
    while len(faces) < 12 and liking.any():
        faces.append(int(liking.argmax()))
        liking[distances(ground.ups, ground.ups[faces[-1:]]) < 0.3] = 0
    return faces
