"""Shader programs, put together from the files in `shaders/`."""

import re
from collections.abc import Iterable
from typing import Any

import moderngl
import numpy as np
from pyglm import glm

from arcade.core.assets import SHADERS

VERSION = "#version 140"
PRELUDE = "include/prelude.glsl"
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)
_AS_BYTES = (glm.vec2, glm.vec3, glm.vec4, glm.mat3, glm.mat4, glm.array)


def source(name: str, switches: Iterable[str] = ()) -> str:
    return "\n".join([VERSION, *(f"#define {switch}" for switch in switches), _expanded(PRELUDE), _expanded(name)])


def _expanded(name: str) -> str:
    return _INCLUDE.sub(lambda match: _expanded(match[1]), (SHADERS / name).read_text(encoding="utf-8"))


class Program:
    def __init__(self, program: moderngl.Program) -> None:
        self.gl = program
        members: dict[str, Any] = {name: program[name] for name in program}
        self.attributes = {name for name, m in members.items() if isinstance(m, moderngl.Attribute)}
        self._uniforms = {name: m for name, m in members.items() if isinstance(m, moderngl.Uniform)}
        self._values: dict[str, Any] = {}
        self._texture_units: dict[str, int] = {}

    def set(self, uniforms: dict[str, Any]) -> None:
        """Names that this program lacks are passed over, so that its variants can share one call."""
        for name, value in uniforms.items():
            uniform: Any = self._uniforms.get(name)
            if uniform is None:
                continue
            if isinstance(value, moderngl.Texture):
                value.use(unit := self._texture_units.setdefault(name, len(self._texture_units)))
                value = unit
            elif isinstance(value, _AS_BYTES):
                value = value.to_bytes()
            elif isinstance(value, np.ndarray):
                # A driver drops the end of an array that the shader never reads.
                value = value[: uniform.array_length].astype("f4", copy=False).tobytes()
            if value == self._values.get(name):
                continue
            self._values[name] = value
            if isinstance(value, bytes):
                uniform.write(value)
            else:
                uniform.value = value
