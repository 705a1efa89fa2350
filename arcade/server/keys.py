"""How scores, periods and secrets are written down, so that both databases compare them alike."""

from datetime import date

from arcade.leaderboard.entry_keys import hashed
from arcade.leaderboard.protocol import Period

_TURN_BYTES = 8
_LENGTH_BYTES = 2


def place(score: int, turn: int) -> bytes:
    """Sorts the higher score first, and of equal ones the earlier. It is exact, and at 1e4000 still fits an index."""
    length = (score.bit_length() + 7) // 8
    return _inverted(length, _LENGTH_BYTES) + _inverted(score, length) + turn.to_bytes(_TURN_BYTES)


def score_in(place: bytes) -> int:
    digits = place[_LENGTH_BYTES:-_TURN_BYTES]
    return int.from_bytes(digits) ^ (1 << 8 * len(digits)) - 1


def _inverted(number: int, length: int) -> bytes:
    return (number ^ (1 << 8 * length) - 1).to_bytes(length)


def period(kind: Period, day: date) -> str:
    """Weeks begin on Monday."""
    return {Period.ALL: "all", Period.WEEK: f"{day:%G-W%V}", Period.DAY: day.isoformat()}[kind]


def device(secret: str) -> bytes:
    return hashed(secret)
