"""The shadows of the blocks, and the avatar's shadow on them.

The sun's map is sheared, not turned: a point's place in it is where its shadow would meet y = 0, and
its depth is its height. Block edges then run along texels, so one tap gives a clean, soft edge.
The map shades the avatar and other small things. The blocks read it only at high quality, and else use `sun_masks`.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from arcade.games.blocks.rules.body import HEIGHT as BODY_HEIGHT
from arcade.games.blocks.rules.world import Cell, Vector
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view.avatar import Rod
from arcade.games.blocks.view.daylight import MAP_CORNER, MAP_UNITS, SUN_SLANT
from arcade.games.blocks.view.faces import FACE, Faces
from arcade.games.blocks.view.sun_masks import SUNLIT_SIDES
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

TEXELS_PER_UNIT = 8
PENUMBRA = 0.2
MAX_PATCHES = 8

_CAST_DOWN: Any = glm.mat3x2(1, 0, -SUN_SLANT[0], -SUN_SLANT[1], 0, 1)
_CELL_REACH = tuple(0.5 + slant / 2 for slant in SUN_SLANT)
"""A cell's shadow reaches this far from its middle."""


def on_map(x: Any, y: Any, z: Any) -> tuple[Any, Any]:
    """Return a point's place in the sun's map. It takes numbers or arrays alike."""
    return x - y * SUN_SLANT[0], z - y * SUN_SLANT[1]


class SunMap:
    """The shadow map of the blocks. It is drawn once, and after an edit only that cell's patch is drawn again."""

    def __init__(self, scope: Scope) -> None:
        self._map = scope.shadow_map((MAP_UNITS * TEXELS_PER_UNIT,) * 2)
        self._casters, self._program = scope.batch(instance=FACE), scope.gpu.program("blocks/caster", "effects/depth")
        self.texture = self._map.texture

    def update(self, faces: Faces, edited: Sequence[Cell] | None) -> None:
        """Draw the shadows of the edited cells again, or all shadows if `edited` is None."""
        if edited is None or len(edited) > MAX_PATCHES:
            self._map.clear()
            self._cast(faces)
            return
        for cell in edited:
            x, z = on_map(*(at + 0.5 for at in cell))
            left, low = (
                math.floor((at - 1 - edge) * TEXELS_PER_UNIT) for at, edge in zip((x, z), MAP_CORNER, strict=True)
            )
            with self._map.patch(left, low, 2 * TEXELS_PER_UNIT + 1, 2 * TEXELS_PER_UNIT + 1):
                self._map.clear_depth()
                self._cast(faces.compress(_within(faces, x, z, 1.2, 1.2), axis=0))

    def _cast(self, faces: Faces) -> None:
        self._casters.write(faces.compress(SUNLIT_SIDES[meshing.sides_of(faces)], axis=0).tobytes())
        self._casters.draw(self._program, DrawMode.CASTING)


class AvatarShadow:
    """Draws the faces around the avatar again, darkened where its rods hide the sun."""

    def __init__(self, scope: Scope) -> None:
        self._batch = scope.batch(instance=FACE)
        self._program = scope.gpu.program("blocks/avatar_shadow", "blocks/avatar_shadow")
        self._faces: Faces | None = None
        self._stance: tuple[int, ...] = ()

    def draw(self, faces: Faces, feet: Vector, rods: Sequence[Rod], shadows: object) -> None:
        stance = round(feet[0] * 2), round(feet[1] * 2), round(feet[2] * 2)
        if stance != self._stance or faces is not self._faces:
            self._stance, self._faces = stance, faces
            x, y, z = (at / 2 for at in stance)
            reach = (1.0 + BODY_HEIGHT * slant / 2 for slant in SUN_SLANT)
            near = _within(faces, *on_map(x, y + BODY_HEIGHT / 2, z), *reach) & (faces[:, 1] < y + 2)
            self._batch.write(faces.compress(near, axis=0).tobytes())
        lines, low, high = [], glm.vec2(math.inf), glm.vec2(-math.inf)
        for start, end, radius in rods:
            here, there = _CAST_DOWN * start, _CAST_DOWN * end
            way, margin = there - here, radius + PENUMBRA * 0.7
            lines.append(glm.vec4(here, way))
            low, high = glm.min(low, glm.min(here, there) - margin), glm.max(high, glm.max(here, there) + margin)
        self._batch.draw(
            self._program,
            DrawMode.GLASS,
            bounds=glm.vec4(low, high),
            rods=glm.array(lines),
            feet=glm.vec3(feet),
            radii=glm.vec3(*(radius for _, _, radius in rods[::2])),
            shadows=shadows,
        )


def _within(faces: Faces, x: float, z: float, reach_x: float, reach_z: float) -> NDArray[np.bool_]:
    """Return which faces' cells touch this rectangle of the sun's map."""
    across, along = on_map(faces[:, 0] + 0.5, faces[:, 1] + 0.5, faces[:, 2] + 0.5)
    return np.asarray((np.abs(across - x) < reach_x + _CELL_REACH[0]) & (np.abs(along - z) < reach_z + _CELL_REACH[1]))
