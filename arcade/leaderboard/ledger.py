"""The device's own boards and its outbox, as they are saved. Each change makes a new ledger."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from arcade.core.boards import MOST_DIGITS
from arcade.core.schema import SaveFormat, require
from arcade.leaderboard.terms import TOP, tidy_name

UNSIGNED = "???"
DAYS_KEPT = 7
OUTBOX_BYTES = 3_000_000
"""Some 5,000 usual games. It keeps the file within a save's limit."""

Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Score = Annotated[str, Meta(pattern=r"^[0-9]+\Z", max_length=MOST_DIGITS + 1)]


class Entry(Struct, frozen=True):
    id: Word
    board: Word
    name: str
    score: Score
    day: int = 0
    """YYYYMMDD on a daily board."""


class Parcel(Struct, frozen=True):
    """How an entry should stand on the server."""

    entry: Entry
    proof: dict[str, Any] = {}
    """The other fields with which it is posted."""
    withdrawn: bool = False
    only_renamed: bool = False
    """Its proof is gone, so it can be changed on the server but not posted."""


class Ledger(Struct, frozen=True):
    secret: Word
    name: str = UNSIGNED
    entries: tuple[Entry, ...] = ()
    """In the order in which they reached their scores."""
    outbox: tuple[Parcel, ...] = ()

    def top(self, board: str, day: int = 0) -> list[Entry]:
        """Ties go to the earlier."""
        entries = (entry for entry in self.entries if (entry.board, entry.day) == (board, day))
        return sorted(entries, key=lambda entry: -int(entry.score))

    def find(self, entry_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def with_entry(self, entry: Entry) -> "Ledger":
        """Add or change it, and let go of whatever that pushes off its board."""
        before = self.find(entry.id)
        if before and before.score == entry.score:
            return replace(self, entries=tuple(entry if other is before else other for other in self.entries))
        ledger = replace(self, entries=(*self.without(entry.id).entries, entry))
        fallen = ledger.top(entry.board, entry.day)[TOP:]
        days = {0, *list(dict.fromkeys(other.day for other in reversed(ledger.entries) if other.day))[:DAYS_KEPT]}
        return replace(ledger, entries=tuple(e for e in ledger.entries if e not in fallen and e.day in days))

    def without(self, entry_id: str) -> "Ledger":
        return replace(self, entries=tuple(entry for entry in self.entries if entry.id != entry_id))

    def with_parcel(self, parcel: Parcel) -> "Ledger":
        """It takes the place of any for the same entry. A full outbox gives up its lowest scores."""
        before = next((other for other in self.outbox if other.entry.id == parcel.entry.id), None)
        outbox = [parcel if other is before else other for other in self.outbox] + [parcel] * (before is None)
        excess = len(msgspec.json.encode(outbox)) - OUTBOX_BYTES
        while excess > 0:
            lowest = min(outbox, key=lambda other: (not other.proof, int(other.entry.score)))
            outbox.remove(lowest)
            excess -= len(msgspec.json.encode(lowest))
        return replace(self, outbox=tuple(outbox))

    def with_new_name_to_send(self, entry: Entry) -> "Ledger":
        waiting = next((parcel for parcel in self.outbox if parcel.entry.id == entry.id), None)
        return self.with_parcel(replace(waiting, entry=entry) if waiting else Parcel(entry, only_renamed=True))

    def after_sending(self, parcel: Parcel) -> "Ledger":
        """One that has taken its place in the meantime stays."""
        return replace(self, outbox=tuple(other for other in self.outbox if other is not parcel))


def _check(ledger: Ledger) -> None:
    entries = *ledger.entries, *(parcel.entry for parcel in ledger.outbox)
    require(all(name == tidy_name(name) for name in (ledger.name, *(e.name for e in entries))), "a name is untidy")
    require(len({entry.id for entry in ledger.entries}) == len(ledger.entries), "an entry is there twice")


LEDGER_FORMAT = SaveFormat(Ledger, version=1, check=_check)
