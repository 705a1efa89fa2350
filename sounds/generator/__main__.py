"""Makes the OGG files that are named: `python -m sounds.generator name ...`."""

import argparse
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from sounds.generator import ogg
from sounds.generator.catalog import SOUNDS
from sounds.generator.dsp import RATE, peak
from sounds.generator.sound import Sound


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m sounds.generator", description="Make the named OGG files.")
    parser.add_argument(
        "names", nargs="+", metavar="name", help="a sound (ui/move), an owner (ui) or a pattern ('blocks/step_*', '*')"
    )
    parser.add_argument("--output", type=Path, help="write under this folder, and leave the shipped files alone")
    options = parser.parse_args(arguments)

    if unknown := [name for name in options.names if not any(_matches(sound, name) for sound in SOUNDS)]:
        parser.error(f"unknown: {', '.join(unknown)}. Choose from {', '.join(sound.name for sound in SOUNDS)}")
    for sound in SOUNDS:
        if any(_matches(sound, name) for name in options.names):
            _write(sound, options.output / f"{sound.name}.ogg" if options.output else sound.path)


def _matches(sound: Sound, name: str) -> bool:
    return sound.owner == name or fnmatchcase(sound.name, name)


def _write(sound: Sound, path: Path) -> None:
    data = ogg.encode(sound.render())
    # The codec moves peaks, so the ceiling is checked on what the game will really play.
    decoded = ogg.decode(data)
    if peak(decoded) > sound.ceiling:
        sys.exit(f"{sound.name} peaks at {peak(decoded):.3f}, over {sound.ceiling}: lower its loudness")
    outcome = "written" if ogg.save_if_changed(path, data) else "unchanged"
    print(f"{sound.name:20} {decoded.shape[-1] / RATE:6.2f} s  peak {peak(decoded):.3f}  {outcome}")


if __name__ == "__main__":
    main()
