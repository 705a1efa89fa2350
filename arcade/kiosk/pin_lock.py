"""The operator's PIN, and the wait after a wrong one."""

import secrets

FIRST_WAIT, MAX_WAIT = 2.0, 120.0
FORGIVEN_AFTER = 900.0
"""Seconds without a try, after which the waits start small again."""


class PinLock:
    def __init__(self, pin: str | None) -> None:
        self._pin = pin
        self.wait = 0.0
        self._next_wait = FIRST_WAIT
        self._untried_for = 0.0

    @property
    def has_pin(self) -> bool:
        return self._pin is not None

    def update(self, dt: float) -> None:
        self.wait = max(0.0, self.wait - dt)
        self._untried_for += dt
        if self._untried_for > FORGIVEN_AFTER:
            self._next_wait = FIRST_WAIT

    def opens_with(self, attempt: str) -> bool:
        """During a wait, nothing opens it."""
        if self.wait or self._pin is None:
            return False
        self._untried_for = 0.0
        if secrets.compare_digest(attempt, self._pin):
            self._next_wait = FIRST_WAIT
            return True
        self.wait, self._next_wait = self._next_wait, min(2 * self._next_wait, MAX_WAIT)
        return False
