"""What the speed measurements share: a display, runs of `bench`, medians and tables. It needs only Python itself."""

import argparse
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]
SETTINGS = {
    "SDL_VIDEODRIVER": "x11",
    "SDL_AUDIODRIVER": "dummy",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


def parser(description, seconds):
    def within(kind, low, high):
        def number(text):
            if not low <= kind(text) <= high:
                raise argparse.ArgumentTypeError(f"give a number from {low} to {high}")
            return kind(text)

        return number

    made = argparse.ArgumentParser(description=description)
    made.add_argument("--rounds", type=within(int, 1, 99), default=3, help="default: 3")
    made.add_argument(
        "--seconds", type=within(float, 0.1, 600), default=seconds, help=f"of each run (default: {seconds})"
    )
    return made


@contextmanager
def display():
    """Gives the environment for a real window that the CPU draws. Sound is decoded and mixed, but not heard."""
    with subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            # Players start from compiled modules, so the runs must be able to write them.
            inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
            yield inherited | SETTINGS | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def run_json(environment, module, *arguments, **options):
    """Runs a module in a process of its own, and returns the JSON that it prints."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    result = subprocess.run(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, check=False, **options)
    if result.returncode:
        sys.exit(f"This failed, for the reason above: {' '.join(command)}")
    return json.loads(result.stdout)


def bench(environment, *flags, **options):
    return run_json(environment, "arcade", "bench", "--json", *flags, **options)


def medians(results):
    return {
        name: median(result[name] for result in results)
        for name, value in results[0].items()
        if isinstance(value, int | float)
    }


def print_table(titles, rows):
    """It is Markdown, ready for the manual."""
    widths = [max(map(len, column)) for column in zip(titles, *rows, strict=True)]
    print()
    for cells in (titles, ["-" * width for width in widths], *rows):
        print("|", " | ".join(map(str.ljust, cells, widths)), "|", flush=True)
