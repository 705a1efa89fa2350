"""What flies free of the planet: falling objects, comets, the rocket, and a find on show."""

import math
import struct

from pyglm import glm

from arcade.core.camera import parts
from arcade.core.colour import Colour
from arcade.core.easing import Spring, approach, clamp, lerp
from arcade.core.geometry import Point
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import PULL_FOR_AN_OBJECT
from arcade.games.planet.view.culling import EYE_DISTANCE
from arcade.games.planet.view.globe import Globe
from arcade.games.planet.view.models import mesh
from arcade.games.planet.view.props import PROP
from arcade.gfx.batches import Batch
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

IN_SIGHT = 3
SWEEP = 5.2
"""An object goes round by this many radians on its way down."""
SIZE = 0.19
RAIN_SECONDS, RAIN_GAP, MAX_RAIN = 1.3, 0.16, 18
IN_FRONT = 1.6
_OPEN_SKY = 0, 0, 0, 0
_pack_prop = struct.Struct(f"{PROP.itemsize // 4}f").pack


class Drifters:
    """Each frame, call `update`, then `add` and `add_comet` for anything more, and then `draw`."""

    def __init__(self, scope: Scope, globe: Globe) -> None:
        self._scope, self._globe = scope, globe
        self._batches: dict[str, Batch] = {}
        self._tail = scope.batch()
        self._instances: dict[str, bytes] = {}
        self._comet: tuple[glm.vec3, glm.vec3, Colour] | None = None
        self._kinds: dict[int, str] = {}
        self._objects, self._pull = 0, 0.0
        self._rain: list[str] = []
        self._rained_for = self._seconds = 0.0
        self._bounds: Point = (1.5, 1.2)
        self.tug = Spring(hertz=2.2, damping=6)
        """A tap's ripple draws the falling objects in for a moment."""

    def rain(self, kinds: list[str], count: int) -> None:
        self._rain, self._rained_for = [kinds[n % len(kinds)] for n in range(min(count, MAX_RAIN) if kinds else 0)], 0.0

    def place_of(self, number: int, progress: float) -> glm.vec3:
        """The progress runs from 0, at the edge of the planet's room, to 1 on the ground."""
        turn, left = number % 1000 * 2.4 + SWEEP * progress**1.5, (1 - progress) ** 1.3
        x, y = (
            way * lerp(0.85, bound, left)
            for way, bound in zip((math.cos(turn), math.sin(turn)), self._bounds, strict=True)
        )
        height = 1.38 - 0.34 * progress**10
        z = math.sqrt(max(height**2 - x * x - y * y, 0.04))
        return glm.vec3(x, y, 0) * (1 - z / EYE_DISTANCE) + glm.vec3(0, 0, z)

    def update(self, dt: float, state: State | None, bounds: Point) -> None:
        """`bounds` is half of the planet's room, in its radii. With no state, no objects fall."""
        self._instances, self._comet = {}, None
        self._bounds = min(bounds[0], 2.3) - SIZE * 0.6, min(bounds[1], 2.3) - SIZE * 0.6
        self._seconds = (self._seconds + dt) % 3600
        self._rained_for += dt
        self.tug.update(dt)
        if state is None:
            return
        if state.output.pull_percent:
            self._follow_pull(dt, state)
        if self._rained_for < RAIN_SECONDS + RAIN_GAP * len(self._rain):
            for number, kind in enumerate(self._rain):
                if 0 < (progress := (self._rained_for - RAIN_GAP * number) / RAIN_SECONDS) < 1:
                    self._fall(kind, number * 7, progress)

    def add(
        self, model: str, at: Point, pixels: float, angle: float, axis: tuple[float, float, float] = (0, 1, 0.12)
    ) -> None:
        """Shows a model of this size at a pixel, in front of the planet."""
        self._add(model, self._in_front(at), axis, pixels / self._globe.radius * (1 - IN_FRONT / EYE_DISTANCE), angle)

    def add_comet(self, at: Point, behind: Point, colour: Colour) -> None:
        self.add("comet_head", at, self._globe.radius * 0.15, self._seconds * 2)
        self._comet = self._in_front(at), self._in_front(behind) - self._in_front(at), colour

    def draw(self) -> None:
        program = self._scope.gpu.program
        if self._comet:
            head, way, colour = self._comet
            self._tail.draw(
                program("planet/tail", "planet/tail"),
                DrawMode.OVERLAY,
                head=head,
                way=way,
                width=0.16,
                light=colour[:3],
            )
        for name, packed in self._instances.items():
            if name not in self._batches:
                self._batches[name] = self._scope.batch(mesh(name), PROP)
            self._batches[name].write(packed)
            self._batches[name].draw(program("planet/prop", "planet/prop", "ADRIFT"), DrawMode.SOLID)

    def _follow_pull(self, dt: float, state: State) -> None:
        """An object's place is the rules' pull, so each tap visibly draws it in."""
        if state.objects != self._objects or not self._kinds:
            self._pull = max(self._pull - (state.objects - self._objects), -1.0)
            self._objects = state.objects
            finds = {number: state.stream.kind_of(number) for number in range(state.objects, state.objects + IN_SIGHT)}
            self._kinds = {number: find.name if find else "asteroid" for number, find in finds.items()}
        self._pull = approach(min(self._pull, 1), state.pull / PULL_FOR_AN_OBJECT, 9, dt, 1e-5)
        for ahead, (number, kind) in enumerate(self._kinds.items()):
            self._fall(kind, number, clamp(1 - (ahead + 1 - self._pull) / IN_SIGHT))

    def _fall(self, kind: str, number: int, progress: float) -> None:
        size = SIZE * clamp(progress * 8) * (1 - 0.45 * progress**6)
        axis = math.sin(number % 97 * 1.3 + 1), 1.0, math.sin(number % 97 * 4.1)
        self._add(kind, self.place_of(number, progress) * (1 - self.tug.value), axis, size, self._seconds + number % 7)

    def _add(self, model: str, place: glm.vec3, axis: tuple[float, float, float], size: float, angle: float) -> None:
        packed = _pack_prop(*parts(place), *axis, 1, 1, 1, size, angle, 0, 0, *_OPEN_SKY)
        self._instances[model] = self._instances.get(model, b"") + packed

    def _in_front(self, at: Point) -> glm.vec3:
        return self._globe.in_space(at) * (1 - IN_FRONT / EYE_DISTANCE) + glm.vec3(0, 0, IN_FRONT)
