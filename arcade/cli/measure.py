"""Times one game in the real loop, played by its bot on scratch state, with each frame waited for."""

import os
import statistics
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from arcade.app.app import App
from arcade.cli.frame_timer import FRAME, FrameTimer, describe, scratch_arcade
from arcade.cli.options import Options
from arcade.core.errors import StartupError
from arcade.stage.game import BotScenario
from arcade.storage.atomic import write_or_remove

WARM_UP_FRAMES = 90
SHOT_FRAME = WARM_UP_FRAMES + 237


def measure(options: Options, seconds: float, *, worst: bool, shots: Path | None) -> dict[str, Any]:
    with scratch_arcade(options) as app:
        return measure_game(app, seconds, BotScenario.WORST_CASE if worst else BotScenario.BENCHMARK, shots)


def measure_game(app: App, seconds: float, scenario: BotScenario, shots: Path | None = None) -> dict[str, Any]:
    scene, timer = app.game, FrameTimer(app)
    assert scene
    app.progress.achievements.note_overwritten(scene.name, app.frame)  # A bot earns nothing.
    bot, frames = app.context.games[scene.name].bot(scene, scenario), timer.frames
    timer.run_frame(bot.act(FRAME))
    first_frame = _age_of_process()
    print(f"Playing {scene.name} for {seconds:g} s ...", file=sys.stderr, flush=True)
    picture, deadline = b"", time.perf_counter() + 60
    while len(frames) <= WARM_UP_FRAMES + 1 or time.perf_counter() < deadline:
        timer.run_frame(bot.act(FRAME))  # The bot's thinking is no part of a frame.
        if len(frames) == WARM_UP_FRAMES:
            deadline = time.perf_counter() + seconds
        if shots and len(frames) == SHOT_FRAME:
            picture = app.screenshot()
    if app.game is not scene:
        raise StartupError(f"{scene.name} closed before it was measured: run it again, and leave its window alone.")
    memory = _memory_mb()
    if shots:
        _write(shots / f"{scene.name}.png", picture or app.screenshot())
    timed = sorted(frames[WARM_UP_FRAMES:])
    return {
        "game": scene.name,
        **describe(app),
        "frame_ms_median": round(statistics.median(timed) * 1000, 2),
        "frame_ms_p99": round(timed[int(len(timed) * 0.99)] * 1000, 2),
        "python_ms_median": round(statistics.median(timer.python[WARM_UP_FRAMES:]) * 1000, 2),
        "draw_calls": round(statistics.median(timer.calls)),
        "first_frame_s": first_frame,
        "pss_mb": memory,
    }


def _write(path: Path, picture: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_or_remove(path, picture)
    except OSError as error:
        raise StartupError(f"Cannot write {path} ({error.strerror}): give --shots another folder.") from error


def _age_of_process() -> float | None:
    """Returns None where the system has no /proc."""
    with suppress(OSError):
        started = int(Path("/proc/self/stat").read_text().rpartition(")")[2].split()[19]) / os.sysconf("SC_CLK_TCK")
        return round(float(Path("/proc/uptime").read_text().split()[0]) - started, 2)
    return None


def _memory_mb() -> int | None:
    with suppress(OSError):
        lines = Path("/proc/self/smaps_rollup").read_text().splitlines()
        return round(next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024)
    return None
