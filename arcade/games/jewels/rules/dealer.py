"""The ways to deal a tray of three. Any change to what one of them deals needs a new rules version."""

from collections.abc import Callable, Sequence

from arcade.core.rng import Rng
from arcade.games.jewels.rules.cells import GEMS
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.fitting import Search
from arcade.games.jewels.rules.grid import SIDE, after_clearing, indices
from arcade.games.jewels.rules.position import SLOTS
from arcade.games.jewels.rules.shapes import DIAGONAL_2, DIAGONAL_3, FAMILIES, LARGE_SQUARE, SLAB, Family, Piece, Shape

MAX_TRAYS = 12
STEPS_FOR_A_TRAY = 150
STEPS_FOR_A_DEAL = 450
SMALL_CELLS = 3
TRAYS_IN_A_STREAK_LEVEL = 10
MAX_STREAK_LEVEL = 40
_SMALL_FAMILIES = tuple(family for family in FAMILIES if len(family[0].cells) <= SMALL_CELLS)
_STREAK_ADDITIONS = (SLAB, DIAGONAL_2, LARGE_SQUARE, DIAGONAL_3)
"""Each level of Streak adds the next of these to the draw, and then they come round again."""

Dealer = Callable[[Rng, int, int], list[Piece]]
"""A dealer takes its generator, the mask of filled cells, and the number of trays that it has dealt."""


def deal_blind(rng: Rng, filled: int, trays: int) -> list[Piece]:
    """Deal with no regard to the grid."""
    return _in_gems(rng, _draw_tray(rng, FAMILIES))


def deal_fair(rng: Rng, filled: int, trays: int) -> list[Piece]:
    """Deal a tray that can be placed whole, in some order."""
    return fair_tray(rng, filled)[0]


def deal_growing(rng: Rng, filled: int, trays: int) -> list[Piece]:
    """Deal with no regard to the grid, and with more large pieces at each level."""
    added = min(streak_level(trays + 1), MAX_STREAK_LEVEL) - 1
    large = tuple(_STREAK_ADDITIONS[n % len(_STREAK_ADDITIONS)] for n in range(added))
    return _in_gems(rng, _draw_tray(rng, FAMILIES + large))


def deal_given(pieces: Sequence[Piece], rng: Rng, filled: int, trays: int) -> list[Piece]:
    return list(pieces[trays * SLOTS : (trays + 1) * SLOTS])


def streak_level(tray_number: int) -> int:
    """Trays and levels both count from 1."""
    return (tray_number - 1) // TRAYS_IN_A_STREAK_LEVEL + 1


def fair_tray(rng: Rng, filled: int) -> tuple[list[Piece], list[Place]]:
    """Return a tray, and moves that place all of it."""
    steps_left: float = STEPS_FOR_A_DEAL
    for _ in range(MAX_TRAYS):
        shapes, allowed = _draw_tray(rng, FAMILIES), min(steps_left, STEPS_FOR_A_TRAY)
        search = Search(allowed)
        if moves := search.solve(filled, dict(enumerate(shapes))):
            return _in_gems(rng, shapes), moves
        steps_left -= allowed - search.steps_left
        if steps_left <= 0:
            break
    shapes, moves = _small_tray(rng, filled)
    return _in_gems(rng, shapes), moves


def _draw_tray(rng: Rng, families: Sequence[Family]) -> list[Shape]:
    return [rng.pick(rng.pick(families)) for _ in range(SLOTS)]


def _small_tray(rng: Rng, filled: int) -> tuple[list[Shape], list[Place]]:
    """Build a tray by placing each piece in turn. No line stays full, so at worst a single gem fits."""
    shapes, moves = [], []
    for slot in range(SLOTS):
        families = [[shape for shape in family if shape.spots(filled)] for family in _SMALL_FAMILIES]
        shape = rng.pick(rng.pick([family for family in families if family]))
        index = next(indices(shape.spots(filled)))
        filled = after_clearing(filled | shape.mask << index)
        shapes.append(shape)
        moves.append(Place(slot, *divmod(index, SIDE)))
    return shapes, moves


def _in_gems(rng: Rng, shapes: Sequence[Shape]) -> list[Piece]:
    """Give each shape a different gem, so that the tray is easy to read."""
    gems = list(GEMS)
    return [Piece(shape, gems.pop(rng.below(len(gems)))) for shape in shapes]
