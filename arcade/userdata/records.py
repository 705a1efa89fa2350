"""A player's statistics, achievements and charts, and the form in which they are saved."""

from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.boards import MAX_DIGITS
from arcade.core.ids import Word
from arcade.core.schema import SaveFormat
from arcade.leaderboard.score_file import EntryRef

MAX_COUNT = 10**15
RESULTS_KEPT, SAMPLES_KEPT = 30, 240

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Day = Annotated[int, Meta(ge=19700101, le=99991231)]
Sample = tuple[Count, Annotated[float, Meta(ge=0, le=MAX_DIGITS + 1)]]
"""A sample is a time in seconds since 1970, and the logarithm of an amount."""


class Record(Struct, frozen=True):
    """One player's record in one game."""

    stats: dict[Word, Count] = {}
    earned: dict[Word, Day] = {}
    """Each achievement that has been earned has its day here, as YYYYMMDD."""
    results: dict[Word, Annotated[tuple[Count, ...], Meta(max_length=RESULTS_KEPT)]] = {}
    samples: Annotated[tuple[Sample, ...], Meta(max_length=SAMPLES_KEPT)] = ()
    is_overwritten: bool = False
    """True if a script has set the game's state, so that its save proves nothing."""


class Records(Struct, frozen=True):
    games: dict[Word, Record] = {}
    entries: dict[Word, EntryRef] = {}
    """A running score that came from another device keeps that device's entry on the server."""


def merged(own: Record, imported: Record) -> Record:
    """No achievement or progress toward one is lost. The charts go with the imported save."""
    stats = {name: max(own.stats.get(name, 0), imported.stats.get(name, 0)) for name in own.stats | imported.stats}
    earned = own.earned | {name: min(day, own.earned.get(name, day)) for name, day in imported.earned.items()}
    return Record(stats, earned, own.results | imported.results, imported.samples, imported.is_overwritten)


RECORDS_FORMAT = SaveFormat(Records, version=1)
