"""Ripples, sparks and auras round the planet."""

import math
import struct

import numpy as np
from pyglm import glm

from arcade.core.colour import Colour, rgb
from arcade.core.easing import ease_out
from arcade.core.geometry import Point
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.state import State
from arcade.games.planet.view.globe import Globe
from arcade.games.planet.view.sky import annulus
from arcade.gfx.batches import layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.particles import Sparks
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

GOLD, PALE_BLUE, LAVA = rgb(0xFFD04A), rgb(0x9FDCFF), rgb(0xFF6A14)
BOOSTER_COLOURS = {Booster.FRENZY: rgb(0xFF8A4A), Booster.SURGE: rgb(0x7DF57A), Booster.MAGNET: rgb(0xD98CFF)}
TWIST_COLOURS = {
    "harvest": GOLD,
    "rhythm": PALE_BLUE,
    "eruptions": LAVA,
    "tides": rgb(0x52F0DC),
    "scarcity": rgb(0xC77DFF),
    "digs": rgb(0xFFC878),
    "storms": rgb(0xE8F0FF),
    "fireflies": rgb(0xD8FF5C),
}
AURAS = ("rhythm", "scarcity", "storms", "fireflies")
"""These twists show as sparks round the planet, which thicken as their gauge fills."""
FOUNTAINS = {"harvest": "fields", "eruptions": "vents", "digs": "vents"}
"""These show as a fountain of sparks, on the nearest of such sites, while they can be taken."""
RIPPLE = layout(radius=1, width=1, light=3)
MAX_RIPPLES, TRAIL_EVERY = 2, 0.07
_pack_ripple = struct.Struct("5f").pack


class Effects:
    def __init__(self, scope: Scope, globe: Globe) -> None:
        self._gpu, self._globe = scope.gpu, globe
        self.sparks = Sparks(scope)
        self._rings = scope.batch(annulus((1, 3), 28), RIPPLE)
        self._ripples: list[tuple[float, float, Colour]] = []
        """Each has its start, its length in seconds, and its colour."""
        self._clock = self._trail_in = 0.0
        self._sites: dict[str, glm.vec3] = {}
        self.fountains: dict[str, Point] = {}
        """Where each twist's fountain is on the screen."""

    def ripple(self, colour: Colour, seconds: float = 0.35, delay: float = 0.0) -> None:
        self._ripples = [*self._ripples[1 - MAX_RIPPLES :], (self._clock + delay, seconds, colour)]

    def burst(self, at: Point, count: int, reach: float, colour: Colour) -> None:
        """`reach` is in the planet's radii."""
        radius = self._globe.radius
        self.sparks.burst(at, count, radius * reach, radius * (0.05 + 0.13 * reach), colour)

    def ring(self, count: int, colour: Colour, seconds: float = 0.0) -> None:
        """Throws sparks from the rim, all at once or one after another round it."""
        globe, shares = self._globe, np.linspace(0, 1, count, endpoint=False)
        turns = (shares + self.sparks.random.random()) * math.tau
        outward = np.column_stack([np.cos(turns), np.sin(turns)]) * globe.radius
        self.sparks.throw(globe.centre + outward * 1.04, outward * 0.35, globe.radius * 0.12, colour, shares * seconds)

    def update(self, dt: float, state: State | None) -> None:
        self._clock += dt
        self.sparks.update(dt)
        self._ripples = [each for each in self._ripples if self._clock < each[0] + each[1]]
        self.fountains = {}
        if state is None:
            return
        for twist, gauge in state.twists:
            if twist.name in FOUNTAINS and twist.is_on_offer(gauge, state.age):
                self.fountains[twist.name] = self._nearest_site(twist.name)
        self._trail_in -= dt
        if self._trail_in <= 0:
            self._trail_in = TRAIL_EVERY
            self._trails(state)

    def draw(self, target: Target) -> None:
        packed = b""
        for start, seconds, (red, green, blue, _) in self._ripples[-1:] if self._globe.is_simple else self._ripples:
            if (progress := (self._clock - start) / seconds) > 0:
                fade = 0.7 * (1 - progress)
                radius, width = 1.03 + (0.15 + 0.4 * seconds) * ease_out(progress), 0.006 + 0.034 * seconds
                packed += _pack_ripple(radius, width, red * fade, green * fade, blue * fade)
        self._rings.write(packed)
        self._rings.draw(self._gpu.program("planet/ripple", "planet/ripple"), DrawMode.OVERLAY)
        self.sparks.paint(target)

    def _nearest_site(self, twist: str) -> Point:
        """It keeps to one site until that turns out of view."""
        globe, spin = self._globe, self._globe.spin
        if twist not in self._sites or (spin * self._sites[twist]).z < 0.15:
            sites = (glm.vec3(*site) * 1.15 for site in getattr(globe.sites, FOUNTAINS[twist]).tolist())
            self._sites[twist] = max(sites, key=lambda site: glm.vec3(spin * site).z - 0.4 * glm.vec3(spin * site).x)
        return globe.on_screen(glm.vec3(spin * self._sites[twist]))

    def forget_sites(self) -> None:
        self._sites = {}

    def _trails(self, state: State) -> None:
        """All fountains and auras go in one emission."""
        globe, random, radius = self._globe, self.sparks.random, self._globe.radius
        puffs: list[tuple[Point, Point, Colour, float]] = []
        for name, at in self.fountains.items():
            puffs += [
                (at, (random.normal() * radius * 0.12, -radius * random.uniform(0.15, 0.4)), TWIST_COLOURS[name], 0.15)
                for _ in range(2)
            ]
        auras = [BOOSTER_COLOURS[booster] for booster in state.boosts] * 2
        for twist, gauge in state.twists:
            if twist.name in AURAS:
                auras += [TWIST_COLOURS[twist.name]] * int(3 * twist.reading(gauge, state.age).share)
        for colour in auras:
            turn = random.uniform(0, math.tau)
            x, y = math.cos(turn) * radius, math.sin(turn) * radius
            start = globe.centre[0] + 1.25 * x, globe.centre[1] + 1.25 * y
            puffs.append((start, (-0.2 * x - 0.3 * y, 0.3 * x - 0.2 * y), colour, 0.09))
        if puffs:
            starts, ways, tints, sizes = (np.array(column) for column in zip(*puffs, strict=True))
            self.sparks.throw(starts, ways, sizes * radius, tints)
