"""python -m sounds.generator [name ...]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from sounds.generator import ogg
from sounds.generator.catalog import SOUNDS, SOUNDS_FOLDER
from sounds.generator.dsp import RATE, peak


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m sounds.generator", description="Make the OGG files.")
    parser.add_argument("names", nargs="*", metavar="name", help="a sound (ui/move) or a folder (ui)")
    parser.add_argument("--output", type=Path, default=SOUNDS_FOLDER, help="the folder to write under")
    options = parser.parse_args(arguments)

    known = {name for sound in SOUNDS for name in (sound.name, sound.folder)}
    wanted = set(options.names) or known
    if unknown := wanted - known:
        parser.error(f"unknown: {', '.join(sorted(unknown))}. Choose from {', '.join(sorted(known))}")

    for sound in SOUNDS:
        if wanted.isdisjoint({sound.name, sound.folder}):
            continue
        data = ogg.encode(sound.render())
        # The codec moves peaks, so the ceiling is checked on what the game will really play.
        decoded = ogg.decode(data)
        if peak(decoded) > sound.ceiling:
            sys.exit(f"{sound.name} peaks at {peak(decoded):.3f}, over {sound.ceiling}: lower its loudness")
        outcome = "written" if ogg.save_if_changed(sound.path(options.output), data) else "unchanged"
        print(f"{sound.name:20} {decoded.shape[-1] / RATE:6.2f} s  peak {peak(decoded):.3f}  {outcome}")


if __name__ == "__main__":
    main()
