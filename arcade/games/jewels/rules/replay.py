"""Replays a ranked game from its seed and moves, as a leaderboard does."""

from collections.abc import Iterable, Iterator, Sequence

from arcade.core.rng import Rng
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.grid import count_full_lines, in_full_lines
from arcade.games.jewels.rules.modes import ruleset_for
from arcade.games.jewels.rules.points import NO_MULTIPLIER, POINTS_FOR_A_CELL
from arcade.games.jewels.rules.position import Position
from arcade.games.jewels.rules.shapes import Piece


def replay(mode: Mode, seed: int, rules: int, moves: Iterable[Sequence[int]]) -> int:
    """Return the score that the moves make, or raise ValueError if they make no game."""
    return sum(points for points, _ in replay_moves(mode, seed, rules, moves))


def replay_moves(mode: Mode, seed: int, rules: int, moves: Iterable[Sequence[int]]) -> Iterator[tuple[int, int]]:
    """Yield each move's points and lines.

    This is `Round.play` for one player and no obstacles, without the colours and events that would take a server
    most of its time.
    """
    ruleset = ruleset_for(mode, rules, seed)
    scoring, rng, filled = ruleset.scoring, Rng(seed), Position(ruleset.opening).filled
    trays, multiplier = 0, NO_MULTIPLIER
    tray: dict[int, Piece] = {}
    for number, (slot, row, column) in enumerate(moves, start=1):
        if not tray:
            tray, trays = dict(enumerate(ruleset.dealer(rng, filled, trays))), trays + 1
        piece = tray.pop(slot, None)
        if piece is None or not piece.shape.fits(filled, row, column):
            raise ValueError(f"move {number} is not legal")
        filled |= piece.shape.at((row, column))
        points, lines = POINTS_FOR_A_CELL * len(piece.shape.cells), 0
        if gone := in_full_lines(filled):
            lines = count_full_lines(filled)
            filled ^= gone
            points += scoring.for_clear(lines, not filled, multiplier)
        if scoring.multiplier_step:
            multiplier = scoring.next_multiplier(lines, multiplier)
        yield points, lines
