"""The playing view: the globe as the player turns and taps it, and everything that happens around it."""

import math

import numpy as np
from pyglm import glm

from arcade.core.colour import Colour, rgb
from arcade.core.easing import Spring, approach, overshoot
from arcade.core.geometry import Point, Rect
from arcade.games.planet.names import BOOSTER_LOOKS, FIND_LOOKS, GOLD
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules.areas import Twist
from arcade.games.planet.rules.state import Portrait, State
from arcade.games.planet.rules.tuning import COMET, MAX_BEATS
from arcade.games.planet.view.globe import Globe
from arcade.games.planet.view.visitors import Visitors, place_of
from arcade.gfx.particles import Sparks
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SLOWEST_SPIN, FASTEST_SPIN = 0.1, 0.3
"""Radians a second, with no population and with a great one."""
FASTEST_FLING = 9.0
INERTIA_FADE = 1.6
ARRIVAL_SECONDS = 0.8
TRAIL_EVERY = 0.07
PALE_BLUE, LAVA = rgb(0x9FDCFF), rgb(0xFF6A14)


def resting_spin(population: int) -> float:
    return FASTEST_SPIN - (FASTEST_SPIN - SLOWEST_SPIN) * math.exp(-population / 40)


class SpaceView:
    def __init__(self, scope: Scope, disc: Rect) -> None:
        self.globe = Globe(scope)
        self._visitors = Visitors(scope)
        self._sparks = Sparks(scope)
        self._squash = Spring(hertz=3.6, damping=7.5)
        self._speed = SLOWEST_SPIN
        self._disc = disc
        self._arrived_for = ARRIVAL_SECONDS
        self._trail_in = 0.0
        self._vent: glm.vec3 | None = None
        self.reduced_motion = False
        """With reduced motion the planet spins slowly, never squashes, and throws no sparks."""
        self.hot_spots: dict[str, Point] = {}
        """Where a comet or an eruption can be pressed."""

    def turn(self, dt: float, dragged: float | None, pushed: float, population: int) -> None:
        """`dragged` is pixels, while a pointer holds the planet. `pushed` is a stick or keys, from -1 to 1."""
        if dragged is not None:
            step = dragged / self.globe.radius
            self.globe.angle += step
            if dt:
                self._speed = approach(self._speed, max(-FASTEST_FLING, min(step / dt, FASTEST_FLING)), 22, dt)
            return
        goal, rate = (
            (pushed * 2.8, 6.0) if pushed else (resting_spin(0 if self.reduced_motion else population), INERTIA_FADE)
        )
        self._speed = approach(self._speed, goal, rate, dt)
        self.globe.angle += self._speed * dt

    def update(self, dt: float, state: State, shown: Portrait, disc: Rect) -> None:
        globe = self.globe
        if globe.portrait and (globe.portrait.seed, globe.portrait.area) != (shown.seed, shown.area):
            self._arrived_for = ARRIVAL_SECONDS * self.reduced_motion
        globe.show(shown)
        globe.update(dt)
        self._squash.update(dt)
        self._arrived_for += dt
        self._disc = Rect(*(approach(now, goal, 11, dt, 0.3) for now, goal in zip(self._disc, disc, strict=True)))
        globe.centre = self._disc.centre
        globe.radius = self._disc.w / 2 * (0.25 + 0.75 * overshoot(self._arrived_for / ARRIVAL_SECONDS))
        globe.squash = 0.0 if self.reduced_motion else self._squash.value
        is_home = shown.area == state.area
        tide = (0.09 if state.flood else -0.1) if state.area.twist is Twist.TIDES and is_home else 0.0
        globe.tide = approach(globe.tide, tide, 1.4, dt)
        self._visitors.update(dt, state)
        if not is_home:
            self._visitors.flying = {}
        self._find_hot_spots(state, is_home)
        self._sparks.update(dt)
        self._trail_in -= dt
        if self._trail_in <= 0 and is_home:
            self._trail_in = TRAIL_EVERY
            self._trails(state)

    def jump_to(self, disc: Rect) -> None:
        self._disc = disc

    def touch(self, at: Point) -> None:
        self._sparks.burst(at, 4, self.globe.radius * 0.26, self.globe.radius * 0.07, PALE_BLUE)

    def react(self, event: ev.PlanetEvent) -> Point:
        """Returns where on the screen it happened."""
        globe, at = self.globe, self.globe.centre
        match event:
            case ev.Tapped():
                self._squash.kick(0.075)
            case ev.Bought():
                self._squash.kick(-0.06)
                self._ring_of_sparks(10, PALE_BLUE)
            case ev.Evolved() | ev.Travelled() | ev.Decorated() | ev.Crowned():
                self._squash.kick(-0.12)
                self._ring_of_sparks(36, GOLD)
            case ev.Boosted(booster):
                self._ring_of_sparks(28, BOOSTER_LOOKS[booster].colour)
            case ev.Landed(number):
                at = globe.on_screen(place_of(number, 1.0))
                self._squash.kick(0.035)
                self._sparks.burst(at, 12, globe.radius * 0.32, globe.radius * 0.1, GOLD)
            case ev.Erupted():
                at = self.hot_spots.get("eruption", at)
                self._sparks.burst(at, 26, globe.radius * 0.6, globe.radius * 0.13, LAVA)
        return at

    def draw(self, target: Target, focus: float) -> None:
        self.globe.focus = focus
        self.globe.draw(target)
        self._visitors.draw()
        if not self.reduced_motion:
            self._sparks.paint(target)

    def _find_hot_spots(self, state: State, is_home: bool) -> None:
        self.hot_spots = {}
        if state.comet in self._visitors.flying:
            self.hot_spots["comet"] = self.globe.on_screen(self._visitors.flying[state.comet][1])
        if not (state.erupting and is_home):
            self._vent = None
            return
        spin = self.globe.spin
        if self._vent is None or (spin * self._vent).z < 0.15:  # The nearest volcano takes over.
            vents = (glm.vec3(*place) * 1.15 for place in self.globe.props.standing("volcano")["place"].tolist())
            self._vent = max(vents, key=lambda vent: glm.vec3(spin * vent).z - 0.4 * glm.vec3(spin * vent).x)
        self.hot_spots["eruption"] = self.globe.on_screen(glm.vec3(spin * self._vent))

    def _trails(self, state: State) -> None:
        """Comets' tails, lava, frost, and the aura of each boost, in one emission."""
        globe, random, radius = self.globe, self._sparks.random, self.globe.radius
        puffs: list[tuple[Point, Point, Colour, float]] = []
        for kind, place, progress in self._visitors.flying.values():
            if kind >= COMET or progress > 0.9:
                away = glm.normalize(place) * radius * (0.5 if kind == COMET else 0.1)
                puffs.append(
                    (
                        globe.on_screen(place),
                        (away.x, -away.y),
                        FIND_LOOKS[kind].colour,
                        0.13 if kind == COMET else 0.06,
                    )
                )
        if vent := self.hot_spots.get("eruption"):
            puffs += [
                (vent, (random.normal() * radius * 0.14, -radius * random.uniform(0.2, 0.45)), LAVA, 0.19)
                for _ in range(4)
            ]
        auras = [BOOSTER_LOOKS[booster].colour for booster in state.boosts] * 2 + [PALE_BLUE] * (
            3 * state.beats // MAX_BEATS
        )
        for colour in auras:
            turn = random.uniform(0, math.tau)
            x, y = math.cos(turn) * radius, math.sin(turn) * radius
            puffs.append(
                (
                    (globe.centre[0] + 1.4 * x, globe.centre[1] + 1.4 * y),
                    (-0.3 * x - 0.3 * y, 0.3 * x - 0.3 * y),
                    colour,
                    0.09,
                )
            )
        if puffs:
            starts, ways, tints, sizes = (np.array(column) for column in zip(*puffs, strict=True))
            self._sparks.throw(starts, ways, sizes * radius, tints)

    def _ring_of_sparks(self, count: int, tint: Colour) -> None:
        turns = self._sparks.random.uniform(0, math.tau, count)
        outward = np.column_stack([np.cos(turns), np.sin(turns)]) * self.globe.radius
        self._sparks.throw(self.globe.centre + outward * 1.04, outward * 0.4, self.globe.radius * 0.11, tint)
