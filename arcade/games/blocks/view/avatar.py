"""The blocky figure: one mesh, posed by a matrix for each part. It faces -z."""

import math
from enum import IntEnum
from typing import Any

import numpy as np
from pyglm import glm

from arcade.core.colour import rgb
from arcade.core.easing import Spring, approach, clamp
from arcade.core.geometry import Point
from arcade.games.blocks.rules.body import WALK_SPEED
from arcade.games.blocks.rules.state import STRIDE
from arcade.games.blocks.rules.world import Cell, Vector
from arcade.gfx.batches import Records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import box, faceted
from arcade.gfx.scope import Scope

TURN_RATE = 14
SWING_SECONDS = 0.24
TAN, BLUE, NAVY, HAIR, BOOT = 0xE9B887, 0x2F7BEA, 0x28386B, 0x5C3519, 0x3B2A20


Rod = tuple[glm.vec3, glm.vec3, float]
"""A rod has two ends and a radius."""


class Part(IntEnum):
    TORSO = 0
    HEAD = 1
    LEFT_ARM = 2
    RIGHT_ARM = 3
    LEFT_LEG = 4
    RIGHT_LEG = 5


_JOINTS = [
    glm.translate(glm.vec3(joint))
    for joint in (
        (0, 0.66, 0),
        (0, 1.3, 0),
        (-0.34, 1.2, 0),
        (0.34, 1.2, 0),
        (-0.125, 0.66, 0),
        (0.125, 0.66, 0),
    )
]
_RODS = [
    (glm.vec3(0, start, 0), glm.vec3(0, end, 0))
    for start, end in ((0.2, 0.45), (0.2, 0.28), (0, -0.5), (0, -0.5), (0, -0.6), (0, -0.6))
]
"""These rods cast the parts' shadows. Each is measured from its part's joint."""
_ROD_RADII = (0.275, 0.275, 0.1, 0.1, 0.13, 0.13)
"""The shader takes the rods in pairs of one radius."""
_X, _Y, _Z = glm.vec3(1, 0, 0), glm.vec3(0, 1, 0), glm.vec3(0, 0, 1)


def _mesh() -> Records:
    """Each box is placed from its part's joint. The paint's fourth number is the part."""
    boxes = [
        (Part.TORSO, (0, 0.35, 0), (0.5, 0.58, 0.28), BLUE),
        (Part.TORSO, (0, 0.035, 0), (0.51, 0.08, 0.29), BOOT),
        (Part.TORSO, (0, 0.615, 0), (0.36, 0.06, 0.31), 0xF4F6FA),
        (Part.TORSO, (0, 0.33, 0.18), (0.26, 0.26, 0.09), 0xF2B63C),
        (Part.TORSO, (0, 0.42, 0.185), (0.28, 0.1, 0.11), 0xD18A25),
        (Part.HEAD, (0, 0.24, 0), (0.48, 0.48, 0.48), TAN),
        (Part.HEAD, (0, 0.455, 0), (0.51, 0.11, 0.51), HAIR),
        (Part.HEAD, (0, 0.36, 0.17), (0.505, 0.09, 0.165), HAIR),
        (Part.HEAD, (-0.1, 0.375, -0.245), (0.3, 0.06, 0.02), HAIR),
        (Part.HEAD, (0, 0.1, -0.24), (0.14, 0.03, 0.012), 0xA85A48),
    ]
    for way, arm, leg in ((-1, Part.LEFT_ARM, Part.LEFT_LEG), (1, Part.RIGHT_ARM, Part.RIGHT_LEG)):
        boxes += [
            (Part.HEAD, (way * 0.12, 0.24, -0.24), (0.11, 0.09, 0.012), 0xFFFFFF),
            (Part.HEAD, (way * 0.095, 0.24, -0.245), (0.06, 0.09, 0.012), 0x23304F),
            (arm, (0, -0.06, 0), (0.19, 0.3, 0.22), BLUE),
            (arm, (0, -0.37, 0), (0.16, 0.33, 0.18), TAN),
            (leg, (0, -0.26, 0), (0.23, 0.54, 0.25), NAVY),
            (leg, (0, -0.595, -0.025), (0.24, 0.13, 0.31), BOOT),
        ]
    return np.concatenate([faceted(box(at, size), (*rgb(colour)[:3], part)) for part, at, size, colour in boxes])


class Avatar:
    def __init__(self, scope: Scope) -> None:
        self._batch = scope.batch(_mesh())
        self._program = scope.gpu.program("blocks/avatar", "blocks/avatar")
        self._hidden_program = scope.gpu.program("blocks/avatar", "blocks/hidden")
        self.feet: Vector = (0, 0, 0)
        self._facing = self._goal = 0.0
        self._gait = self._phase = self._air = self._seconds = 0.0
        self._swing = 0.0
        self._squash = Spring(hertz=3.2, damping=11)

    def face(self, degrees: float) -> None:
        self._facing = self._goal = math.radians(degrees)

    def reach_for(self, cell: Cell) -> None:
        self._goal = math.atan2(self.feet[0] - cell[0] - 0.5, self.feet[2] - cell[2] - 0.5)
        self._swing = 1.0

    def land(self, speed: float) -> None:
        self._squash.kick(min(speed * 0.026, 0.34))

    def update(self, dt: float, feet: Vector, walk: Point, airborne: bool) -> None:
        self.feet, pace = feet, clamp(math.hypot(*walk))
        if pace:
            self._goal = math.atan2(-walk[0], -walk[1])
        shortest = (self._goal - self._facing + math.pi) % math.tau - math.pi
        self._facing = self._goal - approach(shortest, 0, TURN_RATE, dt)
        self._gait = approach(self._gait, pace, 12, dt)
        self._air = approach(self._air, 1.0 if airborne else 0.0, 12, dt)
        self._phase = (self._phase + pace * WALK_SPEED * dt * math.pi / STRIDE) % math.tau
        self._swing = max(0.0, self._swing - dt / SWING_SECONDS)
        self._seconds += dt
        self._squash.update(dt)

    def pose(self) -> list[Rod]:
        """Work out this frame's matrices, and return the rods that cast its shadow."""
        stride, breath = (
            math.sin(self._phase) * self._gait * (1 - 0.5 * self._air),
            math.sin(self._seconds * 2.1),
        )
        squash, bob = self._squash.value, 0.05 * abs(stride) * (1 - self._air)
        root = glm.translate(glm.vec3(self.feet) + _Y * bob) * glm.rotate(self._facing, _Y)
        root = (
            root * glm.rotate(-0.09 * self._gait, _X) * glm.scale(glm.vec3(1 + squash / 2, 1 - squash, 1 + squash / 2))
        )
        spread, chop = 0.05 + 0.025 * breath + 0.75 * self._air, 2.0 * math.sin(self._swing**1.5 * math.pi)
        swings = (
            0,
            0.03 * breath,
            -0.9 * stride,
            0.9 * stride + chop,
            0.85 * stride + 0.4 * self._air,
            -0.85 * stride - 0.25 * self._air,
        )
        parts: list[Any] = [root * joint * glm.rotate(swing, _X) for joint, swing in zip(_JOINTS, swings, strict=True)]
        parts[Part.LEFT_ARM] *= glm.rotate(-spread, _Z)
        parts[Part.RIGHT_ARM] *= glm.rotate(spread, _Z)
        self._matrices = glm.array(parts).to_bytes()
        rods = zip(parts, _RODS, _ROD_RADII, strict=True)
        return [(part * start, part * end, radius) for part, (start, end), radius in rods]

    def draw_hidden(self) -> None:
        """Draw a pale shape where blocks hide the avatar, so that it is never lost in a trench."""
        self._batch.draw(self._hidden_program, DrawMode.X_RAY, parts=self._matrices)

    def draw(self, shadows: object) -> None:
        self._batch.draw(self._program, DrawMode.SOLID, opacity=1.0, fade=0.0, parts=self._matrices, shadows=shadows)

    def draw_faded(self, shadows: object, fade: float) -> None:
        """The figure lays down its depth first, so that its far side does not show through."""
        self._batch.draw(self._program, DrawMode.VEILED, opacity=0.0, fade=fade, parts=self._matrices, shadows=shadows)
        self._batch.draw(self._program, DrawMode.GLASS, opacity=1.0)
