"""Shards, sparks and glints."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arcade.core.colour import WHITE, Colour, rgb
from arcade.core.geometry import Point, Rect
from arcade.gfx.batches import Records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import faceted, loft, ring
from arcade.gfx.particles import Particles, Sparks
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SHARDS_FOR_A_GEM = 9
SHOWER_SHARDS = 110
WARM_LIGHT = rgb(0xFFD98A)
_SHARD = faceted(loft(ring(3, 0, -0.55), ring(3, 0.55, 0), ring(3, 0, 1.0)))
_GOLD, _FIRE = rgb(0xFFC23A), rgb(0xFF7A24)


class Effects:
    def __init__(self, scope: Scope) -> None:
        self._shards = Particles(scope, _SHARD)
        self._sparks = Sparks(scope)
        self._program = scope.gpu.program("jewels/shard", "effects/flat")

    def shatter(self, gems: Records, delays: NDArray[np.float64], cell: int, colours: Sequence[Colour]) -> None:
        count, random = len(gems) * SHARDS_FOR_A_GEM, self._shards.random
        outward = random.normal(size=(count, 3)) * (1, 1, 0)
        tints = np.array(colours)[gems["kind"].astype(int)].repeat(SHARDS_FOR_A_GEM, axis=0)
        tints[::SHARDS_FOR_A_GEM] = _GOLD  # This one is a piece of the setting.
        self._shards.emit(
            count,
            delay=delays.repeat(SHARDS_FOR_A_GEM),
            origin=np.pad(gems["centre"], ((0, 0), (0, 1))).repeat(SHARDS_FOR_A_GEM, axis=0) + outward * cell * 0.18,
            velocity=(outward * 1.7 + (0, -2.2, 0)) * cell,
            tint=tints,
            size=cell * random.uniform(0.12, 0.3, count),
            life=random.uniform(0.5, 0.85, count),
        )
        self._sparks.burst(gems["centre"], 2, cell * 0.8, cell * 0.42, WARM_LIGHT, delays)

    def blast(self, centres: NDArray[np.float64], delays: NDArray[np.float64], cell: int) -> None:
        self._sparks.burst(centres, 22, cell * 1.9, cell * 0.6, _FIRE, delays)
        self._sparks.burst(centres, 1, 0, cell * 2.4, WARM_LIGHT, delays)

    def glint(self, at: Point, cell: int) -> None:
        self._sparks.throw([at], [(0, 0)], cell * 0.62, WHITE)

    def ripple(self, centres: NDArray[np.float64], origin: Point, cell: int) -> None:
        """A ring of sparks spreads over the emptied grid."""
        delays = 0.35 + np.linalg.norm(centres - origin, axis=1) / cell * 0.07
        self._sparks.burst(centres, 1, cell * 0.2, cell * 0.62, WARM_LIGHT, delays)

    def fireworks(self, area: Rect, cell: int, delay: float) -> None:
        bursts, random = 7, self._sparks.random
        points = random.uniform((area.x, area.y), (area.right, area.bottom), (bursts, 2))
        self._sparks.burst(points, 12, cell * 1.7, cell * 0.36, _GOLD, delay + np.arange(bursts) * 0.13)

    def shower(self, area: Rect, cell: int, colours: Sequence[Colour]) -> None:
        """Two fountains of shards play from the area's lower corners."""
        count, random = SHOWER_SHARDS, self._shards.random
        side = np.arange(count) % 2
        across, up = random.uniform(0.8, 6.0, count) * (1 - 2 * side), random.uniform(8.5, 14.5, count)
        self._shards.emit(
            count,
            delay=random.uniform(0, 0.8, count),
            origin=np.column_stack([area.x + side * area.w, np.full(count, area.bottom), np.zeros(count)]),
            velocity=np.column_stack([across, -up, np.zeros(count)]) * cell,
            tint=np.array([*colours, _GOLD])[random.integers(len(colours) + 1, size=count)],
            size=cell * random.uniform(0.2, 0.42, count),
            life=random.uniform(1.5, 1.9, count),
        )

    def sparkle(self, area: Rect) -> None:
        self._sparks.burst(np.array([area.centre]), 14, area.w * 1.5, area.w * 0.4, WARM_LIGHT, np.zeros(1))

    def update(self, dt: float) -> None:
        self._shards.update(dt)
        self._sparks.update(dt)

    def draw(self, target: Target, cell: int) -> None:
        self._shards.draw(self._program, DrawMode.OVERLAY, screen=target.size, gravity=cell * 13.0)
        self._sparks.paint(target)
