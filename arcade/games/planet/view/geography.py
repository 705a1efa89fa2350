"""A planet's land and sea, from its seed."""

from functools import lru_cache

import numpy as np

from arcade.core.rng import Rng
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.meshes import Floats, icosphere, normals, unit

SPLITS = 3
LOWEST_SURF, HIGHEST_BEACH = -0.24, 0.155
GROUND = layout(position=3, normal=3, elevation=1, facet=2)
"""`elevation` is 0 on the coast, about 1 on a peak and -1 in the deep. `facet` is the face's own, and a seed."""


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
    """From 0 to 1. From the portable generator, so that a planet keeps its face under any numpy."""
    return np.array([rng.next() / 2**64 for _ in range(int(np.prod(shape)))]).reshape(shape)


class Geography:
    def __init__(self, seed: int, land_share: float, fineness: float) -> None:
        rng = Rng(seed)
        relief, crags, self.bustle = (
            Waves(rng, 14, 3.0 * fineness, 9.5 * fineness),
            Waves(rng, 7, 11, 24),
            Waves(rng, 7, 5, 9),
        )
        # Corners are nudged by smooth noise, so that shared ones stay shared and no two facets are alike.
        sphere = icosphere(SPLITS)
        sphere = unit(sphere + 0.05 * np.stack([Waves(rng, 5, 17, 31)(sphere) * 4 for _ in range(3)], axis=-1))
        raw = relief(sphere)
        heights = np.sort(raw.mean(axis=1))  # numpy's own quantile is slow to import.
        raw -= np.interp(1 - land_share, np.linspace(0, 1, len(heights)), heights)
        self.corner_elevations = raw / np.where(raw > 0, raw.max(), -raw.min())
        # Crags break the high ground into separate peaks, and leave the coast alone.
        self.corner_elevations *= 0.92 + 1.5 * crags(sphere) * self.corner_elevations.clip(0)
        rise = self.corner_elevations.clip(0, 1.05)
        heights = 0.03 * np.minimum(rise * 6, 1) + 0.03 * rise + 0.13 * rise**4
        self.triangles = sphere * (1 + heights)[..., None]
        self.elevations = self.corner_elevations.mean(axis=1)
        self.centres = self.triangles.mean(axis=1)
        self.lots = np.abs(self.centres @ (7919.3, 104.729, 1299.7)) % 1
        """A number from 0 to 1 for each face."""

    @property
    def best_side(self) -> float:
        """The spin that shows about two thirds land, with more coming round from the left."""
        spins = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        facing = (self.centres @ np.stack([-np.sin(spins), np.full(len(spins), 0.3), np.cos(spins)])).clip(0) ** 2
        land = (self.elevations > 0) @ facing / facing.sum(axis=0)
        return float(spins[np.argmax(0.3 * np.roll(land, -4) - np.abs(land - 0.66))])

    def meshes(self) -> tuple[Records, Records]:
        """The facets that a coast or its surf can cross at any tide, and the rest, which are cheaper to draw."""
        corners = self.corner_elevations
        coastal = ((corners.min(axis=1) < HIGHEST_BEACH) & (corners.max(axis=1) > LOWEST_SURF)).repeat(3)
        mesh = records(
            GROUND,
            3 * len(self.triangles),
            position=self.triangles.reshape(-1, 3),
            normal=normals(self.triangles).repeat(3, axis=0),
            elevation=self.corner_elevations.ravel(),
            facet=np.column_stack([self.elevations, self.lots]).repeat(3, axis=0),
        )
        return mesh[coastal], mesh[~coastal]


@lru_cache(maxsize=4)
def geography(seed: int, land_share: float, fineness: float) -> Geography:
    return Geography(seed, land_share, fineness)
