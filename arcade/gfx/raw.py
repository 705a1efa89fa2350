"""The few GL calls that moderngl lacks, or ties to a window size that goes stale."""

import ctypes
import sys
from collections.abc import Callable

from arcade.core.geometry import Size
from arcade.gfx.stopwatch import Stopwatch

Loader = Callable[[str], int]

_READ_FRAMEBUFFER = 0x8CA8
_COLOUR_BIT = 0x4000
_DEPTH_BIT = 0x100
_LINEAR = 0x2601
_NEAREST = 0x2600

if sys.platform == "win32":
    _prototype = ctypes.WINFUNCTYPE
else:
    _prototype = ctypes.CFUNCTYPE


class RawGl:
    """Also serves moderngl as its function loader, so that one context works on X11, Wayland and EGL."""

    def __init__(self, loader: Loader) -> None:
        def function(name: str, arguments: int) -> Callable[..., None]:
            return _prototype(None, *[ctypes.c_int] * arguments)(loader(name))

        self.load_opengl_function = loader
        self.stopwatch = Stopwatch()
        self.depth_mask = function("glDepthMask", 1)
        self._clear = function("glClear", 1)
        self._bind_framebuffer = function("glBindFramebuffer", 2)
        self._blit = function("glBlitFramebuffer", 10)

    def clear_depth(self) -> None:
        self.depth_mask(True)
        with self.stopwatch:
            self._clear(_DEPTH_BIT)

    def copy_colour(self, source: int, source_size: Size, destination: int, size: Size) -> None:
        """Into the bound framebuffer, `destination`, scaling if the sizes differ."""
        self._bind_framebuffer(_READ_FRAMEBUFFER, source)
        with self.stopwatch:
            self._blit(0, 0, *source_size, 0, 0, *size, _COLOUR_BIT, _NEAREST if size == source_size else _LINEAR)
        self._bind_framebuffer(_READ_FRAMEBUFFER, destination)

    def release(self) -> None:
        """The window owns the context."""
