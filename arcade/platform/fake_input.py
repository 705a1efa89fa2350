"""Scripted input, posted as SDL events so that it takes the same way in as a real device's."""

from collections.abc import Sequence
from typing import Any

import pygame

from arcade.core.geometry import Point
from arcade.input.labels import PadLayout
from arcade.input.pad_mapping import BUTTONS, STICK_AXES, TRIGGERS, missing_controls
from arcade.input.text import character_on
from arcade.platform import sdl
from arcade.platform.joystick import AXIS_RANGE
from arcade.platform.pads import PAD_EVENT, SCRIPTED_ID
from arcade.platform.window import Window

_SHIFTED = {";": ":", "-": "_", ".": ":", "7": "/"}
"""Scripts have typed these with Shift since release 0.1.0."""
_FINGER_EVENTS = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}


class FakeInput:
    """Posts a script's input. For a name that SDL does not know, a method posts nothing and raises ValueError."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._mouse: Point = (window.size[0] / 2, window.size[1] / 2)
        self._shift = False

    def key(self, name: str, down: bool, types: bool = True) -> None:
        """With `types`, a press in a text field also types the key's character."""
        scancode = _known(sdl.scancode_named(name), "key", name)
        control = f"key:{sdl.key_name(scancode)}"
        text = character_on(control) if down and types else ""
        text = _SHIFTED.get(text, text) if self._shift else text
        _post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, scripted_text=text)
        if control.endswith("Shift"):
            self._shift = down

    def text(self, text: str) -> None:
        _post(pygame.TEXTINPUT, text=text)

    def move_mouse(self, to: Point, touch: bool) -> None:
        self._mouse = to
        _post(pygame.MOUSEMOTION, pos=self._in_points(), rel=(0, 0), touch=touch)

    def nudge_mouse(self, dx: float, dy: float, touch: bool) -> None:
        if not self._window.captured:
            self._mouse = self._mouse[0] + dx, self._mouse[1] + dy
        _post(pygame.MOUSEMOTION, pos=self._in_points(), rel=(dx, dy), touch=touch)

    def click(self, button: int, down: bool, touch: bool) -> None:
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        _post(kind, pos=self._in_points(), button=button, touch=touch)

    def wheel(self, notches: int) -> None:
        for _ in range(abs(notches)):
            _post(pygame.MOUSEWHEEL, y=1 if notches > 0 else -1)

    def finger(self, finger: int, phase: str, at: Point) -> None:
        width, height = self._window.size
        _post(_FINGER_EVENTS[phase], touch_id=SCRIPTED_ID, finger_id=finger, x=at[0] / width, y=at[1] / height)

    def pad_button(self, pad: int, name: str, down: bool) -> None:
        button = _known(sdl.button_named(name), "pad button", name)
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        _post(kind, instance_id=SCRIPTED_ID + pad, button=button)

    def pad_axis(self, pad: int, name: str, value: float) -> None:
        axis = _known(sdl.axis_named(name), "pad axis", name)
        _post(pygame.CONTROLLERAXISMOTION, instance_id=SCRIPTED_ID + pad, axis=axis, value=round(value * AXIS_RANGE))

    def pad_signal(self, pad: int, source: str, value: float) -> None:
        _post(PAD_EVENT, instance_id=SCRIPTED_ID + pad, source=source, value=value)

    def plug_in_pad(self, pad: int, lacks: Sequence[str], guessed: bool) -> None:
        names = BUTTONS + TRIGGERS + STICK_AXES
        if unknown := set(lacks) - set(names):
            raise ValueError(f"SDL has no pad button or axis named {min(unknown)!r}")
        missing = missing_controls([name for name in names if name not in lacks])
        _post(PAD_EVENT, instance_id=SCRIPTED_ID + pad, layout=PadLayout(missing, is_guess=guessed))

    def unplug_pad(self, pad: int) -> None:
        _post(pygame.JOYDEVICEREMOVED, instance_id=SCRIPTED_ID + pad)

    def focus(self, on: bool) -> None:
        _post(pygame.WINDOWFOCUSGAINED if on else pygame.WINDOWFOCUSLOST)

    def _in_points(self) -> Point:
        return self._mouse[0] / self._window.density, self._mouse[1] / self._window.density


def _known(number: int | None, kind: str, name: str) -> int:
    if number is None:
        raise ValueError(f"SDL has no {kind} named {name!r}")
    return number


def _post(kind: int, **fields: Any) -> None:
    try:
        pygame.event.post(pygame.event.Event(kind, fields))
    except pygame.error as error:
        raise ValueError("too much input is waiting: send a step first") from error
