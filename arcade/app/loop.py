"""Runs frames in real time at the screen's rate, and more slowly while nobody is playing."""

import time

from arcade.app.app import App
from arcade.platform.watchdog import Watchdog

MIN_FRAME_SECONDS, MAX_FRAME_SECONDS = 0.001, 0.25
"""A longer stall is not caught up with."""
MAX_IDLE_FRAME_SECONDS = 1.0
MINIMISED_RATE = 2
CAP_SLACK = 0.97
"""The cap sits a little above the refresh rate, so that where vsync works it sets the pace."""
CLOCK_TOLERANCE = 0.1


def play(app: App) -> None:
    hardware = app.hardware
    full_period = CAP_SLACK / hardware.window.refresh_rate
    last, now, top_opaque, was_idle = time.perf_counter(), app.frame.now, None, True
    watchdog = Watchdog()
    while app.running:
        started = time.perf_counter()
        # The time that a scene took to open must not be taken out of its transition.
        just_opened, top_opaque = app.stack.top_opaque is not top_opaque, app.stack.top_opaque
        took, last = full_period if just_opened else started - last, started
        if was_idle and hardware.devices.waiting():  # The input that ends an idle frame was not held all through it.
            took = full_period
        if not was_idle:
            app.note_frame_time(took)
        # A frame's length is a round rate, and the wall clock runs on from it, so that a recording is exact and short.
        dt = 1 / round(
            1 / min(max(took, MIN_FRAME_SECONDS), MAX_IDLE_FRAME_SECONDS if was_idle else MAX_FRAME_SECONDS), 2
        )
        now = now + dt if abs(now + dt - time.time()) < CLOCK_TOLERANCE else time.time()
        app.advance(dt, now)
        if not hardware.devices.minimised:
            app.draw()
            hardware.window.present()
        watchdog.still_alive()  # The first report follows the first frame, which may compile every shader.
        idle_rate = app.stack.top.idle_rate
        was_idle = hardware.devices.minimised or (
            app.input_queue.idle_seconds > idle_rate.after and not app.shows_notice
        )
        if was_idle:
            _wait_for_input(app, started + 1 / (MINIMISED_RATE if hardware.devices.minimised else idle_rate.rate))
        time.sleep(max(0.0, started + full_period - time.perf_counter()))


def _wait_for_input(app: App, until: float) -> None:
    while app.running and time.perf_counter() < until and not app.hardware.devices.waiting():
        time.sleep(app.stack.top.idle_rate.poll_seconds)
