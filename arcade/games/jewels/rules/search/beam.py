"""A beam search that holds many positions in one array, and tries all their moves at once."""

from collections.abc import Generator, Sequence
from functools import cache
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.grid import CELLS, SIDE, Masks, borders, full_lines, indices
from arcade.games.jewels.rules.position import Tray
from arcade.games.jewels.rules.shapes import Piece, Shape

T = TypeVar("T")
Thinking = Generator[None, None, T]
"""A search that pauses after each small slice of work, so that a frame can do just one."""

Counts = NDArray[np.int64]
States = NDArray[np.uint64]
"""Each column is a position. Its first rows are `FILLED` and `USED`, and an objective adds its own."""
FILLED, USED = 0, 1
PARENTS_IN_A_SLICE = 64
_HASH_FACTOR = 0x9E3779B97F4A7C15


class Objective(Protocol):
    """What a search plays for."""

    start: States

    def place(self, states: States, covered: Masks, piece: Piece) -> None:
        """Change the states by putting the piece on the covered cells."""

    def deal(self, states: States) -> None:
        """Change the states as a new tray does."""

    def worth(self, states: States) -> Counts:
        """Rate the states in whole numbers, so that every machine ranks them alike."""

    def won(self, states: States) -> NDArray[np.bool_]: ...


class Plan(NamedTuple):
    moves: list[Place]
    wins: bool


class Children(NamedTuple):
    states: States
    parents: Counts
    moves: Counts
    """A move is its slot times 64, plus the index of its corner."""
    worth: Counts


def finish(thinking: Thinking[T]) -> T:
    """Run a search to its end without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def count(masks: Masks) -> Counts:
    return np.bitwise_count(masks).astype(np.int64)


def count_lines(filled: Masks) -> Counts:
    rows, columns = full_lines(filled)
    return count(rows) + count(columns)


def border_lengths(filled: Masks) -> Counts:
    across, down = borders(filled)
    return count(across) + count(down)


@cache
def placements(shape: Shape) -> tuple[Counts, Masks]:
    """Return each corner that the shape can have on an empty grid, and the cells that it then covers."""
    corners = list(indices(shape.spots(0)))
    return np.array(corners, np.int64), np.array([shape.mask << corner for corner in corners], np.uint64)


def move_from(code: int) -> Place:
    slot, corner = divmod(code, CELLS)
    return Place(slot, *divmod(corner, SIDE))


def expand(objective: Objective, states: States, slot: int, piece: Piece) -> Children:
    """Put the piece in every place where it fits, in each state that has not used it."""
    corners, masks = placements(piece.shape)
    waiting = np.flatnonzero(states[USED] & 1 << slot == 0)
    rows, spots = np.nonzero(states[FILLED, waiting, None] & masks == 0)
    parents = waiting[rows]
    children = states.take(parents, axis=1)
    children[USED] |= 1 << slot
    objective.place(children, masks[spots], piece)
    return Children(children, parents, slot * CELLS + corners[spots], objective.worth(children))


def joined(parts: Sequence[Children]) -> Children:
    return Children(*(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)))


def beam_search(objective: Objective, trays: Sequence[Tray], width: int) -> Thinking[Plan]:
    """Find the shortest win that the beam can see, or else the best of the longest lines of play."""
    states, steps = objective.start.copy(), list[Children]()
    for number, tray in enumerate(trays):
        pieces = [(slot, piece) for slot, piece in enumerate(tray) if piece]
        if number:
            states[USED] = 0
            objective.deal(states)
        for _ in pieces:
            parts = []
            for first in range(0, states.shape[1], PARENTS_IN_A_SLICE):
                for slot, piece in pieces:
                    part = expand(objective, states[:, first : first + PARENTS_IN_A_SLICE], slot, piece)
                    parts.append(_best(part._replace(parents=part.parents + first), width))
                    yield
            best = _best(joined(parts), width)
            if not len(best.moves):
                return Plan(_moves_to(steps, 0), wins=False)
            steps.append(best)
            states = best.states
            if (won := objective.won(states)).any():
                return Plan(_moves_to(steps, int(won.argmax())), wins=True)
    return Plan(_moves_to(steps, 0), wins=False)


def _best(children: Children, width: int) -> Children:
    """Keep the best distinct positions, the best first. Orders of moves often lead to the same one."""
    order = np.argsort(-children.worth, kind="stable")[: 3 * width]
    keys = np.zeros(len(order), np.uint64)
    for row in children.states.take(order, axis=1):
        keys = (keys ^ keys >> 29) * _HASH_FACTOR + row
    kept = order[np.sort(np.unique(keys, return_index=True)[1])[:width]]
    return Children._make(array.take(kept, axis=-1) for array in children)


def _moves_to(steps: Sequence[Children], index: int) -> list[Place]:
    moves = []
    for step in reversed(steps):
        moves.append(move_from(int(step.moves[index])))
        index = int(step.parents[index])
    return moves[::-1]
