"""`python -m tests.benchmarks.idle SCENE SECONDS` leaves the real loop alone, and prints its share of a core as JSON.

The arcade is told that the minutes without input have passed, so that they need not be waited for.
"""

import json
import sys
import time

from arcade.app.idle import BUDGET_AFTER, REST_AFTER
from arcade.app.loop import Loop
from arcade.catalog import GAME_IDS
from arcade.cli.frame_timer import FRAME, scratch_arcade
from arcade.cli.options import Options
from arcade.input.events import ReleaseAll
from arcade.stage.game import BotScenario
from arcade.stage.requests import MenuId, Open

SCENES = ("launcher", *GAME_IDS, "settings")
UNTOUCHED = 30


def share_of_a_core(loop, seconds):
    """This is the CPU time of all the process's threads, over the time that has passed."""
    started, used = time.perf_counter(), time.process_time()
    while time.perf_counter() < started + seconds:
        loop.run_frame()
    return (time.process_time() - used) / (time.perf_counter() - started)


def main(scene, seconds):
    with scratch_arcade(Options(game=scene if scene in GAME_IDS else None)) as app:
        if app.game:
            bot = app.context.games[scene].bot(app.game, BotScenario.BENCHMARK)
            for _ in range(90):
                app.advance(FRAME, time.time(), bot.act(FRAME))
            app.advance(FRAME, time.time(), [ReleaseAll()])
        elif scene == "settings":
            app.stack.top.ask(Open(MenuId.SETTINGS))
        loop, inputs, shares = Loop(app), app.input_queue, {}
        share_of_a_core(loop, 3)
        for name, skip_to, start in (("untouched", BUDGET_AFTER, UNTOUCHED), ("resting", REST_AFTER - 2, REST_AFTER)):
            inputs.take([], skip_to - inputs.idle_seconds)
            share_of_a_core(loop, start - skip_to)
            shares[name] = share_of_a_core(loop, float(seconds))
    print(json.dumps(shares))


if __name__ == "__main__":
    main(*sys.argv[1:])
