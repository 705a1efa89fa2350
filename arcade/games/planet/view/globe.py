"""One planet in its sky: ground, props, rings and shadows."""

import math
import struct

import numpy as np
from pyglm import glm

from arcade.core.camera import parts
from arcade.core.colour import rgb
from arcade.core.easing import approach
from arcade.core.geometry import Point, Size
from arcade.games.planet.rules.state import Portrait, stage_of
from arcade.games.planet.rules.tuning import Ornament
from arcade.games.planet.view.geography import geography
from arcade.games.planet.view.looks import Look, look_of
from arcade.games.planet.view.props import Props
from arcade.games.planet.view.settlement import LIGHTS, PERIOD, survey
from arcade.games.planet.view.shadows import Shadows
from arcade.games.planet.view.sky import Sky, annulus
from arcade.gfx.gpu import DrawMode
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
_BANDS = np.array([[rgb(code)[:3] for code in ring] for ring in _RINGS], "f4")
_pack_frame = struct.Struct("16f").pack


class Globe:
    def __init__(self, scope: Scope) -> None:
        self._gpu, self._ground_scope = scope.gpu, scope.child()
        self._frame = scope.shared_uniforms()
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
        before = self.portrait
        if before and _look_alike(before, portrait):
            return
        self.portrait = portrait
        same_planet = before is not None and (before.seed, before.area) == (portrait.seed, portrait.area)
        if not same_planet or (before and before.styles != portrait.styles):
            self._styles = dict(zip(Ornament, portrait.styles, strict=True))
            self._look = look_of(portrait.area, self._styles[Ornament.PALETTE])
            self._colours = _colours_of(self._look)
            ground = geography(portrait.seed, self._look.land_share, self._look.fineness)
            self.props.replace(survey(ground, self._look, portrait.area, self._styles), same_planet=same_planet)
            if not same_planet:
                self._ground_scope.release()
                self._coasts, self._plains = (self._ground_scope.batch(mesh, flat=True) for mesh in ground.meshes())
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

    def draw(self, target: Target) -> None:
        """What flies round the planet can be drawn next, in the same light."""
        assert self.portrait
        program, spin = self._gpu.program, self.spin
        self.props.cull(spin, self.angle)
        stale = self._shadows.follow(spin, self.angle)
        self._share_frame(target.size, spin)
        if stale:
            self._shadows.cast(self.props)
        self._sky.draw(target, self._look, self.portrait.area.biome)
        target.begin_3d()
        shadows = self._shadows.texture
        self.props.draw(program("planet/prop", "planet/prop"), shadows=shadows)
        self._plains.draw(program("planet/ground", "planet/prop"), DrawMode.SOLID, shadows=shadows)
        self._coasts.draw(program("planet/ground", "planet/coast", "COAST"), DrawMode.SOLID, shadows=shadows)
        if style := self._styles[Ornament.RINGS]:
            rings = program("planet/rings", "planet/rings")
            self._rings.draw(rings, DrawMode.GLASS, bands=_BANDS[style - 1], grown=self._ring_width, tilt=TILT)
        if self._lights:
            self.props.glow(program("planet/lamp", "planet/lamp"))

    def _share_frame(self, size: Size, spin: glm.mat3) -> None:
        """As `planet/frame.glsl` lays it out."""
        (width, height), (x, y), radius, squash = size, self.centre, self.radius, self.squash
        numbers = _pack_frame(
            *(2 * x / width - 1, 1 - 2 * y / height, 2 * radius / width, 2 * radius / height),
            *(*parts(SUN), EYE_DISTANCE),
            *(1 + squash * 0.7, 1 - squash, self._seconds / PERIOD, self._lights),
            *(self.focus, self.props.clock, self.tide, -self.angle * STAR_LAG % 12),
        )
        turns = b"".join(glm.vec4(column, 0).to_bytes() for column in (*spin, *self._shadows.to_map(spin)))
        self._frame.write(turns + numbers + self._colours)


def _colours_of(look: Look) -> bytes:
    """The end of `planet/frame.glsl`'s block, in which every colour takes the room of four numbers."""
    rows = [(*look.sky[3], look.sea_glow), *((*colour, 0) for colour in look.sea + look.land)]
    return np.array(rows, "f4").tobytes()


def _look_alike(one: Portrait, other: Portrait) -> bool:
    """Earnings change in every frame, but show only at a milestone or once they have grown by some part."""
    similar = one.earned <= other.earned <= one.earned + (one.earned >> 6) and stage_of(one.earned) == stage_of(
        other.earned
    )
    return similar and one[:2] == other[:2] and one[3:] == other[3:]
