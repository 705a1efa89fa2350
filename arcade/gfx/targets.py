"""Things that can be drawn into."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import moderngl
import numpy as np
from numpy.typing import NDArray

from arcade.core.colour import CLEAR, Colour
from arcade.core.geometry import Rect, Size
from arcade.gfx.raw import RawGl, Region


class Target:
    """A framebuffer: the window, or a picture that is drawn offscreen."""

    def __init__(
        self,
        framebuffer: moderngl.Framebuffer,
        raw: RawGl,
        size: Size,
        texture: moderngl.Texture | None = None,
        *buffers: "moderngl.Renderbuffer | moderngl.Texture | Target | None",
    ) -> None:
        self.size = size
        """What is drawn into it is laid out for this size."""
        self.pixels = size
        self.texture = texture
        self.without_depth = self
        """For a `surface`, these are the same pixels with no depth buffer. llvmpipe fills those much faster."""
        self.top_row_first = False
        self.is_smoothed = True
        self._framebuffer = framebuffer
        self._buffers = buffers
        self._raw = raw
        self._depth_range = (0.0, 1.0)
        self._frames = 0
        self.draw_copy: Callable[[Target, Region], None] | None = None
        """This does the work of `copy_from` where GL cannot copy into the target."""
        framebuffer.viewport = framebuffer.scissor = (0, 0, *size)
        if texture:
            texture.repeat_x = texture.repeat_y = False

    @staticmethod
    def create(gl: moderngl.Context, raw: RawGl, size: Size, *, depth: bool) -> "Target":
        texture = gl.texture(size, 4)
        depth_buffer = gl.depth_renderbuffer(size) if depth else None
        return Target(gl.framebuffer(texture, depth_buffer), raw, size, texture, depth_buffer)

    @staticmethod
    def like_the_window(gl: moderngl.Context, raw: RawGl, size: Size, *, depth: bool) -> "Target":
        """A target laid out in memory as a window is, so that Mesa copies between the two without a shader.

        No shader may read it, since its rows would come upside down.
        """
        texture, depth_buffer = _bgra_texture(gl, raw, size), gl.depth_renderbuffer(size) if depth else None
        target = Target(gl.framebuffer(texture, depth_buffer), raw, size, None, texture, depth_buffer)
        target._order_rows_as_the_window(gl)
        return target

    @staticmethod
    def surface(gl: moderngl.Context, raw: RawGl, size: Size, *, depth: bool) -> "Target":
        """A target like the window that a `Blitter` may read."""
        texture = _bgra_texture(gl, raw, size)
        flat = Target(gl.framebuffer(texture), raw, size, texture)
        flat._order_rows_as_the_window(gl)
        if not depth:
            return flat
        depth_buffer = gl.depth_renderbuffer(size)
        target = Target(gl.framebuffer(texture, depth_buffer), raw, size, None, depth_buffer, flat)
        target._order_rows_as_the_window(gl)
        target.without_depth = flat
        return target

    @staticmethod
    def multisampled(gl: moderngl.Context, raw: RawGl, size: Size, samples: int) -> "Target":
        colour, depth = gl.renderbuffer(size, samples=samples), gl.depth_renderbuffer(size, samples=samples)
        return Target(gl.framebuffer(colour, depth), raw, size, None, colour, depth)

    @staticmethod
    def shadow_map(gl: moderngl.Context, raw: RawGl, size: Size) -> "Target":
        """A target of depth alone, which a shader reads through a comparing, bilinear sampler."""
        texture = gl.depth_texture(size)
        return Target(gl.framebuffer(depth_attachment=texture), raw, size, texture)

    @staticmethod
    def mask(gl: moderngl.Context, raw: RawGl, size: Size) -> "Target":
        """A target of one channel. A shader reads its nearest texel, which is the cheapest read on a CPU."""
        texture = gl.texture(size, 1)
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return Target(gl.framebuffer(texture), raw, size, texture)

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    def read_without_smoothing(self) -> None:
        """This costs a CPU less, and suits a picture that is drawn at its own size or a whole multiple of it."""
        assert self.texture
        self.is_smoothed = False
        self.texture.filter = moderngl.NEAREST, moderngl.NEAREST

    def use(self) -> None:
        raw = self._raw
        if raw.target_in_use is not self:
            raw.target_in_use, raw.writes_depth = self, None
            with raw.stopwatch:
                self._framebuffer.use()
        raw.set_depth_range(*self._depth_range)

    def clear(self, colour: Colour = CLEAR) -> None:
        self.use()
        self._raw.writes_depth = None
        with self._raw.stopwatch:
            self._framebuffer.clear(*colour)
            self._raw.fences.keep_after_draw()

    def clear_depth(self) -> None:
        self.use()
        self._raw.clear_depth()

    def begin_3d(self) -> None:
        """Put what is drawn next in front of everything. It takes a nearer slice of depth, or clears depth."""
        slices, self._frames = self._raw.depth_slices, self._frames + 1
        # A window's buffers can be replaced a frame or two after it is resized, so a new target always clears.
        used = self._frames % slices if self._frames > slices else 0
        self._depth_range = 1 - (used + 1) / slices, 1 - used / slices
        if used:
            self.use()
        else:
            self.clear_depth()

    def region_of(self, rect: Rect) -> Region:
        x, y, width, height = map(int, rect.snapped())
        return x, self.size[1] - y - height, max(0, width), max(0, height)

    @contextmanager
    def patch(self, x: int, y: int, width: int, height: int) -> Iterator[None]:
        """Confine clearing and drawing to a rectangle, measured from the bottom left."""
        before, self._framebuffer.scissor = self._framebuffer.scissor, (x, y, width, height)
        try:
            yield
        finally:
            self._framebuffer.scissor = before

    def copy_from(self, source: "Target", region: Region | None = None) -> None:
        """On a CPU rasteriser, copying is far cheaper than drawing the same picture through a shader."""
        region = region or (0, 0, *self.pixels)
        if self.draw_copy:
            self.draw_copy(source, region)
        else:
            self.use()
            self._raw.copy_colour(source._framebuffer.glo, (0, 0, *source.pixels), self._framebuffer.glo, region)

    def copy_patch(self, source: "Target", region: Region) -> None:
        """Copy a region from the same place in a source of the same size."""
        self.use()
        self._raw.copy_colour(source._framebuffer.glo, region, self._framebuffer.glo, region)

    def read(self) -> NDArray[np.uint8]:
        """The rows of red, green and blue, from the top. This is slow, and meant for screenshots."""
        self.use()
        pixels = np.frombuffer(self._raw.read_colour(self.size), np.uint8)
        return np.ascontiguousarray(pixels.reshape(self.size[1], self.size[0], 4)[::-1, :, :3])

    def release(self) -> None:
        if self._raw.target_in_use is self:  # moderngl would bind it again, after it is gone, to make the next one.
            self._raw.target_in_use = None
            self._framebuffer.ctx.screen.use()
        for owned in (self._framebuffer, self.texture, *self._buffers):
            if owned:
                owned.release()

    def _order_rows_as_the_window(self, gl: moderngl.Context) -> None:
        self.use()
        if "GL_MESA_framebuffer_flip_y" in gl.extensions:
            self._raw.store_top_row_first()
            self.top_row_first = True


def _bgra_texture(gl: moderngl.Context, raw: RawGl, size: Size) -> moderngl.Texture:
    texture = gl.texture(size, 4)
    texture.use(gl.default_texture_unit)
    if not raw.is_es or "GL_EXT_texture_format_BGRA8888" in gl.extensions:
        raw.store_as_bgra(size)
    return texture
