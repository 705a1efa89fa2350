"""Turns controls into a game's own named actions, by a table of bindings."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from arcade.input.events import Control, ControlMoved

A = TypeVar("A")
Bindings = Mapping[A, tuple[Control, ...]]

# A stick or trigger presses past one level and releases under a lower one, so that a tremble is one press.
PRESS_LEVEL = 0.5
RELEASE_LEVEL = 0.3
_ROUNDING = 1e-9


class Repeat(NamedTuple):
    delay: float
    interval: float


class Actions(Generic[A]):
    """Tells a scene which actions were pressed, are held or repeat. It knows only the events that it is fed."""

    def __init__(self, bindings: Bindings[A], repeats: Mapping[A, Repeat] | None = None) -> None:
        self._bindings = bindings
        self._by_control = {
            control: [action for action, others in bindings.items() if control in others]
            for controls in bindings.values()
            for control in controls
        }
        self._repeats = repeats or {}
        self._values: dict[Control, float] = {}
        self._strengths: dict[A, float] = {}
        self._down: set[Control] = set()
        self._next_repeat: dict[A, float] = {}

    def bound_to(self, control: Control) -> list[A]:
        return self._by_control.get(control, [])

    def feed(self, event: ControlMoved) -> list[A]:
        """Records the control's new value, and returns the actions that it has just pressed."""
        control, actions = event.control, self.bound_to(event.control)
        if event.value != self._values.get(control, 0.0):
            self._values[control] = event.value
            for action in actions:
                self._strengths[action] = max([self._values.get(each, 0.0) for each in self._bindings[action]])
        if event.value < RELEASE_LEVEL and control in self._down:
            self._down.discard(control)
            for action in actions:
                if not self.held(action):
                    self._next_repeat.pop(action, None)
        elif event.value >= PRESS_LEVEL and control not in self._down:
            self._down.add(control)
            self._next_repeat |= {a: self._repeats[a].delay for a in actions if a in self._repeats}
            return list(actions)
        return []

    def repeated(self, dt: float) -> list[A]:
        """Lets time pass, and returns each action once for each time that holding it repeats."""
        fired = []
        for action, wait in self._next_repeat.items():
            wait -= dt
            while wait < -_ROUNDING:
                fired.append(action)
                wait += self._repeats[action].interval
            self._next_repeat[action] = wait
        return fired

    def held(self, action: A) -> bool:
        return not self._down.isdisjoint(self._bindings[action])

    def axis(self, negative: A, positive: A) -> float:
        return self._strengths.get(positive, 0.0) - self._strengths.get(negative, 0.0)

    def release_all(self) -> None:
        self._values.clear()
        self._strengths.clear()
        self._down.clear()
        self._next_repeat.clear()
