"""Keeps each pad's own state, and adds all the pads up into one set of controls."""

from arcade.input.events import Control, ControlMoved, InputEvent, ReleaseAll
from arcade.input.labels import FACE_BUTTONS, SHOULDERS, PadLayout
from arcade.input.sticks import DEFAULT_DEAD_ZONE, Stick

QUIT: Control = "pad:quit"
"""No pad has this control. It stands for Start with Select on one pad."""
PAUSE_HOLD_SECONDS = 1.0
SAME_PRESS_SECONDS = 0.1
"""One pad can appear to the system as two, whose copies of a press then arrive this close together."""

_QUIT_BUTTONS = frozenset(("pad:start", "pad:back"))
_ROUNDING = 1e-9


class PadState:
    """What one pad has, and what is held on it."""

    def __init__(self) -> None:
        self.layout = PadLayout()
        self.buttons: set[Control] = set()
        self.sticks = {name: Stick() for name in ("left", "right", "lefttrigger", "righttrigger")}
        self.pause_held_for = 0.0

    def pushes(self, dead_zone: float) -> dict[Control, float]:
        """Returns how far each trigger, and each half of a stick's axes, is pushed."""
        pushes: dict[Control, float] = {}
        for name, stick in self.sticks.items():
            x, y = stick.push(dead_zone)
            halves = {"": x} if name.endswith("trigger") else {"x-": -x, "x+": x, "y-": -y, "y+": y}
            pushes |= {f"pad:{name}{half}": max(0.0, push) for half, push in halves.items()}
        return pushes


class PadGroup:
    """Takes each pad's buttons and axes by SDL's names, and returns the events that scenes receive."""

    def __init__(self) -> None:
        self.dead_zone = DEFAULT_DEAD_ZONE
        self.has_shortcuts = True
        """Whether combinations of buttons pause and quit. They do not while a pad is being tested."""
        self.pads: dict[int, PadState] = {}
        self.last_used: int | None = None
        self._time = 0.0
        self._last_presses: dict[Control, tuple[int, float]] = {}
        self._pushes: dict[Control, float] = {}

    @property
    def layout(self) -> PadLayout:
        return _FULL_PAD if self.last_used is None else self.pads[self.last_used].layout

    def connect(self, pad: int, layout: PadLayout) -> None:
        self._state(pad).layout = layout

    def disconnect(self, pad: int) -> list[InputEvent]:
        events = self.release(pad)
        self.pads.pop(pad, None)
        if self.last_used == pad:
            self.last_used = next(reversed(self.pads), None)
        another_is_held = any(self._pushes.values()) or any(state.buttons for state in self.pads.values())
        return events if another_is_held else [ReleaseAll()]

    def release(self, pad: int) -> list[InputEvent]:
        """Lets go of everything that is held on one pad."""
        state = self._state(pad)
        events = [event for control in sorted(state.buttons) for event in self._release(state, control)]
        for stick in state.sticks.values():
            stick.move((0.0, 0.0))
        return events + self._changed_pushes()

    def set_button(self, pad: int, name: str, down: bool) -> list[InputEvent]:
        state, control = self._state(pad), f"pad:{name}"
        if not down:
            return self._release(state, control) if control in state.buttons else []
        if control in state.buttons:
            return []
        is_held_elsewhere = self._is_held(control)
        state.buttons.add(control)
        presser, pressed_at = self._last_presses.get(control, (pad, 0.0))
        if presser != pad and self._time - pressed_at <= (SAME_PRESS_SECONDS if is_held_elsewhere else 0.0):
            return []
        self._last_presses[control], self.last_used = (pad, self._time), pad
        if control in _QUIT_BUTTONS and state.buttons >= _QUIT_BUTTONS and self._can_quit(state):
            return _press_and_release(QUIT)
        if control in FACE_BUTTONS and state.buttons.issuperset(FACE_BUTTONS) and self.has_shortcuts:
            # The player is pausing, so the game must not repeat these buttons' actions for a second.
            return [ControlMoved(each, 0.0) for each in FACE_BUTTONS]
        pressed = ControlMoved(control, 1.0)
        return [ControlMoved(control, 0.0), pressed] if is_held_elsewhere else [pressed]

    def set_axis(self, pad: int, name: str, value: float) -> list[InputEvent]:
        sticks = self._state(pad).sticks
        if name.endswith("trigger"):
            sticks[name].move((max(value, 0.0), 0.0))
        else:
            stick = sticks[name[:-1]]
            stick.move((value, stick.position[1]) if name.endswith("x") else (stick.position[0], value))
        events = self._changed_pushes()
        if events and abs(value) > 0.5:
            self.last_used = pad
        return events

    def wait(self, dt: float) -> list[InputEvent]:
        """Lets time pass, in which a stick may come to rest and held buttons may pause."""
        self._time += dt
        events: list[InputEvent] = []
        for state in self.pads.values():
            if [stick for stick in state.sticks.values() if stick.wait(dt)]:
                events += self._changed_pushes()
            before = state.pause_held_for
            is_held = state.buttons.issuperset(SHOULDERS) or state.buttons.issuperset(FACE_BUTTONS)
            state.pause_held_for = before + dt if is_held else 0.0
            if before < PAUSE_HOLD_SECONDS - _ROUNDING <= state.pause_held_for and self.has_shortcuts:
                events += _press_and_release("pad:start")
        return events

    def _state(self, pad: int) -> PadState:
        if pad not in self.pads:
            self.pads[pad] = PadState()
            self.last_used = pad if self.last_used is None else self.last_used
        return self.pads[pad]

    def _can_quit(self, state: PadState) -> bool:
        """On a pad whose buttons were guessed, these two may well be its triggers."""
        return self.has_shortcuts and not state.layout.is_guess

    def _is_held(self, control: Control) -> bool:
        return any(control in state.buttons for state in self.pads.values())

    def _release(self, state: PadState, control: Control) -> list[InputEvent]:
        state.buttons.discard(control)
        return [] if self._is_held(control) else [ControlMoved(control, 0.0)]

    def _changed_pushes(self) -> list[InputEvent]:
        totals: dict[Control, float] = {}
        for state in self.pads.values():
            for control, push in state.pushes(self.dead_zone).items():
                totals[control] = min(1.0, totals.get(control, 0.0) + push)
        before, self._pushes = self._pushes, totals
        return [ControlMoved(control, push) for control, push in totals.items() if push != before.get(control, 0.0)]


_FULL_PAD = PadLayout()


def _press_and_release(control: Control) -> list[InputEvent]:
    return [ControlMoved(control, 1.0), ControlMoved(control, 0.0)]
