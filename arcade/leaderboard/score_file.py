"""The device's own boards, as they are saved. Each change makes a new `ScoreFile`."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from arcade.core.boards import MAX_DIGITS
from arcade.core.ids import FIRST_PLAYER, Word
from arcade.core.schema import SaveFormat, require
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.protocol import TOP, normalise_name

SCORES, OUTBOX = "scores", "outbox"
"""These are the names of the two saves that the boards need."""
UNSIGNED = "???"
DAYS_KEPT = 7

ScoreText = Annotated[str, Meta(pattern=r"^[0-9]+\Z", max_length=MAX_DIGITS + 1)]


class Score(Struct, frozen=True):
    """The one record of a score: a board on the device lists it, and the outbox sends it."""

    id: Word
    board: Word
    name: str
    score: ScoreText
    day: int = 0
    """On a daily board, the game's day as YYYYMMDD."""
    date: int = 0
    """The day on which the score was reached, as YYYYMMDD. Release 0.1.0 did not record it."""
    player: int = FIRST_PLAYER


class EntryRef(Struct, frozen=True):
    """Names a running score's entry on a server, with the key that lets another device carry it on."""

    id: Word
    key: Word


class PendingUpload(Struct, frozen=True):
    """A change that the server has yet to hear of: a new score, a new name or a withdrawal."""

    entry: Score
    proof: dict[str, Any] = {}
    """These fields are posted beside the score, for its board to judge."""
    withdrawn: bool = False
    only_renamed: bool = False
    """Its proof is gone, so it can be changed on the server but not posted."""


class Takedown(Struct, frozen=True):
    """A row that a public device's own operator has hidden: a name or, if it is unsigned, a board and a score."""

    name: str
    board: str = ""
    score: str = ""


class ScoreFile(Struct, frozen=True):
    """The contents of `scores.json`: the device's secret, its top tens, and what has been taken off them."""

    secret: Word
    name: str = UNSIGNED
    """This is the first player's name on the boards."""
    entries: tuple[Score, ...] = ()
    """Entries stand in the order in which they reached their scores."""
    outbox: tuple[PendingUpload, ...] = ()
    """Release 0.1.0 kept its outbox here. These uploads move to the `Outbox` when that is first made."""
    names: dict[int, str] = {}
    """These are the other players' names on the boards."""
    moderation: Moderation | None = None
    """This is the server's latest news, which holds while the server is down."""
    highest_season: int = 0
    takedowns: tuple[Takedown, ...] = ()
    hidden: tuple[Score, ...] = ()
    """These entries may not be shown now, and come back if that changes."""
    last_refusal: str = ""

    def with_name(self, player: int, name: str) -> "ScoreFile":
        return replace(self, name=name) if player == FIRST_PLAYER else replace(self, names=self.names | {player: name})

    def top(self, board: str, day: int = 0) -> list[Score]:
        """Ties go to the earlier."""
        entries = (entry for entry in self.entries if (entry.board, entry.day) == (board, day))
        return sorted(entries, key=lambda entry: -int(entry.score))

    def find(self, entry_id: str) -> Score | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def with_entry(self, entry: Score) -> "ScoreFile":
        """Add or change an entry, and drop whatever that pushes off its board."""
        before = self.find(entry.id)
        if before and before.score == entry.score:
            return replace(self, entries=tuple(entry if other is before else other for other in self.entries))
        score_file = replace(self, entries=(*self.without(entry.id).entries, entry))
        fallen = score_file.top(entry.board, entry.day)[TOP:]
        days = {0, *list(dict.fromkeys(other.day for other in reversed(score_file.entries) if other.day))[:DAYS_KEPT]}
        return replace(score_file, entries=tuple(e for e in score_file.entries if e not in fallen and e.day in days))

    def without(self, entry_id: str) -> "ScoreFile":
        return replace(self, entries=tuple(entry for entry in self.entries if entry.id != entry_id))


def _check(score_file: ScoreFile) -> None:
    entries = *score_file.entries, *(upload.entry for upload in score_file.outbox)
    require(
        all(
            name == normalise_name(name)
            for name in (score_file.name, *score_file.names.values(), *(e.name for e in entries))
        ),
        "a `name` has stray spaces",
    )
    require(len({entry.id for entry in score_file.entries}) == len(score_file.entries), "an `id` is in `entries` twice")


SCORES_FORMAT = SaveFormat(ScoreFile, version=1, check=_check)
