"""Enters scores on the device's boards and, once there is an address, sends them to the server."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from arcade.core.boards import Board, Standing
from arcade.leaderboard.entry_keys import entry_key, hashed
from arcade.leaderboard.protocol import Period, Refusal
from arcade.leaderboard.score_file import FIRST_PLAYER, UNSIGNED, EntryRef, PendingUpload, Score, ScoreFile
from arcade.leaderboard.table import Own, Query, Row, Table
from arcade.stage.requests import Scored

if TYPE_CHECKING:
    from arcade.leaderboard.client import Client


class Signer(NamedTuple):
    """The player to whom new scores belong."""

    id: int
    name: str
    """This is their name on the boards until they choose another."""
    entries: Mapping[str, EntryRef]
    """Their running scores that came from another device are listed here, by `running_id`."""


class _Latest(NamedTuple):
    """A score with the result that it came from, whose proof is sent again if the score is renamed."""

    entry: Score
    result: Scored


class Scorekeeper:
    """Every score enters through `record`, and every screen reads its boards from here."""

    def __init__(
        self,
        load: Callable[[], ScoreFile | None],
        save: Callable[[ScoreFile], None],
        signer: Callable[[], Signer],
        *,
        for_guests: bool,
    ) -> None:
        """With `for_guests`, each finished game is signed by itself, and only running scores bear the device's name."""
        self._load, self._save, self._signer, self._for_guests = load, save, signer, for_guests
        self._client: Client | None = None
        self.suggested_name = UNSIGNED
        """The name that a guest last gave. It is only offered, since the next in the queue may have taken over."""
        self._latest: dict[str, _Latest] = {}
        """The present player's last score on each board."""
        self._last_queued: Score | None = None
        self._last_outcome: object = None

    @cached_property
    def score_file(self) -> ScoreFile:
        return self._load() or ScoreFile(secret=os.urandom(32).hex())

    def record(self, scored: Scored, today: int) -> None:
        board = scored.board
        entry_id = self.entry_ref(scored).id if board.is_running else os.urandom(16).hex()
        entry = Score(
            entry_id, board.id, self.default_name(board), str(scored.score), scored.day, today, self._signer().id
        )
        if before := self.score_file.find(entry_id):
            name = entry.name if self._for_guests or before.name == UNSIGNED else before.name
            entry = replace(entry if scored.score > int(before.score) else before, name=name, player=entry.player)
        if not scored.abandoned:
            self._latest[board.id] = _Latest(entry, scored)
        self._enter(self.score_file, entry, scored)

    def default_name(self, board: Board) -> str:
        """Returns the name that the next score on this board will bear."""
        if self._is_signed_by_guests(board):
            return UNSIGNED
        signer = self._signer()
        return self.score_file.name if signer.id == FIRST_PLAYER else self.score_file.names.get(signer.id, signer.name)

    def set_name(self, player: int, name: str) -> None:
        """Name that player's scores to come, and no earlier one."""
        self._store(self.score_file.with_name(player, name))

    def entry_ref(self, running: Scored) -> EntryRef:
        signer, entry_id = self._signer(), running_id(running)
        if entry_id in signer.entries:
            return signer.entries[entry_id]
        if signer.id != FIRST_PLAYER:  # Two players may have begun from the same seed.
            entry_id += f"-{signer.id}"
        return EntryRef(entry_id, entry_key(hashed(self.score_file.secret), entry_id))

    def name_on(self, board: Board) -> str:
        return self._latest[board.id].entry.name if board.id in self._latest else self.default_name(board)

    def awaits_name(self, board: Board) -> bool:
        return not board.is_running and board.id in self._latest and self.name_on(board) == UNSIGNED

    def sign(self, board: Board, name: str, *, renames_latest: bool = False) -> None:
        """Name the scores to come, and the latest one if it is unsigned, still running, or `renames_latest` is set."""
        score_file = self.score_file
        if self._is_signed_by_guests(board):
            self.suggested_name = name
        else:
            score_file = score_file.with_name(self._signer().id, name)
        if board.id not in self._latest:
            self._store(self._with_earlier_run_signed(score_file, board, name))
        elif renames_latest or board.is_running or self.awaits_name(board):
            entry, result = self._latest[board.id]
            self._latest[board.id] = _Latest(replace(entry, name=name), result)
            self._enter(score_file, *self._latest[board.id])
        else:
            self._store(score_file)

    def day_of_latest(self, board: Board) -> int:
        """Returns 0 unless the board is daily and has a latest score."""
        return self._latest[board.id].entry.day if board.id in self._latest else 0

    def remove(self, entry: Score) -> None:
        self._latest.pop(entry.board, None)
        score_file = self.score_file.without(entry.id)
        self._store(score_file.with_upload(PendingUpload(entry, withdrawn=True)) if self._client else score_file)

    def forget_player(self) -> None:
        self.suggested_name, self._latest = UNSIGNED, {}

    def top(self, board: Board, day: int) -> list[Score]:
        """Returns the device's best scores. The day matters only on a daily board."""
        return self.score_file.top(board.id, day if board.is_daily else 0)

    def own_table(self, board: Board, day: int) -> Table:
        entries = self.top(board, day)
        rows = (Row(n, each.name, each.score, each.day or each.date or None) for n, each in enumerate(entries, start=1))
        latest = self._latest[board.id].entry if board.id in self._latest else None
        return Table(tuple(rows), Own(entries.index(latest) + 1) if latest in entries else None)

    def online_table(self, board: Board, period: Period) -> Table | None:
        """Returns None until the server has answered. Call it in every frame to follow the board."""
        name = self.name_on(board)
        table = self._client.watch(Query(board.id, period, name)) if self._client else None
        # The server takes all of a device's unsigned scores for one player, who need not be this guest.
        return Table(table.entries) if table and self._is_signed_by_guests(board) and name == UNSIGNED else table

    def standing(self, board: Board) -> Standing | None:
        """A running score stands where the server says, if there is one. Any other stands on the device's board."""
        if board.id not in self._latest:
            return None
        entry = self._latest[board.id].entry
        if self._client and board.is_running:
            table = self._client.latest(Query(board.id, Period.ALL, entry.name))
            has_rivals = table is not None and len(table.entries) > 1
        else:
            table = self.own_table(board, entry.day)
            has_rivals = any(row.name != entry.name for row in table.entries)
        return Standing(table.own.rank, has_rivals, entry.name != UNSIGNED) if table and table.own else None

    @property
    def is_online(self) -> bool:
        return self._client is not None

    @property
    def is_unreachable(self) -> bool:
        return self._client is not None and self._client.is_unreachable

    def connect(self, address: str) -> None:
        """With no address, nothing leaves the machine."""
        if address == (self._client.address if self._client else ""):
            return
        self.close()
        if address:
            from arcade.leaderboard.client import Client  # It is slow to import, and most starts do without it.

            self._client, self._last_queued = Client(address, self.score_file.secret), None

    def update(self, *, saved: bool) -> Refusal | None:
        """Returns a refusal that is news. Only what is `saved` is sent, so that a crash cannot lose the secret."""
        client = self._client
        if client is None:
            return None
        if client.outcomes.empty():
            if saved and self.score_file.outbox:
                client.send(self.score_file.outbox[0])
            return None
        upload, refusal = client.outcomes.get()
        entry = upload.entry
        self._store(self.score_file.after_sending(upload))
        if entry.board in self._latest and self._latest[entry.board].result.board.is_running:
            client.watch(Query(entry.board, Period.ALL, entry.name))  # Its rank may have changed.
        before, self._last_outcome = self._last_outcome, (entry.id, entry.name, refusal)
        return refusal if self._last_outcome != before else None

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None

    def _is_signed_by_guests(self, board: Board) -> bool:
        return self._for_guests and not board.is_running

    def _with_earlier_run_signed(self, score_file: ScoreFile, board: Board, name: str) -> ScoreFile:
        """The owner may have quit before naming their last score."""
        own = board.id, self._signer().id
        last = next((entry for entry in reversed(score_file.entries) if (entry.board, entry.player) == own), None)
        if last is None or last.name != UNSIGNED or self._for_guests:
            return score_file
        signed = replace(last, name=name)
        score_file = score_file.with_entry(signed)
        return score_file.with_new_name_to_send(signed) if self._client else score_file

    def _enter(self, score_file: ScoreFile, entry: Score, result: Scored) -> None:
        if self._client and result.proof is not None and entry != self._last_queued:
            key = {"entry_key": self.entry_ref(result).key} if result.board.is_running else {}
            self._last_queued, score_file = entry, score_file.with_upload(PendingUpload(entry, result.proof | key))
        self._store(score_file.with_entry(entry))

    def _store(self, score_file: ScoreFile) -> None:
        self.score_file = score_file
        self._save(score_file)


def running_id(scored: Scored) -> str:
    return f"{scored.board.id}-{scored.lineage}"
