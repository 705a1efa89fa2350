"""`python -m tests.benchmarks.render_jobs` counts the Pi 4's render jobs and shader instructions, on the ARM rig.

A tiled GPU loads and stores a whole target for each job, so fewer is better. Run `tests/run.py --devices` first.
"""

import re
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS
from arcade.stage.game import BotScenario
from tests.support.players import InProcess
from tests.support.tour import COMPILING, announce_programs

SIZE = 1280, 800
RATE, WARM_UP_FRAMES, STILL_FRAMES, PLAY_FRAMES = 10, 50, 5, 60
JOB = "A render job"
ANNOUNCE_JOBS = f"""
#include <dlfcn.h>
#include <stdio.h>
extern "C" int ioctl(int file, unsigned long request, void *argument) {{
    auto next = (decltype(&ioctl))dlsym(RTLD_NEXT, "ioctl");
    if ((request & 0xffff) == 0x6440) fputs("{JOB}\\n", stderr);
    return next(file, request, argument);
}}
"""
"""It prints a line for each DRM_IOCTL_V3D_SUBMIT_CL. The driver's own listing of its jobs is far slower."""
FRAME = "\nFrame of "


def draw_frames(player, label, count, act=lambda dt: []):
    app = player.app
    for _ in range(count):
        print(FRAME + label, file=sys.stderr, flush=True)
        app.advance(1 / RATE, app.frame.now + 1 / RATE, act(1 / RATE))
        app.draw()
        app.hardware.gpu.finish()


def draw_each_scene():
    announce_programs()
    hardware = Hardware(headless=True, scripted=True, muted=True)
    for game in (None, *GAME_IDS):
        with TemporaryDirectory() as folder:
            player = InProcess(hardware, Path(folder), game, SIZE, InProcess.NOON, quality="medium")
            draw_frames(player, "", WARM_UP_FRAMES)
            draw_frames(player, f"{game or 'launcher'}, still", STILL_FRAMES)
            if game:
                bot = player.app.context.games[game].bot(player.app.game, BotScenario.BENCHMARK)
                draw_frames(player, "", RATE, bot.act)
                draw_frames(player, f"{game}, in play", PLAY_FRAMES, bot.act)
            else:
                draw_frames(player, "", 1)  # The click's own drawing must not count for the last still frame.
                player.click("settings")
                draw_frames(player, "", RATE)
                draw_frames(player, "settings, still", STILL_FRAMES)
            draw_frames(player, "", 1)
            player.quit()


def main():
    from tests.support.rigs.debian import CACHE, run
    from tests.support.rigs.drivers import V3D, most_by_program

    library, frames = CACHE / "announce_jobs.so", {}
    run(
        "aarch64-linux-gnu-g++", "-shared", "-Wl,--as-needed", "-fPIC", "-xc++", "-", "-o", library, input=ANNOUNCE_JOBS
    )
    result = V3D.run("-m", __spec__.name, "--draw", V3D_DEBUG="shaderdb", QEMU_SET_ENV=f"LD_PRELOAD={library}")
    assert result.returncode == 0, result.stderr[-3000:]
    for frame in result.stderr.split(FRAME)[1:]:
        if label := frame.partition("\n")[0]:
            frames.setdefault(label, []).append(frame)
    lengths = {stage: most_by_program(result, rf"{stage} shader: (\d+) inst") for stage in ("VERTEX", "FRAGMENT")}
    for label, texts in frames.items():
        jobs = [text.count(JOB) for text in texts]
        print(f"{label}: median {statistics.median(jobs):g} jobs, most {max(jobs)}")
        drawn = {program for text in texts for program in re.findall(rf"^{COMPILING}(.*)", text, re.MULTILINE)}
        for stage, by_program in lengths.items():
            longest = max(drawn & by_program.keys(), key=by_program.get)
            print(f"  longest {stage.lower()} shader: {by_program[longest]} instructions, in {longest}")


if __name__ == "__main__":
    draw_each_scene() if "--draw" in sys.argv else main()
