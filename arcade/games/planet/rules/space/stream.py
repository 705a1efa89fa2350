"""The order in which objects come. It is random, and yet any number of them can be counted at once.

One object in each few is promoted to the next rarity, at a random place among them. So no run of bad luck is longer
than twice the average. An object is always a kind that the player lacks, if one of its rarity can come.
"""

import math
from bisect import bisect_left
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from arcade.core.rng import Rng
from arcade.games.planet.rules.space.finds import SETS, Find, Rarity

PROMOTED_ONE_IN = (4, 8, 24)
LONGEST_DROUGHT = 2 * math.prod(PROMOTED_ONE_IN)
"""Among this many objects in a row, there is one of every rarity."""


class First(NamedTuple):
    number: int
    find: Find


class Stream:
    """The objects of one planet, from now until the next first find."""

    def __init__(
        self, seed: int, land: str, lowest: Rarity, found: Container[str], landed: int, *, is_overdue: bool
    ) -> None:
        """If a find is overdue, the very next object is the missing kind that would have come soonest."""
        self._seed, self._lowest = seed, lowest
        finds = [find for each in SETS if each.land in ("", land) for find in each.finds if find.rarity >= lowest]
        self._known = [[find for find in finds if find.rarity == rarity and find.name in found] for rarity in Rarity]
        missing = sorted((find for find in finds if find.name not in found), key=lambda find: find.after, reverse=True)
        soonest = {find.rarity: find for find in missing}.values()
        self.next_first = min((First(self._first_of(f.rarity, max(landed, f.after)), f) for f in soonest), default=None)
        if is_overdue and self.next_first:
            self.next_first = self.next_first._replace(number=landed)

    def haul(self, start: int, end: int) -> Iterator[tuple[Find, int]]:
        """Yields each kind among these objects with its count. The next first find must not be among them."""
        for kinds, low, high in zip(self._known, self._counts(start), self._counts(end), strict=True):
            for turn in range(low, min(high, low + len(kinds))):
                yield kinds[turn % len(kinds)], (high - turn - 1) // len(kinds) + 1

    def kind_of(self, number: int) -> Find | None:
        """Past the next first find, this is only a guess, and may be None."""
        if self.next_first and number == self.next_first.number:
            return self.next_first.find
        return next((find for find, _ in self.haul(number, number + 1)), None)

    def _counts(self, objects: int) -> list[int]:
        """How many of the first so many objects are of each rarity."""
        at_least = [objects] * (self._lowest + 1)
        for rarity in range(self._lowest, Rarity.LEGENDARY):
            group, rest = divmod(at_least[-1], PROMOTED_ONE_IN[rarity])
            lucky = Rng(self._seed + len(Rarity) * group + rarity).below(PROMOTED_ONE_IN[rarity])
            at_least.append(group + 1 if rest > lucky else group)
        return [count - rarer for count, rarer in pairwise([*at_least, 0])]

    def _first_of(self, rarity: Rarity, start: int) -> int:
        wanted = self._counts(start)[rarity] + 1
        return start + bisect_left(range(LONGEST_DROUGHT), wanted, key=lambda n: self._counts(start + n + 1)[rarity])
