"""Keeps a fault in one part from ending the arcade."""

import logging
import traceback
from collections.abc import Callable

log = logging.getLogger(__name__)


class ErrorBoundary:
    """A context that logs an exception and then recovers.

    A fault that comes back in every frame is logged once, so that it does not wear out an SD card.
    """

    def __init__(self, subject: str, recover: Callable[[], object]) -> None:
        self._subject, self._recover = subject, recover
        self._logged: set[object] = set()

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        origin = type(error), *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__))
        if origin not in self._logged:
            self._logged.add(origin)
            log.error("%s failed", self._subject, exc_info=error)
        self._recover()
        return True
