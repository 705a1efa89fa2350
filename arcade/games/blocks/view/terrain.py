"""The blocks and their shadows.

The sun's map is sheared, not turned: a point's place in it is where its shadow would meet y = 0, and
its depth is its height. Block edges then run along texels, so one tap gives a clean, soft edge.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from arcade.core.camera import Camera, parts
from arcade.games.blocks.rules.body import HEIGHT as BODY_HEIGHT
from arcade.games.blocks.rules.world import EDGE, Cell, Grid, Vector, World
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view.avatar import Rod
from arcade.games.blocks.view.daylight import MAP_CORNER, MAP_UNITS, SUN_SLANT
from arcade.games.blocks.view.faces import Faces
from arcade.gfx.batches import layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

TEXELS_PER_UNIT = 8
PENUMBRA = 0.2
RESORT_AFTER = 0.12
"""Radians."""
MAX_PATCHES = 8
FACE = layout(cell=3, word=1)
VARIANTS = (
    (),
    ("DETAILED",),
    ("DETAILED", "SHADOWED"),
    ("DETAILED", "PATTERNED"),
    ("DETAILED", "PATTERNED", "SHADOWED"),
)
"""From the cheapest. Most of the screen is open, sunlit grass."""

_SOFT_VARIANTS = tuple((*switches, "SOFTER") for switches in VARIANTS)
_SUNLIT_SIDES = meshing.NORMALS @ (SUN_SLANT[0], 1, SUN_SLANT[1]) > 0
_CAST_DOWN = glm.mat3x2(1, 0, -SUN_SLANT[0], -SUN_SLANT[1], 0, 1)
_CELL_REACH = tuple(0.5 + slant / 2 for slant in SUN_SLANT)
"""From the middle of a cell's shadow to its edge."""


def on_map(x: Any, y: Any, z: Any) -> tuple[Any, Any]:
    """For numbers or arrays alike."""
    return x - y * SUN_SLANT[0], z - y * SUN_SLANT[1]


def may_be_shadowed(grid: Grid) -> NDArray[np.bool_]:
    """By side and cell, whether any shadow comes near that face. One that is turned from the sun has none."""
    width, height, _ = grid.shape
    solid, span = np.pad(grid > 0, ((0, height + 3), (0, 0), (0, height + 3))), width + 1
    tops = np.zeros((span, height, span), bool)
    for up in range(1, height):
        xs, zs = (
            range(max(0, math.floor((up - 1) * slant - PENUMBRA)), math.ceil(up * slant + PENUMBRA) + 1)
            for slant in SUN_SLANT
        )
        across = np.logical_or.reduce([solid[x : x + span, up:] for x in xs])
        tops[:, :-up] |= np.logical_or.reduce([across[:, :, z : z + span] for z in zs])
    # Light for a side comes down through the cell in front of it, or through the one sunward of that.
    sunward = (tops | solid[:span, :, :span])[1:, :, 1:]
    shadowed = np.zeros((len(meshing.NORMALS), *grid.shape), bool)
    shadowed[0], shadowed[2], shadowed[4] = tops[1:, :, :-1] | sunward, tops[:-1, :, :-1], tops[:-1, :, 1:] | sunward
    return shadowed


class Terrain:
    def __init__(self, scope: Scope) -> None:
        self._gpu = scope.gpu
        self._shadow_map = scope.shadow_map((MAP_UNITS * TEXELS_PER_UNIT,) * 2)
        self._visible = [scope.batch(instance=FACE) for _ in VARIANTS]
        self._near_avatar, self._casters = scope.batch(instance=FACE), scope.batch(instance=FACE)
        self._sorted_by: Camera
        self.shadows = self._shadow_map.texture

    def show(self, world: World) -> None:
        self._world = world
        self._faces = meshing.all_faces(world.grid)
        self._edited: list[Cell] | None = None
        """Cells whose shadows are stale. None is all of them."""

    def edit(self, cell: Cell) -> None:
        self._faces = meshing.after_edit(self._faces, self._world.grid, cell)
        self._edited = None if self._edited is None or len(self._edited) > MAX_PATCHES else [*self._edited, cell]

    def cast_shadows(self) -> None:
        """Bring the sun's map up to date. After an edit, only its patch is drawn again."""
        if self._edited == []:
            return
        if self._edited is None:
            self._shadow_map.clear()
            self._cast(self._faces)
        for cell in self._edited or ():
            x, z = on_map(*(at + 0.5 for at in cell))
            left, low = (
                math.floor((at - 1 - edge) * TEXELS_PER_UNIT) for at, edge in zip((x, z), MAP_CORNER, strict=True)
            )
            with self._shadow_map.patch(left, low, 2 * TEXELS_PER_UNIT + 1, 2 * TEXELS_PER_UNIT + 1):
                self._shadow_map.clear_depth()
                self._cast(self._faces.compress(_within(self._faces, x, z, 1.2, 1.2), axis=0))
        self._edited = []
        self._shadowed = may_be_shadowed(self._world.grid)
        self._sorted_for: tuple[float, ...] | None = None

    def draw(self, camera: Camera, aspect: float, soft: bool) -> None:
        eye = parts(camera.eye)
        # Faces are chosen and sorted anew when the eye enters another cell, or has turned a little.
        pose = (*map(math.floor, eye), aspect)
        if pose != self._sorted_for or self._turned_since_sort(camera) > RESORT_AFTER:
            self._sorted_for, self._sorted_by = pose, camera
            self._seen = meshing.seen_from(self._faces, eye, np.array(camera.view_axes(aspect, 2 * RESORT_AFTER), "f4"))
            self._near_for: tuple[int, ...] | None = None
            variants = self._variants(self._seen)
            for index, batch in enumerate(self._visible):
                batch.write(self._seen.compress(variants == index, axis=0).tobytes())
        for batch, switches in zip(self._visible, _SOFT_VARIANTS if soft else VARIANTS, strict=True):
            batch.draw(
                self._gpu.program("blocks/voxel", "blocks/voxel", *switches), DrawMode.SOLID, shadows=self.shadows
            )

    def draw_avatar_shadow(self, feet: Vector, rods: Sequence[Rod]) -> None:
        if (stance := tuple(round(at * 2) for at in feet)) != self._near_for:
            self._near_for = stance
            x, y, z = (at / 2 for at in stance)
            reach = (1.0 + BODY_HEIGHT * slant / 2 for slant in SUN_SLANT)
            near = _within(self._seen, *on_map(x, y + BODY_HEIGHT / 2, z), *reach) & (self._seen[:, 1] < y + 2)
            self._near_avatar.write(self._seen.compress(near, axis=0).tobytes())
        lines, girths, low, high = [], [], glm.vec2(math.inf), glm.vec2(-math.inf)
        for start, end, radius in rods:
            here, there = glm.vec2(_CAST_DOWN * start), glm.vec2(_CAST_DOWN * end)
            way, margin = there - here, radius + PENUMBRA * 0.7
            lines.append(glm.vec4(here, way))
            girths.append(glm.vec4(1 / (glm.dot(way, way) + 1e-6), radius, 0, 0))
            low, high = glm.min(low, glm.min(here, there) - margin), glm.max(high, glm.max(here, there) + margin)
        self._near_avatar.draw(
            self._gpu.program("blocks/avatar_shadow", "blocks/avatar_shadow"),
            DrawMode.GLASS,
            figure=glm.array([glm.vec4(low, high), glm.vec4(*feet, 0), *lines, *girths]),
            shadows=self.shadows,
        )

    def _turned_since_sort(self, camera: Camera) -> float:
        """Looking steeply up or down, the view can roll far while its direction barely moves."""
        return glm.distance(camera.forward, self._sorted_by.forward) + glm.distance(camera.right, self._sorted_by.right)

    def _variants(self, faces: Faces) -> NDArray[np.int_]:
        x, y, z, word = faces.T.astype(np.int32)
        shadowed = self._shadowed[word & 7, x + EDGE, y, z + EDGE]
        return np.where(meshing.is_lawn(word), np.where(shadowed, 2, meshing.has_detail(word)), 3 + shadowed)

    def _cast(self, faces: Faces) -> None:
        self._casters.write(faces.compress(_SUNLIT_SIDES[meshing.sides_of(faces)], axis=0).tobytes())
        self._casters.draw(self._gpu.program("blocks/caster", "effects/depth"), DrawMode.CASTING)


def _within(faces: Faces, x: float, z: float, reach_x: float, reach_z: float) -> NDArray[np.bool_]:
    """Which faces' cells touch this rectangle of the sun's map."""
    across, along = on_map(faces[:, 0] + 0.5, faces[:, 1] + 0.5, faces[:, 2] + 0.5)
    return np.asarray((np.abs(across - x) < reach_x + _CELL_REACH[0]) & (np.abs(along - z) < reach_z + _CELL_REACH[1]))
