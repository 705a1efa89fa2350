"""The props of one planet: those that have grown in, and of those the ones that can be seen."""

import math
from typing import Any

import numpy as np
from pyglm import glm

from arcade.games.planet.rules.state import Portrait
from arcade.games.planet.view.models import model
from arcade.games.planet.view.settlement import HOMES, PROP, Plots, share_grown
from arcade.gfx.batches import Batch, Records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.programs import Program
from arcade.gfx.scope import Scope

LONG_AGO = -100.0
GROWTH_SPREAD = 1.6
"""Seconds over which a crop of new props comes up."""
RECULL_AFTER = 0.08
"""Radians of spin."""
HORIZON = -0.34
"""A prop further round the back than this is hidden, even after the spin has gone on a little."""
_ORBIT = 1.2


class Props:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._batches: dict[str, Batch] = {}
        self._lamps = scope.batch(instance=PROP)
        self.plots: Plots = {}
        self._counts: dict[str, int] = {}
        self.clock = 0.0
        """Seconds since props were last added, which is what their birth is measured from."""
        self._culled_at = math.inf

    def replace(self, plots: Plots, *, same_planet: bool) -> None:
        """On the same planet, only what is new or changed grows in."""
        for name, props in plots.items():
            before = self.plots.get(name)
            if before is None or len(before) != len(props) or not same_planet:
                self._counts[name] = 0
            props["born"] = LONG_AGO
        self._counts = {name: self._counts[name] for name in plots}
        self.plots, self._culled_at = plots, math.inf

    def grow(self, portrait: Portrait, *, at_once: bool) -> None:
        counts = {name: math.ceil(len(props) * share_grown(name, portrait)) for name, props in self.plots.items()}
        if counts == self._counts:
            return
        for name, props in self.plots.items():
            props["born"] = np.maximum(props["born"] - self.clock, LONG_AGO)
            fresh = props["born"][self._counts[name] : counts[name]]
            spread = min(GROWTH_SPREAD, 0.1 * len(fresh))
            fresh[:] = LONG_AGO if at_once else np.linspace(0, spread, len(fresh), endpoint=False)
        self._counts, self.clock, self._culled_at = counts, 0.0, math.inf

    def update(self, dt: float) -> None:
        self.clock = min(self.clock + dt, -LONG_AGO)

    def standing(self, name: str) -> Records:
        return self.plots[name][: self._counts[name]]

    def cull(self, spin: glm.mat3, angle: float) -> None:
        if abs(angle - self._culled_at) < RECULL_AFTER:
            return
        self._culled_at, toward_eye = angle, np.array(glm.vec3(0, 0, 1) * spin, "f4")
        for name in self.plots:
            props = self.standing(name)
            orbits = np.linalg.norm(props["place"], axis=1) > _ORBIT
            if len(props) and name not in self._batches:
                self._batches[name] = self._scope.batch(model(name), PROP, flat=True)
            if name in self._batches:
                self._batches[name].write(props[orbits | (props["place"] @ toward_eye > HORIZON)])
        self._lamps.write(
            np.concatenate([self.standing(name) for name in ("tower", *HOMES.values()) if name in self.plots])
        )

    def glow(self, program: Program) -> None:
        self._lamps.draw(program, DrawMode.OVERLAY)

    def draw(self, program: Program, **uniforms: Any) -> None:
        program.set(uniforms)
        for name, batch in self._batches.items():
            if name in self.plots:
                batch.draw(program, DrawMode.SOLID)
