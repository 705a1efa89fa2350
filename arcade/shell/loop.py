"""Real time: runs frames at the screen's rate, and rests when nobody is playing."""

import time

from arcade.shell.app import App
from arcade.shell.watchdog import Watchdog

SHORTEST_FRAME, LONGEST_FRAME = 0.001, 0.25
"""A longer stall is not caught up with."""
LONGEST_REST = 1.0
MINIMISED_RATE = 2
LISTEN_EVERY = 0.015
CAP_SLACK = 0.97
"""The cap sits a little above the refresh rate, so that where vsync works it sets the pace."""
CLOCK_TOLERANCE = 0.1


def play(app: App) -> None:
    machine = app.machine
    full_period = CAP_SLACK / machine.window.refresh_rate
    last, now, ground, rested = time.perf_counter(), app.frame.now, None, True
    watchdog = Watchdog()
    while app.running:
        watchdog.still_alive()
        started = time.perf_counter()
        # The time that a scene took to open must not be taken out of its transition.
        just_opened, ground = app.stack.ground is not ground, app.stack.ground
        took, last = full_period if just_opened else started - last, started
        if rested and machine.devices.waiting():  # The input that ends a rest was not held all through it.
            took = full_period
        if not rested:
            app.note_pace(took)
        # A frame's length is a round rate, and the wall clock runs on from it, so that a recording is exact and short.
        dt = 1 / round(1 / min(max(took, SHORTEST_FRAME), LONGEST_REST if rested else LONGEST_FRAME), 2)
        now = now + dt if abs(now + dt - time.time()) < CLOCK_TOLERANCE else time.time()
        app.advance(dt, now)
        if not machine.devices.minimised:
            app.draw()
            machine.window.present()
        rest = app.stack.top.rest
        rested = machine.devices.minimised or (app.hands.idle_seconds > rest.after and not app.house.notices.showing)
        if rested:
            _rest(app, started + 1 / (MINIMISED_RATE if machine.devices.minimised else rest.rate))
        time.sleep(max(0.0, started + full_period - time.perf_counter()))


def _rest(app: App, until: float) -> None:
    """The first input ends it."""
    while app.running and time.perf_counter() < until and not app.machine.devices.waiting():
        time.sleep(LISTEN_EVERY)
