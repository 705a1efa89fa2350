"""The computer's turn in a Duel. It sees only the grid and the tray, as its opponent does."""

from typing import NamedTuple

import numpy as np

from arcade.core.rng import Rng
from arcade.games.jewels.rules.commands import Place, Rival
from arcade.games.jewels.rules.grid import CELLS, Masks, after_clearing
from arcade.games.jewels.rules.points import POINTS_FOR_A_CELL, POINTS_FOR_A_LINE
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import Counts, Thinking, count_lines, move_from, placements
from arcade.games.jewels.rules.shapes import FAMILIES, Shape

MOVES_IN_A_SLICE = 4


class Strength(NamedTuple):
    depth: int
    """It looks this many moves ahead within the tray."""
    slips: int
    """On this many turns in a hundred it plays any move that fits."""
    wary: bool
    """True if, with the last piece of a tray, it weighs what the next tray could clear."""


STRENGTHS = {
    Rival.EASY: Strength(depth=1, slips=35, wary=False),
    Rival.MEDIUM: Strength(depth=2, slips=12, wary=False),
    Rival.HARD: Strength(depth=3, slips=0, wary=True),
}


def rival_move(game: Round, rival: Rival) -> Thinking[Place]:
    strength, shapes = STRENGTHS[rival], game.position.shapes
    rng = Rng(game.seed + game.now.placed)
    start = np.array([game.position.filled], np.uint64)
    rated: list[tuple[int, int]] = []
    for slot, shape in shapes.items():
        _, corners, after, points = _moves(start, shape)
        rest = [other for other_slot, other in shapes.items() if other_slot != slot]
        for first in range(0, len(after), MOVES_IN_A_SLICE):
            some = slice(first, first + MOVES_IN_A_SLICE)
            lead = points[some] - _best_lead(after[some], rest, strength.depth - 1)
            if strength.wary and game.pieces_left != 1 and not rest:
                lead -= _likely_clear(after[some])
            rated += zip(lead.tolist(), (slot * CELLS + corners[some]).tolist(), strict=True)
            yield
    if rng.below(100) >= strength.slips:
        best = max(rated)[0]
        rated = [option for option in rated if option[0] == best]
    return move_from(rng.pick(rated)[1])


def _moves(filled: Masks, shape: Shape) -> tuple[Counts, Counts, Masks, Counts]:
    """Return, for each move on each grid, the grid's index, the corner, the grid after it, and its points."""
    corners, masks = placements(shape)
    parents, spots = np.nonzero(filled[:, None] & masks == 0)
    placed = filled[parents] | masks[spots]
    points = POINTS_FOR_A_CELL * len(shape.cells) + POINTS_FOR_A_LINE * count_lines(placed) ** 2
    return parents, corners[spots], after_clearing(placed), points


def _best_lead(filled: Masks, shapes: list[Shape], depth: int) -> Counts:
    """Return how far the player to move can get ahead on each grid, if both sides play their best."""
    no_move = np.iinfo(np.int64).min
    best = np.full(len(filled), no_move)
    for number, shape in enumerate(shapes if depth else ()):
        parents, _, after, points = _moves(filled, shape)
        np.maximum.at(best, parents, points - _best_lead(after, shapes[:number] + shapes[number + 1 :], depth - 1))
    return np.where(best == no_move, 0, best)


def _likely_clear(filled: Masks) -> Counts:
    """Estimate the points for lines that the first piece of an unknown tray wins on each grid."""
    total = np.zeros(len(filled), np.int64)
    for family in FAMILIES:
        masks = np.concatenate([placements(shape)[1] for shape in family])
        lines = np.where(filled[:, None] & masks == 0, count_lines(filled[:, None] | masks), 0)
        total += POINTS_FOR_A_LINE * lines.max(axis=1) ** 2
    return total * 2 // len(FAMILIES)
