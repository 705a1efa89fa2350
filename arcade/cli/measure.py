"""Times one game in the real loop, played by its bot on scratch state, with each frame waited for."""

import os
import statistics
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from arcade.app.app import App
from arcade.catalog import Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import open_context, open_hardware
from arcade.core.errors import StartupError
from arcade.platform.window import DEFAULT_SIZE
from arcade.stage.game import BotScenario
from arcade.storage.atomic import write_or_remove
from arcade.storage.folder import DataFolder

FRAME = 1 / 60
"""Each frame has this much game time, so that every machine draws the same frames."""
WARM_UP_FRAMES = 90
SHOT_FRAME = WARM_UP_FRAMES + 237


def measure(options: Options, seconds: float, *, worst: bool, shots: Path | None) -> dict[str, Any]:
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
            return _measure(app, seconds, BotScenario.WORST_CASE if worst else BotScenario.BENCHMARK, shots)


def _measure(app: App, seconds: float, scenario: BotScenario, shots: Path | None) -> dict[str, Any]:
    hardware, gpu, scene = app.hardware, app.hardware.gpu, app.game
    assert scene
    bot = app.context.games[scene.name].bot(scene, scenario)
    frames: list[float] = []
    python: list[float] = []
    calls: list[int] = []

    def run_frame() -> None:
        played = bot.act(FRAME)  # The bot's thinking is no part of a frame.
        started, waited, drawn = time.perf_counter(), gpu.stopwatch.seconds, gpu.draw_calls
        app.advance(FRAME, app.frame.now + FRAME, played)
        app.draw()
        python.append(time.perf_counter() - started - (gpu.stopwatch.seconds - waited))
        hardware.window.present()
        gpu.finish()
        frames.append(time.perf_counter() - started)
        calls.append(gpu.draw_calls - drawn)
        app.note_frame_time(frames[-1])

    run_frame()
    first_frame = _age_of_process()
    print(f"Playing {scene.name} for {seconds:g} s ...", file=sys.stderr, flush=True)
    picture, deadline = b"", time.perf_counter() + 60
    while len(frames) <= WARM_UP_FRAMES + 1 or time.perf_counter() < deadline:
        run_frame()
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
        "size": "{}x{}".format(*hardware.window.size),
        "quality": str(app.frame.view_settings.quality),
        "renderer": gpu.renderer,
        "frame_ms_median": round(statistics.median(timed) * 1000, 2),
        "frame_ms_p99": round(timed[int(len(timed) * 0.99)] * 1000, 2),
        "python_ms_median": round(statistics.median(python[WARM_UP_FRAMES:]) * 1000, 2),
        "draw_calls": round(statistics.median(calls)),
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
