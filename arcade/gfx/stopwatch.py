"""Adds up the time spent inside GL, where a CPU rasteriser does much of its work."""

from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    def __enter__(self) -> None:
        self.seconds -= perf_counter()

    def __exit__(self, *_: object) -> None:
        self.seconds += perf_counter()
