"""The view and the light, as `blocks/daylight.glsl` gives them to every shader of the island."""

import math
import struct

import numpy as np
from pyglm import glm

from arcade.games.blocks.rules.world import EDGE, Material
from arcade.games.blocks.view.materials import LOOKS
from arcade.gfx.scope import Scope

SUN_SLANT = (0.625, 0.375)
"""The sun lies this far along x and z for each unit of height."""
MAP_UNITS = 40
MAP_CORNER = (-24.0, -21.0)
SKY_SPAN = 280.0
CLOUD_DRIFT = 0.7

_pack = struct.Struct("2f 8x 4f").pack
_UNCHANGING = np.array(
    [
        (*SUN_SLANT, -EDGE, EDGE + 1),
        (*MAP_CORNER, 1 / MAP_UNITS, 0),
        *((*LOOKS[material].dark[:3], LOOKS[material].streak) for material in Material),
        *((*LOOKS[material].light[:3], LOOKS[material].mortar) for material in Material),
    ],
    "f4",
).tobytes()


class Daylight:
    def __init__(self, scope: Scope, clear_air: float) -> None:
        self._frame = scope.shared_uniforms()
        self._clear_air = clear_air

    def share(self, view: glm.mat4, eye: glm.vec3, seconds: float) -> None:
        moving = _pack(seconds % math.pi * 2, seconds * CLOUD_DRIFT % SKY_SPAN, eye.x, eye.y, eye.z, self._clear_air)
        self._frame.write(view.to_bytes() + glm.inverse(view * glm.translate(eye)).to_bytes() + moving + _UNCHANGING)
