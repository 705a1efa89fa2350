"""How sliders and steppers choose among a setting's values."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from arcade.core.easing import clamp
from arcade.core.geometry import Rect


class Adjuster(Struct, frozen=True):
    """A widget that has one takes left and right for itself. Its methods return an index into the values."""

    values: Sequence[Any]
    index: int
    change: Callable[[Any], object]
    track: Rect

    def stepped(self, step: int) -> int:
        return max(0, min(self.index + step, len(self.values) - 1))

    def accepted(self) -> int:
        """The accept key goes through all of the values in turn."""
        return (self.index + 1) % len(self.values)

    def tapped(self, x: float) -> int:
        raise NotImplementedError


class Stepper(Adjuster, frozen=True):
    """Shows one value between two arrows."""

    def tapped(self, x: float) -> int:
        on_left_arrow = self.track.x <= x < self.track.x + self.track.w / 3
        return (self.index - 1) % len(self.values) if on_left_arrow else self.accepted()


class Slider(Adjuster, frozen=True):
    """Spreads its values along a track, on which a pointer can drag the knob."""

    def accepted(self) -> int:
        return self.index

    def tapped(self, x: float) -> int:
        """A tap on the label changes nothing."""
        return self.dragged(x) if x >= self.track.x - self.track.h / 2 else self.index

    def dragged(self, x: float) -> int:
        return round(clamp((x - self.track.x) / max(1, self.track.w)) * (len(self.values) - 1))
