"""A board as it is shown. A server's is checked against these types and bounds before a screen sees it."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from arcade.leaderboard.protocol import TOP, Period, normalise_name
from arcade.leaderboard.score_file import ScoreText

Rank = Annotated[int, Meta(ge=1, le=10**9)]


class Query(NamedTuple):
    board: str
    period: Period
    name: str
    """Whose rank is wanted."""


class Row(Struct, frozen=True):
    rank: Rank
    name: str
    score: ScoreText

    def __post_init__(self) -> None:
        normalise_name(self.name)


class Own(Struct, frozen=True):
    rank: Rank
    neighbours: Annotated[tuple[Row, ...], Meta(max_length=3)] = ()
    """The player's row, between the one above and the one below."""


class Table(Struct, frozen=True):
    entries: Annotated[tuple[Row, ...], Meta(max_length=TOP)]
    own: Own | None = None
