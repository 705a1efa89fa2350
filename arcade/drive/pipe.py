"""Lines from standard input, and answers to standard output."""

import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from arcade.drive.commands import MAX_LINE_BYTES
from arcade.drive.driver import Driver

SIGNAL_CHECK_SECONDS = 0.05
_LINES_AHEAD = 16


@contextmanager
def reserve_output() -> Iterator[BinaryIO]:
    """Keep standard output for the answers. Whatever a library prints goes to standard error."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        yield answers
    finally:
        os.dup2(answers.fileno(), sys.stdout.fileno())
        with suppress(BrokenPipeError):
            answers.close()


def serve(driver: Driver, answers: BinaryIO) -> None:
    """Until the input ends, the reader goes away, or the arcade is told to stop."""
    # Read on a thread, so that a signal is heeded while no line comes.
    waiting: queue.Queue[bytes | None] = queue.Queue(_LINES_AHEAD)
    threading.Thread(target=_read_lines, args=(waiting,), name="drive", daemon=True).start()
    with suppress(BrokenPipeError):
        while driver.app.running:
            try:
                line = waiting.get(timeout=SIGNAL_CHECK_SECONDS)
            except queue.Empty:
                continue
            if line is None:
                return
            answers.write(json.dumps(driver.answer(line)).encode() + b"\n")
            answers.flush()


def _read_lines(waiting: queue.Queue[bytes | None]) -> None:
    # A reader of its own: Python aborts at exit if a thread is still blocked in `sys.stdin`.
    with suppress(OSError), os.fdopen(os.dup(0), "rb") as source:
        while line := source.readline(MAX_LINE_BYTES + 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = source.readline(MAX_LINE_BYTES)
            waiting.put(line)
    waiting.put(None)
