"""Easing curves, smoothing and a spring. Each gives the same motion at any frame rate."""

import math

from msgspec import Struct


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_in_out(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Rises from 0 to 1, and passes 1 by a tenth on the way."""
    left = clamp(progress) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def approach(value: float, goal: float, rate: float, dt: float, snap: float = 1e-3) -> float:
    """Closes the gap exponentially, and ends exactly on the goal so that still things stay cached."""
    gap = (value - goal) * math.exp(-rate * dt)
    return goal if abs(gap) < snap else goal + gap


class Spring(Struct):
    """An underdamped spring at rest on zero, stepped in closed form."""

    hertz: float
    damping: float
    value: float = 0.0
    velocity: float = 0.0

    def kick(self, swing: float) -> None:
        """Starts a swing of about this size. Kicks do not add up, so rapid ones stay gentle."""
        self.velocity = swing * math.tau * self.hertz

    def update(self, dt: float) -> None:
        if abs(self.value) + abs(self.velocity) < 1e-4:
            self.value = self.velocity = 0.0
            return
        omega = math.tau * self.hertz
        decay, cos, sin = math.exp(-self.damping * dt), math.cos(omega * dt), math.sin(omega * dt)
        start, swing = self.value, (self.velocity + self.damping * self.value) / omega
        self.value = decay * (start * cos + swing * sin)
        self.velocity = decay * omega * (swing * cos - start * sin) - self.damping * self.value
