"""How moves score."""

from typing import NamedTuple

POINTS_FOR_A_CELL = 10
POINTS_FOR_A_LINE = 100


class Multiplier(NamedTuple):
    value: int = 1
    pips: int = 0
    """The value survives this many more placements that clear nothing."""


class Scoring(NamedTuple):
    multiplier_step: int = 0
    """Each clear raises the multiplier by this much."""
    pips: int = 0
    empty_grid_bonus: int = 0

    def for_clear(self, lines: int, emptied: bool, multiplier: Multiplier) -> int:
        bonus = self.empty_grid_bonus if emptied else 0
        return (POINTS_FOR_A_LINE * lines * lines + bonus) * multiplier.value

    def next_multiplier(self, lines: int, multiplier: Multiplier) -> Multiplier:
        if lines:
            return Multiplier(multiplier.value + self.multiplier_step, self.pips)
        return Multiplier(multiplier.value, multiplier.pips - 1) if multiplier.pips else NO_MULTIPLIER


NO_MULTIPLIER = Multiplier()
PLAIN_SCORING = Scoring()
STREAK_SCORING = Scoring(multiplier_step=1, pips=3, empty_grid_bonus=2000)
