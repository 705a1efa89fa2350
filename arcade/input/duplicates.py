"""Drops the second copy of a press that arrives from two devices.

On its desktop, a Steam Deck sends a key or a click for a button as well as the button itself, in either order.
"""

from collections.abc import Sequence

from arcade.input.actions import PRESS_LEVEL, RELEASE_LEVEL
from arcade.input.events import MOUSE, Control, ControlMoved, InputEvent, PadSignal, Phase, Pointer, ReleaseAll

_CLICK: Control = "mouse:left"
_TRIGGER: Control = "pad:righttrigger"
_PAIRS = (
    ("pad:a", "key:Return"),
    ("pad:a", "key:Space"),
    ("pad:b", "key:Escape"),
    ("pad:y", "key:Space"),
    ("pad:start", "key:Escape"),
    ("pad:back", "key:Tab"),
    ("pad:dpup", "key:Up"),
    ("pad:dpdown", "key:Down"),
    ("pad:dpleft", "key:Left"),
    ("pad:dpright", "key:Right"),
    ("pad:lefttrigger", "mouse:right"),
    (_CLICK, _TRIGGER),
)
"""Each pair can be one press. If both arrive in the same frame, the first is the one that counts."""


class DuplicateFilter:
    """Passes a press on unless its twin is held or is pressed in the same frame."""

    def __init__(self) -> None:
        self._down: set[Control] = set()
        self._dropped: set[Control] = set()
        """These count for nothing until they are released."""

    def filter(self, events: Sequence[InputEvent], *, trigger_clicks: bool) -> list[InputEvent]:
        """Filters one frame's events. `trigger_clicks` says that the scene treats the trigger as it does a click."""
        levels = [_level(event) for event in events]
        pressed = {control for control, value in levels if value >= PRESS_LEVEL} - self._down - self._dropped
        # While a pad is being set up its buttons have no names yet, so any key that comes with one is its twin.
        if any(isinstance(event, PadSignal) and event.value and event.source[0] != "a" for event in events):
            self._dropped |= pressed
        kept = []
        for event, (control, value) in zip(events, levels, strict=True):
            if isinstance(event, ReleaseAll):
                self._down.clear()
                self._dropped.clear()
            elif control in self._dropped:
                if value >= RELEASE_LEVEL:
                    continue
                self._dropped.discard(control)
                if isinstance(event, Pointer):
                    continue
            elif value < RELEASE_LEVEL:
                self._down.discard(control)
            elif value >= PRESS_LEVEL and control not in self._down:
                # In a menu the trigger does nothing, so the click that follows it must get through.
                if self._has_twin(control, pressed) and (control != _CLICK or trigger_clicks):
                    self._dropped.add(control)
                    continue
                self._down.add(control)
            kept.append(event)
        return kept

    def _has_twin(self, control: Control, pressed: set[Control]) -> bool:
        return any(
            (control == second and (first in self._down or first in pressed))
            or (control == first and second in self._down)
            for first, second in _PAIRS
        )


def _level(event: InputEvent) -> tuple[Control, float]:
    if isinstance(event, ControlMoved):
        return event.control, event.value
    if isinstance(event, Pointer) and event.id == MOUSE and event.phase is not Phase.MOVE:
        return _CLICK, float(event.phase is Phase.DOWN)
    return "", 0.0
