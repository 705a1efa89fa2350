"""One planet: its ground, props, rings, shadows and atmosphere."""

import math
import struct
from collections.abc import Iterator

import numpy as np
from pyglm import glm

from arcade.core.camera import parts
from arcade.core.easing import approach
from arcade.core.geometry import Point, Rect, Size
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.culling import EYE_DISTANCE, SUN, Viewpoint
from arcade.games.planet.view.geography import Geography, natural_geography
from arcade.games.planet.view.ground import Facets
from arcade.games.planet.view.looks import RINGS, Look, look_of
from arcade.games.planet.view.orbits import MOON_ORBIT, MOON_SIZE
from arcade.games.planet.view.props import PERIOD, PropRenderer
from arcade.games.planet.view.settlement import SECOND_SITE_FROM, Settlement, growth_step
from arcade.games.planet.view.shadows import Shadows
from arcade.games.planet.view.sites import Sites, sites_on
from arcade.games.planet.view.sky import annulus
from arcade.games.planet.view.skylines import set_skylines
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

RESTING_TILT, ROLL = 0.3, -0.16
STAR_LAG = 0.014
"""The stars move by this many screen widths against the planet for each radian."""
HALO = 0.85, 1.0, 1.05, 1.12, 1.21, 1.32
"""The glow is interpolated between these radii."""
RING_RADII = 1.24, 1.54
USUAL_REACH, TOWERED_REACH = 1.24, 1.33
FURTHEST = 2.0
"""No rocket or moon is seen further than this many radii from the planet's centre, at any tilt."""
_pack_frame = struct.Struct("20f").pack


def reach(world: World, tilt: float) -> tuple[float, float]:
    """How many of its own radii a planet needs across and up, so that its towers, rings and moons are whole."""
    across = up = TOWERED_REACH if world.stage >= STAGE["towers"] else USUAL_REACH
    if world.design.style(Ornament.RINGS):
        across = RING_RADII[1] * 1.05
        up = max(up, across * min(abs(math.sin(tilt)) * 1.1 + 0.16, 1.06))
    if world.design.style(Ornament.MOONS):
        across = MOON_ORBIT + MOON_SIZE * 0.7
    return across, up


class Globe:
    """Draws a `World` at a place on the screen. It makes anew only what a change of world alters."""

    ground: Geography
    sites: Sites
    look: Look

    def __init__(self, scope: Scope) -> None:
        self._gpu, self._ground_scope = scope.gpu, scope.child()
        self._frame = scope.shared_uniforms()
        self.props = PropRenderer(scope)
        self._shadows = Shadows(scope, SUN)
        self._rings, self._halo = scope.batch(annulus(RING_RADII, 48)), scope.batch(annulus(HALO, 32))
        self.world: World | None = None
        self.centre: Point = (0, 0)
        self.radius = 1.0
        """The planet's radius is in pixels."""
        self.angle, self.tilt = 0.0, RESTING_TILT
        self.squash = self.tide = 0.0
        self.focus = 0.0
        """The atmosphere brightens by this much, to show that keys or a pad are on the planet."""
        self.is_simple = False
        """At low quality nothing casts a shadow, and woods and villages have fewer, larger members."""
        self._seconds = self._lights = self._ring_width = 0.0
        self._is_lit, self._ring_style = False, ""
        self._wanted: object = None
        self._appearance: object = None
        self._work: Iterator[None] | None = None
        self._culled_for: Viewpoint | None = None
        self._is_sky_clear = False
        self._was_simple = False
        self._surface: object = None

    def show(self, world: World) -> None:
        """In real time, what a world has merely grown is made over the next few calls, so that no frame is long."""
        before, self.world, loading = self.world, world, self._gpu.loading
        is_new = before is None or (before.seed, before.area) != (world.seed, world.area)
        is_redesigned = False
        if world is not before:
            self._wanted, is_redesigned = _appearance(world), before is not None and before.design != world.design
        at_once, self._was_simple = is_new or self.is_simple != self._was_simple, self.is_simple
        if at_once or is_redesigned or (self._work is None and self._wanted != self._appearance):
            self._appearance, self._work = self._wanted, self._make(world, is_new=is_new, at_once=at_once)
        for _ in self._work or ():
            if loading.is_paced and not (at_once or is_redesigned):
                return
            loading.checkpoint()
        self._work = None

    def clear_the_sky(self, *, is_clear: bool) -> None:
        """Hides what flies low, which would come between the player and the ground that is being worked on."""
        if is_clear != self._is_sky_clear:
            self._is_sky_clear, self._culled_for = is_clear, None

    def update(self, dt: float) -> None:
        self._seconds = (self._seconds + dt) % PERIOD
        self._lights = approach(self._lights, float(self._is_lit), 1.5, dt)
        self._ring_width = approach(self._ring_width, 1, 6, dt) if self._ring_style else 0.0
        self.props.update(dt)
        self._shadows.update(dt)

    @property
    def lean(self) -> glm.mat3:
        return glm.mat3(glm.rotate(ROLL, glm.vec3(0, 0, 1)) * glm.rotate(self.tilt, glm.vec3(1, 0, 0)))

    @property
    def spin(self) -> glm.mat3:
        return glm.mat3(self.lean * glm.mat3(glm.rotate(self.angle % math.tau, glm.vec3(0, 1, 0))))

    def on_screen(self, point: glm.vec3) -> Point:
        scale = self.radius / (1 - point.z / EYE_DISTANCE)
        return self.centre[0] + point.x * scale, self.centre[1] - point.y * scale

    def in_space(self, at: Point) -> glm.vec3:
        """The point, level with the planet's centre, that is seen at this pixel."""
        return glm.vec3(at[0] - self.centre[0], self.centre[1] - at[1], 0) / self.radius

    def face_at(self, at: Point) -> int | None:
        eye, spin = glm.vec3(0, 0, EYE_DISTANCE), self.spin
        return self.ground.face_hit(np.array(eye * spin, float), np.array((self.in_space(at) - eye) * spin, float))

    def prepare(self, size: Size) -> None:
        """Shares this frame's lens and light, and draws the shadow map if it is stale. It comes before the sky."""
        spin = self.spin
        self._cull(Viewpoint.of(spin))
        stale = self._shadows.follow(spin, self.angle + self.tilt)
        self._share_frame(size, spin)
        if stale and not self.is_simple:
            self._shadows.cast(self.props)
            self._gpu.begin_drawing()

    @property
    def halo_rect(self) -> Rect:
        return Rect.around(self.centre, 2 * HALO[-1] * self.radius, 2 * HALO[-1] * self.radius).snapped()

    def draw_halo(self) -> None:
        """It goes into the target in use, before the planet."""
        self._halo.draw(self._gpu.program("planet/halo", "effects/smooth"), DrawMode.OVERLAY)

    def draw(self, target: Target) -> None:
        """What flies round the planet can be drawn next, in the same light."""
        program = self._gpu.program
        target.begin_3d()
        self.props.draw()
        shadows = () if self.is_simple else ("SHADOWS",)
        for facets in self._facets:
            facets.draw(*shadows, shadows=self._shadows.texture)
        if self._ring_style:
            # The rings are a single sheet, so they are turned over to be seen from below.
            lean = self.lean if self.tilt >= 0 else glm.mat3(self.lean * glm.mat3(glm.rotate(math.pi, (1, 0, 0))))
            bands = np.array(RINGS[self._ring_style], "f4")
            self._rings.draw(
                program("planet/rings", "planet/rings"), DrawMode.GLASS, bands=bands, grown=self._ring_width, tilt=lean
            )

    def _make(self, world: World, *, is_new: bool, at_once: bool) -> Iterator[None]:
        """It pauses after each short piece of the work."""
        self.look = look = look_of(world.area, world.design)
        self._colours = _colours_of(look)
        self._is_lit, self._ring_style = world.stage >= STAGE["lights"], world.design.style(Ornament.RINGS)
        natural = natural_geography(world.seed, look.land_share, look.fineness)
        yield
        self.sites, self.ground = sites_on(natural), natural.reshaped(world.design)
        yield
        settlement = Settlement(world, look, self.sites, self.ground, is_sparse=self.is_simple)
        yield from settlement.lay_out()
        yield
        if not self.is_simple:
            set_skylines(settlement.props)
        yield from self.props.replace(settlement.props, at_once=at_once)
        self._culled_for = None
        yield
        surface = self.ground.triangles.tobytes(), self.ground.elevations.tobytes(), settlement.paints.tobytes()
        if is_new or surface != self._surface:
            self._surface, self._culled_for = surface, None
            self._ground_scope.release()
            coasts, plains = self.ground.meshes(settlement.paints, has_tides="tides" in world.area.twists)
            parts = (plains, ("planet/plain",)), (coasts, ("planet/coast", "COAST"))
            self._facets = [Facets(self._ground_scope, mesh, *shader) for mesh, shader in parts if len(mesh)]
        if is_new:
            self.angle = natural.best_side
            self._shadows.forget()
            self._lights, self._ring_width = float(self._is_lit), 1.0

    def _cull(self, view: Viewpoint) -> None:
        if not (self._culled_for and view.is_near(self._culled_for)):
            self._culled_for = view
            self.props.cull(view, is_sky_clear=self._is_sky_clear)
            for facets in self._facets:
                facets.cull(view)

    def _share_frame(self, size: Size, spin: glm.mat3) -> None:
        """The numbers are in the order of `planet/frame.glsl`."""
        (width, height), (x, y), radius, squash = size, self.centre, self.radius, self.squash
        rotor = self._seconds / PERIOD * 600 * math.tau
        numbers = _pack_frame(
            *(2 * x / width - 1, 1 - 2 * y / height, 2 * radius / width, 2 * radius / height),
            *(*parts(SUN), EYE_DISTANCE),
            *(1 + squash * 0.7, 1 - squash, self._seconds / PERIOD, self._lights),
            *(self.focus, self.props.clock, self.tide, -self.angle * STAR_LAG % 12),
            *(math.cos(rotor), math.sin(rotor), 0, 0),
        )
        turns = b"".join(glm.vec4(column, 0).to_bytes() for column in (*spin, *self._shadows.to_map(spin)))
        self._frame.write(turns + numbers + self._colours)


def _colours_of(look: Look) -> bytes:
    """This is the end of `planet/frame.glsl`'s block, in which every colour takes the room of four numbers."""
    rows = [(*look.sky[3], look.sea_glow), *((*colour, 0) for colour in look.sea + look.land)]
    return np.array(rows, "f4").tobytes()


def _appearance(world: World) -> object:
    """Worlds with the same value look alike. Most purchases do not change it."""
    population = world.population if world.population < 28 else min(world.population, 140) // 5 * 5
    built = {name: (growth_step(count), count >= SECOND_SITE_FROM) for name, count in world.structures.items()}
    return world.seed, world.area, world.stage, population, world.design, built, world.gifts
