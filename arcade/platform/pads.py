"""Game pads: plugging in and out, their events as controls, and rumble."""

import contextlib
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from arcade.input.events import ControlMoved, InputEvent, ReleaseAll
from arcade.input.labels import PadLayout
from arcade.input.sticks import Sticks
from arcade.platform import sdl

AXIS_RANGE = 32767
RUMBLE_STRENGTH = 0.6

# The usual order on pads that SDL has no mapping for.
_PLAIN_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start")
_PLAIN_AXES = ("leftx", "lefty")


class Pads:
    def __init__(self, note: Callable[..., None]) -> None:
        """`note` is told of each press and push, as the fields of a drive line."""
        self._note = note
        pygame.joystick.init()
        controller.init()
        self._mapped: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        self._sticks: dict[int, Sticks] = {}
        self._last_used: int | None = None
        self.layout = PadLayout()

    def translate(self, event: pygame.event.Event) -> list[InputEvent]:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                for by_id in (self._mapped, self._plain, self._sticks):
                    by_id.pop(event.instance_id, None)
                self._note("pad", connected=False)
                return [ReleaseAll()]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._press(event.instance_id, {sdl.button_name(event.button): down})
            case pygame.CONTROLLERAXISMOTION:
                return self._move(event.instance_id, sdl.axis_name(event.axis), event.value / AXIS_RANGE)
            # A mapped pad sends each press as a joystick event too, which must not count twice.
            case _ if getattr(event, "instance_id", None) in self._plain:
                return self._translate_plain(event)
        return []

    def names(self) -> list[tuple[str, bool]]:
        """Of each pad, with whether SDL has a mapping for it."""
        return [(pad.name, True) for pad in self._mapped.values()] + [
            (pad.get_name(), False) for pad in self._plain.values()
        ]

    def rumble(self, milliseconds: int) -> None:
        if self._last_used is None:
            return
        if pad := self._mapped.get(self._last_used) or self._plain.get(self._last_used):
            with contextlib.suppress(pygame.error):
                pad.rumble(RUMBLE_STRENGTH, RUMBLE_STRENGTH, milliseconds)

    def _plug_in(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # It may be gone again already.
            joystick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                self._mapped[joystick.get_instance_id()] = controller.Controller(index)
            else:
                self._plain[joystick.get_instance_id()] = joystick

    def _translate_plain(self, event: pygame.event.Event) -> list[InputEvent]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if event.button < len(_PLAIN_BUTTONS):
                down = event.type == pygame.JOYBUTTONDOWN
                return self._press(event.instance_id, {_PLAIN_BUTTONS[event.button]: down})
            case pygame.JOYAXISMOTION if event.axis < len(_PLAIN_AXES):
                return self._move(event.instance_id, _PLAIN_AXES[event.axis], event.value)
            case pygame.JOYHATMOTION:
                x, y = event.value
                held = {"dpleft": x < 0, "dpright": x > 0, "dpup": y > 0, "dpdown": y < 0}
                return self._press(event.instance_id, held)
        return []

    def _press(self, pad: int, buttons: dict[str, bool]) -> list[InputEvent]:
        self._last_used = pad
        for name, down in buttons.items():
            self._note("pad", button=name, down=down)
        return [ControlMoved(f"pad:{name}", float(down)) for name, down in buttons.items()]

    def _move(self, pad: int, axis: str, value: float) -> list[InputEvent]:
        value = max(-1.0, round(value * AXIS_RANGE) / AXIS_RANGE)
        self._note("pad", axis=axis, value=value)
        return list(self._sticks.setdefault(pad, Sticks()).move(axis, value))
