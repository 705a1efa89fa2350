"""Processes that replay games, so that a long one holds up no other request and every core can help."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from arcade.core.boards import Claim

MAX_WORKERS = 4


class ReplayPool:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def __call__(self, judge: Callable[[Claim[Any]], int | None], claim: Claim[Any]) -> int | None:
        """Runs the judge in a worker, and returns or raises what it does."""
        try:
            return self._pool.submit(judge, claim).result()
        except BrokenExecutor:  # A worker was killed, perhaps for memory.
            self._pool = _new_pool()
            return judge(claim)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    count = min(os.cpu_count() or 1, MAX_WORKERS)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    """A worker ends with the server, even one that is killed, and not before it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
