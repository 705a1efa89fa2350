"""The fixed tick, at which rules run whatever the frame rate."""

import math

TICK = 1 / 60
_ROUNDING = 1e-6


class Ticker:
    """Ticks run slightly ahead of the clock, so that blending between two of them adds no lag."""

    def __init__(self) -> None:
        self._ahead = 0.0

    def advance(self, dt: float) -> int:
        """How many ticks to run now."""
        ticks = max(0, math.ceil((dt - self._ahead - _ROUNDING) / TICK))
        self._ahead += ticks * TICK - dt
        return ticks

    @property
    def blend(self) -> float:
        """Where the present lies between the tick before last (0) and the last (1)."""
        return min(1.0, 1 - self._ahead / TICK)
