"""The changes that the server has yet to hear of, saved as a journal so that a long backlog costs no more to keep."""

from collections.abc import Callable, Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arcade.core.journal import Journal
from arcade.core.schema import SaveFormat
from arcade.leaderboard.score_file import PendingUpload, Score

MAX_WAITING_BYTES = 8_000_000
"""This holds some 13,000 usual games."""


class Added(Struct, frozen=True, tag="added"):
    upload: PendingUpload


class Sent(Struct, frozen=True, tag="sent"):
    id: str


class Dropped(Struct, frozen=True, tag="dropped"):
    id: str


class SendAgain(Struct, frozen=True, tag="send_again"):
    """Everything that has been sent and is still kept is due once more."""


Change = Added | Sent | Dropped | SendAgain
OUTBOX_FORMAT = SaveFormat(Journal[Change], version=1)


class Outbox:
    """Holds one upload for each entry. It can keep the latest sent ones too, in case the server is restored."""

    def __init__(self, journal: Journal[Change], save: Callable[[Journal[Change]], None], sent_kept: int = 0) -> None:
        self._journal, self._save, self._sent_kept = journal, save, sent_kept
        self._waiting: dict[str, PendingUpload] = {}
        self._due_again: dict[str, PendingUpload] = {}
        self._sent: dict[str, PendingUpload] = {}
        self._waiting_bytes = 0
        for change in journal.records:
            self._apply(change)

    def __len__(self) -> int:
        return len(self._waiting) + len(self._due_again)

    def __iter__(self) -> Iterator[PendingUpload]:
        """New uploads go first. Of those that are due again, the latest are the likeliest to be missing."""
        yield from self._waiting.values()
        yield from reversed(self._due_again.values())

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._waiting

    def withdraws(self, entry_id: str) -> bool:
        return entry_id in self._waiting and self._waiting[entry_id].withdrawn

    def add(self, *uploads: PendingUpload) -> None:
        """An upload replaces any for the same entry. A full outbox gives up its lowest games."""
        self._record(map(Added, uploads))
        while self._waiting_bytes > MAX_WAITING_BYTES:
            lowest = min(self._waiting.values(), key=lambda each: (not _is_game(each), int(each.entry.score)))
            self._record([Dropped(lowest.entry.id)])

    def rename(self, entry: Score) -> None:
        waiting = self._waiting.get(entry.id)
        self.add(replace(waiting, entry=entry) if waiting else PendingUpload(entry, only_renamed=True))

    def finish(self, upload: PendingUpload, *, was_accepted: bool) -> bool:
        """Returns False, and changes nothing, if another upload has replaced this one in the meantime."""
        entry_id = upload.entry.id
        if upload is not self._waiting.get(entry_id, self._due_again.get(entry_id)):
            return False
        self._record([Sent(entry_id) if was_accepted else Dropped(entry_id)])
        return True

    def send_again(self, leaving_out: Iterable[str]) -> None:
        self._record([*(Dropped(entry_id) for entry_id in leaving_out if entry_id in self._sent), SendAgain()])

    def forget_sent(self) -> None:
        self._record([Dropped(entry_id) for entry_id in (*self._sent, *self._due_again)])

    def _record(self, changes: Iterable[Change]) -> None:
        changes = tuple(changes)
        for change in changes:
            self._apply(change)
        self._journal = Journal(self._journal.records + changes)
        is_draining = bool(self) and not any(isinstance(change, Added) for change in changes)
        needed = len(self._waiting) + 2 * len(self._sent) + 3 * len(self._due_again)
        if self._journal.is_worth_shortening(needed) and not is_draining:
            # Each is made due at once, since more of them may be due than the sent ones that are kept.
            shortest = *_as_sent(self._due_again, SendAgain()), *_as_sent(self._sent)
            self._journal = Journal((*shortest, *map(Added, self._waiting.values())))
        self._save(self._journal)

    def _apply(self, change: Change) -> None:
        match change:
            case Added(upload):
                entry_id = upload.entry.id
                self._due_again.pop(entry_id, None)
                self._sent.pop(entry_id, None)
                self._waiting_bytes += _size(upload) - _size(self._waiting.get(entry_id))
                self._waiting[entry_id] = upload
            case Sent(entry_id):
                if sent := self._take(entry_id):
                    self._sent[entry_id] = sent
                if len(self._sent) > self._sent_kept:
                    del self._sent[next(iter(self._sent))]
            case Dropped(entry_id):
                self._take(entry_id)
            case SendAgain():
                self._due_again, self._sent = self._due_again | self._sent, {}

    def _take(self, entry_id: str) -> PendingUpload | None:
        waiting = self._waiting.pop(entry_id, None)
        self._waiting_bytes -= _size(waiting)
        return waiting or self._due_again.pop(entry_id, None) or self._sent.pop(entry_id, None)


def _as_sent(uploads: dict[str, PendingUpload], *after_each: Change) -> Iterator[Change]:
    for entry_id, upload in uploads.items():
        yield from (Added(upload), Sent(entry_id), *after_each)


def _size(upload: PendingUpload | None) -> int:
    return len(msgspec.json.encode(upload)) if upload else 0


def _is_game(upload: PendingUpload) -> bool:
    return bool(upload.proof.keys() - {"entry_key"})
