"""What the cut-away adds to a frame of Blok Dünyası: `python -m tests.benchmarks.blocks`.

Each view turns through a full circle, ten frames at a time. Those are made with the cut-away and then without it, so
that both meet the same load. The figures are CPU time, with the rasteriser on this thread.
"""

import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from arcade.app.hardware import Hardware
from arcade.games.blocks.camera.cutaway import Cutaway
from arcade.games.blocks.game import GAME
from arcade.games.blocks.rules.cut import NO_CUT
from tests.support.blocks import CELLAR, ROOM
from tests.support.players import InProcess

VIEWS = {
    "meadow": {"position": (0.5, 4, 0.5)},
    "by a tree": {"position": (7.5, 6, 7.5)},
    "room": {"position": (0.5, 4, 0.5), "edits": ROOM},
    "cellar": {"position": (0.5, 1, 0.5), "edits": CELLAR},
}
TURNS, FRAMES_PER_TURN, COUNTS_PER_FRAME = 18, 10, 14.3


def frame_times(player):
    times = []
    for _ in range(FRAMES_PER_TURN):
        player.do("mouse", dx=COUNTS_PER_FRAME, dy=0)
        started = time.process_time()
        player.step()
        player.app.draw()
        player.app.hardware.gpu.finish()
        times.append(1000 * (time.process_time() - started))
    return times[1:]  # The first frame meshes the world that was just set.


def main():
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", LP_NUM_THREADS="0")
    hardware = Hardware(headless=True, scripted=True, muted=True)
    with TemporaryDirectory() as folder:
        player = InProcess(hardware, Path(folder), "blocks", (1280, 800), InProcess.NOON, [GAME], quality="medium")
        player.key("Return")
        for name, fields in VIEWS.items():
            with_cut, without = [], []
            for turn in range(TURNS):
                player.set(yaw=-360 * turn / TURNS, **fields)
                with_cut += frame_times(player)
                with patch.object(Cutaway, "update", lambda *_: NO_CUT):
                    player.set(yaw=-360 * turn / TURNS, **fields)
                    without += frame_times(player)
            cut, whole = statistics.median(with_cut), statistics.median(without)
            print(f"{name:10} {cut:5.1f} ms with the cut-away, {whole:5.1f} ms without: {cut / whole - 1:+.0%}")
        player.quit()


if __name__ == "__main__":
    main()
