"""The device's link to a leaderboard server: the outbox, and the client that empties it."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from msgspec.structs import replace

from arcade.core.journal import Journal
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.outbox import Outbox
from arcade.leaderboard.protocol import Refusal
from arcade.leaderboard.score_file import OUTBOX, UNSIGNED, PendingUpload, Score, ScoreFile
from arcade.leaderboard.table import Query, Table

if TYPE_CHECKING:
    from arcade.leaderboard.client import Client

SENT_KEPT = 500
"""A public device keeps this many sent games, which cover the days since any nightly backup."""


class Saves(Protocol):
    def load(self, name: str) -> Any: ...

    def save(self, name: str, save: object) -> None: ...


class Delivery(NamedTuple):
    """What came of one upload."""

    entry: Score
    problem: str | None
    """This is the server's reason for a refusal that an operator should see."""
    news: Refusal | None = None
    """This is a refusal that the player has yet to be told of."""
    is_sent_again: bool = False


class ServerLink:
    """With no address, nothing is queued and nothing leaves the machine."""

    def __init__(self, saves: Saves, score_file: Callable[[], ScoreFile], *, is_public: bool) -> None:
        self._saves, self._score_file, self._is_public = saves, score_file, is_public
        self.client: Client | None = None
        self._last_queued: Score | None = None
        self._last_outcome: object = None
        self._last_moderation: Moderation | None = None

    @cached_property
    def outbox(self) -> Outbox:
        journal = self._saves.load(OUTBOX)
        outbox = Outbox(journal or Journal(), partial(self._saves.save, OUTBOX), SENT_KEPT if self._is_public else 0)
        if journal is None and (earlier := self._score_file().outbox):
            outbox.add(*earlier)
        return outbox

    @property
    def is_online(self) -> bool:
        return self.client is not None

    @property
    def is_unreachable(self) -> bool:
        return self.client is not None and self.client.is_unreachable

    @property
    def is_live(self) -> bool:
        return self.is_online and not self.is_unreachable

    def connect(self, address: str) -> None:
        if address == (self.client.address if self.client else ""):
            return
        self.close()
        if address:
            from arcade.leaderboard.client import Client  # It is slow to import, and most starts do without it.

            self.client, self._last_queued = Client(address, self._score_file().secret), None

    def close(self) -> None:
        if self.client:
            self.client.close()
        self.client = None

    def upload(self, entry: Score, proof: dict[str, Any]) -> None:
        if self.client and entry != self._last_queued:
            self._last_queued = entry
            self.outbox.add(PendingUpload(entry, proof))

    def rename(self, entry: Score) -> None:
        if self.client:
            self.outbox.rename(entry)

    def withdraw(self, entry: Score) -> None:
        if self.client:
            self.outbox.add(PendingUpload(entry, withdrawn=True))
            self.client.forget_tables()

    def send_next(self) -> None:
        if self.client:
            self.client.send(next(iter(self.outbox)))

    def take_delivery(self) -> Delivery | None:
        outcome = self.client.take_outcome() if self.client else None
        if outcome is None:
            return None
        (upload, refusal, cause), entry = outcome, outcome.upload.entry
        is_final = self.outbox.finish(upload, was_accepted=refusal is None)
        problem = cause if refusal and refusal is not Refusal.NO_ENTRY else None
        if refusal is Refusal.BLOCKED and self._is_public and is_final and entry.name != UNSIGNED:
            # The guest has left, and cannot be asked for another name. Their game still counts.
            self.outbox.add(replace(upload, entry=replace(entry, name=UNSIGNED)))
            return Delivery(entry, problem, is_sent_again=True)
        before, self._last_outcome = self._last_outcome, (entry.id, entry.name, refusal)
        return Delivery(entry, problem, refusal if self._last_outcome != before else None)

    def take_moderation(self) -> Moderation | None:
        """Returns what the server's operator has taken down, once for each change."""
        client = self.client
        if client and (moderation := client.moderation) and moderation != self._last_moderation:
            self._last_moderation = moderation
            client.forget_tables()
            return moderation
        return None

    def watch(self, query: Query) -> Table | None:
        """Returns None until the server has answered. Call it in every frame to keep the table fresh."""
        return self.client.watch(query) if self.client else None

    def latest(self, query: Query) -> Table | None:
        """Returns the last table that was fetched, and asks for no other."""
        return self.client.latest(query) if self.client else None

    def without_withdrawn(self, table: Table) -> Table:
        """The server may not have heard of a withdrawal yet."""
        return Table(tuple(row for row in table.entries if not self.outbox.withdraws(row.id or "")), table.own)
