"""Decides whether a score counts, and for which day."""

import logging
import operator
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any

from sqlalchemy import Engine

from arcade.core.boards import MAX_SCORE, Board, Claim
from arcade.core.schema import require
from arcade.leaderboard.protocol import Period, Refusal
from arcade.server import keys
from arcade.server.errors import RefusedError
from arcade.server.messages import Change, Submission
from arcade.server.ranking import Ranking, rank
from arcade.server.store import Player, Store
from arcade.server.transfers import Transfers

log = logging.getLogger(__name__)


def utc_today() -> date:
    return datetime.now(UTC).date()


class ScoreService:
    """Has each score judged by its own board, and stores those that pass. Its methods block, and raise RefusedError."""

    def __init__(
        self,
        engine: Engine,
        boards: Mapping[str, Board],
        ceiling: int = MAX_SCORE,
        today: Callable[[], date] = utc_today,
        run_judge: Callable[[Callable[[Claim[Any]], int | None], Claim[Any]], int | None] = operator.call,
    ) -> None:
        """`ceiling` is the most that is believed of a score that cannot be replayed."""
        self.boards, self.store = boards, Store(engine)
        self.transfers = Transfers(engine)
        self._engine, self._ceiling, self._today = engine, ceiling, today
        self._run_judge = run_judge

    def submit(self, device: bytes, given: Submission) -> bool:
        """Returns False for a resend."""
        board = self._board(given.board)
        day = self._judge(board, given.score, given.model_extra or {})
        if board.is_running and given.entry_key:
            self.store.take_over(device, given.id, given.entry_key)
        is_new = self.store.add(Player(device, board.id, given.name), given.id, given.score, day)
        if is_new:
            log.info("%s: %s by %a", board.id, board.readable(given.score), given.name)
        return is_new

    def change(self, device: bytes, entry_id: str, change: Change) -> None:
        board = self._board(self.store.board_of(device, entry_id))
        day = self._judge(board, change.score, {}) if board.is_running and change.score is not None else None
        self.store.change(device, entry_id, change.name, change.score, day)

    def ranking(
        self, board_id: str, period: Period, limit: int, device: bytes | None = None, name: str | None = None
    ) -> Ranking:
        return rank(self._engine, self._board(board_id).id, keys.period(period, self._today()), limit, device, name)

    def _board(self, board_id: str) -> Board:
        if board_id not in self.boards:
            raise RefusedError(Refusal.NO_BOARD, f"there is no such board: choose from {', '.join(self.boards)}")
        return self.boards[board_id]

    def _judge(self, board: Board, score: int, proof: Mapping[str, Any]) -> date:
        """Returns the day that the score counts for: a daily game's own, and otherwise the day that it arrives."""
        try:
            require(not board.is_running or score <= self._ceiling, "the score is above this server's ceiling")
            claim = board.claim(score, proof)
            day = self._run_judge(board.judge, claim) if proof else board.judge(claim)
            return self._day_numbered(day) if board.is_daily else self._today()
        except ValueError as error:
            raise RefusedError(Refusal.INVALID, str(error)) from error

    def _day_numbered(self, number: int | None) -> date:
        try:
            day = date.fromisoformat(str(number))
        except ValueError:
            day = None
        if day is None or len(str(number)) != len("YYYYMMDD"):
            raise ValueError("a daily game's seed is its date, as YYYYMMDD")
        require(day <= self._today() + timedelta(days=1), "that day has not come")  # Clocks differ around midnight.
        return day
