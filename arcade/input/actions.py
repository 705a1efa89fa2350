"""From controls to a game's own named actions, by a table of bindings."""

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
    """Keeps what is held from the events that it is fed, and never asks a device."""

    def __init__(self, bindings: Bindings[A], repeats: Mapping[A, Repeat] | None = None) -> None:
        self._bindings = bindings
        self._repeats = repeats or {}
        self._values: dict[Control, float] = {}
        self._down: set[Control] = set()
        self._next_repeat: dict[A, float] = {}

    def bound_to(self, control: Control) -> list[A]:
        return [action for action, controls in self._bindings.items() if control in controls]

    def feed(self, event: ControlMoved) -> list[A]:
        """Note the control's new value, and return the actions that it has just pressed."""
        control, actions = event.control, self.bound_to(event.control)
        self._values[control] = event.value
        if event.value < RELEASE_LEVEL:
            self._down.discard(control)
            for action in actions:
                if not self.held(action):
                    self._next_repeat.pop(action, None)
        elif event.value >= PRESS_LEVEL and control not in self._down:
            self._down.add(control)
            self._next_repeat |= {a: self._repeats[a].delay for a in actions if a in self._repeats}
            return actions
        return []

    def repeated(self, dt: float) -> list[A]:
        """Let time pass, and return each action once for each time that holding it repeats."""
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

    def strength(self, action: A) -> float:
        return max(self._values.get(control, 0.0) for control in self._bindings[action])

    def axis(self, negative: A, positive: A) -> float:
        return self.strength(positive) - self.strength(negative)

    def release_all(self) -> None:
        self._values.clear()
        self._down.clear()
        self._next_repeat.clear()
