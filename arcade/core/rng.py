"""A random generator that gives the same numbers on every platform and Python version."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_BITS = 64
_MASK = (1 << _BITS) - 1
MAX_SEED = (1 << 53) - 1
"""Seeds travel in JSON, whose readers hold 53 bits."""


@dataclass
class Rng:
    """Gives the rules their random numbers, by SplitMix64. Its whole state is one integer, which a save can hold."""

    state: int

    def next(self) -> int:
        self.state = mixed = self.state + 0x9E3779B97F4A7C15 & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        return self.next() * limit >> _BITS

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def seed(self) -> int:
        return self.below(MAX_SEED + 1)
