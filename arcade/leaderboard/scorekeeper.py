"""Writes scores on the device's boards and, once there is an address, sees them to the server."""

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from arcade.core.boards import Board, Standing
from arcade.leaderboard.protocol import Period, Refusal
from arcade.leaderboard.score_file import UNSIGNED, PendingUpload, Score, ScoreFile
from arcade.leaderboard.table import Own, Query, Row, Table
from arcade.stage.requests import Scored

if TYPE_CHECKING:
    from arcade.leaderboard.client import Client


class Scorekeeper:
    def __init__(
        self, load: Callable[[], ScoreFile | None], keep: Callable[[ScoreFile], None], *, public: bool
    ) -> None:
        """On a `public` device, each game is signed by itself, and running scores bear the device's name."""
        self._load, self._keep, self._public = load, keep, public
        self._client: Client | None = None
        self.suggested_name = UNSIGNED
        """The last that a visitor gave. Only offered, since the next in the queue may have taken over."""
        self._latest: dict[str, tuple[Score, Scored]] = {}
        """By board: the score that the present player can sign."""
        self._posted: Score | None = None
        self._refused: object = None

    @cached_property
    def score_file(self) -> ScoreFile:
        return self._load() or ScoreFile(secret=os.urandom(32).hex())

    # Scores.

    def record(self, scored: Scored) -> None:
        board = scored.board
        entry = Score(os.urandom(16).hex(), board.id, self._usual_name(board), str(scored.score), scored.day)
        if board.is_running:
            entry = replace(entry, id=running_id(scored))
            if before := self.score_file.find(entry.id):
                name = entry.name if self._public or before.name == UNSIGNED else before.name
                entry = replace(entry, name=name, score=str(max(scored.score, int(before.score))))
        if not scored.abandoned:
            self._latest[board.id] = entry, scored
        self._enter(self.score_file, entry, scored)

    def name_on(self, board: Board) -> str:
        return self._latest[board.id][0].name if board.id in self._latest else self._usual_name(board)

    def awaits_name(self, board: Board) -> bool:
        return not board.is_running and board.id in self._latest and self.name_on(board) == UNSIGNED

    def sign(self, board: Board, name: str) -> None:
        """Name the latest score on this board, and those to come."""
        if self._is_for_visitors(board):
            self.suggested_name, score_file = name, self.score_file
        else:
            score_file = replace(self.score_file, name=name)
        if board.id in self._latest:
            entry, scored = self._latest[board.id]
            self._latest[board.id] = replace(entry, name=name), scored
            self._enter(score_file, *self._latest[board.id])
            return
        # The owner's last score may be from an earlier run.
        last = next((entry for entry in reversed(score_file.entries) if entry.board == board.id), None)
        if last and last.name == UNSIGNED and not self._public:
            score_file = score_file.with_entry(last := replace(last, name=name))
            score_file = score_file.with_new_name_to_send(last) if self._client else score_file
        self._store(score_file)

    def day_of_latest(self, board: Board) -> int:
        """On a daily board, and otherwise 0."""
        return self._latest[board.id][0].day if board.id in self._latest else 0

    def remove(self, entry: Score) -> None:
        self._latest.pop(entry.board, None)
        score_file = self.score_file.without(entry.id)
        self._store(score_file.with_upload(PendingUpload(entry, withdrawn=True)) if self._client else score_file)

    def forget_visitor(self) -> None:
        self.suggested_name, self._latest = UNSIGNED, {}

    def _is_for_visitors(self, board: Board) -> bool:
        """Whether its scores belong to whoever is passing, and not to the device."""
        return self._public and not board.is_running

    def _usual_name(self, board: Board) -> str:
        return UNSIGNED if self._is_for_visitors(board) else self.score_file.name

    def _enter(self, score_file: ScoreFile, entry: Score, scored: Scored) -> None:
        if self._client and scored.proof is not None and entry != self._posted:
            self._posted, score_file = entry, score_file.with_upload(PendingUpload(entry, scored.proof))
        self._store(score_file.with_entry(entry))

    def _store(self, score_file: ScoreFile) -> None:
        self.score_file = score_file
        self._keep(score_file)

    # Boards.

    def own_table(self, board: Board, today: int) -> Table:
        entries = self.score_file.top(board.id, today * board.is_daily)
        rows = tuple(Row(rank, entry.name, entry.score) for rank, entry in enumerate(entries, start=1))
        latest = self._latest[board.id][0] if board.id in self._latest else None
        return Table(rows, Own(entries.index(latest) + 1) if latest in entries else None)

    def online_table(self, board: Board, period: Period) -> Table | None:
        """None until it has come. Ask in every frame to follow it."""
        name = self.name_on(board)
        table = self._client.watch(Query(board.id, period, name)) if self._client else None
        # All who gave no name at one kiosk are one player to the server, and that need not be this visitor.
        return Table(table.entries) if table and self._is_for_visitors(board) and name == UNSIGNED else table

    def standing(self, board: Board) -> Standing | None:
        """A running score stands where the server says, if there is one. Any other stands on the device's board."""
        if board.id not in self._latest:
            return None
        entry = self._latest[board.id][0]
        if self._client and board.is_running:
            table = self._client.latest(Query(board.id, Period.ALL, entry.name))
            has_rivals = table is not None and len(table.entries) > 1
        else:
            table = self.own_table(board, entry.day)
            has_rivals = any(row.name != entry.name for row in table.entries)
        return Standing(table.own.rank, has_rivals, entry.name != UNSIGNED) if table and table.own else None

    # The server.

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
            from arcade.leaderboard.client import Client  # Slow to import, and most starts do without it.

            self._client, self._posted = Client(address, self.score_file.secret), None

    def update(self, *, saved: bool) -> Refusal | None:
        """Returns a refusal that is news. Only what is `saved` is sent, so that a crash cannot lose the secret."""
        client = self._client
        if client is None:
            return None
        if client.outcomes.empty():
            if saved and self.score_file.outbox:
                client.carry(self.score_file.outbox[0])
            return None
        upload, refusal = client.outcomes.get()
        entry = upload.entry
        self._store(self.score_file.after_sending(upload))
        if entry.board in self._latest and self._latest[entry.board][1].board.is_running:
            client.watch(Query(entry.board, Period.ALL, entry.name))  # Its rank may have changed.
        before, self._refused = self._refused, (entry.id, entry.name, refusal)
        return refusal if self._refused != before else None

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None


def running_id(scored: Scored) -> str:
    return f"{scored.board.id}-{scored.lineage}"
