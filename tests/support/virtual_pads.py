"""Pads of any shape, as SDL's virtual joysticks. SDL treats them as it does real ones."""

import ctypes
import itertools
from ctypes import c_char_p, c_int16, c_uint16, c_uint32, c_void_p
from typing import NamedTuple

import pygame

from arcade.platform.sdl import library

UNKNOWN, GAME_CONTROLLER = 0, 1
_HAT = {"up": 1, "right": 2, "down": 4, "left": 8}
_products = itertools.count(1)


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("callbacks", c_void_p * 7),
    )


class Shape(NamedTuple):
    buttons: int
    hats: int = 0
    axes: tuple[float, ...] = ()
    """Each axis is given as the place where it rests."""

    def __str__(self):
        return f"{self.buttons}b-{self.hats}h-{len(self.axes)}a"


class VirtualPad:
    """Each is a model that SDL has never seen. It is plugged in inside a `with`, and can be plugged in again."""

    def __init__(self, player, shape, kind=UNKNOWN):
        self.player, self.shape = player, shape
        self._description = _Description(1, kind, len(shape.axes), shape.buttons, shape.hats, 0x1234, next(_products))
        self._description.name = b"Retro Pad 2000"

    def __enter__(self):
        library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        library.SDL_JoystickOpen.restype = c_void_p
        index = library.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._stick = c_void_p(library.SDL_JoystickOpen(index))
        self._id = library.SDL_JoystickInstanceID(self._stick)
        self.guid = pygame.joystick.Joystick(index).get_guid()
        for axis, rest in enumerate(self.shape.axes):
            self.set_axis(axis, rest)
        self.player.step()
        return self

    def __exit__(self, *_):
        library.SDL_JoystickClose(self._stick)
        ids = [library.SDL_JoystickGetDeviceInstanceID(index) for index in range(library.SDL_NumJoysticks())]
        library.SDL_JoystickDetachVirtual(ids.index(self._id))
        self.player.step()

    def set_axis(self, axis, value):
        library.SDL_JoystickSetVirtualAxis(self._stick, axis, c_int16(round(value * 32767)))

    def set_buttons(self, *buttons, down):
        for button in buttons:
            library.SDL_JoystickSetVirtualButton(self._stick, button, int(down))

    def press(self, *buttons, seconds=0.0):
        self.set_buttons(*buttons, down=True)
        self.player.step(seconds, fps=20)
        self.set_buttons(*buttons, down=False)
        self.player.step()

    def push(self, axis, value, seconds=0.0):
        self.set_axis(axis, value)
        self.player.step(seconds, fps=20)
        self.set_axis(axis, self.shape.axes[axis])
        self.player.step()

    def go(self, way, seconds=0.0):
        """Presses a direction on the hat, or else on the first two axes, or else on the last four buttons."""
        if self.shape.hats:
            library.SDL_JoystickSetVirtualHat(self._stick, 0, _HAT[way])
            self.player.step(seconds, fps=20)
            library.SDL_JoystickSetVirtualHat(self._stick, 0, 0)
            self.player.step()
        elif self.shape.axes:
            self.push(int(way in ("up", "down")), -1 if way in ("up", "left") else 1, seconds)
        else:
            self.press(self.shape.buttons - 4 + ["up", "down", "left", "right"].index(way), seconds=seconds)

    def choose(self, widget):
        """Steers the focus toward a widget, and presses the first button on it."""
        for turn in range(40):
            if (focused := self.player.focused) == widget:
                return self.press(0)
            (x, y), (to_x, to_y) = self.player.centre(focused or widget), self.player.centre(widget)
            is_sideways = abs(to_y - y) < 10 or (turn % 3 == 2 and abs(to_x - x) >= 10)
            self.go(("right" if to_x > x else "left") if is_sideways else ("down" if to_y > y else "up"))
        raise AssertionError(f"the focus never reaches {widget}")
