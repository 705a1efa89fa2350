"""What the player's hands are doing, before any scene hears of it: the device, hotkeys, and idleness."""

from collections import deque
from collections.abc import Iterable
from enum import Enum, auto

from arcade.input.actions import RELEASE_LEVEL
from arcade.input.events import (
    Control,
    ControlMoved,
    Device,
    InputEvent,
    Phase,
    Pointer,
    PointerId,
    ReleaseAll,
    device_of,
)


class Hotkey(Enum):
    FULLSCREEN = auto()
    FRAME_TIME = auto()
    SCREENSHOT = auto()
    QUIT = auto()


_CHORDS: dict[Control, tuple[Hotkey, tuple[Control, ...]]] = {
    "key:F3": (Hotkey.FRAME_TIME, ()),
    "key:F11": (Hotkey.FULLSCREEN, ()),
    "key:F12": (Hotkey.SCREENSHOT, ()),
    "key:Return": (Hotkey.FULLSCREEN, ("key:Left Alt", "key:Right Alt")),
    "pad:start": (Hotkey.QUIT, ("pad:back",)),
    "pad:back": (Hotkey.QUIT, ("pad:start",)),
}
"""By the control that is pressed: its hotkey, and those of which one must be held already."""

# On a Steam Deck's desktop, one press can arrive both as a pad button and as the key that Steam makes of it.
_ECHOES = {"pad:a": "key:Return", "pad:b": "key:Escape"} | {
    f"pad:dp{way.lower()}": f"key:{way}" for way in ("Up", "Down", "Left", "Right")
}
_ECHOES |= {key: button for button, key in _ECHOES.items()}
STUCK_AFTER_SECONDS = 120.0
"""Something held this long with no other input is jammed, and no sign of a player."""


class InputQueue:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.events: deque[InputEvent] = deque()
        """Waiting for a scene."""
        self._held: set[Control | PointerId] = set()
        self._muted: set[Control | PointerId] = set()
        self._quiet_for = 0.0
        self._last_key: Control | None = None

    @property
    def idle_seconds(self) -> float:
        return max(0.0, self._quiet_for - STUCK_AFTER_SECONDS) if self._held else self._quiet_for

    def take(self, events: Iterable[InputEvent], dt: float) -> list[Hotkey]:
        self._quiet_for += dt
        hotkeys = []
        for event in events:
            if isinstance(event, ControlMoved) and _ECHOES.get(event.control) in self._held and event.value:
                continue
            if not isinstance(event, ReleaseAll):
                self._quiet_for = 0.0
            self.device = device_of(event) or self.device
            self._track(event)
            if hotkey := self._chord(event):
                hotkeys.append(hotkey)
                continue
            if isinstance(event, ControlMoved) and event.value and event.control.startswith("key:"):
                self._last_key = event.control
            if not (isinstance(event, ControlMoved) and event.control in self._muted):
                self.events.append(event)
        return hotkeys

    def mute_held(self) -> None:
        """After a change of scene, a held stick or trigger says nothing until it has been let go."""
        self._muted = {control for control in self._held if str(control).endswith(("trigger", "+", "-"))}

    def _track(self, event: InputEvent) -> None:
        match event:
            case ControlMoved(control, value):
                (self._held.add if value else self._held.discard)(control)
                if value < RELEASE_LEVEL:
                    self._muted.discard(control)
            case Pointer(pointer, phase) if phase is not Phase.MOVE:
                (self._held.add if phase is Phase.DOWN else self._held.discard)(pointer)
            case ReleaseAll():
                self._held.clear()
                self._muted.clear()

    def _chord(self, event: InputEvent) -> Hotkey | None:
        if not (isinstance(event, ControlMoved) and event.value and event.control in _CHORDS):
            return None
        hotkey, partners = _CHORDS[event.control]
        # An Alt that has been used with another key is a game's: on a handheld it looks round, while Enter jumps.
        waiting = [each for each in partners if each in self._held and (each == self._last_key or "pad:" in each)]
        return hotkey if waiting or not partners else None
