"""What the beam search can play for: points, or a level's goals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.games.jewels.rules import cells
from arcade.games.jewels.rules.cells import BOMB, IVY, ROCK, holding
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID, Goal
from arcade.games.jewels.rules.grid import EVERY_CELL, SIDE, Masks, after_clearing
from arcade.games.jewels.rules.points import POINTS_FOR_A_CELL, POINTS_FOR_A_LINE
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import FILLED, Counts, States, border_lengths, count, count_lines
from arcade.games.jewels.rules.shapes import BAR_5, LARGE_SQUARE, SLAB, Piece

_POINTS, _MULTIPLIER, _PIPS = 2, 3, 4
_ROCKS, _IVY, _BOMBS, _FIRST_GOAL = 2, 3, 4, 5
_ROOMY_SHAPES = (*BAR_5, *SLAB, *LARGE_SQUARE)
_NEARNESS = np.array([0, 1, 2, 4, 7, 11, 16, 23, 23], np.uint8)
"""A line with this many filled cells is this near to clearing, where 64 is cleared."""


class Taste(NamedTuple):
    """What a planner thinks the grid that it leaves is worth, in points."""

    for_a_gem: int
    """A gem that stays can still be part of a clear of several lines."""
    for_a_border: int
    for_room: int
    """This is counted for each large shape that still fits."""
    for_a_near_line: int
    for_multiplier: int = 0


class ForPoints:
    def __init__(self, game: Round, taste: Taste) -> None:
        self._scoring, self._taste = game.ruleset.scoring, taste
        self.start = np.array([[game.position.filled, 0, 0, *game.now.multiplier]], np.uint64).T

    def place(self, states: States, covered: Masks, piece: Piece) -> None:
        filled, scoring = states[FILLED] | covered, self._scoring
        lines = count_lines(filled)
        states[FILLED] = after_clearing(filled)
        points, multiplier, pips = (states[row].view(np.int64) for row in (_POINTS, _MULTIPLIER, _PIPS))
        bonus = np.where(states[FILLED] == 0, scoring.empty_grid_bonus, 0)
        points += POINTS_FOR_A_CELL * len(piece.shape.cells) + (POINTS_FOR_A_LINE * lines * lines + bonus) * multiplier
        multiplier[:] = np.where(lines, multiplier + scoring.multiplier_step, np.where(pips, multiplier, 1))
        pips[:] = np.where(lines, scoring.pips, np.maximum(pips - 1, 0))

    def deal(self, states: States) -> None:
        """A new tray changes nothing on a grid without ivy."""

    def worth(self, states: States) -> Counts:
        filled, taste = states[FILLED], self._taste
        points, multiplier, pips = (states[row].view(np.int64) for row in (_POINTS, _MULTIPLIER, _PIPS))
        grid = (
            taste.for_a_gem * count(filled)
            + taste.for_a_border * border_lengths(filled)
            + taste.for_room * _room(filled)
            + taste.for_a_near_line * _NEARNESS[_line_counts(filled)].sum(axis=0, dtype=np.int64)
        )
        stake = int(self.start[_MULTIPLIER, 0])
        return np.asarray(points + grid * stake + taste.for_multiplier * multiplier * (pips + 3))

    def won(self, states: States) -> NDArray[np.bool_]:
        return np.zeros(states.shape[1], bool)


class ForGoals:
    """Each goal has two rows: the cells that it is about, and how many it has still to collect."""

    def __init__(self, game: Round) -> None:
        grid, self._goals = game.position.grid, game.ruleset.goals
        rows = [game.position.filled, 0, *(holding(grid, letter) for letter in (ROCK, IVY, BOMB))]
        for goal, left in zip(self._goals, game.goals_left, strict=True):
            rows += [holding(grid, goal.letters), left if goal.wanted else 0]
        self.start = np.array([rows], np.uint64).T
        self._sizes = [max(1, goal.left(game.ruleset.opening, 0)) for goal in self._goals]

    def place(self, states: States, covered: Masks, piece: Piece) -> None:
        filled = states[FILLED] | covered
        hit = cells.struck(filled, states[_BOMBS])
        gone = hit & ~states[_ROCKS]
        states[FILLED] = filled ^ gone
        states[_ROCKS:_FIRST_GOAL] &= ~hit
        for goal, targets, wanted in self._rows(states):
            if piece.gem in goal.letters:
                targets |= covered
            wanted -= np.minimum(wanted, np.bitwise_count(targets & gone))
            targets &= ~gone

    def deal(self, states: States) -> None:
        shoots = cells.ivy_shoots(states[FILLED], states[_IVY])
        states[FILLED] |= shoots
        states[_IVY] |= shoots
        for goal, targets, _ in self._rows(states):
            if IVY in goal.letters:
                targets |= shoots

    def worth(self, states: States) -> Counts:
        """A position is better with fewer targets left, in lines that are nearer to full, on a tidier grid."""
        fills = _line_counts(states[FILLED])
        worth = -12 * border_lengths(states[FILLED])
        for (goal, targets, wanted), size in zip(self._rows(states), self._sizes, strict=True):
            in_lines, there = _line_counts(targets), count(targets)
            left = wanted.view(np.int64) if goal.wanted else there + count(targets & states[_ROCKS])
            if goal != EMPTY_THE_GRID:
                nearness = (in_lines * _NEARNESS[fills]).sum(axis=0, dtype=np.int64)
                nearness = nearness * np.minimum(left, there) // np.maximum(there, 1)
                worth -= (64 * left - nearness) * 60 // size
            if goal.wanted is None:
                gaps = np.where(in_lines, SIDE - fills, 0).reshape(2, SIDE, -1).sum(axis=1, dtype=np.int64)
                worth -= 50 * gaps.min(axis=0)
        return np.where(self.won(states), 1 << 30, worth)

    def won(self, states: States) -> NDArray[np.bool_]:
        left = [wanted if goal.wanted else targets for goal, targets, wanted in self._rows(states)]
        return np.asarray(~np.any(left, axis=0))

    def _rows(self, states: States) -> list[tuple[Goal, Masks, Masks]]:
        return list(zip(self._goals, states[_FIRST_GOAL::2], states[_FIRST_GOAL + 1 :: 2], strict=True))


def _line_counts(masks: Masks) -> NDArray[np.uint8]:
    """Count the cells in each of the 8 rows and then of the 8 columns. The result has a column for each mask."""
    both = np.stack([masks, _transposed(masks)]).view(np.uint8).reshape(2, -1, SIDE)
    return np.bitwise_count(both).transpose(0, 2, 1).reshape(2 * SIDE, -1)


def _transposed(masks: Masks) -> Masks:
    """Swap rows with columns, by exchanging ever larger blocks across the diagonal."""
    for distance, block in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)):
        difference = (masks ^ masks >> distance) & block
        masks = masks ^ difference ^ difference << distance
    return masks


def _room(filled: Masks) -> Counts:
    free, fitting = filled ^ EVERY_CELL, np.zeros(len(filled), np.int64)
    for shape in _ROOMY_SHAPES:
        fitting += shape.spots_among(free) != 0
    return fitting
