"""The props' hard shadows. The ground casts none: its far side is dark already, and its hills are low."""

from typing import Any, NamedTuple

from pyglm import glm

from arcade.games.planet.view.props import Props
from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SIDE, REACH = 640, 1.34
STALE_SECONDS, STALE_RADIANS = 0.045, 0.02


class _Map(NamedTuple):
    target: Target
    spin: glm.mat3
    """The planet's, when the map was drawn."""


class Shadows:
    """A map is read as if it had turned with the planet, so it stays true for a few frames.

    There are two, and a frame reads the one that it is not drawing, so that neither pass waits for the other.
    """

    def __init__(self, scope: Scope, sun: glm.vec3) -> None:
        self._gpu = scope.gpu
        self._to_sun = glm.mat3(glm.scale(glm.lookAt(glm.vec3(0), -sun, glm.vec3(0, 1, 0)), glm.vec3(1 / REACH)))
        self._targets = [scope.shadow_map((SIDE, SIDE)) for _ in range(2)]
        self._age = self._angle = 0.0
        self.forget()

    def forget(self) -> None:
        self._latest: _Map | None = None

    def update(self, dt: float) -> None:
        self._age += dt

    def cast(self, props: Props, spin: glm.mat3, angle: float, lap: float) -> None:
        before, turned = self._latest, abs(angle - self._angle)
        if before and self._age < STALE_SECONDS and turned < STALE_RADIANS:
            self._in_use = before
            return
        self._targets.reverse()
        self._latest = _Map(self._targets[0], spin)
        self._in_use = (
            before if before and self._age < 2 * STALE_SECONDS and turned < 2 * STALE_RADIANS else self._latest
        )
        self._age, self._angle = 0.0, angle
        self._latest.target.clear()
        program = self._gpu.program("planet/prop", "effects/depth", "CASTING")
        props.draw(program, Mode.SOLID, to_sun_map=self._to_sun, spin=spin, lap=lap)

    def uniforms(self, spin: glm.mat3) -> dict[str, Any]:
        return {
            "shadows": self._in_use.target.texture,
            "to_sun_map": self._to_sun * self._in_use.spin * glm.transpose(spin),
        }
