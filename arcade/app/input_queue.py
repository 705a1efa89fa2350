"""Holds the player's input until a scene takes it, and notes the device, hotkeys and idleness on the way."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto

from arcade.input.actions import RELEASE_LEVEL
from arcade.input.duplicates import DuplicateFilter
from arcade.input.events import (
    Control,
    ControlMoved,
    Device,
    InputEvent,
    PadSignal,
    Phase,
    Pointer,
    PointerId,
    ReleaseAll,
    device_of,
)
from arcade.input.pad_group import QUIT


class Hotkey(Enum):
    FULLSCREEN = auto()
    FRAME_TIME = auto()
    SCREENSHOT = auto()
    QUIT = auto()


_HOTKEYS = {
    "key:F3": Hotkey.FRAME_TIME,
    "key:F11": Hotkey.FULLSCREEN,
    "key:F12": Hotkey.SCREENSHOT,
    QUIT: Hotkey.QUIT,
}
_ALT_KEYS = ("key:Left Alt", "key:Right Alt")
STUCK_AFTER_SECONDS = 120.0
"""A control that is held this long with no other input is jammed, and is no sign of a player."""
POINTER_SECONDS = 10.0
"""The mouse pointer is hidden after this long with no input."""


class InputQueue:
    """Every frame's input passes through here. Scenes take it from `events`, in order, when they are ready."""

    def __init__(self, device: Device) -> None:
        self.device = device
        """This is the device that the player used last."""
        self.events: deque[InputEvent] = deque()
        self._duplicates = DuplicateFilter()
        self._held: set[Control | PointerId] = set()
        self._muted: set[Control | PointerId] = set()
        self._quiet_for = 0.0
        self._last_key: Control | None = None
        self._mouse_is_in_use = False
        self._is_untouched = True

    @property
    def idle_seconds(self) -> float:
        return max(0.0, self._quiet_for - STUCK_AFTER_SECONDS) if self._held else self._quiet_for

    def shows_pointer(self, setting: str) -> bool:
        """Whether the mouse pointer is drawn, under this value of the Pointer setting."""
        is_wanted = setting == "mouse" or (setting == "auto" and self._mouse_is_in_use)
        return is_wanted and self.idle_seconds < POINTER_SECONDS

    def take(self, events: Sequence[InputEvent], dt: float, *, trigger_clicks: bool = False) -> list[Hotkey]:
        """Queues one frame's events, and returns the hotkeys among them."""
        self._quiet_for += dt
        hotkeys = []
        for event in self._duplicates.filter(events, trigger_clicks=trigger_clicks) if events else ():
            if self._shows_a_player(event):
                self._quiet_for, self._is_untouched = 0.0, False
                if device := device_of(event):
                    self.device, self._mouse_is_in_use = device, device is Device.MOUSE
            self._track(event)
            if hotkey := self._hotkey(event):
                hotkeys.append(hotkey)
                continue
            if isinstance(event, ControlMoved) and event.value and event.control.startswith("key:"):
                self._last_key = event.control
            if not (isinstance(event, ControlMoved) and event.control in self._muted):
                self.events.append(event)
        return hotkeys

    def expect_pad(self) -> None:
        """A handheld has no mouse, so until something is used, hints are for the pad that is plugged in."""
        if self._is_untouched and self.device is Device.MOUSE:
            self.device = Device.PAD

    def mute_held(self) -> None:
        """After a change of scene, a held stick or trigger is ignored until it has been let go."""
        self._muted = {control for control in self._held if str(control).endswith(("trigger", "+", "-"))}

    def _shows_a_player(self, event: InputEvent) -> bool:
        """A light push may be a stick's drift."""
        if isinstance(event, ControlMoved):
            return event.value >= RELEASE_LEVEL or event.control in self._held
        if isinstance(event, PadSignal):
            return not event.source.startswith("a")
        return not isinstance(event, ReleaseAll)

    def _track(self, event: InputEvent) -> None:
        match event:
            case ControlMoved(control, value) if value >= RELEASE_LEVEL:
                self._held.add(control)
            case ControlMoved(control):
                self._held.discard(control)
                self._muted.discard(control)
            case Pointer(pointer, Phase.DOWN):
                self._held.add(pointer)
            case Pointer(pointer, Phase.UP):
                self._held.discard(pointer)
            case ReleaseAll():
                self._held.clear()
                self._muted.clear()

    def _hotkey(self, event: InputEvent) -> Hotkey | None:
        if not (isinstance(event, ControlMoved) and event.value):
            return None
        # An Alt that has been used with another key is a game's: on a handheld it looks round, while Enter jumps.
        if event.control == "key:Return" and self._last_key in _ALT_KEYS and self._last_key in self._held:
            return Hotkey.FULLSCREEN
        return _HOTKEYS.get(event.control)
