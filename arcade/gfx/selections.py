"""Draws only some triangles of a large mesh, for a CPU on which each triangle and each draw is dear."""

from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from arcade.gfx.batches import Records, vertex_content
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.programs import Program

Corners = NDArray[np.uint32]
"""Each row has the numbers of one triangle's three vertices."""


class Vertices:
    """Vertices on the GPU. Each part holds some of the fields of them all."""

    def __init__(self, gpu: Gpu, *parts: Records) -> None:
        self.gpu = gpu
        gpu.loading.checkpoint()
        self.streams = [(gpu.gl.buffer(part.view(np.uint8)), part.dtype, "") for part in parts]

    def release(self) -> None:
        for buffer, _, _ in self.streams:
            buffer.release()


class Selection:
    """The triangles that one call draws. Several selections can share their vertices."""

    def __init__(self, vertices: Vertices) -> None:
        self._gpu, self._streams = vertices.gpu, vertices.streams
        self._indices = self._gpu.gl.buffer(reserve=12, dynamic=True)
        self._arrays: dict[Program, moderngl.VertexArray] = {}
        self.count = 0

    def choose(self, corners: Corners) -> None:
        self.count = len(corners)
        if self.count:
            with self._gpu.stopwatch:
                self._indices.orphan(corners.nbytes)  # A write to a buffer in use would stall a tiled GPU.
                self._indices.write(corners.tobytes())

    def draw(self, program: Program, mode: DrawMode, /, **uniforms: Any) -> None:
        if not self.count:
            return
        gpu = self._gpu
        if program not in self._arrays:
            content = vertex_content(self._streams, program)
            self._arrays[program] = gpu.gl.vertex_array(program.gl, content, index_buffer=self._indices)
        program.set(uniforms)
        gpu.render(self._arrays[program], mode, moderngl.TRIANGLES, 3 * self.count)

    def release(self) -> None:
        for array in self._arrays.values():
            array.release()
        self._indices.release()
