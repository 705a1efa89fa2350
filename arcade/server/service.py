"""Decides whether a score counts, and for which day."""

import logging
import operator
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Engine

from arcade.core.boards import MAX_SCORE, Board, Claim
from arcade.core.schema import require
from arcade.leaderboard.protocol import Period, Refusal
from arcade.server import keys
from arcade.server.errors import RefusedError
from arcade.server.messages import Change, Submission
from arcade.server.ranking import Ranking, rank
from arcade.server.store import Player, Store

log = logging.getLogger(__name__)


def utc_today() -> date:
    return datetime.now(UTC).date()


class ScoreService:
    """Its methods block, and raise RefusedError."""

    def __init__(
        self,
        engine: Engine,
        boards: Mapping[str, Board],
        ceiling: int = MAX_SCORE,
        today: Callable[[], date] = utc_today,
        hearing: Callable[[Callable[[Claim], None], Claim], None] = operator.call,
    ) -> None:
        """`ceiling` is the most that is believed of a score that cannot be replayed. `hearing` runs a judge."""
        self.boards, self.store = boards, Store(engine)
        self._engine, self._ceiling, self._today = engine, ceiling, today
        self._hearing = hearing

    def submit(self, device: bytes, given: Submission) -> bool:
        """Returns False for a resend."""
        board = self._board(given.board)
        day = self._judge(board, Claim(given.score, given.seed, given.rules, given.moves))
        is_new = self.store.add(Player(device, board.id, given.name), given.id, given.score, day)
        if is_new:
            log.info("%s: %s by %a", board.id, board.readable(given.score), given.name)
        return is_new

    def change(self, device: bytes, entry_id: str, change: Change) -> None:
        board = self._board(self.store.board_of(device, entry_id))
        day = self._judge(board, Claim(change.score)) if board.is_running and change.score is not None else None
        self.store.change(device, entry_id, change.name, change.score, day)

    def ranking(
        self, board_id: str, period: Period, limit: int, device: bytes | None = None, name: str | None = None
    ) -> Ranking:
        return rank(self._engine, self._board(board_id).id, keys.period(period, self._today()), limit, device, name)

    def _board(self, board_id: str) -> Board:
        if board_id not in self.boards:
            raise RefusedError(Refusal.NO_BOARD, f"there is no such board: choose from {', '.join(self.boards)}")
        return self.boards[board_id]

    def _judge(self, board: Board, claim: Claim) -> date:
        """Returns the day that it counts for: a daily game's own, and otherwise the day that it arrives."""
        try:
            day = self._day_of(claim.seed) if board.is_daily else self._today()
            require(not board.is_running or claim.score <= self._ceiling, "the score is above this server's ceiling")
            (self._hearing if claim.moves else operator.call)(board.judge, claim)
        except ValueError as error:
            raise RefusedError(Refusal.INVALID, str(error)) from error
        return day

    def _day_of(self, seed: int | None) -> date:
        try:
            day = date.fromisoformat(str(seed))
        except ValueError:
            day = None
        if day is None or len(str(seed)) != len("YYYYMMDD"):
            raise ValueError("a daily game's seed is its date, as YYYYMMDD")
        require(day <= self._today() + timedelta(days=1), "that day has not come")  # Clocks differ around midnight.
        return day
