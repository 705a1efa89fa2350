"""Shader programs, put together from the files in `shaders/`."""

import re
from collections.abc import Iterable
from typing import Any

import moderngl
import numpy as np
from pyglm import glm

from arcade.assets import SHADERS

VERSION, ES_VERSION = "#version 140", "#version 300 es"
PRELUDE = "include/prelude.glsl"
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)
_AS_BYTES = {glm.vec2, glm.vec3, glm.vec4, glm.mat3, glm.mat4, glm.array}


def source(name: str, switches: Iterable[str] = (), version: str = VERSION) -> str:
    return "\n".join([version, *(f"#define {switch}" for switch in switches), _expanded(PRELUDE), _expanded(name)])


def _expanded(name: str) -> str:
    return _INCLUDE.sub(lambda match: _expanded(match[1]), (SHADERS / name).read_text(encoding="utf-8"))


class Program:
    """A linked shader program. It remembers its uniforms, and sends only those that change."""

    def __init__(self, program: moderngl.Program, bound: dict[int, moderngl.Texture]) -> None:
        """`bound` is the texture on each unit, and is shared by all programs."""
        self._bound = bound
        self.gl = program
        members: dict[str, Any] = {name: program[name] for name in program}
        self.attributes = {name for name, m in members.items() if isinstance(m, moderngl.Attribute)}
        self._uniforms = {name: m for name, m in members.items() if isinstance(m, moderngl.Uniform)}
        self._values: dict[str, Any] = {}
        self._texture_units: dict[str, int] = {}

    def set(self, uniforms: dict[str, Any]) -> None:
        """Names that this program lacks are ignored, so that its variants can share one call."""
        for name, value in uniforms.items():
            uniform: Any = self._uniforms.get(name)
            if uniform is None:
                continue
            kind = type(value)
            if kind is moderngl.Texture:
                unit = self._texture_units.setdefault(name, len(self._texture_units))
                if self._bound.get(unit) is not value:
                    self._bound[unit] = value
                    value.use(unit)
                value = unit
            elif kind in _AS_BYTES:
                value = value.to_bytes()
            elif kind is np.ndarray:
                # A driver drops the end of an array that the shader never reads.
                value = value[: uniform.array_length].astype("f4", copy=False).tobytes()
            if value == self._values.get(name):
                continue
            self._values[name] = value
            if type(value) is bytes:
                uniform.write(value)
            else:
                uniform.value = value


class SharedUniforms:
    """A scene's one `layout(std140) uniform` block, written once a frame and read by all of its programs."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._buffer = gl.buffer(reserve=16, dynamic=True)

    def write(self, data: bytes) -> None:
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._buffer.bind_to_uniform_block(0)  # Every uniform block reads binding 0 by default.

    def release(self) -> None:
        self._buffer.release()
