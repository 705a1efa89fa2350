"""Keys and chords that work on every screen, ahead of the scenes."""

from enum import Enum, auto

from arcade.input.events import Control, ControlMoved, Event, LetGo, Phase, Pointer, PointerId


class Hotkey(Enum):
    FULLSCREEN = auto()
    QUIT = auto()


_CHORDS = {
    ("key:F11", None): Hotkey.FULLSCREEN,
    ("key:Return", "key:Left Alt"): Hotkey.FULLSCREEN,
    ("key:Return", "key:Right Alt"): Hotkey.FULLSCREEN,
    ("pad:start", "pad:back"): Hotkey.QUIT,
    ("pad:back", "pad:start"): Hotkey.QUIT,
}
"""The control that is pressed, and the one that is already held."""


class Hotkeys:
    def __init__(self) -> None:
        self.held: set[Control | PointerId] = set()

    def feed(self, event: Event) -> Hotkey | None:
        match event:
            case ControlMoved(control, value) if value > 0:
                self.held.add(control)
                for (pressed, modifier), hotkey in _CHORDS.items():
                    if pressed == control and (modifier is None or modifier in self.held):
                        return hotkey
            case ControlMoved(control):
                self.held.discard(control)
            case Pointer(pointer, Phase.DOWN):
                self.held.add(pointer)
            case Pointer(pointer, Phase.UP):
                self.held.discard(pointer)
            case LetGo():
                self.held.clear()
        return None
