"""Lines from standard input, and answers to standard output."""

import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from arcade.drive.commands import MAX_LINE_BYTES
from arcade.drive.driver import Driver

T = TypeVar("T")

SIGNAL_CHECK_SECONDS = 0.05
_LINES_AHEAD = 16


@contextmanager
def reserve_output() -> Iterator[int]:
    """Keep standard output for the answers. Whatever a library prints goes to standard error."""
    answers = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        yield answers
    finally:
        os.dup2(answers, sys.stdout.fileno())


def serve(driver: Driver, output: int) -> None:
    """Answer lines until the input ends, the reader goes away, or the arcade is told to stop."""
    # Both ends are on threads, so that a signal is heeded while no line comes or nobody reads.
    lines: queue.Queue[bytes | None] = queue.Queue(_LINES_AHEAD)
    answers: queue.Queue[bytes] = queue.Queue()
    delivered: queue.Queue[bool | None] = queue.Queue()
    threading.Thread(target=_read_lines, args=(lines,), name="drive input", daemon=True).start()
    threading.Thread(target=_write_answers, args=(answers, output, delivered), name="drive output", daemon=True).start()
    while driver.app.running and (line := _next(lines, driver)):
        answers.put(json.dumps(driver.answer(line)).encode() + b"\n")
        if not _next(delivered, driver):
            return


def _next(items: queue.Queue[T | None], driver: Driver) -> T | None:
    """Waits for an item. Returns None if a signal comes first."""
    while True:
        try:
            return items.get(timeout=SIGNAL_CHECK_SECONDS)
        except queue.Empty:
            if driver.app.hardware.stop_signalled:
                return None


def _write_answers(answers: queue.Queue[bytes], output: int, delivered: queue.Queue[bool | None]) -> None:
    with suppress(OSError):
        while rest := answers.get():
            while rest:
                rest = rest[os.write(output, rest) :]
            delivered.put(True)
    delivered.put(None)


def _read_lines(waiting: queue.Queue[bytes | None]) -> None:
    # The thread has its own reader, since Python aborts at exit if a thread is still blocked in `sys.stdin`.
    with suppress(OSError), os.fdopen(os.dup(0), "rb") as source:
        while line := source.readline(MAX_LINE_BYTES + 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = source.readline(MAX_LINE_BYTES)
            waiting.put(line)
    waiting.put(None)
