"""Keeps a fault in one part from ending the arcade."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)


class ErrorBoundary:
    """A context that logs an exception, and then recovers."""

    def __init__(self, subject: str, recover: Callable[[], object]) -> None:
        self._subject, self._recover = subject, recover

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        log.error("%s failed", self._subject, exc_info=error)
        self._recover()
        return True
