"""How much a public device was played. The figures hold nothing about any person."""

from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.ids import Word
from arcade.core.journal import Journal
from arcade.core.schema import SaveFormat

MAX_REPORTED_ROWS = 500
Count = Annotated[int, Meta(ge=0, le=10**9)]


class UsageRow(Struct, frozen=True):
    """One game on one day."""

    day: Annotated[int, Meta(ge=0, le=99991231)]
    """The local date as YYYYMMDD, or 0 while the device's clock has not been set."""
    game: Word
    visits: Count = 0
    """These visits included the game."""
    seconds: Count = 0
    plays: Count = 0
    """Each opening of the game is one play, and each further round that is finished in it is another."""
    arrivals: Count = 0
    """These visits began with the game, so the sum over all games counts each visit once."""


class UsageReport(Struct, frozen=True):
    """A device's name, and the totals that have changed. Sending the same again changes nothing."""

    name: Annotated[str, Meta(max_length=80)] = ""
    usage: Annotated[tuple[UsageRow, ...], Meta(max_length=MAX_REPORTED_ROWS)] = ()


USAGE_FORMAT = SaveFormat(Journal[UsageRow], version=1)
