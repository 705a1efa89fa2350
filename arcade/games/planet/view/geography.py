"""A planet's land and sea: from its seed, and then as the player has reshaped it."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.core.rng import Rng
from arcade.games.planet.rules.design.design import FLOODED, Design
from arcade.games.planet.rules.design.things import THINGS
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.meshes import Floats, icosphere, normals, unit

SPLITS = 3
LOWEST_SURF, HIGHEST_BEACH = -0.145, 0.062
FLOOD, EBB = 0.09, -0.1
"""Tides move the shore to these elevations."""
RAISED_ELEVATION, RAISED_HEIGHT = 0.28, 0.022
"""Each step that a face is raised adds this much."""
GROUND = layout(position=3, normal=3, elevation=1, facet=2, paint=4)
"""`elevation` is 0 on the coast, about 1 on a peak and -1 in the deep. `facet` is the face's mean and a seed."""
Indices = NDArray[np.intp]


class Waves:
    """Smooth noise over the sphere, as a sum of plane waves."""

    def __init__(self, rng: Rng, count: int, lowest: float, highest: float) -> None:
        draws = fractions(rng, count, 4)
        frequencies = np.geomspace(lowest, highest, count)
        self._vectors = unit(draws[:, :3] - 0.5) * frequencies[:, None]
        self._phases = draws[:, 3] * 2 * np.pi
        self._weights = frequencies**-0.9

    def __call__(self, points: Floats) -> Floats:
        return np.asarray(np.sin(points @ self._vectors.T + self._phases) @ self._weights)


def fractions(rng: Rng, *shape: int) -> Floats:
    """They come from the portable generator, so that a planet keeps its face under any numpy."""
    return np.array([rng.next() / 2**64 for _ in range(int(np.prod(shape)))]).reshape(shape)


@cache
def _grid() -> tuple[Floats, Indices]:
    """The icosphere's distinct corners, and the three that each face has."""
    points = icosphere(SPLITS).reshape(-1, 3)
    keys = (points * 1000).round().astype(np.int64) @ (1, 4096, 4096**2)
    _, first, corners = np.unique(keys, return_index=True, return_inverse=True)
    return points[first], corners.reshape(-1, 3)


class Footing(NamedTuple):
    """Where some directions meet the ground."""

    faces: Indices
    places: Floats
    elevations: Floats


class Geography:
    """The ground. Its arrays have one row for each face, except those that it is made from, which are for corners."""

    def __init__(self, directions: Floats, elevations: Floats, lift: Floats | float = 0.0) -> None:
        self._directions, self._elevations, corners = directions, elevations, _grid()[1]
        rise = elevations.clip(0, 1.05)
        heights = 0.03 * np.minimum(rise * 6, 1) + 0.03 * rise + 0.13 * rise**4 + lift
        self.triangles = (directions * (1 + heights)[:, None])[corners]
        self.corner_elevations = elevations[corners]
        self.elevations = self.corner_elevations.mean(axis=1)
        self.centres = self.triangles.mean(axis=1)
        self.ups = unit(directions[corners].mean(axis=1))
        self.lots = np.abs(self.ups @ (7919.3, 104.729, 1299.7)) % 1
        """A number from 0 to 1 for each face."""

    def reshaped(self, design: Design) -> "Geography":
        """A thing also gets the land or the water that it needs."""
        if not (design.heights or design.things):
            return self
        corners, elevations = _grid()[1], self._elevations.copy()
        floats = [face for face, name in design.things.items() if name and THINGS[name].floats]
        stands = [face for face, name in design.things.items() if name and not THINGS[name].floats]
        wet = corners[floats + [face for face, height in design.heights.items() if height == FLOODED]]
        elevations[wet] = np.minimum(elevations[wet], -0.2)
        steps = np.zeros(len(elevations))
        np.maximum.at(steps, corners[list(design.heights)], np.array(list(design.heights.values()))[:, None])
        elevations = np.where(steps > 0, np.minimum(elevations.clip(0) + RAISED_ELEVATION * steps, 1), elevations)
        elevations[corners[stands]] = np.maximum(elevations[corners[stands]], 0.1)
        return Geography(self._directions, elevations, RAISED_HEIGHT * steps)

    def faces_at(self, directions: Floats) -> Indices:
        return np.asarray((directions.astype("f4") @ self.ups.astype("f4").T).argmax(axis=1))

    def footing(self, directions: Floats, faces: Indices | None = None) -> Footing:
        faces = self.faces_at(directions) if faces is None else faces
        weights = np.einsum("ni,nij->nj", directions, self._inverses[faces])
        total = weights.sum(axis=1)
        return Footing(
            faces, directions / total[:, None], (weights * self.corner_elevations[faces]).sum(axis=1) / total
        )

    def face_hit(self, origin: Floats, way: Floats) -> int | None:
        """Returns the nearest face that a ray from outside meets."""
        facing = normals(self.triangles)
        slopes = facing @ way
        distances = ((self.centres - origin) * facing).sum(axis=1) / np.where(slopes < 0, slopes, -1e-9)
        weights = np.einsum("ni,nij->nj", origin + distances[:, None] * way, self._inverses)
        hits = np.flatnonzero((weights >= 0).all(axis=1) & (slopes < 0))
        return int(hits[distances[hits].argmin()]) if len(hits) else None

    def around(self, face: int) -> tuple[int, ...]:
        """The face, and then all that share a corner with it."""
        corners = _grid()[1]
        touching = np.flatnonzero(np.isin(corners, corners[face]).any(axis=1)).tolist()
        return face, *(other for other in touching if other != face)

    @cached_property
    def best_side(self) -> float:
        """The spin that shows about two thirds land, with more coming round from the left."""
        spins = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        facing = (self.centres @ np.stack([-np.sin(spins), np.full(len(spins), 0.3), np.cos(spins)])).clip(0) ** 2
        land = (self.elevations > 0) @ facing / facing.sum(axis=0)
        return float(spins[np.argmax(0.3 * np.roll(land, -4) - np.abs(land - 0.66))])

    def meshes(self, paints: Floats, *, has_tides: bool) -> tuple[Records, Records]:
        """Returns the facets that a coast or its surf can cross, and the rest, which draw more cheaply."""
        corners = self.corner_elevations
        lowest, highest = (LOWEST_SURF + EBB, HIGHEST_BEACH + FLOOD) if has_tides else (LOWEST_SURF, HIGHEST_BEACH)
        coastal = ((corners.min(axis=1) < highest) & (corners.max(axis=1) > lowest)).repeat(3)
        mesh = records(
            GROUND,
            3 * len(self.triangles),
            position=self.triangles.reshape(-1, 3),
            normal=normals(self.triangles).repeat(3, axis=0),
            elevation=self.corner_elevations.ravel(),
            facet=np.column_stack([self.elevations, self.lots]).repeat(3, axis=0),
            paint=paints.repeat(3, axis=0),
        )
        # A CPU shades a shared corner only once if its facets are drawn close together.
        neighbourly = np.lexsort([np.arange(len(mesh)) // 3 % (20 * 4**split) for split in reversed(range(SPLITS))])
        return mesh[neighbourly[coastal[neighbourly]]], mesh[neighbourly[~coastal[neighbourly]]]

    @cached_property
    def _inverses(self) -> Floats:
        """Each turns a point into its weights for one face's corners."""
        return np.asarray(np.linalg.inv(self.triangles), float)


@lru_cache(maxsize=6)
def natural_geography(seed: int, land_share: float, fineness: float) -> Geography:
    rng, (sphere, corners) = Rng(seed), _grid()
    relief, crags = Waves(rng, 14, 3.0 * fineness, 9.5 * fineness), Waves(rng, 7, 11, 24)
    fractions(rng, 7, 4)  # Saved planets were shaped with these draws taken.
    # The corners are nudged, so that no two facets are alike.
    sphere = unit(sphere + 0.05 * np.stack([Waves(rng, 5, 17, 31)(sphere) * 4 for _ in range(3)], axis=-1))
    raw = relief(sphere)
    heights = np.sort(raw[corners].mean(axis=1))  # numpy's own quantile is slow to import.
    raw -= np.interp(1 - land_share, np.linspace(0, 1, len(heights)), heights)
    elevations = raw / np.where(raw > 0, raw.max(), -raw.min())
    # Crags break the high ground into separate peaks, and leave the coast alone.
    return Geography(sphere, elevations * (0.92 + 1.5 * crags(sphere) * elevations.clip(0)))
