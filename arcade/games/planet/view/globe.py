"""One planet in its sky: ground, props, rings and shadows."""

import math
from typing import Any

import numpy as np
from pyglm import glm

from arcade.core.colour import rgb
from arcade.core.easing import approach
from arcade.core.geometry import Point, Size
from arcade.games.planet.rules.areas import area
from arcade.games.planet.rules.state import Portrait, stage_of
from arcade.games.planet.rules.table import Ornament
from arcade.games.planet.view.geography import geography
from arcade.games.planet.view.looks import look_of
from arcade.games.planet.view.props import Props
from arcade.games.planet.view.settlement import LIGHTS, PERIOD, survey
from arcade.games.planet.view.shadows import Shadows
from arcade.games.planet.view.sky import Sky, annulus
from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

EYE_DISTANCE = 6.0
SUN = glm.normalize(glm.vec3(-0.66, 0.46, 0.62))
TILT = glm.mat3(glm.rotate(0.3, glm.vec3(1, 0, 0)) * glm.rotate(-0.16, glm.vec3(0, 0, 1)))
STAR_LAG = 0.014
"""Screen widths that the stars move against the planet for each radian."""
_RINGS = (
    (0xB89C7A, 0xE8D4B0, 0xC9AD88, 0x9E8468),
    (0xFFFFFF, 0xC4ECFF, 0x8FCCF7, 0x6FB8F0),
    (0x8F6BFF, 0x2FE0C0, 0xFFE93D, 0xFF4A5E),
)


class Globe:
    def __init__(self, scope: Scope) -> None:
        self._gpu, self._ground_scope = scope.gpu, scope.child()
        self._sky = Sky(scope)
        self.props = Props(scope)
        self._shadows = Shadows(scope, SUN)
        self._rings = scope.batch(annulus((1.24, 1.54), 48))
        self.portrait: Portrait | None = None
        self.centre: Point = (0, 0)
        self.radius = 1.0
        """In pixels."""
        self.angle = 0.0
        self.squash = 0.0
        self.tide = 0.0
        self.focus = 0.0
        """How much the atmosphere brightens, to show that keys or a pad are on the planet."""
        self._seconds = 0.0
        self._lights = 0.0
        self._ring_width = 0.0

    def show(self, portrait: Portrait) -> None:
        before, self.portrait = self.portrait, portrait
        if portrait == before:
            return
        same_planet = before is not None and (before.seed, before.area) == (portrait.seed, portrait.area)
        if not same_planet or (before and before.styles != portrait.styles):
            self._styles = dict(zip(Ornament, portrait.styles, strict=True))
            self._look = look_of(portrait.area, self._styles[Ornament.PALETTE])
            ground = geography(portrait.seed, self._look.land_share, self._look.fineness)
            self.props.replace(survey(ground, self._look, portrait.area, self._styles), same_planet=same_planet)
            if not same_planet:
                self._ground_scope.release()
                self._coasts, self._plains = map(self._ground_scope.batch, ground.meshes())
                self.angle = ground.best_side
        if not same_planet:
            self._shadows.forget()
        self.props.grow(portrait, at_once=not same_planet)
        self._is_lit = stage_of(portrait.earned) > LIGHTS
        if not same_planet:
            self._lights, self._ring_width = float(self._is_lit), float(self._styles[Ornament.RINGS] > 0)

    def update(self, dt: float) -> None:
        self._seconds = (self._seconds + dt) % PERIOD
        self._lights = approach(self._lights, self._is_lit, 1.5, dt)
        self._ring_width = approach(self._ring_width, 1, 6, dt) if self._styles[Ornament.RINGS] else 0.0
        self.props.update(dt)
        self._shadows.update(dt)

    @property
    def spin(self) -> glm.mat3:
        return glm.mat3(TILT * glm.mat3(glm.rotate(self.angle % math.tau, glm.vec3(0, 1, 0))))

    def on_screen(self, point: glm.vec3) -> Point:
        scale = self.radius / (1 - point.z / EYE_DISTANCE)
        return self.centre[0] + point.x * scale, self.centre[1] - point.y * scale

    def _uniforms(self, size: Size) -> dict[str, Any]:
        """What every planet shader takes."""
        width, height = size
        (x, y), spin = self.centre, self.spin
        return {
            "lens": (2 * x / width - 1, 1 - 2 * y / height, 2 * self.radius / width, 2 * self.radius / height),
            "squash": (1 + self.squash * 0.7, 1 - self.squash),
            "eye_distance": EYE_DISTANCE,
            "sun": SUN,
            **self._shadows.uniforms(spin),
            "spin": spin,
            "lap": self._seconds / PERIOD,
            "air": self._look.sky[3],
            "focus": self.focus,
            "lights": self._lights,
        }

    def draw(self, target: Target) -> dict[str, Any]:
        """Returns the uniforms that it drew with, for what flies round it."""
        assert self.portrait
        program, look = self._gpu.program, self._look
        self.props.cull(self.spin, self.angle)
        self._shadows.cast(self.props, self.spin, self.angle, self._seconds / PERIOD)
        shared = self._uniforms(target.size)
        self._sky.draw(target, look, area(self.portrait.area).biome, drift=-self.angle * STAR_LAG % 12, **shared)
        target.begin_3d()
        self.props.draw(program("planet/prop", "planet/prop"), Mode.SOLID, **shared)
        colours = {"sea": np.array(look.sea), "land": np.array(look.land), "sea_glow": look.sea_glow}
        self._plains.draw(program("planet/ground", "planet/prop"), Mode.SOLID, tide=self.tide, **colours, **shared)
        self._coasts.draw(
            program("planet/ground", "planet/coast", "COAST"), Mode.SOLID, tide=self.tide, **colours, **shared
        )
        if style := self._styles[Ornament.RINGS]:
            bands = np.array([rgb(code)[:3] for code in _RINGS[style - 1]])
            self._rings.draw(
                program("planet/rings", "planet/rings"),
                Mode.GLASS,
                bands=bands,
                grown=self._ring_width,
                tilt=TILT,
                **shared,
            )
        if self._lights:
            self.props.glow(program("planet/lamp", "planet/lamp"), **shared)
        return shared
