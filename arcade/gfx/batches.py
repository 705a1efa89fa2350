"""One mesh, drawn many times in one call.

Vertices and instances are numpy record arrays of floats, whose field names are the shader's inputs.
"""

from typing import Any

import moderngl
import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.programs import Program

Records = NDArray[np.void]
RecordLayout = np.dtype[np.void]


def layout(**widths: int) -> RecordLayout:
    return np.dtype([(name, "f4", (width,) if width > 1 else ()) for name, width in widths.items()])


def records(kind: RecordLayout, count: int, /, **fields: ArrayLike) -> Records:
    """Make `count` records. A field takes one value for all, or one for each. Other fields are zero."""
    result = np.zeros(count, kind)
    for name, values in fields.items():
        result[name] = values
    return result


QUAD = records(layout(corner=2), 4, corner=[(-1, -1), (1, -1), (-1, 1), (1, 1)])
"""A square. It is the only mesh that is drawn as a triangle strip."""


def shared_corners(mesh: Records) -> tuple[Records, NDArray[np.uint16]]:
    """The vertices and indices of a flat-shaded mesh, with about a third as many vertices to shade.

    A `flat` output comes from a triangle's last corner, so its other two can be any vertex in the same place.
    """
    keys = ((mesh["position"] * 1e5).round().astype(np.int64) * (1, 2**21, 2**42)).sum(axis=1)
    _, substitutes, places = np.unique(keys, return_index=True, return_inverse=True)
    last_corners = np.arange(2, len(mesh), 3)
    substitutes[places[last_corners]] = last_corners
    corners = substitutes[places]
    corners[last_corners] = last_corners
    used, indices = np.unique(corners, return_inverse=True)
    return mesh[used], indices.astype(np.uint16)


class Batch:
    """A mesh on the GPU, and the instances of it that one call draws."""

    def __init__(self, gpu: Gpu, mesh: Records, instance: RecordLayout | None = None, *, flat: bool = False) -> None:
        """`flat` lets triangles share corners. Use it only if all interpolated outputs follow from positions."""
        self._gpu = gpu
        gpu.loading.checkpoint()
        self._primitive = moderngl.TRIANGLE_STRIP if mesh is QUAD else moderngl.TRIANGLES
        self._vertices = len(mesh)
        self._indices = None
        if flat:
            mesh, indices = shared_corners(mesh)
            self._indices = gpu.gl.buffer(indices.tobytes())
        self._streams = [(gpu.gl.buffer(mesh.tobytes()), mesh.dtype, "")]
        if instance is not None:
            self._streams.append((gpu.gl.buffer(reserve=instance.itemsize, dynamic=True), instance, "/i"))
        self._arrays: dict[Program, moderngl.VertexArray] = {}
        self.count = 1 if instance is None else 0

    def write(self, instances: Records | bytes) -> None:
        buffer, kind, _ = self._streams[1]
        data = instances if isinstance(instances, bytes) else instances.tobytes()
        self.count = len(data) // kind.itemsize
        if data:
            with self._gpu.stopwatch:
                buffer.orphan(len(data))  # A write to a buffer in use would stall a tiled GPU.
                buffer.write(data)

    def draw(self, program: Program, mode: DrawMode, /, **uniforms: Any) -> None:
        if not self.count:
            return
        if program not in self._arrays:
            self._arrays[program] = self._bind(program)
        if uniforms:
            program.set(uniforms)
        self._gpu.render(self._arrays[program], mode, self._primitive, self._vertices, self.count)

    def release(self) -> None:
        for array in self._arrays.values():
            array.release()
        for buffer, _, _ in self._streams:
            buffer.release()
        if self._indices:
            self._indices.release()

    def _bind(self, program: Program) -> moderngl.VertexArray:
        content = vertex_content(self._streams, program)
        return self._gpu.gl.vertex_array(program.gl, content, index_buffer=self._indices, index_element_size=2)


def vertex_content(streams: list[tuple[moderngl.Buffer, RecordLayout, str]], program: Program) -> list[Any]:
    """Tells moderngl where the fields that the program reads are. Each stream is a buffer, its layout and its rate."""
    content = []
    for buffer, kind, rate in streams:
        sizes = {name: kind[name].itemsize for name in kind.names or ()}
        if used := [name for name in sizes if name in program.attributes]:
            formats = [f"{size // 4}f" if name in used else f"{size}x" for name, size in sizes.items()]
            content.append((buffer, " ".join(formats) + rate, *used))
    return content
