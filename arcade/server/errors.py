"""Why a request is turned down."""

from arcade.leaderboard.protocol import Refusal

_STATUSES = {
    Refusal.INVALID: 422,
    Refusal.TOO_LARGE: 413,
    Refusal.BLOCKED: 403,
    Refusal.CONFLICT: 409,
    Refusal.NO_ENTRY: 404,
    Refusal.NO_BOARD: 404,
    Refusal.NO_TRANSFER: 404,
    "no_secret": 401,
    "too_slow": 408,
    "too_often": 429,
    "too_many": 429,
    "no_database": 503,
}


class RefusedError(Exception):
    def __init__(self, code: str, cause: str, *, retry_after: int = 0) -> None:
        super().__init__(cause)
        self.code, self.status = code, _STATUSES[code]
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}
