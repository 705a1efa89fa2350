"""Gives each of llvmpipe's drawing threads a core of its own."""

import os
from contextlib import suppress
from pathlib import Path

_THREADS = Path("/proc/self/task")


def pin_rasteriser_threads() -> None:
    """Linux often wakes two of them on one core, and leaves another idle for part of the frame."""
    for number, thread in enumerate(rasteriser_threads()):
        with suppress(OSError):  # A sandbox may forbid it, which only costs speed.
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(thread, [cores[number % len(cores)]])


def rasteriser_threads() -> list[int]:
    """There are none on a GPU, or outside Linux."""
    found = []
    for name in _THREADS.glob("*/comm"):
        with suppress(OSError):  # Another thread may have just ended.
            if name.read_bytes().startswith(b"llvmpipe-"):
                found.append(int(name.parent.name))
    return sorted(found)
