"""The few SDL calls that pygame does not wrap, reached in the very library that pygame loaded."""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_int64, c_void_p
from pathlib import Path

import pygame
import pygame.base

from arcade.core.geometry import Size

_INDIRECT_TOUCH = (1, 2)
"""These are SDL's device types for touchpads."""


def _load() -> ctypes.CDLL:
    module = Path(pygame.base.__file__)
    # Elsewhere, a look-up in one of pygame's modules also searches the libraries that it links.
    return ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))


library = _load()
for _name, _result, _arguments in (
    ("SDL_GL_GetProcAddress", c_void_p, [c_char_p]),
    ("SDL_GL_GetCurrentWindow", c_void_p, []),
    ("SDL_GL_GetDrawableSize", None, [c_void_p, c_void_p, c_void_p]),
    ("SDL_GetScancodeName", c_char_p, [c_int]),
    ("SDL_GetKeyName", c_char_p, [c_int]),
    ("SDL_GetTouchDevice", c_int64, [c_int]),
    ("SDL_GetTouchDeviceType", c_int, [c_int64]),
    ("SDL_GameControllerGetStringForButton", c_char_p, [c_int]),
    ("SDL_GameControllerGetStringForAxis", c_char_p, [c_int]),
):
    getattr(library, _name).restype = _result
    getattr(library, _name).argtypes = _arguments


def gl_function(name: str) -> int:
    return int(library.SDL_GL_GetProcAddress(name.encode()) or 0)


def drawable_size() -> Size:
    width, height = c_int(), c_int()
    library.SDL_GL_GetDrawableSize(library.SDL_GL_GetCurrentWindow(), byref(width), byref(height))
    return width.value, height.value


def usable_desktop_size() -> Size:
    """Returns the size of the first screen without its panels, in points."""
    bounds = (c_int * 4)()
    library.SDL_GetDisplayUsableBounds(0, bounds)
    return bounds[2], bounds[3]


def has_gl_extension(name: str) -> bool:
    return bool(library.SDL_GL_ExtensionSupported(name.encode()))


def ask_for_vsync(on: bool) -> None:
    library.SDL_GL_SetSwapInterval(int(on))


def set_relative_mouse(on: bool) -> bool:
    """Returns whether the system agreed."""
    return bool(library.SDL_SetRelativeMouseMode(int(on)) == 0)


def is_touchpad(touch_id: int) -> bool:
    return library.SDL_GetTouchDeviceType(touch_id) in _INDIRECT_TOUCH


def touch_screens() -> int:
    return sum(not is_touchpad(library.SDL_GetTouchDevice(n)) for n in range(library.SDL_GetNumTouchDevices()))


def keycode_name(keycode: int) -> str:
    return _text(library.SDL_GetKeyName(keycode))


def add_pad_mapping(line: str) -> None:
    library.SDL_GameControllerAddMapping(line.encode())


def show_pointer(on: bool) -> None:
    """pygame's own call would also change whether the mouse is captured."""
    library.SDL_ShowCursor(int(on))


def key_name(scancode: int) -> str:
    return _text(library.SDL_GetScancodeName(scancode))


def button_name(button: int) -> str:
    return _text(library.SDL_GameControllerGetStringForButton(button))


def axis_name(axis: int) -> str:
    return _text(library.SDL_GameControllerGetStringForAxis(axis))


def scancode_named(name: str) -> int | None:
    return int(library.SDL_GetScancodeFromName(name.encode())) or None


def button_named(name: str) -> int | None:
    return _found(library.SDL_GameControllerGetButtonFromString(name.encode()))


def axis_named(name: str) -> int | None:
    return _found(library.SDL_GameControllerGetAxisFromString(name.encode()))


def _text(name: bytes | None) -> str:
    return name.decode() if name else ""


def _found(number: int) -> int | None:
    return number if number >= 0 else None
