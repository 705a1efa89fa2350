"""Adds up the time that this thread spends inside GL, where a CPU rasteriser does much of its work."""

import sys
import time

# A rasteriser's threads interrupt this one, so the wall clock would count their work as Python's.
# The thread clock of Windows is too coarse to use.
thread_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    def __enter__(self) -> None:
        self.seconds -= thread_clock()

    def __exit__(self, *_: object) -> None:
        self.seconds += thread_clock()

    def time_outside(self) -> float:
        """A clock that stands still inside GL."""
        return thread_clock() - self.seconds
