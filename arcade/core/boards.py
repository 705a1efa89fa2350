"""Describes a leaderboard, so that a game need not know about the disk or a server."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from arcade.core.colour import Colour
from arcade.core.drawing import IconSource

P = TypeVar("P")

MAX_DIGITS = 4000
MAX_SCORE = 10**MAX_DIGITS


class NoProof(Struct, frozen=True):
    """The proof for a board whose games cannot be replayed."""


class Claim(Struct, Generic[P], frozen=True):
    """A score, with the proof that is said to have made it."""

    score: int
    proof: P


class Board(Struct, frozen=True, eq=False):
    """One leaderboard of a game: how it is shown, and how a server checks a score for it."""

    id: str
    title: str
    tab: str
    """Its name among the boards of one game. Title and tab are English, marked for translation."""
    icon: IconSource
    colours: tuple[Colour, Colour, Colour]
    """The top, the bottom and the accent of its card on the wall page."""
    judge: Callable[[Claim[Any]], int | None]
    """Raises ValueError for a claim that cannot be true. A daily board's judge returns the game's day, as YYYYMMDD."""
    readable: Callable[[int], str] = str
    is_daily: bool = False
    """If true, each day has a ranking of its own."""
    is_running: bool = False
    """If true, a score goes on growing. Otherwise it is final when its game ends."""
    is_retired: bool = False
    """If true, no new game counts for it, so it is shown only while it has scores."""
    proof_type: type[Struct] = NoProof
    """The fields that are posted with a score. Their annotations must bound the work of judging them."""

    def claim(self, score: int, proof: Mapping[str, Any]) -> Claim[Any]:
        """Raises ValueError, naming the field, if the proof is not of this board's type."""
        return Claim(score, msgspec.convert(proof, self.proof_type))


class Standing(Struct, frozen=True):
    """Where the player's latest score stands on a board."""

    rank: int
    has_rivals: bool
    is_signed: bool
