"""Spreads slow work over several frames, by letting it stop now and then while one is shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from arcade.gfx.raw import Region
from arcade.gfx.targets import Target

SLICE_SECONDS = 0.004
"""Work goes on for at least this long between two frames."""
STRIP_PIXELS = 60_000


class Loading:
    """The code that loads stays plain and in order. It only says, with `checkpoint`, where it may be interrupted.

    Compiling a program, making a mesh, drawing and adding a glyph are checkpoints already. Outside `spread`, and so
    under a script, a checkpoint does nothing.
    """

    def __init__(self, finish: Callable[[], None], clock: Callable[[], float] = perf_counter) -> None:
        """`finish` waits for the drawing that has been asked for, so that its time is counted."""
        self._finish, self.clock = finish, clock
        self._show_frame: Callable[[], None] | None = None
        self._next_frame = 0.0
        self.is_paced = False
        """If true, frames are shown in real time, so slow work may be left for the next one."""

    @contextmanager
    def spread(self, show_frame: Callable[[], None] | None) -> Iterator[None]:
        """Within this, `show_frame` is called at checkpoints. It may draw over the window, and over nothing else."""
        before, self._show_frame = self._show_frame, show_frame
        if show_frame:
            self._next_frame = self.clock() + SLICE_SECONDS
        try:
            yield
        finally:
            self._show_frame = before

    def checkpoint(self) -> None:
        if show_frame := self._show_frame:
            self._finish()
            if (started := self.clock()) >= self._next_frame:
                with self.spread(None):
                    show_frame()
                # Where a frame is slow or waits for the screen, loading still gets half of the time.
                shown = self.clock()
                self._next_frame = shown + max(SLICE_SECONDS, shown - started)

    def in_strips(self, target: Target, region: Region | None = None) -> Iterator[None]:
        """Repeat a costly draw in this loop. Each turn is confined to the next strip of the target or the region."""
        x, y, width, height = region or (0, 0, *target.pixels)
        step = max(1, STRIP_PIXELS // width) if self._show_frame else height
        for done in range(0, height, step):
            with target.patch(x, y + done, width, min(step, height - done)):
                yield
