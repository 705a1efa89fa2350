"""One game, from its first tray to its last."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, field
from msgspec.structs import force_setattr

from arcade.core.chance import Chance
from arcade.core.schema import require
from arcade.games.jewels.rules import dealer
from arcade.games.jewels.rules.events import Cleared, Dealt, Ended, Event, Placed, Refused
from arcade.games.jewels.rules.grid import CELLS, SIDE, cells_of, full_lines, in_full_lines, indices
from arcade.games.jewels.rules.shapes import EMPTY, Piece
from arcade.games.jewels.rules.solver import Place, Search

POINTS_FOR_A_CELL = 10
POINTS_FOR_A_LINE = 100
MOST_KEPT_MOVES = 100_000
"""Two days of play without a break. Past it the moves are forgotten, so that the save stays within its limit."""

Dock = tuple[Piece | None, ...]


class Position(Struct, frozen=True):
    board: str = EMPTY * CELLS
    """A letter for each cell, row by row."""
    dock: Dock = (None,) * dealer.SLOTS
    filled: int = 0
    """Follows from the board."""

    def __post_init__(self) -> None:
        force_setattr(self, "filled", sum(1 << n for n, gem in enumerate(self.board) if gem != EMPTY))

    def spots(self, slot: int) -> int:
        piece = self.dock[slot]
        return piece.shape.spots(self.filled) if piece else 0

    def allows(self, move: Place) -> bool:
        on_board = 0 <= move.slot < len(self.dock) and 0 <= move.row < SIDE and 0 <= move.column < SIDE
        return on_board and bool(self.spots(move.slot) >> move.row * SIDE + move.column & 1)

    def after(self, move: Place, streak: int = 0) -> tuple["Position", Placed, Cleared | None]:
        """Place, then clear all full lines together. The move must be allowed."""
        piece, corner = self.dock[move.slot], (move.row, move.column)
        assert piece
        covered = piece.shape.at(corner)
        board = _painted(self.board, covered, piece.gem)
        placed = Placed(move.slot, piece, corner, POINTS_FOR_A_CELL * len(piece.shape.cells))
        cleared = None
        if gone := in_full_lines(self.filled | covered):
            rows, columns = full_lines(self.filled | covered)
            cleared = Cleared(
                rows=tuple(row for row, _ in cells_of(rows)),
                columns=tuple(indices(columns)),
                gems={divmod(index, SIDE): board[index] for index in indices(gone)},
                points=POINTS_FOR_A_LINE * (rows.bit_count() + columns.bit_count()) ** 2,
                streak=streak + 1,
            )
        dock = tuple(None if slot == move.slot else other for slot, other in enumerate(self.dock))
        return Position(_painted(board, gone, EMPTY), dock), placed, cleared

    def solution(self) -> list[Place] | None:
        return Search().solve(self.filled, {slot: piece.shape for slot, piece in enumerate(self.dock) if piece})


def _painted(board: str, mask: int, letter: str) -> str:
    letters = list(board)
    for index in indices(mask):
        letters[index] = letter
    return "".join(letters)


class Round(Struct):
    seed: int
    daily: bool
    chance: Chance
    position: Position
    as_dealt: Position
    """The position when the present tray came."""
    score: int = 0
    streak: int = 0
    moves: list[Place] | None = field(default_factory=list)
    """None once the game no longer follows from its seed."""

    @staticmethod
    def begin(seed: int, *, daily: bool = False) -> "Round":
        fresh = Round(seed, daily, Chance(seed), Position(), Position())
        fresh._deal()
        return fresh

    @property
    def over(self) -> bool:
        return not any(self.position.spots(slot) for slot in range(dealer.SLOTS))

    def play(self, move: Place) -> Sequence[Event]:
        """Place, clear, score, refill, and test for the end."""
        if not self.position.allows(move):
            return [Refused(move.slot)]
        self.position, placed, cleared = self.position.after(move, self.streak)
        events: list[Event] = [placed, cleared] if cleared else [placed]
        self.score += placed.points + (cleared.points if cleared else 0)
        self.streak = cleared.streak if cleared else 0
        if self.moves is not None:
            self.moves.append(move)
            if len(self.moves) > MOST_KEPT_MOVES:
                self.moves = None
        if not any(self.position.dock):
            self._deal()
            events.append(Dealt())
        if self.over:
            events.append(Ended())
        return events

    def _deal(self) -> None:
        tray = dealer.deal_blind(self.chance) if self.daily else dealer.deal_fair(self.chance, self.position.filled)
        self.position = self.as_dealt = Position(self.position.board, tuple(tray))


def replay(seed: int, rules: int, moves: Iterable[Sequence[int]], *, daily: bool = False) -> Round:
    """The game that these moves make. Raises ValueError if they make none."""
    require(rules == dealer.RULES_VERSION, f"rules version {rules} is not known")
    game = Round.begin(seed, daily=daily)
    for number, move in enumerate(moves, start=1):
        legal = len(move) == len(Place._fields) and not isinstance(game.play(Place(*move))[0], Refused)
        require(legal, f"move {number} is not legal")
    return game
