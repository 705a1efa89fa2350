"""Things that are shown one at a time, each for a while."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class TimedQueue(Generic[T]):
    """The first entry is the one that shows. It leaves once it is `seconds` old."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._queue: deque[T] = deque()
        self._age = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._queue)

    def update(self, dt: float) -> bool:
        """Returns whether an entry is appearing just now."""
        if not self._queue:
            return False
        appearing = self._age == 0 and dt > 0
        self._age += dt
        if self._age >= self._seconds:
            self._queue.popleft()
            self._age = 0.0
        return appearing
