"""Draws a planet's props as instances, leaving out those round the back."""

import math
from typing import Any

import numpy as np
from pyglm import glm

from arcade.games.planet.view.models import COARSE, mesh
from arcade.gfx.batches import Batch, Records, layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

PROP = layout(place=3, axis=3, tint=3, size=1, laps=1, rise=1, born=1, skyline=4)
"""A prop faces along its path round `axis`. In each `PERIOD` it goes round `laps` times, or climbs by `rise`.

`skyline` is the slope up to its neighbours' tops: ahead, to its left, behind and to its right. A lower sun is hidden.
"""
PERIOD = 3600.0
Props = dict[str, Records]
"""The key is the model's name."""
_Switches = tuple[str, ...]

LONG_AGO = -100.0
GROWTH_SPREAD = 1.4
"""New props come up over this many seconds."""
RECULL_AFTER = 0.07
"""The visible props are chosen again once the planet has turned by this many radians."""
LOW_FLIERS = ("cloud", "sky_lantern", "satellite", "orbit_line", "plane", "contrail", "airship", "sky_island")
CROWD = 900
"""So many props cover most of the ground."""
_FLAT = ("road", "bridge", "crops", "floe", "shrub", "fountain", "sky_lantern", "satellite", "orbit_line", "contrail")
"""These are too low or too slight to cast a shadow that is worth its time."""


class PropRenderer:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._batches: dict[str, Batch] = {}
        self.props: Props = {}
        self._moving: set[str] = set()
        self._horizons: dict[str, np.ndarray] = {}
        """A prop shows while its place, along the line to the eye, is beyond its horizon."""
        self.clock = 0.0
        """The seconds since props were last added. Their birth is measured from then."""
        self._culled_for: glm.vec3 | None = None
        self._is_sky_clear = False
        self._drawn: dict[_Switches, list[Batch]] = {}
        self._casting: dict[_Switches, list[Batch]] = {}

    @property
    def count(self) -> int:
        return sum(map(len, self.props.values()))

    def show(self, props: Props, *, at_once: bool) -> None:
        """Only what is new or has changed its size grows in."""
        for name, each in props.items():
            each["born"] = LONG_AGO
            before = self.props.get(name, each[:0])
            if not at_once and all(np.array_equal(before[field], each[field]) for field in ("place", "size")):
                each["born"] = np.maximum(before["born"] - self.clock, LONG_AGO)
            elif not at_once:
                identities = _identities(each)
                births = dict(zip(_identities(before), (before["born"] - self.clock).tolist(), strict=True))
                each["born"] = [max(births.get(key, 1), LONG_AGO) for key in identities]
                fresh = np.array([key not in births for key in identities], bool)
                count = int(fresh.sum())
                each["born"][fresh] = np.linspace(0, min(GROWTH_SPREAD, 0.1 * count), count, endpoint=False)
        self.props = {name: each for name, each in props.items() if len(each)}
        self._moving = {name for name, each in self.props.items() if each["laps"].any()}
        is_crowded = self.count > CROWD
        self._horizons = {name: _horizon(name, each, is_crowded=is_crowded) for name, each in self.props.items()}
        self.clock, self._culled_for = 0.0, None

    def update(self, dt: float) -> None:
        self.clock = min(self.clock + dt, -LONG_AGO)

    def clear_the_sky(self, *, is_clear: bool) -> None:
        """Hides what flies low, which would come between the player and the ground that is being worked on."""
        if is_clear != self._is_sky_clear:
            self._is_sky_clear, self._culled_for = is_clear, None

    def cull(self, spin: glm.mat3) -> None:
        toward_eye = glm.vec3(glm.vec3(0, 0, 1) * spin)
        if self._culled_for is not None and glm.dot(toward_eye, self._culled_for) > math.cos(RECULL_AFTER):
            return
        self._culled_for, eye = toward_eye, np.array(toward_eye, "f4")
        self._drawn, self._casting = {}, {}
        for name, props in self.props.items():
            visible = props[props["place"] @ eye > self._horizons[name]]
            if len(visible) and not (self._is_sky_clear and name in LOW_FLIERS):
                batch = self.batch(name)
                batch.write(visible)
                motion = ("MOVING",) if name in self._moving else ()
                self._drawn.setdefault(motion, []).append(batch)
                # A crowd casts no shadows, since it leaves little ground to see them on.
                if name not in _FLAT and not name.startswith(COARSE):
                    self._casting.setdefault(("CASTING", *motion), []).append(batch)

    def batch(self, model: str) -> Batch:
        if model not in self._batches:
            self._batches[model] = self._scope.batch(mesh(model), PROP, flat=True)
        return self._batches[model]

    def draw(self) -> None:
        self._draw(self._drawn, "planet/prop", {})

    def cast(self, **uniforms: Any) -> None:
        self._draw(self._casting, "planet/shadow", uniforms)

    def _draw(self, groups: dict[_Switches, list[Batch]], fragment: str, uniforms: dict[str, Any]) -> None:
        for switches, batches in groups.items():
            program = self._scope.gpu.program("planet/prop", fragment, *switches)
            program.set(uniforms)
            for batch in batches:
                batch.draw(program, DrawMode.SOLID)


def _identities(props: Records) -> list[float]:
    """They do not depend on height, so that reshaping the ground does not make its props grow again."""
    directions = props["place"] / np.linalg.norm(props["place"], axis=1, keepdims=True)
    return list((directions @ (1.0, 3.1, 7.3) + 50 * props["size"]).round(3).tolist())


def _horizon(name: str, props: Records, *, is_crowded: bool) -> np.ndarray:
    radius = np.linalg.norm(props["place"], axis=1)
    top = radius + props["size"] * mesh(name)["position"][:, 2].max() + props["rise"]
    # The eye is near enough to see less than half of the sphere, which leaves some slack for turning.
    horizon = 0.13 - np.sqrt(np.maximum(1 - 1 / np.maximum(top, 1) ** 2, 0)) * 0.8
    if is_crowded:  # The crowd on the rim hides what stands behind it.
        horizon = np.where(top < 1.3, np.maximum(horizon, 0.02), horizon)
    orbits = (props["laps"] > 0) & (props["rise"] == 0)
    return np.where(radius < 0.5, -9, np.where(orbits, np.where(radius > 1.1, -9, horizon - 0.3), horizon))
