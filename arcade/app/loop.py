"""Runs frames in real time at the screen's rate, and more slowly while nobody is playing."""

import time
from collections.abc import Callable
from typing import NamedTuple

from arcade.app.app import App
from arcade.app.idle import LONGEST_WAIT, IdlePace
from arcade.platform.watchdog import Watchdog

MIN_FRAME_SECONDS, MAX_FRAME_SECONDS = 0.001, 0.25
"""A longer stall is not caught up with."""
MINIMISED_FRAME_SECONDS = 0.5
CAP_SLACK = 0.97
"""The cap sits a little above the refresh rate, so that where vsync works it sets the pace."""
CLOCK_TOLERANCE = 0.1
DRIFT_PAUSE = 0.06
"""After an event that was no player's, such as a trembling stick's, input is not looked for during this time."""


class Clock(NamedTuple):
    """The loop's only sources of time."""

    steady: Callable[[], float] = time.perf_counter
    wall: Callable[[], float] = time.time
    cpu: Callable[[], float] = time.process_time
    sleep: Callable[[float], None] = time.sleep


class Loop:
    def __init__(self, app: App, clock: Clock | None = None) -> None:
        self._app, self._clock = app, clock or Clock()
        self._full_period = CAP_SLACK / app.hardware.window.refresh_rate
        self._pace, self._watchdog = IdlePace(), Watchdog()
        self._started = self._next_picture = self._clock.steady()
        self._noted = self._started, self._clock.cpu()
        self._was_idle = self._has_just_opened = True

    def run(self) -> None:
        self._app.spread_loading(self._app.hardware.window.present)
        while self._app.running:
            self.run_frame()

    def run_frame(self) -> None:
        """Advances the arcade, draws it if a picture is due, and waits until there is something to do again."""
        app, clock = self._app, self._clock
        before, was_woken = app.frame.view_settings, self._was_idle and app.hardware.devices.waiting()
        self._advance(was_woken=was_woken)
        is_due = self._started >= self._next_picture or app.frame.view_settings is not before
        is_touched = app.input_queue.idle_seconds == 0
        if is_drawn := (is_due or is_touched or not self._frame_seconds()) and not app.hardware.devices.minimised:
            app.draw()
            app.hardware.window.present()
        self._watchdog.still_alive()  # The first report follows the first frame, which may compile every shader.
        noted, self._noted = self._noted, (clock.steady(), clock.cpu())
        self._pace.note_spent(self._noted[0] - noted[0], self._noted[1] - noted[1])
        seconds = self._frame_seconds()
        if is_drawn or is_due:
            self._next_picture = self._started + seconds
        self._was_idle = seconds > self._full_period
        if self._was_idle:
            if was_woken and not is_touched:
                clock.sleep(DRIFT_PAUSE)
            self._wait_for_input(min(self._next_picture, self._started + app.progress.autosave.due_in))
        clock.sleep(max(0.0, self._started + self._full_period - clock.steady()))

    def _advance(self, *, was_woken: bool) -> None:
        app, last, self._started = self._app, self._started, self._clock.steady()
        # The time that a scene took to open must not be taken out of its transition.
        took = self._full_period if self._has_just_opened else self._started - last
        if not self._was_idle:
            app.note_frame_time(took)
        took = min(took, LONGEST_WAIT + MAX_FRAME_SECONDS if self._was_idle else MAX_FRAME_SECONDS)
        if was_woken and took > 2 * self._full_period:  # The input that ends a wait was not held all through it.
            app.pass_time(*self._step(took - self._full_period))
            took = self._full_period
        top = app.stack.top
        app.advance(*self._step(took))
        self._has_just_opened = app.stack.top is not top

    def _step(self, seconds: float) -> tuple[float, float]:
        """A frame's length is a round rate, and the wall clock runs on from it, so a recording is exact and short."""
        dt = 1 / round(1 / max(seconds, MIN_FRAME_SECONDS), 2)
        now, wall = self._app.frame.now + dt, self._clock.wall()
        return dt, now if abs(now - wall) < CLOCK_TOLERANCE else wall

    def _frame_seconds(self) -> float:
        app = self._app
        seconds = self._pace.frame_seconds(
            app.stack.top, app.input_queue.idle_seconds, may_rest=app.may_rest, shows_notice=app.overlays.shows_notice
        )
        return max(seconds, MINIMISED_FRAME_SECONDS) if app.hardware.devices.minimised else seconds

    def _wait_for_input(self, until: float) -> None:
        app, clock = self._app, self._clock
        poll_seconds = app.stack.top.idle_rate.poll_seconds
        while app.running and (left := until - clock.steady()) > 0 and not app.hardware.devices.waiting():
            clock.sleep(min(left, poll_seconds))
