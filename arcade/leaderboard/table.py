"""A board as it is shown. The server answers with these types, and the client checks the answer against them."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from arcade.leaderboard.protocol import MAX_NAME_LENGTH, TOP, Period
from arcade.leaderboard.score_file import ScoreText

Rank = Annotated[int, Meta(ge=1, le=10**9)]


class Query(NamedTuple):
    board: str
    period: Period
    name: str
    """This is the player whose rank is wanted."""


@dataclass(frozen=True)
class Row:
    """One player's best. The score is in decimal, and the date is YYYYMMDD. Only the device's own rows have an id."""

    rank: Rank
    name: str
    score: ScoreText
    date: Annotated[int, Meta(ge=19700101, le=99991231)] | None = None
    id: Annotated[str, Meta(max_length=128)] | None = None

    def __post_init__(self) -> None:
        # A newer server may allow letters that this Python does not know, and one name must not cost the board.
        shown = "".join(letter if letter.isprintable() else "?" for letter in self.name[:MAX_NAME_LENGTH])
        object.__setattr__(self, "name", shown)


@dataclass(frozen=True)
class Own:
    """The player's rank, and their row between the one above and the one below."""

    rank: Rank
    neighbours: Annotated[tuple[Row, ...], Meta(max_length=3)] = ()


@dataclass(frozen=True)
class Table:
    """The top of a board. It has `own` if the asking device has a player on the board."""

    entries: Annotated[tuple[Row, ...], Meta(max_length=TOP)]
    own: Own | None = None
