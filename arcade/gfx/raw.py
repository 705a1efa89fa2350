"""The few GL calls that moderngl lacks, or ties to a window size that goes stale."""

import ctypes
import sys
from collections.abc import Callable

from arcade.core.geometry import Size
from arcade.gfx.fences import Fences, LlvmpipeFences
from arcade.gfx.gles import EsLoader
from arcade.gfx.stopwatch import Stopwatch

Loader = Callable[[str], int]
Region = tuple[int, int, int, int]
"""A region is x, y, width and height, measured from the bottom left."""

_READ_FRAMEBUFFER = 0x8CA8
_COLOUR_BIT = 0x4000
_DEPTH_BIT = 0x100
_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401
_FRAMEBUFFER, _FLIP_Y = 0x8D40, 0x8BBB
_RENDERER, _VERSION = 0x1F01, 0x1F02
_LINEAR = 0x2601
_NEAREST = 0x2600

if sys.platform == "win32":
    _prototype = ctypes.WINFUNCTYPE
else:
    _prototype = ctypes.CFUNCTYPE


class RawGl:
    """Calls GL directly. It is also moderngl's function loader, so that one context works on X11, Wayland and EGL."""

    def __init__(self, loader: Loader) -> None:
        def function(name: str, arguments: int) -> Callable[..., None]:
            return _prototype(None, *[ctypes.c_int] * arguments)(loader(name))

        get_string = _prototype(ctypes.c_char_p, ctypes.c_int)(loader("glGetString"))
        self.renderer: str = get_string(_RENDERER).decode()
        self.version: str = get_string(_VERSION).decode()
        self.is_es = self.version.startswith("OpenGL ES")
        self.load_opengl_function = EsLoader(loader) if self.is_es else loader
        self.is_software = "llvmpipe" in self.renderer
        self.fences = LlvmpipeFences(loader) if self.is_software else Fences()
        self.stopwatch = Stopwatch()
        self._depth_mask = function("glDepthMask", 1)
        self.writes_depth: bool | None = None
        """This is None where moderngl may have changed it, as it does on binding or clearing a target."""
        self.target_in_use: object = None
        self._clear = function("glClear", 1)
        self._flush = function("glFlush", 0)
        self._bind_framebuffer = function("glBindFramebuffer", 2)
        name, number = ("glDepthRangef", ctypes.c_float) if self.is_es else ("glDepthRange", ctypes.c_double)
        self._depth_range = _prototype(None, number, number)(loader(name))
        self._range_now = (0.0, 1.0)
        self.depth_slices = 1
        """How many frames may share one clearing of a depth buffer."""
        self._function = function
        self._pixels = ctypes.create_string_buffer(0)
        self._blit = function("glBlitFramebuffer", 10)

    def set_depth_writes(self, on: bool) -> None:
        if on is not self.writes_depth:
            self.writes_depth = on
            self._depth_mask(on)

    def set_depth_range(self, near: float, far: float) -> None:
        if (near, far) != self._range_now:
            self._range_now = near, far
            self._depth_range(near, far)

    def clear_depth(self) -> None:
        self.set_depth_writes(True)
        with self.stopwatch:
            self._clear(_DEPTH_BIT)
            self.fences.keep_after_draw()

    def flush(self) -> None:
        with self.stopwatch:
            self._flush()

    def copy_colour(self, source: int, taken: Region, destination: int, filled: Region) -> None:
        """Copy into `destination`, which must be bound. The picture is scaled if the sizes differ."""
        corners = [edge for x, y, width, height in (taken, filled) for edge in (x, y, x + width, y + height)]
        self._bind_framebuffer(_READ_FRAMEBUFFER, source)
        with self.stopwatch:
            self._blit(*corners, _COLOUR_BIT, _NEAREST if taken[2:] == filled[2:] else _LINEAR)
            self.fences.keep_after_copy()
        self._bind_framebuffer(_READ_FRAMEBUFFER, destination)

    def read_colour(self, size: Size) -> memoryview:
        """Returns the bound framebuffer as red, green, blue and alpha, the one layout that every GL can read.

        The next read overwrites it. Touching fresh memory of this size can take longer than a frame.
        """
        length = size[0] * size[1] * 4
        if len(self._pixels) < length:
            self._pixels = ctypes.create_string_buffer(length)
        read = _prototype(None, *[ctypes.c_int] * 6, ctypes.c_void_p)(self.load_opengl_function("glReadPixels"))
        read(0, 0, *size, _RGBA, _UNSIGNED_BYTE, self._pixels)
        return memoryview(self._pixels)[:length]

    def store_as_bgra(self, size: Size) -> None:
        """Remake the bound texture in the byte order that windows have."""
        signature = _prototype(None, *[ctypes.c_int] * 8, ctypes.c_void_p)
        signature(self.load_opengl_function("glTexImage2D"))(
            _TEXTURE_2D, 0, _BGRA if self.is_es else _RGBA, *size, 0, _BGRA, _UNSIGNED_BYTE, None
        )

    def store_top_row_first(self) -> None:
        """Give the bound framebuffer the row order that windows have. It needs GL_MESA_framebuffer_flip_y."""
        self._function("glFramebufferParameteriMESA", 3)(_FRAMEBUFFER, _FLIP_Y, 1)

    def release(self) -> None:
        """There is nothing to release, because the window owns the context."""
