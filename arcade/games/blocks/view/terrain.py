"""The blocks: which faces are drawn, in what order, and with which shader."""

import numpy as np
from numpy.typing import NDArray

from arcade.core.quality import Quality
from arcade.games.blocks.rules.cut import NO_CUT, Cut
from arcade.games.blocks.rules.world import EDGE, Cell, World
from arcade.games.blocks.view import cut_faces
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view.faces import FACE, SUNLESS_BIT, TOP_SIDE, Faces
from arcade.games.blocks.view.frustum import Frustum
from arcade.games.blocks.view.shadows import SunMap, in_full_shadow, may_be_shadowed
from arcade.gfx.batches import layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

VARIANTS = (
    (),
    ("DETAILED",),
    ("DETAILED", "SHADOWED"),
    ("DETAILED", "PATTERNED"),
    ("DETAILED", "PATTERNED", "SHADOWED"),
)
"""These are the voxel shader's switches, cheapest first. Most of the screen is open, sunlit grass."""
_PENTAGON = records(layout(position=3), 9, position=np.outer((0, 1, 2, 0, 2, 3, 0, 3, 4), (1, 0, 0)))
"""A clipped face is a fan of three triangles, whose vertices know only their numbers."""


class Terrain:
    """Keeps the world's exposed faces, and draws those in view as instances."""

    def __init__(self, scope: Scope) -> None:
        self._gpu = scope.gpu
        self._sun_map = SunMap(scope)
        self._whole = [scope.batch(instance=FACE) for _ in VARIANTS]
        self._sliced, self._caps = (scope.batch(_PENTAGON, FACE, flat=True) for _ in range(2))
        self._cut = NO_CUT
        self.shadows = self._sun_map.texture

    def show(self, world: World) -> None:
        self._world = world
        self._faces = meshing.all_faces(world.grid)
        self._edited: list[Cell] | None = None
        """These cells have changed since the last frame. None stands for all of them."""

    def edit(self, cell: Cell) -> None:
        self._faces = meshing.after_edit(self._faces, self._world.grid, cell)
        if self._edited is not None:
            self._edited.append(cell)

    def update_light(self) -> None:
        """Bring the shadows, and what counts as indoors, up to date with the edits."""
        if self._edited == []:
            return
        grid = self._world.grid
        self._sun_map.update(self._faces, self._edited)
        self._edited = []
        self._shadowed, self._roofed = may_be_shadowed(grid), meshing.roofed_cells(grid)
        self._dark = in_full_shadow(grid)
        self._blocks: Faces | None = None
        self._frustum: Frustum | None = None

    def draw(self, frustum: Frustum, cut: Cut, quality: Quality) -> None:
        if frustum is not self._frustum:
            self._choose(frustum)
            self._fill_batches(frustum, cut)
        elif cut_faces.has_moved(self._cut, cut, frustum.cell):
            self._fill_batches(frustum, cut)
        program, extra = self._gpu.program, ("SOFTER",) if quality is Quality.HIGH else ()
        self._caps.draw(program("blocks/cap", "blocks/cap"), DrawMode.SOLID)
        sliced = program("blocks/voxel", "blocks/voxel", "CLIPPED", *VARIANTS[-1], *extra)
        self._sliced.draw(sliced, DrawMode.SOLID, shadows=self.shadows)
        for batch, switches in zip(self._whole, VARIANTS, strict=True):
            batch.draw(program("blocks/voxel", "blocks/voxel", *switches, *extra), DrawMode.SOLID, shadows=self.shadows)

    def _choose(self, frustum: Frustum) -> None:
        self._frustum = frustum
        faces = np.concatenate([self._faces, meshing.underside()]) if frustum.cell[1] < 0 else self._faces
        self.in_view = meshing.with_indoors(meshing.seen_from(faces, frustum), self._roofed)
        self._variants = self._variants_of(self.in_view)
        self._blocks_in_view: Faces | None = None

    def _fill_batches(self, frustum: Frustum, cut: Cut) -> None:
        self._cut, variants = cut, self._variants
        sliced = caps = self.in_view[:0]
        if cut.is_open:
            whole, sliced = cut_faces.split(self.in_view, cut)
            variants = np.where(whole, variants, -1)
            caps = cut_faces.caps(self._find_blocks_in_view(frustum), cut)
        self._sliced.write(sliced.tobytes())
        self._caps.write(caps.tobytes())
        for index, batch in enumerate(self._whole):
            batch.write(self.in_view.compress(variants == index, axis=0).tobytes())

    def _find_blocks_in_view(self, frustum: Frustum) -> Faces:
        if self._blocks is None:
            self._blocks = meshing.all_blocks(self._world.grid)
        if self._blocks_in_view is None:
            self._blocks_in_view = meshing.in_view(self._blocks, frustum)
        return self._blocks_in_view

    def _variants_of(self, faces: Faces) -> NDArray[np.int_]:
        """Return each face's index in `VARIANTS`, and mark in place the faces that no sun reaches."""
        x, y, z, word = faces.T.astype(np.int32)
        dark = self._dark[x + EDGE, y, z + EDGE] & (word & 7 == TOP_SIDE)
        faces[dark, 3] += 1 << SUNLESS_BIT
        shadowed = self._shadowed[word & 7, x + EDGE, y, z + EDGE] & ~dark
        lawn = np.where(shadowed, 2, np.where(meshing.has_detail(word), 1, 0))
        return np.where(meshing.is_open_lawn(word), lawn, np.where(shadowed, 4, 3))
