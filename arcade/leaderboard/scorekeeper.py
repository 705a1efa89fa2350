"""Enters scores on the device's boards under the right name, and says where they stand."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.boards import Board, Standing
from arcade.core.ids import FIRST_PLAYER
from arcade.leaderboard import takedowns
from arcade.leaderboard.entry_keys import entry_key, hashed
from arcade.leaderboard.moderation import Moderation
from arcade.leaderboard.protocol import TOP, Period, Refusal
from arcade.leaderboard.score_file import SCORES, UNSIGNED, EntryRef, Score, ScoreFile, Takedown
from arcade.leaderboard.server_link import Delivery, Saves, ServerLink
from arcade.leaderboard.signing import GuestRules, Names
from arcade.leaderboard.table import Own, Query, Row, Table
from arcade.stage.requests import Scored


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

    def __init__(self, saves: Saves, signer: Callable[[], Signer], guests: GuestRules | None = None) -> None:
        """With `guests`, each finished game is signed by itself, and only running scores bear the device's name."""
        self._saves, self._signer, self.guests = saves, signer, guests
        self.server = ServerLink(saves, lambda: self.score_file, is_public=guests is not None)
        self.rounds_finished = 0
        self.suggested_name = UNSIGNED
        """The name that a guest last gave. It is only offered, since the next in the queue may have taken over."""
        self._latest: dict[str, _Latest] = {}
        """The present player's last score on each board."""

    @cached_property
    def score_file(self) -> ScoreFile:
        return self._screened(self._saves.load(SCORES) or ScoreFile(secret=os.urandom(32).hex()))

    def record(self, scored: Scored, today: int) -> None:
        board = scored.board
        entry_id = self.entry_ref(scored).id if board.is_running else os.urandom(16).hex()
        entry = Score(
            entry_id, board.id, self.default_name(board), str(scored.score), scored.day, today, self._signer().id
        )
        if before := self.score_file.find(entry_id):
            name = entry.name if self.guests or before.name == UNSIGNED else before.name
            entry = replace(entry if scored.score > int(before.score) else before, name=name, player=entry.player)
        if not scored.abandoned:
            self._latest[board.id] = _Latest(entry, scored)
        if not (scored.abandoned or board.is_running):
            self.rounds_finished += 1
            self._watch_easiest(board)
        self._enter(self.score_file, entry, scored)

    def default_name(self, board: Board) -> str:
        """Returns the name that the next score on this board will bear."""
        if self._is_signed_by_guests(board):
            return UNSIGNED
        if self.guests:
            name = self.guests.device_name or self.score_file.name
            return UNSIGNED if self.refuses(name) else name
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
        is_unsigned = board.id in self._latest and self.name_on(board) == UNSIGNED
        return is_unsigned and not board.is_running and self.names is not Names.OFF

    @property
    def names(self) -> Names:
        return self.guests.names if self.guests else Names.ANY

    def refuses(self, name: str) -> bool:
        return self.guests is not None and takedowns.refuses(self.score_file, self.guests, name)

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
        self.server.withdraw(entry)
        self._store(self.score_file.without(entry.id))

    def hide(self, takedown: Takedown) -> None:
        self._store(replace(self.score_file, takedowns=(*self.score_file.takedowns, takedown)))

    def show_again(self, takedown: Takedown) -> None:
        self._store(replace(self.score_file, takedowns=tuple(t for t in self.score_file.takedowns if t != takedown)))

    def forget_player(self) -> None:
        self.suggested_name, self._latest = UNSIGNED, {}

    def top(self, board: Board, day: int) -> list[Score]:
        """Returns the device's best scores. The day matters only on a daily board."""
        return self.score_file.top(board.id, day if board.is_daily else 0)

    def own_table(self, board: Board, day: int, first_player: str = UNSIGNED) -> Table:
        """The first player's unsigned scores bear the name `first_player`."""

        def name(entry: Score) -> str:
            return first_player if entry.name == UNSIGNED and entry.player == FIRST_PLAYER else entry.name

        entries = self.top(board, day)
        rows = (
            Row(n, name(each), each.score, each.day or each.date or None, each.id)
            for n, each in enumerate(entries, start=1)
        )
        latest = self._latest[board.id].entry if board.id in self._latest else None
        return Table(tuple(rows), Own(entries.index(latest) + 1) if latest in entries else None)

    def online_table(self, board: Board, period: Period) -> Table | None:
        """Returns None until the server has answered. Call it in every frame to follow the board."""
        name = self.name_on(board)
        table = self.server.watch(Query(board.id, period, name))
        if table and self.guests:
            table = takedowns.screened_table(
                self.score_file, self.guests, board.id, self.server.without_withdrawn(table)
            )
        # The server takes all of a device's unsigned scores for one player, who need not be this guest.
        return Table(table.entries) if table and self._is_signed_by_guests(board) and name == UNSIGNED else table

    def standing(self, board: Board) -> Standing | None:
        """A running score stands where the server says, if there is one. Any other stands on the device's board.

        A guest's game that missed that board may still be among the server's best of today, and so need a name.
        """
        if board.id not in self._latest:
            return None
        entry = self._latest[board.id].entry
        if self.server.is_online and board.is_running:
            table = self.server.latest(Query(board.id, Period.ALL, entry.name))
            has_rivals = table is not None and len(table.entries) > 1
        else:
            table = self.own_table(board, entry.day)
            has_rivals = any(row.name != entry.name for row in table.entries)
        rank = table.own.rank if table and table.own else self._rank_today(board, entry)
        return Standing(rank, has_rivals, entry.name != UNSIGNED or self.names is Names.OFF) if rank else None

    def update(self, *, saved: bool) -> Refusal | None:
        """Returns a refusal that is news. Only what is `saved` is sent, so that a crash cannot lose the secret."""
        server = self.server
        if not server.is_online:
            return None
        if delivery := server.take_delivery():
            self._note_delivery(delivery)
            return delivery.news
        if moderation := server.take_moderation():
            self._follow(moderation)
        elif saved and server.outbox:
            server.send_next()
        elif saved and self.score_file.outbox:
            self._store(replace(self.score_file, outbox=()))
        return None

    def _note_delivery(self, delivery: Delivery) -> None:
        entry, latest = delivery.entry, self._latest.get(delivery.entry.board)
        if delivery.problem is not None:
            self._store(replace(self.score_file, last_refusal=f"{entry.board}: {delivery.problem}"))
        if latest and latest.result.board.is_running and not delivery.is_sent_again:
            self.server.watch(Query(entry.board, Period.ALL, entry.name))  # Its rank may have changed.

    def _follow(self, moderation: Moderation) -> None:
        self._store(takedowns.following(self.score_file, self.server.outbox, moderation))
        self._latest = {board: each for board, each in self._latest.items() if not self.refuses(each.entry.name)}
        if self.refuses(self.suggested_name):
            self.suggested_name = UNSIGNED

    def _watch_easiest(self, board: Board) -> None:
        """A score that is in the server's top ten of any period is in today's."""
        if self.guests:
            self.server.watch(Query(board.id, Period.DAY, UNSIGNED))

    def _rank_today(self, board: Board, entry: Score) -> int | None:
        is_shown = self._is_signed_by_guests(board) and self._latest[board.id].result.proof is not None
        table = self.server.latest(Query(board.id, Period.DAY, UNSIGNED)) if is_shown else None
        if table is None:
            return None
        ahead = sum(int(row.score) >= int(entry.score) and row.id != entry.id for row in table.entries)
        return ahead + 1 if ahead < TOP else None

    def _screened(self, score_file: ScoreFile) -> ScoreFile:
        return takedowns.screened(score_file, self.guests) if self.guests else score_file

    def _is_signed_by_guests(self, board: Board) -> bool:
        return self.guests is not None and not board.is_running

    def _with_earlier_run_signed(self, score_file: ScoreFile, board: Board, name: str) -> ScoreFile:
        """The owner may have quit before naming their last score."""
        own = board.id, self._signer().id
        last = next((entry for entry in reversed(score_file.entries) if (entry.board, entry.player) == own), None)
        if last is None or last.name != UNSIGNED or self.guests:
            return score_file
        signed = replace(last, name=name)
        self.server.rename(signed)
        return score_file.with_entry(signed)

    def _enter(self, score_file: ScoreFile, entry: Score, result: Scored) -> None:
        if self.server.is_online and result.proof is not None:
            key = {"entry_key": self.entry_ref(result).key} if result.board.is_running else {}
            self.server.upload(entry, result.proof | key)
        self._store(score_file.with_entry(entry))

    def _store(self, score_file: ScoreFile) -> None:
        self.score_file = self._screened(score_file)
        self._saves.save(SCORES, self.score_file)


def running_id(scored: Scored) -> str:
    return f"{scored.board.id}-{scored.lineage}"
