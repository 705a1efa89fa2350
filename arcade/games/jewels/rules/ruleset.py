"""The value that tells one mode's rules from another's."""

from enum import Enum

from msgspec import Struct

from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.dealer import Dealer
from arcade.games.jewels.rules.goals import Goal
from arcade.games.jewels.rules.points import PLAIN_SCORING, Scoring
from arcade.games.jewels.rules.position import EMPTY_GRID
from arcade.games.jewels.rules.shapes import Piece


class WhenStuck(Enum):
    END = "end"
    DEAL_AGAIN = "deal again"


class Ruleset(Struct, frozen=True, eq=False):
    """All that `Round` needs to know of a mode. `modes.py` holds one for each mode and rules version."""

    dealer: Dealer
    opening: str = EMPTY_GRID
    goals: tuple[Goal, ...] = ()
    scoring: Scoring = PLAIN_SCORING
    limit: int | None = None
    """The game has this many pieces. Where it has no goals, reaching the last one wins it."""
    players: int = 1
    when_stuck: WhenStuck = WhenStuck.END
    best_key: str = ""
    """The best score is kept under this key, if there is one."""
    pieces: tuple[Piece, ...] = ()
    """These are all of the game's pieces, where they are settled in advance."""
    solution: tuple[Place, ...] = ()
    star_limits: tuple[int, ...] = ()
    """A win earns a star for each of these counts of pieces that it stays within."""
    allows_undo: bool = False
