"""One game, from its first tray to its last."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import force_setattr

from arcade.core.rng import Rng
from arcade.core.schema import require
from arcade.games.jewels.rules import dealer
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import Cleared, Dealt, Ended, JewelsEvent, Placed, Refused
from arcade.games.jewels.rules.grid import CELLS, SIDE, full_lines, in_full_lines, indices
from arcade.games.jewels.rules.shapes import EMPTY, GEMS, Piece
from arcade.games.jewels.rules.solver import Search

POINTS_FOR_A_CELL = 10
POINTS_FOR_A_LINE = 100
MAX_KEPT_MOVES = 100_000
"""Two days of play without a break. Past it the moves are forgotten, so that the save stays within its limit."""

_AS_BITS = bytes.maketrans((EMPTY + GEMS).encode(), b"0" + b"1" * len(GEMS))

Tray = tuple[Piece | None, ...]


class Position(Struct, frozen=True):
    grid: str = EMPTY * CELLS
    """A letter for each cell, row by row."""
    tray: Tray = (None,) * dealer.SLOTS
    filled: int = 0
    """Follows from the grid."""

    def __post_init__(self) -> None:
        force_setattr(self, "filled", int(self.grid.encode().translate(_AS_BITS)[::-1], 2))

    def spots(self, slot: int) -> int:
        piece = self.tray[slot]
        return piece.shape.spots(self.filled) if piece else 0

    def allows(self, move: Place) -> bool:
        slot, row, column = move
        piece = self.tray[slot] if 0 <= slot < dealer.SLOTS else None
        return piece is not None and piece.shape.fits(self.filled, row, column)

    def after(self, move: Place, streak: int = 0) -> tuple["Position", Placed, Cleared | None]:
        """Place, then clear all full lines together. The move must be allowed."""
        piece, corner = self.tray[move.slot], (move.row, move.column)
        assert piece
        covered = piece.shape.at(corner)
        grid = _painted(self.grid, covered, piece.gem)
        placed = Placed(move.slot, piece, corner, POINTS_FOR_A_CELL * len(piece.shape.cells))
        cleared = None
        if gone := in_full_lines(self.filled | covered):
            rows, columns = full_lines(self.filled | covered)
            cleared = Cleared(
                rows=tuple([index // SIDE for index in indices(rows)]),
                columns=tuple(indices(columns)),
                gems={divmod(index, SIDE): grid[index] for index in indices(gone)},
                points=_points_for_lines(rows, columns),
                streak=streak + 1,
            )
            grid = _painted(grid, gone, EMPTY)
        return Position(grid, (*self.tray[: move.slot], None, *self.tray[move.slot + 1 :])), placed, cleared

    def solution(self) -> list[Place] | None:
        return Search().solve(self.filled, {slot: piece.shape for slot, piece in enumerate(self.tray) if piece})


def _points_for_lines(rows: int, columns: int) -> int:
    return POINTS_FOR_A_LINE * (rows.bit_count() + columns.bit_count()) ** 2


def _painted(grid: str, mask: int, letter: str) -> str:
    letters, code = bytearray(grid, "ascii"), ord(letter)
    for index in indices(mask):
        letters[index] = code
    return letters.decode()


class Round(Struct):
    seed: int
    daily: bool
    rng: Rng
    position: Position
    as_dealt: Position
    """The position when the present tray came."""
    score: int = 0
    streak: int = 0
    moves: list[Place] | None = field(default_factory=list)
    """None once the game no longer follows from its seed."""

    rules: int = 1
    """The version of the rules that the game was begun under. It keeps them to its end."""

    @staticmethod
    def begin(seed: int, *, daily: bool = False) -> "Round":
        fresh = Round(seed, daily, Rng(seed), Position(), Position(), rules=dealer.RULES_VERSION)
        fresh._deal()
        return fresh

    @property
    def over(self) -> bool:
        return not any(map(self.position.spots, range(dealer.SLOTS)))

    @property
    def proof(self) -> dict[str, Any] | None:
        """What replays it."""
        if self.moves is None:
            return None
        return {"seed": self.seed, "rules": self.rules, "moves": [list(move) for move in self.moves]}

    def play(self, move: Place) -> Sequence[JewelsEvent]:
        """Place, clear, score, refill, and test for the end."""
        if not self.position.allows(move):
            return [Refused(move.slot)]
        self.position, placed, cleared = self.position.after(move, self.streak)
        events: list[JewelsEvent] = [placed, cleared] if cleared else [placed]
        self.score += placed.points + (cleared.points if cleared else 0)
        self.streak = cleared.streak if cleared else 0
        if self.moves is not None:
            self.moves.append(move)
            if len(self.moves) > MAX_KEPT_MOVES:
                self.moves = None
        if not any(self.position.tray):
            self._deal()
            events.append(Dealt())
        if self.over:
            events.append(Ended())
        return events

    def _deal(self) -> None:
        tray = dealer.deal(self.rng, self.position.filled, daily=self.daily)
        self.position = self.as_dealt = Position(self.position.grid, tuple(tray))


def replay(seed: int, rules: int, moves: Iterable[Sequence[int]], *, daily: bool = False) -> int:
    """The score that these moves make. Raises ValueError if they make no game.

    It is `Round.play` without the colours and events, which would take a server most of its time.
    """
    require(1 <= rules <= dealer.RULES_VERSION, f"rules version {rules} is not known")
    rng, filled, score = Rng(seed), 0, 0
    tray: dict[int, Piece] = {}
    for number, (slot, row, column) in enumerate(moves, start=1):
        tray = tray or dict(enumerate(dealer.deal(rng, filled, daily=daily)))
        piece = tray.pop(slot, None)
        if piece is None or not piece.shape.fits(filled, row, column):
            raise ValueError(f"move {number} is not legal")
        filled |= piece.shape.at((row, column))
        score += POINTS_FOR_A_CELL * len(piece.shape.cells)
        if gone := in_full_lines(filled):
            score += _points_for_lines(*full_lines(filled))
            filled ^= gone
    return score
