"""The view and the light, as `blocks/daylight.glsl` gives them to every shader of the island."""

import math
import struct

import numpy as np
from pyglm import glm

from arcade.games.blocks.rules.cut import Cut
from arcade.games.blocks.rules.world import EDGE, Grid, Material
from arcade.games.blocks.view.materials import LOOKS
from arcade.gfx.scope import Scope

SUN_SLANT = (0.625, 0.375)
"""The sun lies this far along x and z for each unit of height."""
TOWARD_SUN = np.array([SUN_SLANT[0], 1, SUN_SLANT[1]])
MAP_UNITS = 40
MAP_CORNER = (-24.0, -21.0)
SKY_SPAN = 280.0
CLOUD_DRIFT = 0.7

_pack = struct.Struct("2f 8x 4f 4f 3f 4x 4f").pack
_UNCHANGING = np.array(
    [
        (*SUN_SLANT, -EDGE, EDGE + 1),
        (*MAP_CORNER, 1 / MAP_UNITS, 0),
        *((*LOOKS[material].dark[:3], LOOKS[material].streaked) for material in Material),
        *((*LOOKS[material].light[:3], LOOKS[material].mortar) for material in Material),
    ],
    "f4",
).tobytes()


class Daylight:
    """Writes the uniform block that all of the island's shaders read."""

    def __init__(self, scope: Scope) -> None:
        self._frame = scope.shared_uniforms()

    def measure_rim(self, grid: Grid) -> None:
        """Note how high each of the island's four sides is solid all along. It hides what lies lower beyond it."""
        sides = np.stack([grid[0].T, grid[-1].T, grid[:, :, 0], grid[:, :, -1]])
        self._rim = np.logical_and.accumulate(sides.all(axis=1), axis=1).sum(axis=1).tolist()

    def share(self, view: glm.mat4, eye: glm.vec3, seconds: float, clear_air: float, cut: Cut) -> None:
        wind, drift = seconds % math.pi * 2, seconds * CLOUD_DRIFT % SKY_SPAN
        moving = _pack(wind, drift, eye.x, eye.y, eye.z, clear_air, *cut.facing, *cut.levels, *cut.planes, *self._rim)
        self._frame.write(view.to_bytes() + glm.inverse(view * glm.translate(eye)).to_bytes() + moving + _UNCHANGING)
