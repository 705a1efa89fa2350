"""The flags, and a sentence for each way of getting them wrong."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from arcade import __version__
from arcade.catalog import GAME_IDS
from arcade.core.chance import MAX_SEED
from arcade.core.geometry import Size
from arcade.core.language import LANGUAGES
from arcade.shell.options import Options
from arcade.ui.theme import LARGEST_SIDE, SMALLEST_SIDE

BAD_USAGE = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}; --help lists the flags.\n")


def _size(text: str) -> Size:
    if match := re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text.strip()):
        size = int(match[1]), int(match[2])
        if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE:
            return size
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a size such as 1280x800, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}"
    )


def _seed(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,16}", text) and int(text) <= MAX_SEED:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {MAX_SEED}")


def _folder(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(text).expanduser()


def parse(arguments: Sequence[str] | None) -> Options:
    # No abbreviations: one that works today could clash with a later flag.
    parser = _Parser(prog="facet-arcade", description="Three 3D games in one window.", allow_abbrev=False)
    add = parser.add_argument
    add("--game", choices=GAME_IDS, help="open this game directly")
    add("--size", type=_size, metavar="WxH", help="the window's size (default: 1280x800, or what fits)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add(
        "--lang",
        choices=("auto", *LANGUAGES),
        help="auto: the system's language, and Blok Dünyası in Turkish",
    )
    add("--mute", action="store_true", help="play no sound")
    add("--seed", type=_seed, metavar="N", help="seed new boards and planets")
    add("--data-dir", type=_folder, metavar="DIR", help="keep progress here (default: the user's data folder)")
    add("--drive", action="store_true", help="take JSON lines from standard input, and answer each")
    add("--headless", action="store_true", help="draw offscreen")
    add("--version", action="version", version=f"facet-arcade {__version__}")
    return Options(**vars(parser.parse_args(arguments)))
