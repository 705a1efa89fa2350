"""Deals trays of three. Any change to what it deals needs a new `RULES_VERSION`."""

from collections.abc import Sequence

from arcade.core.chance import Chance
from arcade.games.jewels.rules.grid import after_clearing, indices
from arcade.games.jewels.rules.shapes import FAMILIES, GEMS, Piece, Shape
from arcade.games.jewels.rules.solver import Search

RULES_VERSION = 1
SLOTS = 3
MOST_TRAYS = 12
STEPS_FOR_A_TRAY = 150
STEPS_FOR_A_DEAL = 450
SMALL_CELLS = 3
_SMALL_FAMILIES = tuple(family for family in FAMILIES if len(family[0].cells) <= SMALL_CELLS)


def deal(chance: Chance, filled: int, *, daily: bool) -> list[Piece]:
    return deal_blind(chance) if daily else deal_fair(chance, filled)


def deal_blind(chance: Chance) -> list[Piece]:
    """With no regard to the board, so that everyone gets the same trays."""
    return _in_gems(chance, _draw_tray(chance))


def deal_fair(chance: Chance, filled: int) -> list[Piece]:
    """A tray that can be placed whole, in some order."""
    steps_left: float = STEPS_FOR_A_DEAL
    for _ in range(MOST_TRAYS):
        shapes, allowed = _draw_tray(chance), min(steps_left, STEPS_FOR_A_TRAY)
        search = Search(allowed)
        if search.solve(filled, dict(enumerate(shapes))):
            return _in_gems(chance, shapes)
        steps_left -= allowed - search.steps_left
        if steps_left <= 0:
            break
    return _in_gems(chance, _small_tray(chance, filled))


def _draw_tray(chance: Chance) -> list[Shape]:
    return [chance.pick(chance.pick(FAMILIES)) for _ in range(SLOTS)]


def _small_tray(chance: Chance, filled: int) -> list[Shape]:
    """Built by placing each piece in turn. No line stays full, so at worst a single gem fits."""
    shapes = []
    for _ in range(SLOTS):
        families = [[shape for shape in family if shape.spots(filled)] for family in _SMALL_FAMILIES]
        shape = chance.pick(chance.pick([family for family in families if family]))
        filled = after_clearing(filled | shape.mask << next(indices(shape.spots(filled))))
        shapes.append(shape)
    return shapes


def _in_gems(chance: Chance, shapes: Sequence[Shape]) -> list[Piece]:
    """Three different gems, so that the dock is easy to read."""
    gems = list(GEMS)
    return [Piece(shape, gems.pop(chance.below(len(gems)))) for shape in shapes]
