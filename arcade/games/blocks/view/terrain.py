"""The blocks and their shadows.

The sun's map is sheared, not turned: a point's place in it is where its shadow would meet y = 0, and
its depth is its height. Block edges then run along texels, so one tap gives a clean, soft edge.
"""

import math
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from arcade.games.blocks.rules.body import HEIGHT as BODY_HEIGHT
from arcade.games.blocks.rules.world import Cell, Material, Vector, World
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view.faces import Faces
from arcade.games.blocks.view.materials import LOOKS
from arcade.gfx.batches import layout
from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope

SUN_SLANT = (0.625, 0.375)
"""How far the sun lies along x and z for each unit of height."""
TEXELS_A_UNIT = 8
MAP_UNITS = 40
MAP_CORNER = (-24.0, -21.0)
FACE = layout(cell=3, word=1)
_SUNLIT_SIDES = meshing.NORMALS @ (SUN_SLANT[0], 1, SUN_SLANT[1]) > 0
_CELL_REACH = tuple(0.5 + slant / 2 for slant in SUN_SLANT)
"""From the middle of a cell's shadow to its edge."""


def on_map(x: Any, y: Any, z: Any) -> tuple[Any, Any]:
    """For numbers or arrays alike."""
    return x - y * SUN_SLANT[0], z - y * SUN_SLANT[1]


class Terrain:
    def __init__(self, scope: Scope) -> None:
        gpu = scope.gpu
        self._shadow_map = scope.shadow_map((MAP_UNITS * TEXELS_A_UNIT,) * 2)
        self._visible, self._near_avatar, self._casters = (scope.batch(instance=FACE) for _ in range(3))
        self._caster_program = gpu.program("blocks/voxel", "effects/depth", "CASTING")
        self._gpu = gpu
        self.sunlight = {
            "sun_slant": SUN_SLANT,
            "sun_map": (*MAP_CORNER, 1 / MAP_UNITS),
            "shadows": self._shadow_map.texture,
        }
        """The uniforms of everything that the sun lights."""
        self._tables = {
            "darks": np.array([(*LOOKS[material].dark[:3], LOOKS[material].streak) for material in Material]),
            "lights": np.array([(*LOOKS[material].light[:3], LOOKS[material].mortar) for material in Material]),
        }

    def show(self, world: World) -> None:
        self._world = world
        self._faces = meshing.all_faces(world.grid)
        self._edited: list[Cell] | None = None
        """Cells whose shadows are stale. None is all of them."""
        self._sorted_for: tuple[int, ...] | None = None

    def edit(self, cell: Cell) -> None:
        self._faces = meshing.after_edit(self._faces, self._world.grid, cell)
        self._edited = None if self._edited is None or len(self._edited) > 8 else [*self._edited, cell]
        self._sorted_for = None

    def cast_shadows(self) -> None:
        """Bring the sun's map up to date. After an edit, only its patch is drawn again."""
        if self._edited is None:
            self._shadow_map.clear()
            self._cast(self._faces)
        for cell in self._edited or ():
            x, z = on_map(*(at + 0.5 for at in cell))
            left, low = (
                math.floor((at - 1 - edge) * TEXELS_A_UNIT) for at, edge in zip((x, z), MAP_CORNER, strict=True)
            )
            with self._shadow_map.patch(left, low, 2 * TEXELS_A_UNIT + 1, 2 * TEXELS_A_UNIT + 1):
                self._shadow_map.clear_depth()
                self._cast(self._faces.compress(_within(self._faces, x, z, 1.2, 1.2), axis=0))
        self._edited = []

    def draw(self, view: glm.mat4, eye: Vector, feet: Vector, limbs: NDArray[np.float64], soft: bool) -> None:
        """`limbs` are the ends of the rods that cast the avatar's shadow."""
        if (eye_cell := tuple(map(math.floor, eye))) != self._sorted_for:
            self._sorted_for, self._seen = eye_cell, meshing.seen_from(self._faces, eye)
            self._split_for: tuple[int, ...] | None = None
        stance = tuple(round(at * 2) for at in feet)
        if stance != self._split_for:
            # Only the few faces that the avatar can darken pay for its shadow.
            self._split_for = stance
            x, y, z = (at / 2 for at in stance)
            reach = (1.0 + BODY_HEIGHT * slant / 2 for slant in SUN_SLANT)
            near = _within(self._seen, *on_map(x, y + BODY_HEIGHT / 2, z), *reach) & (self._seen[:, 1] < y + 2)
            self._near_avatar.write(self._seen.compress(near, axis=0).tobytes())
            self._visible.write(self._seen.compress(~near, axis=0).tobytes())
        shared = {"view": view, **self._tables, **self.sunlight}
        program = partial(self._gpu.program, "blocks/voxel", "blocks/voxel", *["SOFTER"] * soft)
        self._near_avatar.draw(program("UNDER_AVATAR"), Mode.SOLID, feet=feet, limbs=limbs, **shared)
        self._visible.draw(program(), Mode.SOLID, **shared)

    def _cast(self, faces: Faces) -> None:
        self._casters.write(faces.compress(_SUNLIT_SIDES[meshing.sides_of(faces)], axis=0).tobytes())
        self._casters.draw(self._caster_program, Mode.CASTING, **self.sunlight)


def _within(faces: Faces, x: float, z: float, reach_x: float, reach_z: float) -> NDArray[np.bool_]:
    """Which faces' cells touch this rectangle of the sun's map."""
    across, along = on_map(faces[:, 0] + 0.5, faces[:, 1] + 0.5, faces[:, 2] + 0.5)
    return np.asarray((np.abs(across - x) < reach_x + _CELL_REACH[0]) & (np.abs(along - z) < reach_z + _CELL_REACH[1]))
