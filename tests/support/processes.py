"""Running programs, and waiting for what they do."""

import os
import subprocess
import time
from contextlib import contextmanager

from tests.support.players import MAIN, PATIENCE


def run(*flags, text="", **environment):
    bare = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    }
    return subprocess.run([*MAIN, *map(str, flags)], input=text, capture_output=True, text=True, env=bare | environment)


def sentence(result):
    """The one thing that a refusal says."""
    (said,) = result.stderr.splitlines()
    assert (result.returncode != 0, result.stdout) == (True, "")
    return said


def eventually(condition, between=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        between()
        time.sleep(0.02)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset", "-ardelay", "60000"]
"""Keys do not repeat, however late a busy machine lets them go."""


@contextmanager
def xvfb():
    """Starts an X server, and gives the environment that points a program at it."""
    with running(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
