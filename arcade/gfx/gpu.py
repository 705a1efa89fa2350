"""The GL context: programs, draw state, and the target that stands for the window."""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

import moderngl

from arcade.core.errors import GraphicsError
from arcade.core.geometry import Size
from arcade.gfx.loading import Loading
from arcade.gfx.programs import ES_VERSION, VERSION, Program, source
from arcade.gfx.raw import Loader, RawGl
from arcade.gfx.targets import Target

DEPTH_SLICES = 8
"""Frames take turns at slices of the depth range. Each slice keeps 21 of the 24 bits."""


class DrawMode(Enum):
    """How a draw combines with what is already there: GL's flags, whether it writes depth, and the depth test."""

    FLAT = (moderngl.NOTHING, False, "<=")
    """It replaces what is there."""
    OVERLAY = (moderngl.BLEND, False, "<=")
    """It blends, and ignores depth."""
    SOLID = (moderngl.DEPTH_TEST | moderngl.CULL_FACE, True, "<=")
    GLASS = (moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND, False, "<=")
    """It blends, and tests depth without writing it."""
    VEILED = (moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND, True, "<=")
    """It blends, and writes depth."""
    CASTING = (moderngl.DEPTH_TEST, True, "<=")
    """It draws both sides of each face, for a shadow map."""
    X_RAY = (moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND, False, ">")
    """It draws only what is hidden."""

    def __init__(self, flags: int, writes_depth: bool, depth_test: str) -> None:
        self.flags, self.writes_depth, self.depth_test = flags, writes_depth, depth_test


class Gpu:
    """Owns the GL context, compiles and caches programs, and skips state changes that change nothing."""

    def __init__(self, loader: Loader, *, offscreen: bool) -> None:
        try:
            self.raw = RawGl(loader)
            moderngl.init_context(self.raw)
        except Exception as error:  # moderngl raises plain exceptions.
            raise GraphicsError(str(error)) from error
        self.gl = moderngl.get_context()
        self.renderer = self.raw.renderer
        self.is_software = self.raw.is_software
        self.blits_quickly = self.is_software and platform.machine().lower() in ("x86_64", "amd64")
        """Whether a `Blitter` is worth using. llvmpipe has its quick way only where there is SSE."""
        # Clearing depth is slow on a CPU, and is what keeps a tiled GPU from loading it.
        self.raw.depth_slices = DEPTH_SLICES if self.is_software else 1
        self.version = self.raw.version
        self.stopwatch = self.raw.stopwatch
        if self.gl.version_code < (300 if self.raw.is_es else 310):
            raise GraphicsError(f"{self.renderer} offers {self.version}")
        self._glsl = ES_VERSION if self.raw.is_es else VERSION
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._offscreen = offscreen
        self._screen: Target | None = None
        self._programs: dict[tuple[str, ...], Program] = {}
        self._textures: dict[int, moderngl.Texture] = {}
        self._mode: DrawMode | None = None
        self.draw_calls = 0
        # A real GPU draws beside the CPU, and waiting for it would only slow the loading.
        self.loading = Loading(self.finish if self.is_software else lambda: None)

    def program(self, vertex: str, fragment: str, *switches: str) -> Program:
        """The paths have no suffix, and are absolute or under `shaders/`. Each program is compiled only once."""
        key = (vertex, fragment, *switches)
        if key not in self._programs:
            self.loading.checkpoint()
            stages = source(f"{vertex}.vert", switches, self._glsl), source(f"{fragment}.frag", switches, self._glsl)
            self._programs[key] = Program(self.gl.program(*stages), self._textures)
            self.loading.checkpoint()
        return self._programs[key]

    def screen(self, size: Size) -> Target:
        """The window's target. An offscreen window cannot grow, so there a texture takes its place."""
        if self._screen is None or self._screen.size != size:
            if self._screen and self._offscreen:
                self._screen.release()
            if self._offscreen:
                self._screen = Target.like_the_window(self.gl, self.raw, size, depth=True)
            else:
                self._screen = Target(self.gl.screen, self.raw, size)
        return self._screen

    def set_mode(self, mode: DrawMode) -> None:
        before, self._mode = self._mode, mode
        if mode is not before:
            self.gl.enable_only(mode.flags)
            if before is None or mode.depth_test != before.depth_test:
                self.gl.depth_func = mode.depth_test
        if mode.flags & moderngl.DEPTH_TEST:
            self.raw.set_depth_writes(mode.writes_depth)

    def render(self, array: moderngl.VertexArray, mode: DrawMode, shape: int, vertices: int, copies: int = 1) -> None:
        self.set_mode(mode)
        with self.stopwatch:
            array.render(shape, vertices, instances=copies)
            self.raw.fences.keep_after_draw()
        self.draw_calls += 1
        self.loading.checkpoint()

    @contextmanager
    def borrowed(self, target: Target) -> Iterator[None]:
        """Draw on the whole target in the middle of other drawing, which then finds its target and textures again."""
        in_use, textures = self.raw.target_in_use, dict(self._textures)
        with target.patch(0, 0, *target.pixels):
            yield
        if isinstance(in_use, Target):
            in_use.use()
        for unit, texture in textures.items():
            if texture is not self._textures[unit] and not isinstance(texture.mglo, moderngl.InvalidObject):
                self._textures[unit] = texture
                texture.use(unit)

    def begin_drawing(self) -> None:
        """Let a CPU's other cores start on what has been asked for so far. A tiled GPU would pay with an extra pass."""
        if self.is_software:
            self.raw.flush()

    def finish(self) -> None:
        self.gl.finish()


Mode = DrawMode  # The name in release 0.1.0, which games may still use.
