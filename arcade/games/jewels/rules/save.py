"""The puzzle as it is saved."""

from typing import Annotated

import msgspec
from msgspec import Meta

from arcade.core.rng import MAX_SEED, Rng
from arcade.core.schema import SaveFormat, require
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.dealer import RULES_VERSION, SLOTS
from arcade.games.jewels.rules.grid import SIDE, in_full_lines
from arcade.games.jewels.rules.round import Position, Round
from arcade.games.jewels.rules.shapes import EMPTY, GEMS, Piece
from arcade.games.jewels.rules.state import ModeState, State

MAX_SCORE = 10**15

Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
Index = Annotated[int, Meta(ge=0, lt=SIDE)]
Slot = Annotated[int, Meta(ge=0, lt=SLOTS)]
Rows = Annotated[list[Annotated[str, Meta(max_length=SIDE)]], Meta(max_length=SIDE)]


class SavedPosition(msgspec.Struct, frozen=True):
    board: Rows
    dock: Annotated[list[Rows | None], Meta(min_length=SLOTS, max_length=SLOTS)]


class SavedMode(msgspec.Struct, frozen=True):
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    rules: Annotated[int, Meta(ge=1, le=RULES_VERSION)]
    dealer: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]
    position: SavedPosition
    as_dealt: SavedPosition
    score: Score
    streak: Score
    best: Score
    to_beat: Score
    moves: list[tuple[Slot, Index, Index]] | None


class Save(msgspec.Struct, frozen=True):
    endless: SavedMode
    daily: SavedMode | None = None


def save_position(position: Position) -> SavedPosition:
    rows = [position.grid[row * SIDE : (row + 1) * SIDE] for row in range(SIDE)]
    return SavedPosition(rows, [piece.rows() if piece else None for piece in position.tray])


def save_mode(mode: ModeState) -> SavedMode:
    game = mode.round
    return SavedMode(
        seed=game.seed,
        rules=game.rules,
        dealer=f"{game.rng.state:016x}",
        position=save_position(game.position),
        as_dealt=save_position(game.as_dealt),
        score=min(game.score, MAX_SCORE),
        streak=min(game.streak, MAX_SCORE),
        best=min(mode.best, MAX_SCORE),
        to_beat=min(mode.to_beat, MAX_SCORE),
        moves=None if game.moves is None else [*game.moves],
    )


def save_state(modes: State) -> Save:
    return Save(save_mode(modes.endless), save_mode(modes.daily) if modes.daily else None)


def load_position(saved: SavedPosition) -> Position:
    """Raises ValueError."""
    require([len(row) for row in saved.board] == [SIDE] * SIDE, "the board must be 8 rows of 8 cells")
    board = "".join(saved.board)
    require(set(board) <= set(GEMS + EMPTY), f"a cell must be one of {GEMS + EMPTY}")
    position = Position(board, tuple(None if rows is None else Piece.from_rows(rows) for rows in saved.dock))
    require(not in_full_lines(position.filled), "a full line would have cleared")
    require(any(position.tray), "an empty dock would have been refilled")
    return position


def load_mode(saved: SavedMode, *, daily: bool) -> ModeState:
    """Raises ValueError."""
    require(max(saved.score, saved.to_beat) <= saved.best, "the best score is lower than another")
    moves = None if saved.moves is None else [Place(*move) for move in saved.moves]
    position, as_dealt = load_position(saved.position), load_position(saved.as_dealt)
    game = Round(
        saved.seed, daily, Rng(int(saved.dealer, 16)), position, as_dealt, saved.score, saved.streak, moves, saved.rules
    )
    return ModeState(game, saved.best, saved.to_beat)


def load_state(save: Save) -> State:
    """Raises ValueError."""
    return State(load_mode(save.endless, daily=False), load_mode(save.daily, daily=True) if save.daily else None)


SAVE_FORMAT = SaveFormat(Save, version=1, check=load_state)
