"""Particles that are written once and then moved by their shader, as a function of age."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from arcade.core.colour import Colour
from arcade.gfx.batches import QUAD, Records, layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.programs import Program
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

PARTICLE = layout(origin=3, velocity=3, tint=4, size=1, born=1, life=1, seed=1)
MAX_PARTICLES = 900


class Particles:
    """A batch of particles. The CPU only emits them and keeps their clock."""

    def __init__(self, scope: Scope, mesh: Records = QUAD) -> None:
        self._batch = scope.batch(mesh, PARTICLE)
        self._live = records(PARTICLE, 0)
        self._clock = 0.0
        self._last_death = 0.0
        self.random = np.random.default_rng(0)

    def emit(self, count: int, *, delay: ArrayLike = 0.0, **fields: ArrayLike) -> None:
        # The clock restarts at each burst, so that weeks of running cost its float no precision.
        self._live["born"] -= self._clock
        self._clock = 0.0
        alive = self._live[self._live["born"] + self._live["life"] > 0]
        fresh = records(PARTICLE, count, born=delay, seed=self.random.random(count), **fields)
        self._live = np.concatenate([alive, fresh])[-MAX_PARTICLES:]
        self._last_death = float((self._live["born"] + self._live["life"]).max(initial=0))
        self._batch.write(self._live)

    def update(self, dt: float) -> None:
        self._clock = min(self._clock + dt, self._last_death)

    def draw(self, program: Program, mode: DrawMode, /, **uniforms: Any) -> None:
        if self._clock < self._last_death:
            self._batch.draw(program, mode, clock=self._clock, **uniforms)


class Sparks(Particles):
    """Four-pointed glints that are placed in pixels."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self._program = scope.gpu.program("effects/spark", "effects/spark")

    def burst(self, at: ArrayLike, each: int, reach: float, size: float, tint: Colour, delay: ArrayLike = 0.0) -> None:
        """Throw `each` sparks from each of the points."""
        points = np.atleast_2d(np.asarray(at, float))
        count = len(points) * each
        angle = self.random.uniform(0, 2 * np.pi, count)
        speed = reach * self.random.uniform(0.4, 1, count)
        ways = np.column_stack([np.cos(angle), np.sin(angle)]) * speed[:, None]
        delays = np.broadcast_to(np.asarray(delay), len(points)).repeat(each)
        self.throw(points.repeat(each, axis=0), ways, size, tint, delays)

    def throw(
        self, starts: ArrayLike, ways: ArrayLike, size: ArrayLike, tint: ArrayLike, delay: ArrayLike = 0.0
    ) -> None:
        """Throw one spark from each start. It slows to a stop after the offset in `ways`."""
        origin, velocity = (np.asarray(flat) @ np.eye(2, 3) for flat in (starts, ways))
        count = len(origin)
        sizes, lives = self.random.uniform(0.55, 1, count) * np.asarray(size), self.random.uniform(0.45, 0.8, count)
        self.emit(count, delay=delay, origin=origin, velocity=velocity, tint=tint, size=sizes, life=lives)

    def paint(self, target: Target) -> None:
        self.draw(self._program, DrawMode.OVERLAY, screen=target.size)
