"""Chooses the pieces of the Journey's levels: python -m tests.tools.levels [LEVEL ...]

For each design it tries a number of deals. A deal is fair if a planner that sees only the present tray wins it with
pieces to spare. Of the fair ones it keeps the deal whose length, and whose win rate for a careless player, are nearest
to what the level's place in the Journey asks for. It writes them all to `rules/journey/deals.py`.
"""

import math
import random
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.events import Outcome
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID
from arcade.games.jewels.rules.grid import LEFT_COLUMN, TOP_ROW, indices
from arcade.games.jewels.rules.journey import deals
from arcade.games.jewels.rules.journey.design import Pace
from arcade.games.jewels.rules.journey.levels import DESIGNS, NUMBERED_SHAPES, ruleset_of
from arcade.games.jewels.rules.position import SLOTS, Position
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import beam_search, finish
from arcade.games.jewels.rules.search.objectives import ForGoals
from arcade.games.jewels.rules.search.strategies import planning, play_out, trays_to_come
from arcade.games.jewels.rules.shapes import BAR_2, SINGLE, Piece
from tests.support.careless import pieces_needed

FAIR_DEALS = 20
MAX_TRIES = 300
MAX_PIECES = 45
CARELESS_GAMES = 60
SOLVER_WIDTH = 256
JIGSAW_SPARES = 12
TEACHING_WIN_RATE = 0.85
WIN_RATES = ((1, 1.0), (10, 1.0), (12, 0.85), (20, 0.7), (50, 0.42), (80, 0.18), (90, 0.06), (100, 0.02))
"""A careless player should win a steady level this often, at these points of the Journey."""

HEADER = '''"""The level tool, `python -m tests.tools.levels`, writes this file.

Each level has the most pieces that earn three stars, the most that earn two, its pieces, and a three-star solution. A
piece is its gem and its shape's number. A move is a slot, a row and a column.
"""

# ruff: noqa: E501
# fmt: off
DEALS: dict[int, tuple[int, int, str, str]] = {
'''


class Candidate(NamedTuple):
    misfit: float
    pieces: tuple
    planned: list
    win_rate: float


def wanted_win_rate(level):
    steady = float(np.interp(level, *zip(*WIN_RATES, strict=True)))
    rates = {Pace.RESTFUL: min(1, steady * 1.3 + 0.15), Pace.STEADY: steady, Pace.HARD: steady * 0.4}
    return max(rates[DESIGNS[level].pace], TEACHING_WIN_RATE if DESIGNS[level].tip else 0)


def wanted_length(level):
    """The planner should take about this many pieces."""
    return min(9 + level, 15 + level / 20) + {Pace.RESTFUL: -2, Pace.STEADY: 0, Pace.HARD: 3}[DESIGNS[level].pace]


def game_with(design, pieces):
    return Round.under(ruleset_of(design, tuple(pieces)), Mode.JOURNEY, 0, 0)


def random_shapes(design, rng):
    return [rng.choice(rng.choice(design.pool)) for _ in range(MAX_PIECES)]


def jigsaw_shapes(design, rng):
    """Cut the gaps in the picture's rows into pieces, large ones first, and add small spares that can mend a slip."""
    filled = Position(design.grid).filled
    rows = sum(TOP_ROW << row for row in indices(LEFT_COLUMN) if filled >> row & TOP_ROW)
    gaps, shapes = rows & ~filled, []
    while gaps:
        first = gaps & -gaps
        cuts = [
            (shape, shape.mask << corner)
            for family in (*design.pool, SINGLE)
            for shape in family
            for corner in indices(shape.spots_among(gaps))
            if shape.mask << corner & first
        ]
        shape, cut = rng.choices(cuts, [len(shape.cells) ** 2 for shape, _ in cuts])[0]
        shapes.append(shape)
        gaps ^= cut
    shapes.sort(key=lambda shape: rng.random() * 2 - len(shape.cells))
    return shapes + [rng.choice(rng.choice((SINGLE, SINGLE, BAR_2))) for _ in range(JIGSAW_SPARES)]


def try_deal(level, rng):
    design = DESIGNS[level]
    is_jigsaw = EMPTY_THE_GRID in design.goals
    shapes = (jigsaw_shapes if is_jigsaw else random_shapes)(design, rng)
    gems = [gem for _ in shapes for gem in rng.sample(design.gems, len(design.gems))]
    pieces = [Piece(shape, gem) for shape, gem in zip(shapes, gems, strict=False)]
    planned = finish(play_out(game_with(design, pieces), planning))
    par = planned.now.placed
    fewest = math.ceil(par * 1.3) + 2
    if planned.outcome is not Outcome.WON or fewest > len(pieces):
        return None
    needed = pieces_needed(game_with(design, pieces), CARELESS_GAMES, seed=0)
    limits = range(len(pieces) if is_jigsaw else fewest, min(len(pieces), 2 * par + 18) + 1)
    wanted = wanted_win_rate(level)
    limit = min(limits, key=lambda limit: abs((needed <= limit).mean() - wanted) + limit / 1000)
    if wanted == 1:
        limit = limits[-1]
    rate = float((needed <= limit).mean())
    misfit = abs(rate - wanted) + (0 if is_jigsaw else abs(par - wanted_length(level)) * 0.035)
    return Candidate(misfit, tuple(pieces[:limit]), planned.moves, rate)


def make_deal(level):
    rng, fair = random.Random(level), []
    for _ in range(MAX_TRIES):
        if candidate := try_deal(level, rng):
            fair.append(candidate)
        if len(fair) >= FAIR_DEALS and (wanted_win_rate(level) < 1 or max(each.win_rate for each in fair) > 0.96):
            break
    if not fair:
        sys.exit(f"Level {level} has no fair deal. Give it more room, smaller pieces or smaller goals.")
    best = min(fair, key=lambda candidate: candidate.misfit)
    game = game_with(DESIGNS[level], best.pieces)
    shortest = finish(beam_search(ForGoals(game), trays_to_come(game), SOLVER_WIDTH))
    solution = min(shortest.moves, best.planned, key=len) if shortest.wins else best.planned
    three = len(best.planned) + (0 if EMPTY_THE_GRID in game.ruleset.goals else 1)
    two = min((three + len(best.pieces)) // 2, three + 2 * SLOTS)
    print(
        f"{level:3} {DESIGNS[level].name:20} best {len(solution):2}  stars {three:2} {two:2} {len(best.pieces):2}"
        f"  careless {best.win_rate:4.0%}, wanted {wanted_win_rate(level):4.0%}",
        flush=True,
    )
    pieces = " ".join(f"{piece.gem}{NUMBERED_SHAPES.index(piece.shape)}" for piece in best.pieces)
    return three, two, pieces, " ".join("".join(map(str, move)) for move in solution)


def main(arguments):
    made = deals.DEALS | {level: make_deal(level) for level in map(int, arguments or DESIGNS)}
    lines = [f"    {level}: {deal!r},\n".replace("'", '"') for level, deal in sorted(made.items())]
    Path(deals.__file__).write_text(HEADER + "".join(lines) + "}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
