"""The blocks: which faces are drawn, in what order, and with which shader."""

from functools import partial

import numpy as np

from arcade.core.quality import Quality
from arcade.games.blocks.rules.cut import NO_CUT, Cut
from arcade.games.blocks.rules.world import Cell, World
from arcade.games.blocks.view import cut_faces
from arcade.games.blocks.view import faces as meshing
from arcade.games.blocks.view.faces import FACE, Faces
from arcade.games.blocks.view.frustum import Frustum
from arcade.games.blocks.view.instances import EVERYTHING, RECTANGLE, VARIANTS, Instances
from arcade.games.blocks.view.shadows import SunMap
from arcade.gfx.batches import layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

_PENTAGON = records(layout(position=3), 9, position=np.outer((0, 1, 2, 0, 2, 3, 0, 3, 4), (1, 0, 0)))
"""A clipped face is a fan of three triangles, whose vertices know only their numbers."""


class Terrain:
    """Keeps the world's exposed faces, and draws those in view as instances."""

    def __init__(self, scope: Scope) -> None:
        self._gpu = scope.gpu
        self._sun_map = SunMap(scope)
        self._whole = [scope.batch(instance=RECTANGLE) for _ in VARIANTS]
        self._sliced, self._caps = (scope.batch(_PENTAGON, kind, flat=True) for kind in (RECTANGLE, FACE))
        self._cut = NO_CUT
        self.shadows = self._sun_map.texture

    def show(self, world: World) -> None:
        self._world = world
        self._faces = meshing.all_faces(world.grid)
        self._gpu.loading.checkpoint()
        self._edited: list[Cell] | None = None
        """These cells have changed since the last frame. None stands for all of them."""

    def edit(self, cell: Cell) -> None:
        self._faces = meshing.after_edit(self._faces, self._world.grid, cell)
        if self._edited is not None:
            self._edited.append(cell)

    def update_light(self) -> None:
        """Bring the shadows up to date with the edits."""
        if self._edited == []:
            return
        self._sun_map.update(self._faces, self._edited)
        self._edited = []
        self._made_for: tuple[bool, bool] | None = None
        self._blocks: Faces | None = None

    def draw(self, frustum: Frustum, cut: Cut, quality: Quality) -> None:
        from_below, softer = frustum.cell[1] < 0, quality is Quality.HIGH
        if (from_below, softer) != self._made_for:
            faces = np.concatenate([self._faces, meshing.underside()]) if from_below else self._faces
            self._instances = Instances(faces, self._world.grid, from_sun_map=softer)
            self._gpu.loading.checkpoint()
            voxel = partial(self._gpu.program, "blocks/voxel", "blocks/voxel")
            extra = ("SOFTER",) if softer else ()
            self._sliced_program = voxel("CLIPPED", *VARIANTS[EVERYTHING], *extra)
            self._programs = [voxel(*switches, *extra) for switches in VARIANTS]
            self._made_for = from_below, softer
            self._frustum: Frustum | None = None
        if frustum is not self._frustum:
            self._choose(frustum)
            self._fill_batches(frustum, cut)
        elif cut_faces.has_moved(self._cut, cut):
            self._fill_batches(frustum, cut)
        self._caps.draw(self._gpu.program("blocks/cap", "blocks/cap"), DrawMode.SOLID)
        # Only the softer shaders read the sun's map.
        uniforms = {"shadows": self.shadows} if softer else {}
        self._sliced.draw(self._sliced_program, DrawMode.SOLID, **uniforms)
        for batch, program in zip(self._whole, self._programs, strict=True):
            batch.draw(program, DrawMode.SOLID, **uniforms)

    def _choose(self, frustum: Frustum) -> None:
        self._frustum = frustum
        self._seen = meshing.seen_from(self._instances.faces, frustum)
        self.in_view = self._instances.faces.take(self._seen, axis=0)
        self._blocks_in_view: Faces | None = None

    def _fill_batches(self, frustum: Frustum, cut: Cut) -> None:
        self._cut, instances = cut, self._instances
        shown, left_out, sliced, caps = self._seen, self._seen[:0], b"", b""
        if cut.is_open:
            whole, sliced_faces, tags = cut_faces.split(self.in_view, cut)
            pieces = cut_faces.tagged(instances.rows, self._seen.take(sliced_faces), tags)
            shown, left_out = self._seen[whole], self._seen[~whole]
            sliced, caps = pieces.tobytes(), cut_faces.caps(self._find_blocks_in_view(frustum), cut).tobytes()
        self._sliced.write(sliced)
        self._caps.write(caps)
        rows = instances.covering(shown, left_out)
        variants = instances.variants.take(rows)
        by_variant = instances.rows.take(rows.take(variants.argsort(kind="stable")), axis=0).tobytes()
        start = 0
        for batch, count in zip(self._whole, np.bincount(variants, minlength=len(VARIANTS)).tolist(), strict=True):
            end = start + count * RECTANGLE.itemsize
            batch.write(by_variant[start:end])
            start = end

    def _find_blocks_in_view(self, frustum: Frustum) -> Faces:
        if self._blocks is None:
            self._blocks = meshing.all_blocks(self._world.grid)
        if self._blocks_in_view is None:
            self._blocks_in_view = self._blocks.take(meshing.in_view(self._blocks, frustum), axis=0)
        return self._blocks_in_view
