"""What a level asks for."""

from typing import NamedTuple

from arcade.games.jewels.rules.cells import ANYTHING, CAGED, CRACKED_ROCK, IVY, ROCK


class Goal(NamedTuple):
    letters: str
    """The goal is about the cells that hold one of these."""
    wanted: int | None = None
    """This many must be collected. With None, none may be left on the grid."""

    def left(self, grid: str, collected: int) -> int:
        if self.wanted is None:
            return sum(map(grid.count, self.letters))
        return max(0, self.wanted - collected)


FREE_CAGED = Goal(CAGED)
BREAK_ROCKS = Goal(ROCK + CRACKED_ROCK)
CUT_IVY = Goal(IVY)
EMPTY_THE_GRID = Goal(ANYTHING)
