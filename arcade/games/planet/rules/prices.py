"""Prices that grow geometrically, in closed form."""

import math
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct


class Ladder(Struct, frozen=True, eq=False):
    """A price is the difference of two rounded totals, so that many levels cost the sum of their prices."""

    first: int
    growth: Fraction
    top: int

    def price(self, level: int, count: int = 1) -> int:
        return _total(self, level + count) - _total(self, level)

    def affordable(self, level: int, balance: int) -> int:
        """How many levels the balance buys."""
        budget, rise = _total(self, level) + balance, self.growth - 1
        estimate = math.log(budget * rise.numerator // (rise.denominator * self.first) + 1) / math.log(self.growth)
        reached = min(max(int(estimate), level), self.top)
        while reached < self.top and _total(self, reached + 1) <= budget:
            reached += 1
        while _total(self, reached) > budget:
            reached -= 1
        return reached - level


@lru_cache(maxsize=1024)
def _total(ladder: Ladder, levels: int) -> int:
    """Of the first so many levels."""
    up, down = ladder.growth.numerator, ladder.growth.denominator
    scale: int = down**levels
    return int(ladder.first * (up**levels - scale) * down // ((up - down) * scale))
