"""Lets moderngl, which is written for desktop GL, run on OpenGL ES 3.0. It gets stand-ins for the calls that differ."""

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, byref, c_double, c_float, c_int, c_void_p
from typing import Any

_DEPTH_COMPONENT, _UNSIGNED_INT = 0x1902, 0x1405
_DRAW_BUFFER, _FIRST_DRAW_BUFFER = 0x0C01, 0x8825
_PROGRAM_POINT_SIZE = 0x8642
_TEX_IMAGE = [*[c_int] * 8, c_void_p]


class EsLoader:
    """Finds GL's functions by their desktop names. It must live as long as the context, since it owns the stand-ins."""

    def __init__(self, loader: Callable[[str], int]) -> None:
        def real(name: str, *arguments: Any) -> Callable[..., None]:
            return CFUNCTYPE(None, *arguments)(loader(name))

        draw_buffers, get_integers = real("glDrawBuffers", c_int, c_void_p), real("glGetIntegerv", c_int, c_void_p)
        tex_image, disable = real("glTexImage2D", *_TEX_IMAGE), real("glDisable", c_int)

        def define_texture(*arguments: int | None) -> None:
            *shape, layout, kind, pixels = arguments
            tex_image(*shape, layout, _UNSIGNED_INT if layout == _DEPTH_COMPONENT else kind, pixels)

        self._loader = loader
        self._stand_ins = {
            "glClearDepth": CFUNCTYPE(None, c_double)(real("glClearDepthf", c_float)),
            "glDrawBuffer": CFUNCTYPE(None, c_int)(lambda buffer: draw_buffers(1, byref(c_int(buffer)))),
            "glDisable": CFUNCTYPE(None, c_int)(lambda flag: None if flag == _PROGRAM_POINT_SIZE else disable(flag)),
            "glTexImage2D": CFUNCTYPE(None, *_TEX_IMAGE)(define_texture),
            "glGetIntegerv": CFUNCTYPE(None, c_int, c_void_p)(
                lambda name, result: get_integers(_FIRST_DRAW_BUFFER if name == _DRAW_BUFFER else name, result)
            ),
            # The arcade never masks a colour or restarts a strip, so these two need do nothing.
            "glColorMaski": CFUNCTYPE(None, *[c_int] * 5)(lambda *_: None),
            "glPrimitiveRestartIndex": CFUNCTYPE(None, c_int)(lambda _: None),
        }

    def __call__(self, name: str) -> int:
        if name in self._stand_ins:
            return ctypes.cast(self._stand_ins[name], c_void_p).value or 0
        return self._loader(name)
