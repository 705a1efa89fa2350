"""Finds an order and places in which a whole tray fits, clears included."""

import math
from collections.abc import Mapping

from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.grid import SIDE, after_clearing, indices
from arcade.games.jewels.rules.shapes import Shape


class Search:
    """A search that is bounded by a count of trial placements and never by time, so that every machine agrees."""

    def __init__(self, steps: float = math.inf) -> None:
        self.steps_left = steps

    def solve(self, filled: int, shapes: Mapping[int, Shape]) -> list[Place] | None:
        """Return moves that place every shape, given by slot, or None if there are none or the steps ran out."""
        # The largest goes first because it has the fewest places, so dead ends show soonest.
        tray = sorted(shapes.items(), key=lambda item: (-len(item[1].cells), item[0]))
        return self._from(filled, tuple(tray), set())

    def _from(self, filled: int, tray: tuple[tuple[int, Shape], ...], tried: set[object]) -> list[Place] | None:
        if not tray:
            return []
        for position, (slot, shape) in enumerate(tray):
            rest = tray[:position] + tray[position + 1 :]
            slots_left = tuple([slot for slot, _ in rest])
            for index in indices(shape.spots(filled)):
                if self.steps_left <= 0:
                    return None
                self.steps_left -= 1
                if not rest:
                    return [Place(slot, *divmod(index, SIDE))]
                after = after_clearing(filled | shape.mask << index)
                if (after, slots_left) not in tried:
                    tried.add((after, slots_left))
                    if (moves := self._from(after, rest, tried)) is not None:
                        return [Place(slot, *divmod(index, SIDE)), *moves]
        return None
