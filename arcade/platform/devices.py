"""The one place where SDL's events become the arcade's."""

import pygame

from arcade.core.geometry import Point
from arcade.input.events import MOUSE, ControlMoved, Event, LetGo, MouseTravel, Phase, Pointer
from arcade.platform import sdl
from arcade.platform.pads import Pads
from arcade.platform.window import Window

_FINGER_PHASES = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}
_MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.UP,
}
_HIDDEN = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Devices:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.pads = Pads()
        self.mouse_is_touch = False
        """For touch screens that the system presents as a mouse."""
        self.close_requested = False
        self.minimised = False
        pygame.key.stop_text_input()  # Or an input method would swallow held letters.

    def poll(self) -> list[Event]:
        return [event for raw in pygame.event.get() for event in self._translate(raw)]

    def waiting(self) -> bool:
        return bool(pygame.event.peek())

    def _translate(self, event: pygame.event.Event) -> list[Event]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            return [ControlMoved(f"key:{sdl.key_name(event.scancode)}", float(kind == pygame.KEYDOWN))]
        if kind in _MOUSE_PHASES:
            # SDL copies the first finger as a mouse. The finger itself is the action.
            return [] if event.touch else self._mouse(event, _MOUSE_PHASES[kind])
        if kind in _FINGER_PHASES:
            return [] if sdl.is_touchpad(event.touch_id) else [self._finger(event, _FINGER_PHASES[kind])]
        if kind == pygame.MOUSEWHEEL and event.y:
            control = "mouse:wheelup" if event.y > 0 else "mouse:wheeldown"
            return [ControlMoved(control, 1.0), ControlMoved(control, 0.0)]
        if kind == pygame.WINDOWFOCUSLOST:
            return [LetGo()]
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close_requested = True
        elif kind in _HIDDEN + _SHOWN:
            self.minimised = kind in _HIDDEN
        return self.pads.translate(event)

    def _mouse(self, event: pygame.event.Event, phase: Phase) -> list[Event]:
        if phase is Phase.MOVE and self._window.captured:
            return [MouseTravel(*event.rel)] if any(event.rel) else []
        if phase is Phase.MOVE or event.button == pygame.BUTTON_LEFT:
            return [Pointer(MOUSE, phase, self._mouse_position(event.pos), self.mouse_is_touch)]
        if event.button == pygame.BUTTON_RIGHT:
            return [ControlMoved("mouse:right", float(phase is Phase.DOWN))]
        return []

    def _mouse_position(self, position: Point) -> Point:
        if self._window.hides_pointer:
            width, height = self._window.size
            return width / 2, height / 2
        density = self._window.density
        return position[0] * density, position[1] * density

    def _finger(self, event: pygame.event.Event, phase: Phase) -> Pointer:
        width, height = self._window.size
        return Pointer((event.touch_id, event.finger_id), phase, (event.x * width, event.y * height), True)
