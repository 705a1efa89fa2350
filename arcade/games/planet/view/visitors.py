"""Space objects on their way down. Their place is the rules' pull, so each tap visibly draws them in."""

import math
import struct

from pyglm import glm

from arcade.core.camera import parts
from arcade.core.easing import approach, clamp, lerp
from arcade.games.planet.names import FIND_LOOKS
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import IN_SIGHT, PULL_FOR_AN_OBJECT
from arcade.games.planet.view.models import model
from arcade.games.planet.view.settlement import PROP
from arcade.gfx.batches import Batch
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

FURTHEST = 2.25
SWEEP = 5.2
"""Radians that an object goes round on its way."""
SIZE = 0.2
_pack_prop = struct.Struct(f"{PROP.itemsize // 4}f").pack


def place_of(number: int, progress: float) -> glm.vec3:
    """From 0, far out, to 1 on the ground."""
    turn, left = number * 2.4 + SWEEP * progress**1.5, 1 - progress
    distance = lerp(1.3, FURTHEST, left**1.5) - 0.28 * progress**14
    return glm.normalize(glm.vec3(math.cos(turn), 0.8 * math.sin(turn), 0.1 + 0.75 * progress**6)) * distance


class Visitors:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._batches: dict[str, Batch] = {}
        self._pull = 0.0
        self.flying: dict[int, tuple[int, glm.vec3, float]] = {}
        """By number: its kind, its place, and how far it has come."""

    def update(self, dt: float, state: State) -> None:
        pull = state.pull / PULL_FOR_AN_OBJECT
        self._pull = approach(self._pull, pull, 9, dt, 1e-5) if abs(pull - self._pull) < 1 else pull
        self.flying = {}
        for number in range(state.objects, state.objects + IN_SIGHT) if state.attracts else ():
            progress = clamp(1 - (number + 1 - self._pull) / IN_SIGHT)
            self.flying[number] = state.area.kind_of(state.find_at(number)), place_of(number, progress), progress

    def draw(self) -> None:
        instances: dict[str, bytes] = {}
        for number, (kind, place, progress) in self.flying.items():
            look, size = FIND_LOOKS[kind], SIZE * clamp(progress * 8) * (1 - 0.45 * progress**6)
            axis = (math.sin(number % 97 * stride + 1) for stride in (1.3, 2.9, 4.1))
            packed = _pack_prop(*parts(place), *axis, *look.colour[:3], size, 0, 0)
            instances[look.model] = instances.get(look.model, b"") + packed
        for name, packed in instances.items():
            if name not in self._batches:
                self._batches[name] = self._scope.batch(model(name), PROP, flat=True)
            self._batches[name].write(packed)
            self._batches[name].draw(self._scope.gpu.program("planet/prop", "planet/prop", "ADRIFT"), DrawMode.SOLID)
