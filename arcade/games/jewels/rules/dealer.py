"""Deals trays of three. Any change to what it deals needs a new `RULES_VERSION`."""

from collections.abc import Sequence

from arcade.core.rng import Rng
from arcade.games.jewels.rules.grid import after_clearing, indices
from arcade.games.jewels.rules.shapes import FAMILIES, GEMS, Piece, Shape
from arcade.games.jewels.rules.solver import Search

RULES_VERSION = 1
SLOTS = 3
MAX_TRAYS = 12
STEPS_FOR_A_TRAY = 150
STEPS_FOR_A_DEAL = 450
SMALL_CELLS = 3
_SMALL_FAMILIES = tuple(family for family in FAMILIES if len(family[0].cells) <= SMALL_CELLS)


def deal(rng: Rng, filled: int, *, daily: bool) -> list[Piece]:
    return deal_blind(rng) if daily else deal_fair(rng, filled)


def deal_blind(rng: Rng) -> list[Piece]:
    """With no regard to the grid, so that everyone gets the same trays."""
    return _in_gems(rng, _draw_tray(rng))


def deal_fair(rng: Rng, filled: int) -> list[Piece]:
    """A tray that can be placed whole, in some order."""
    steps_left: float = STEPS_FOR_A_DEAL
    for _ in range(MAX_TRAYS):
        shapes, allowed = _draw_tray(rng), min(steps_left, STEPS_FOR_A_TRAY)
        search = Search(allowed)
        if search.solve(filled, dict(enumerate(shapes))):
            return _in_gems(rng, shapes)
        steps_left -= allowed - search.steps_left
        if steps_left <= 0:
            break
    return _in_gems(rng, _small_tray(rng, filled))


def _draw_tray(rng: Rng) -> list[Shape]:
    return [rng.pick(rng.pick(FAMILIES)) for _ in range(SLOTS)]


def _small_tray(rng: Rng, filled: int) -> list[Shape]:
    """Built by placing each piece in turn. No line stays full, so at worst a single gem fits."""
    shapes = []
    for _ in range(SLOTS):
        families = [[shape for shape in family if shape.spots(filled)] for family in _SMALL_FAMILIES]
        shape = rng.pick(rng.pick([family for family in families if family]))
        filled = after_clearing(filled | shape.mask << next(indices(shape.spots(filled))))
        shapes.append(shape)
    return shapes


def _in_gems(rng: Rng, shapes: Sequence[Shape]) -> list[Piece]:
    """Three different gems, so that the tray is easy to read."""
    gems = list(GEMS)
    return [Piece(shape, gems.pop(rng.below(len(gems)))) for shape in shapes]
