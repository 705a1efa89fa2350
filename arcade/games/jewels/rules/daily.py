"""The Daily puzzle: an opening grid and 30 pieces that follow from the date, with moves that place them all."""

from functools import lru_cache, partial

from msgspec import Struct

from arcade.core.rng import Rng
from arcade.games.jewels.rules.cells import GEMS, painted
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.dealer import deal_given, fair_tray
from arcade.games.jewels.rules.grid import SIDE, after_clearing, cells_of, in_full_lines, mask_of
from arcade.games.jewels.rules.position import EMPTY_GRID, SLOTS, Position
from arcade.games.jewels.rules.ruleset import Ruleset
from arcade.games.jewels.rules.shapes import FAMILIES, Piece

DAILY_PIECES = 30
OPENING_CELLS = 22
MAX_OPENING_TRIES = 40


class Day(Struct):
    """What is remembered of one date's puzzle."""

    targets: tuple[int, int, int] | None = None
    """These scores earn bronze, silver and gold. They are worked out when the puzzle is first opened."""
    tried: bool = False
    on_time: bool = False
    """True if the puzzle was played on its own date, which is what a run of days counts."""

    def medal_for(self, score: int) -> int:
        return sum(score >= target for target in self.targets or ())


def daily_key(day: int) -> str:
    return f"daily {day}"


@lru_cache(maxsize=16)
def daily_ruleset(day: int) -> Ruleset:
    """Each tray is dealt for the grid that the solution has reached, so every date can be completed."""
    rng = Rng(day)
    opening = _opening(rng)
    filled, pieces, solution = Position(opening).filled, list[Piece](), list[Place]()
    for _ in range(DAILY_PIECES // SLOTS):
        tray, moves = fair_tray(rng, filled)
        for slot, row, column in moves:
            filled = after_clearing(filled | tray[slot].shape.at((row, column)))
        pieces += tray
        solution += moves
    return Ruleset(
        partial(deal_given, pieces),
        opening,
        limit=DAILY_PIECES,
        best_key=daily_key(day),
        pieces=tuple(pieces),
        solution=tuple(solution),
    )


def _opening(rng: Rng) -> str:
    """Lay pieces in mirrored pairs, which reads as an ornament."""
    grid, filled, last = EMPTY_GRID, 0, SIDE - 1
    turned = rng.below(2)
    for _ in range(MAX_OPENING_TRIES):
        shape = rng.pick(rng.pick(FAMILIES))
        if filled.bit_count() >= OPENING_CELLS or not (spots := cells_of(shape.spots(filled))):
            break
        half = shape.at(rng.pick(spots))
        pair = half | mask_of((last - row if turned else row, last - column) for row, column in cells_of(half))
        if not in_full_lines(filled | pair):
            grid, filled = painted(grid, pair, rng.pick(GEMS)), filled | pair
    return grid
