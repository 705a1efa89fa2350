"""Real time: runs frames at the screen's rate, and rests when nobody is playing."""

import time

from arcade.shell.app import App

LONGEST_FRAME = 0.25
"""A longer stall is not caught up with."""
IDLE_AFTER_SECONDS = 8.0
MINIMISED_RATE = 4
LISTEN_EVERY = 0.008
CAP_SLACK = 0.97
"""The cap sits a little above the refresh rate, so that where vsync works it sets the pace."""


def play(app: App) -> None:
    machine = app.machine
    full_period = CAP_SLACK / machine.window.refresh_rate
    last, ground = time.perf_counter() - full_period, None
    while app.running:
        started = time.perf_counter()
        # The time that a scene took to open must not be taken out of its transition.
        just_opened, ground = app.stack.ground is not ground, app.stack.ground
        app.advance(full_period if just_opened else min(started - last, LONGEST_FRAME), time.time())
        last = started
        if not machine.devices.minimised:
            app.draw()
            machine.window.present()
        if machine.devices.minimised or app.untouched_seconds > IDLE_AFTER_SECONDS:
            rate = MINIMISED_RATE if machine.devices.minimised else app.stack.top.idle_rate
            while app.running and time.perf_counter() < started + 1 / rate and not machine.devices.waiting():
                time.sleep(LISTEN_EVERY)
        time.sleep(max(0.0, started + full_period - time.perf_counter()))
