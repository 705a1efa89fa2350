"""Decides whether a score counts, and for which day."""

import logging
import operator
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import Engine

from arcade.core.boards import MAX_SCORE, Board, Claim, NoProof
from arcade.core.schema import require
from arcade.leaderboard.protocol import Period, Refusal
from arcade.leaderboard.score_file import UNSIGNED
from arcade.server import keys
from arcade.server.errors import RefusedError
from arcade.server.kiosks import Kiosks
from arcade.server.messages import Change, Submission
from arcade.server.moderator import Moderator
from arcade.server.ranking import Ranking, rank
from arcade.server.standings import Player
from arcade.server.store import Store
from arcade.server.transfers import Transfers
from arcade.server.turns import Turns

log = logging.getLogger(__name__)


class Policy(NamedTuple):
    """What the operator has decided with the flags of `serve`."""

    ceiling: int = MAX_SCORE
    """This is the most that is believed of a score that cannot be replayed."""
    timezone: tzinfo = UTC
    is_rude: Callable[[str], bool] = lambda name: False


class ScoreService:
    """Has each score judged by its own board, and stores those that pass. Its methods block, and raise RefusedError."""

    def __init__(
        self,
        engine: Engine,
        boards: Mapping[str, Board],
        policy: Policy = Policy(),  # noqa: B008 - it cannot be changed.
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        run_judge: Callable[[Callable[[Claim[Any]], int | None], Claim[Any]], int | None] = operator.call,
    ) -> None:
        self.boards, self.turns = boards, Turns(engine)
        self.store, self.moderator, self.kiosks = Store(self.turns), Moderator(self.turns), Kiosks(self.turns)
        self.transfers = Transfers(engine)
        self._engine, self.policy, self._clock = engine, policy, clock
        self._run_judge = run_judge

    def submit(self, device: bytes, given: Submission) -> bool:
        """Returns False for a resend."""
        board = self._board(given.board)
        self._require_polite(given.name)
        day = self._judge(board, given.score, given.model_extra or {})
        if board.is_running and given.entry_key:
            self.store.take_over(device, given.id, given.entry_key)
        is_new = self.store.add(Player(device, board.id, given.name), given.id, given.score, day, board.is_running)
        if is_new:
            log.info("%s: %s by %a", board.id, board.readable(given.score), given.name)
        return is_new

    def change(self, device: bytes, entry_id: str, change: Change) -> None:
        board = self._board(self.store.board_of(device, entry_id))
        self._require_polite(change.name or "")
        day = self._judge(board, change.score, {}) if board.is_running and change.score is not None else None
        self.store.change(device, entry_id, change.name, change.score, day)

    def ranking(
        self, board_id: str, period: Period, limit: int, device: bytes | None = None, name: str | None = None
    ) -> Ranking:
        board = self._board(board_id)
        return rank(self._engine, board.id, keys.period(period, self._today(board)), limit, device, name)

    def shown_name(self, name: str) -> str:
        """A rude name may have been stored before the filter was turned on."""
        return UNSIGNED if self.policy.is_rude(name) else name

    def _today(self, board: Board) -> date:
        """Every arcade deals its daily game by UTC's date, so a daily board keeps to that in any time zone."""
        return self._clock().astimezone(UTC if board.is_daily else self.policy.timezone).date()

    def _require_polite(self, name: str) -> None:
        if self.policy.is_rude(name):
            raise RefusedError(Refusal.BLOCKED, "this server does not allow that name")

    def _board(self, board_id: str) -> Board:
        if board_id not in self.boards:
            raise RefusedError(Refusal.NO_BOARD, f"there is no such board: choose from {', '.join(self.boards)}")
        return self.boards[board_id]

    def _judge(self, board: Board, score: int, proof: Mapping[str, Any]) -> date:
        """Returns the day that the score counts for: a daily game's own, and otherwise the day that it arrives."""
        try:
            require(not board.is_running or score <= self.policy.ceiling, "the score is above this server's ceiling")
            claim = board.claim(score, proof)
            day = self._run_judge(board.judge, claim) if board.proof_type is not NoProof else board.judge(claim)
            return self._day_numbered(day, self._today(board)) if board.is_daily else self._today(board)
        except ValueError as error:
            raise RefusedError(Refusal.INVALID, str(error)) from error

    def _day_numbered(self, number: int | None, today: date) -> date:
        try:
            day = date.fromisoformat(str(number))
        except ValueError:
            day = None
        if day is None or len(str(number)) != len("YYYYMMDD"):
            raise ValueError("a daily game's seed is its date, as YYYYMMDD")
        require(day <= today + timedelta(days=1), "that day has not come")  # Clocks differ around midnight.
        return day
