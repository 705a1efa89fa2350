"""The props' hard shadows on the ground.

The ground casts none, since its far side is dark already and its hills are low. So the map is only the props'
silhouettes, which a CPU reads far faster than it compares depths.
"""

from typing import NamedTuple

from pyglm import glm

from arcade.games.planet.view.props import PropRenderer
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SIDE, REACH = 768, 1.16
STALE_SECONDS, STALE_RADIANS = 0.045, 0.02


class _Map(NamedTuple):
    target: Target
    spin: glm.mat3
    """The planet's spin when the map was drawn."""


class Shadows:
    """A map is read as if it had turned with the planet, so it stays true for a few frames.

    There are two, and a frame reads the one that it is not drawing, so that neither pass waits for the other.
    """

    def __init__(self, scope: Scope, sun: glm.vec3) -> None:
        self._to_sun = glm.mat3(glm.scale(glm.lookAt(glm.vec3(0), -sun, glm.vec3(0, 1, 0)), glm.vec3(1 / REACH)))
        self._targets = [scope.mask((SIDE, SIDE)) for _ in range(2)]
        self._age = self._angle = 0.0
        self.forget()

    def forget(self) -> None:
        self._latest: _Map | None = None

    def update(self, dt: float) -> None:
        self._age += dt

    def follow(self, spin: glm.mat3, angle: float) -> bool:
        """Choose the map that this frame reads. Returns whether `cast` must draw a new one."""
        before, turned = self._latest, abs(angle - self._angle)
        if before and self._age < STALE_SECONDS and turned < STALE_RADIANS:
            self._in_use = before
            return False
        self._targets.reverse()
        self._latest = _Map(self._targets[0], spin)
        still_good = self._age < 2 * STALE_SECONDS and turned < 2 * STALE_RADIANS
        self._in_use = before if before and still_good else self._latest
        self._age, self._angle = 0.0, angle
        return True

    def cast(self, props: PropRenderer) -> None:
        self._targets[0].clear()
        props.cast(self._to_sun)

    @property
    def texture(self) -> object:
        return self._in_use.target.texture

    def to_map(self, spin: glm.mat3) -> glm.mat3:
        return glm.mat3(self._to_sun * self._in_use.spin * glm.transpose(spin))
