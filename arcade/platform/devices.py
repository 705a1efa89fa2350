"""Turns SDL's events into the arcade's own."""

from pathlib import Path
from typing import Any

import pygame

from arcade.core.geometry import Point
from arcade.input.events import MOUSE, ControlMoved, InputEvent, MouseTravel, Phase, Pointer, ReleaseAll, TextTyped
from arcade.input.text import character_on
from arcade.platform import sdl
from arcade.platform.keyboard import Keyboard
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
    """Reads the keyboard, mouse, touch screen and pads once a frame, and can record what they do."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._journal: list[dict[str, Any]] | None = None
        self.keyboard = Keyboard()
        self.pads = Pads(self._record)
        self.mouse_is_touch = False
        """This is for touch screens that the system presents as a mouse."""
        self.close_requested = False
        self.minimised = False
        self._dropped_file: Path | None = None

    def poll(self, dt: float = 0.0) -> list[InputEvent]:
        """Returns the input of a frame that is `dt` seconds long."""
        waiting = pygame.event.get()
        if waiting:  # A new size always comes with an event.
            self._window.measure()
        return [event for raw in waiting for event in self._translate(raw)] + self.pads.wait(dt)

    def take_dropped_file(self) -> Path | None:
        """Returns the file that has been dropped on the window since the last call."""
        path, self._dropped_file = self._dropped_file, None
        return path

    def waiting(self) -> bool:
        return bool(pygame.event.peek())

    def keep_journal(self) -> list[dict[str, Any]]:
        """From now on, all input is also added to this list as drive lines."""
        self._journal = []
        return self._journal

    def _record(self, do: str, **fields: Any) -> None:
        if self._journal is not None:
            self._journal.append({"do": do, **fields})

    def _translate(self, event: pygame.event.Event) -> list[InputEvent]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event)
        if kind == pygame.TEXTINPUT:
            self._record("text", text=event.text)
            return [TextTyped(event.text)]
        if kind in _MOUSE_PHASES:
            # SDL copies the first finger as a mouse. The finger itself is the action.
            return [] if event.touch else self._mouse(event, _MOUSE_PHASES[kind])
        if kind in _FINGER_PHASES:
            return [] if sdl.is_touchpad(event.touch_id) else [self._finger(event, _FINGER_PHASES[kind])]
        if kind == pygame.MOUSEWHEEL and event.y:
            self._record("mouse", wheel=1 if event.y > 0 else -1)
            control = "mouse:wheelup" if event.y > 0 else "mouse:wheeldown"
            return [ControlMoved(control, 1.0), ControlMoved(control, 0.0)]
        if kind == pygame.WINDOWFOCUSLOST:
            self._record("focus", on=False)
            return [ReleaseAll()]
        self._track_system(event)
        return self.pads.translate(event)

    def _track_system(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close_requested = True
        elif kind in _HIDDEN + _SHOWN:
            self.minimised = kind in _HIDDEN
        elif kind == pygame.DROPFILE:
            self._dropped_file = Path(event.file)
        elif kind == pygame.KEYMAPCHANGED:
            self.keyboard.read_layout()

    def _key(self, event: pygame.event.Event) -> list[InputEvent]:
        name, down = sdl.key_name(event.scancode), event.type == pygame.KEYDOWN
        if not name:
            return []
        moved = ControlMoved(f"key:{name}", float(down))
        if scripted_text := getattr(event, "scripted_text", ""):
            self._record("key", key=name, down=down)
            return [moved, TextTyped(scripted_text, has_case=False)]
        # A real key's text comes as an event of its own, so a replay must not type it a second time.
        self._record("key", key=name, down=down, **({"types": False} if down and character_on(moved.control) else {}))
        return [moved]

    def _mouse(self, event: pygame.event.Event, phase: Phase) -> list[InputEvent]:
        if phase is Phase.MOVE and self._window.captured:
            self._record("mouse", dx=event.rel[0], dy=event.rel[1])
            return [MouseTravel(*event.rel)] if any(event.rel) else []
        x, y = self._mouse_position(event.pos)
        if phase is Phase.MOVE:
            self._record("mouse", x=x, y=y)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._record("mouse", x=x, y=y, button=event.button, down=phase is Phase.DOWN)
            if event.button == pygame.BUTTON_RIGHT:
                return [ControlMoved("mouse:right", float(phase is Phase.DOWN))]
        else:
            return []
        return [Pointer(MOUSE, phase, self._window.rotation.to_picture((x, y)), self.mouse_is_touch)]

    def _mouse_position(self, position: Point) -> Point:
        if self._window.holds_real_mouse:
            width, height = self._window.size
            return width / 2, height / 2
        density = self._window.density
        return position[0] * density, position[1] * density

    def _finger(self, event: pygame.event.Event, phase: Phase) -> Pointer:
        rotation = self._window.rotation
        x, y = event.x * rotation.window[0], event.y * rotation.window[1]
        self._record("finger", id=event.finger_id, phase=phase.name.lower(), x=x, y=y)
        return Pointer((event.touch_id, event.finger_id), phase, rotation.to_picture((x, y)), True)
