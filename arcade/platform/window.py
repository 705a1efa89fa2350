"""Opens the arcade's only window."""

import locale
import os
import sys
from typing import NamedTuple

import pygame

from arcade.core.errors import DisplayError, GraphicsError
from arcade.core.geometry import MIN_SIDE, Size
from arcade.core.rotation import Rotation
from arcade.platform import sdl
from arcade.platform.console import KeyboardGrab, has_screen
from arcade.quiet import stderr_discarded

TITLE = "Facet Arcade"
DEFAULT_SIZE: Size = (1280, 800)
DEFAULT_REFRESH_RATE = 60
TITLE_BAR = 40
"""A desktop's frame adds about this many points to a window's height."""
CONSOLE_DRIVER = "KMSDRM"
_HINTS = {
    "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # The arcade draws its own, which Steam's would cover.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_INPUT_LINUX_KEEP_KBD": "1",  # KeyboardGrab does this job, and cannot leave the console mute.
    "SDL_VIDEO_X11_WMCLASS": "facet-arcade",
    "SDL_VIDEO_WAYLAND_WMCLASS": "facet-arcade",
}
_ON_THE_CPU = {
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "GBM_ALWAYS_SOFTWARE": "1",
    "GALLIUM_DRIVER": "llvmpipe",
    "__GLX_VENDOR_LIBRARY_NAME": "mesa",
}


class _GlLevel(NamedTuple):
    major: int
    minor: int
    profile: int
    extension: str = ""


_GL_LEVELS = (
    _GlLevel(3, 3, pygame.GL_CONTEXT_PROFILE_CORE),
    _GlLevel(3, 1, 0, "GL_ARB_instanced_arrays"),  # Without it, moderngl draws instances wrongly and raises nothing.
    _GlLevel(3, 0, pygame.GL_CONTEXT_PROFILE_ES),
)
"""The arcade asks for these in turn. A Raspberry Pi lacks the first, and many ARM handhelds have only the last."""


class Window:
    """Opens the window with its GL context, and controls its size, full screen and the mouse pointer."""

    def __init__(
        self,
        size: Size | None,
        *,
        headless: bool = False,
        scripted: bool = False,
        software: bool = False,
        gles: bool = False,
    ) -> None:
        """A scripted window never waits for the screen, and leaves the real mouse alone."""
        os.environ.update(_ON_THE_CPU if software else {})
        with stderr_discarded():
            _start_video(headless)
        self.driver = pygame.display.get_driver()
        self.offscreen = self.driver == "offscreen"
        self._on_console = self.driver == CONSOLE_DRIVER
        self.keyboard_grab = KeyboardGrab() if self._on_console else None
        self.degrees = 0
        """The picture is turned clockwise by this angle."""
        self._scripted = scripted
        self._asked_size, self._scale = size, 1.0
        size = size or self._default_size()
        has_frame = not (scripted or self.offscreen or self._on_console)
        with stderr_discarded():
            self._window = _open(size, _GL_LEVELS[-1:] if gles else _GL_LEVELS, maximized=has_frame and not _fits(size))
        _set_plain_title(self._window)
        self._window.minimum_size = MIN_SIDE, MIN_SIDE
        self._fullscreen = False
        self._wants_capture = False
        self.shows_pointer = True
        self.captured = False
        self.can_capture = True
        sdl.ask_for_vsync(not scripted)
        self.measure()

    def measure(self) -> None:
        self.drawable_size = sdl.drawable_size()
        """The size is in pixels, of which a HiDPI screen has more than it has points."""
        self.size = self.drawable_size
        """The arcade draws and measures pointers at this size. A smaller picture is enlarged to fill the screen."""
        if self.fills_screen:
            self.size = drawn_size(self.drawable_size, self._asked_size, self._scale)

    @property
    def fills_screen(self) -> bool:
        return self._fullscreen or self._on_console

    def set_scale(self, scale: float) -> None:
        """In full screen, only this share of the usual width and height is drawn."""
        if scale != self._scale:
            self._scale = scale
            self.measure()

    @property
    def rotation(self) -> Rotation:
        return Rotation(self.degrees, self.size)

    @property
    def density(self) -> float:
        return self.size[0] / max(self._window.size[0], 1)

    @property
    def holds_real_mouse(self) -> bool:
        """Whether the real mouse is captured, so that its position means nothing."""
        return self.captured and not self._scripted

    @property
    def refresh_rate(self) -> int:
        return max(pygame.display.get_desktop_refresh_rates(), default=0) or DEFAULT_REFRESH_RATE

    def resize(self, size: Size) -> None:
        self._window.size = round(size[0] / self.density), round(size[1] / self.density)
        pygame.event.pump()
        self.present()  # Drivers resize their buffers on a swap.
        self.measure()

    def set_fullscreen(self, on: bool) -> None:
        if on == self._fullscreen or self.offscreen or self._on_console:
            return
        self._fullscreen = on
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.measure()

    def set_icon(self, rgba: bytes, side: int) -> None:
        self._window.set_icon(pygame.image.frombytes(rgba, (side, side), "RGBA"))

    def capture_mouse(self, on: bool) -> None:
        if on != self._wants_capture:
            self._wants_capture = on
            self.captured = (self.can_capture if self._scripted else sdl.set_relative_mouse(on)) and on
            self.can_capture = self.captured if on else self.can_capture

    def show_pointer(self, on: bool) -> None:
        if on != self.shows_pointer:
            self.shows_pointer = on
            sdl.show_pointer(on)

    def allow_sleep(self, on: bool) -> None:
        """SDL keeps the screen awake unless it is told otherwise."""
        if on != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(on)

    def pretend_capture_works(self, works: bool) -> None:
        self.can_capture, self.captured = works, works and self._wants_capture

    def present(self) -> None:
        self._window.flip()
        if self.keyboard_grab:
            self.keyboard_grab.update()

    def close(self) -> None:
        self._window.destroy()
        if self.keyboard_grab:
            self.keyboard_grab.close()
        pygame.quit()

    def _default_size(self) -> Size:
        if self.offscreen:
            return DEFAULT_SIZE
        width, height = pygame.display.get_desktop_sizes()[0]
        if self._on_console:  # There, any other size would change the screen's mode.
            return width, height
        return min(width, DEFAULT_SIZE[0]), min(height, DEFAULT_SIZE[1] if width > height else DEFAULT_SIZE[0])


def drawn_size(screen: Size, asked: Size | None, scale: float) -> Size:
    """The picture keeps the screen's shape, so that nothing is stretched. One side may thus be longer than asked."""
    share = max(asked[0] / screen[0], asked[1] / screen[1]) if asked else 1.0
    share = min(1.0, max(share * scale, MIN_SIDE / min(screen)))
    return round(screen[0] * share), round(screen[1] * share)


def _start_video(headless: bool) -> None:
    os.environ.update(_HINTS)
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise DisplayError(has_screen=has_screen()) from error
    # With no display SDL silently picks one of these, and the game would run unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and asked_for != "offscreen":
        pygame.display.quit()
        raise DisplayError(has_screen=has_screen())


def _set_plain_title(window: pygame.Window) -> None:
    """Under a UTF-8 locale, SDL labels the X11 title in a way that tools such as xdotool cannot read."""
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, before)


def _fits(size: Size) -> bool:
    width, height = sdl.usable_desktop_size()
    return size[0] <= width and size[1] + TITLE_BAR <= height


def _open(size: Size, levels: tuple[_GlLevel, ...], *, maximized: bool) -> pygame.Window:
    cause = ""
    for level in levels:
        flags = pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG if sys.platform == "darwin" else 0
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, level.major)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, level.minor)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, level.profile)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FLAGS, flags)
        pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, 24)
        try:
            window = pygame.Window("", size, opengl=True, resizable=True, allow_high_dpi=True, maximized=maximized)
        except RuntimeError as error:
            cause = str(error)
            continue
        if not level.extension or sdl.has_gl_extension(level.extension):
            return window
        window.destroy()
    pygame.quit()  # The console must be as it was before another process takes this one's place.
    raise GraphicsError(cause)
