"""What a game says about a leaderboard, without knowing of any disk or server."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from arcade.core.colour import Colour
from arcade.core.drawing import IconSource

MAX_DIGITS = 4000
MAX_SCORE = 10**MAX_DIGITS


class Claim(Struct, frozen=True):
    """A score, with the game that is said to have made it."""

    score: int
    seed: int | None = None
    rules: int | None = None
    moves: Sequence[Sequence[int]] | None = None


class Board(Struct, frozen=True, eq=False):
    id: str
    title: str
    tab: str
    """Its name among the boards of one game. Both are English, marked for translation."""
    icon: IconSource
    colours: tuple[Colour, Colour, Colour]
    """Of its card on the wall page: the top, the bottom and the accent."""
    judge: Callable[[Claim], None]
    """Raises ValueError, with the reason, for a claim that cannot be true."""
    readable: Callable[[int], str] = str
    is_daily: bool = False
    """Whether each game's seed is its date, as the number YYYYMMDD."""
    is_running: bool = False
    """Whether a score goes on growing, where others stand once their game is over."""


class Standing(Struct, frozen=True):
    """Where the player's latest score is."""

    rank: int
    has_rivals: bool
    is_signed: bool
