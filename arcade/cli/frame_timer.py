"""Runs the arcade for `bench`: on scratch state, uncapped, and with each frame waited for."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.app.app import App
from arcade.catalog import Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import open_context, open_hardware
from arcade.input.events import InputEvent
from arcade.platform.window import DEFAULT_SIZE
from arcade.storage.folder import DataFolder

FRAME = 1 / 60
"""Each frame has this much game time, so that every machine draws the same frames."""


@contextmanager
def scratch_arcade(options: Options) -> Iterator[App]:
    options = replace(
        options,
        size=options.size or DEFAULT_SIZE,
        quality=options.quality or "medium",
        seed=7,
        drive=True,
        kiosk=False,
        player=None,
    )
    with (
        TemporaryDirectory() as scratch,
        closing(DataFolder(Path(scratch))) as folder,
        closing(open_hardware(options)) as hardware,
    ):
        context = open_context(hardware, folder, Catalog(), options)
        with closing(App(hardware, context, time.time(), options.game)) as app:
            yield app


def describe(app: App) -> dict[str, str]:
    return {
        "size": "{}x{}".format(*app.hardware.window.size),
        "quality": str(app.frame.view_settings.quality),
        "renderer": app.hardware.gpu.renderer,
    }


class FrameTimer:
    """Times every picture that reaches the window, also those that are shown while a scene loads."""

    def __init__(self, app: App, clock: Callable[[], float] = time.perf_counter) -> None:
        self.app, self._clock = app, clock
        self.frames: list[float] = []
        self.python: list[float] = []
        """Each is a frame's time outside GL."""
        self.calls: list[int] = []
        self._start()
        app.spread_loading(self._present)

    def run_frame(self, events: Sequence[InputEvent] = ()) -> None:
        app = self.app
        self._start()
        app.advance(FRAME, app.frame.now + FRAME, events)
        app.draw()
        self._present()
        app.note_frame_time(self.frames[-1])

    def _start(self) -> None:
        gpu = self.app.hardware.gpu
        self._started = self._clock(), gpu.stopwatch.time_outside(), gpu.draw_calls

    def _present(self) -> None:
        gpu, (started, python, drawn) = self.app.hardware.gpu, self._started
        self.python.append(gpu.stopwatch.time_outside() - python)
        self.app.hardware.window.present()
        gpu.finish()
        self.frames.append(self._clock() - started)
        self.calls.append(gpu.draw_calls - drawn)
        self._start()
