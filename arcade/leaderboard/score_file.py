"""The device's own boards and its outbox, as they are saved. Each change makes a new ledger."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from arcade.core.boards import MAX_DIGITS
from arcade.core.schema import SaveFormat, require
from arcade.leaderboard.protocol import TOP, normalise_name

UNSIGNED = "???"
DAYS_KEPT = 7
OUTBOX_BYTES = 3_000_000
"""Some 5,000 usual games. It keeps the file within a save's limit."""

Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
ScoreText = Annotated[str, Meta(pattern=r"^[0-9]+\Z", max_length=MAX_DIGITS + 1)]


class Score(Struct, frozen=True):
    id: Word
    board: Word
    name: str
    score: ScoreText
    day: int = 0
    """YYYYMMDD on a daily board."""


class PendingUpload(Struct, frozen=True):
    """How an entry should stand on the server."""

    entry: Score
    proof: dict[str, Any] = {}
    """The other fields with which it is posted."""
    withdrawn: bool = False
    only_renamed: bool = False
    """Its proof is gone, so it can be changed on the server but not posted."""


class ScoreFile(Struct, frozen=True):
    secret: Word
    name: str = UNSIGNED
    entries: tuple[Score, ...] = ()
    """In the order in which they reached their scores."""
    outbox: tuple[PendingUpload, ...] = ()

    def top(self, board: str, day: int = 0) -> list[Score]:
        """Ties go to the earlier."""
        entries = (entry for entry in self.entries if (entry.board, entry.day) == (board, day))
        return sorted(entries, key=lambda entry: -int(entry.score))

    def find(self, entry_id: str) -> Score | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def with_entry(self, entry: Score) -> "ScoreFile":
        """Add or change it, and let go of whatever that pushes off its board."""
        before = self.find(entry.id)
        if before and before.score == entry.score:
            return replace(self, entries=tuple(entry if other is before else other for other in self.entries))
        score_file = replace(self, entries=(*self.without(entry.id).entries, entry))
        fallen = score_file.top(entry.board, entry.day)[TOP:]
        days = {0, *list(dict.fromkeys(other.day for other in reversed(score_file.entries) if other.day))[:DAYS_KEPT]}
        return replace(score_file, entries=tuple(e for e in score_file.entries if e not in fallen and e.day in days))

    def without(self, entry_id: str) -> "ScoreFile":
        return replace(self, entries=tuple(entry for entry in self.entries if entry.id != entry_id))

    def with_upload(self, upload: PendingUpload) -> "ScoreFile":
        """It takes the place of any for the same entry. A full outbox gives up its lowest scores."""
        before = next((other for other in self.outbox if other.entry.id == upload.entry.id), None)
        outbox = [upload if other is before else other for other in self.outbox] + [upload] * (before is None)
        excess = len(msgspec.json.encode(outbox)) - OUTBOX_BYTES
        while excess > 0:
            lowest = min(outbox, key=lambda other: (not other.proof, int(other.entry.score)))
            outbox.remove(lowest)
            excess -= len(msgspec.json.encode(lowest))
        return replace(self, outbox=tuple(outbox))

    def with_new_name_to_send(self, entry: Score) -> "ScoreFile":
        waiting = next((upload for upload in self.outbox if upload.entry.id == entry.id), None)
        return self.with_upload(replace(waiting, entry=entry) if waiting else PendingUpload(entry, only_renamed=True))

    def after_sending(self, upload: PendingUpload) -> "ScoreFile":
        """One that has taken its place in the meantime stays."""
        return replace(self, outbox=tuple(other for other in self.outbox if other is not upload))


def _check(score_file: ScoreFile) -> None:
    entries = *score_file.entries, *(upload.entry for upload in score_file.outbox)
    require(
        all(name == normalise_name(name) for name in (score_file.name, *(e.name for e in entries))), "a name is untidy"
    )
    require(len({entry.id for entry in score_file.entries}) == len(score_file.entries), "an entry is there twice")


SCORES_FORMAT = SaveFormat(ScoreFile, version=1, check=_check)
