"""The flags and subcommands, and a sentence for each way of getting them wrong."""

import argparse
import dataclasses
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from arcade import __version__
from arcade.catalog import GAME_IDS
from arcade.cli.options import Options
from arcade.core.geometry import MAX_SIDE, MIN_SIDE, Size
from arcade.core.language import LANGUAGES
from arcade.core.quality import Quality
from arcade.core.rng import MAX_SEED
from arcade.core.rotation import TURNS

BAD_USAGE = 2
DEFAULT_PORT = 8040
MIN_BENCH_SECONDS, MAX_BENCH_SECONDS = 0.1, 600.0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}; --help lists the flags.\n")


def _size(text: str) -> Size:
    if match := re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", text.strip()):
        size = int(match[1]), int(match[2])
        if min(size) >= MIN_SIDE and max(size) <= MAX_SIDE:
            return size
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a size such as 1280x800, with sides from {MIN_SIDE} to {MAX_SIDE}"
    )


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"[0-9]{1,16}", text) and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return read


def _seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and MIN_BENCH_SECONDS <= float(text) <= MAX_BENCH_SECONDS:
        return float(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a number of seconds from {MIN_BENCH_SECONDS} to {MAX_BENCH_SECONDS:.0f}"
    )


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on an unknown user.


_FLAGS: dict[str, dict[str, object]] = {
    "game": {"choices": GAME_IDS, "help": "open this game directly"},
    "size": {"type": _size, "metavar": "WxH", "help": "the window's size; in full screen, the size that is drawn"},
    "fullscreen": {"action": "store_true", "help": "fill the screen"},
    "rotate": {"type": int, "choices": TURNS, "help": "turn picture and pointer clockwise"},
    "software": {"action": "store_true", "help": "draw on the CPU, with Mesa's llvmpipe"},
    "gles": {"action": "store_true", "help": "use OpenGL ES 3.0, even where there is desktop OpenGL"},
    "quality": {"choices": ("auto", *map(str, Quality)), "help": "auto follows the measured frame time"},
    "lang": {"choices": ("auto", *LANGUAGES), "help": "auto: the system's language, and Blok Dünyası in Turkish"},
    "mute": {"action": "store_true", "help": "play no sound"},
    "seed": {"type": _whole(0, MAX_SEED), "metavar": "N", "help": "seed new boards and planets"},
    "data-dir": {"type": _path, "metavar": "DIR", "help": "keep progress here (default: the user's data folder)"},
    "player": {"metavar": "NAME", "help": "whose progress to use (default: whoever played last)"},
    "kiosk": {"action": "store_true", "help": "run unattended, as kiosk.toml in the data folder says"},
    "drive": {"action": "store_true", "help": "take JSON lines from standard input, and answer each"},
    "record": {"type": _path, "metavar": "FILE", "help": "write play as lines that --drive replays"},
    "headless": {"action": "store_true", "help": "draw offscreen"},
}
_SERVER_FLAGS: dict[str, dict[str, object]] = {
    "database": {
        "metavar": "URL",
        "help": "sqlite:///FILE or postgresql://USER@HOST/NAME (default: SQLite in the data folder)",
    },
    "host": {"help": "0.0.0.0 lets other machines in (default: this machine alone)"},
    "port": {"type": _whole(0, 65535), "metavar": "N", "help": f"default: {DEFAULT_PORT}"},
    "most-gravity": {"metavar": "AMOUNT", "help": "refuse a planet's score above this"},
    "timezone": {"metavar": "ZONE", "help": "where today and this week begin, such as Europe/Istanbul (default: UTC)"},
    "filter-names": {"action": "store_true", "help": "refuse rude names, as a kiosk does"},
    "keep-backups": {"type": _whole(0, 3650), "metavar": "N", "help": "back up each night, and keep this many"},
}
_SERVER_DEFAULTS = {
    "database": None,
    "host": "127.0.0.1",
    "port": DEFAULT_PORT,
    "most_gravity": "1e4000",
    "timezone": None,
    "filter_names": False,
    "keep_backups": None,
}
_FOR_SCRIPTS = ("drive", "record", "headless")
PASSED_ON = tuple(name for name in _FLAGS if name not in _FOR_SCRIPTS)
"""`install` writes these into the command that it installs, and refuses the others."""


def _add(parser: argparse.ArgumentParser, *names: str) -> Callable[..., object]:
    # With no default, a flag given before a subcommand is not wiped by the subcommand's own.
    for name in names:
        parser.add_argument(f"--{name}", default=argparse.SUPPRESS, **(_FLAGS | _SERVER_FLAGS)[name])  # type: ignore[arg-type]
    return parser.add_argument


def _add_scores(parser: argparse.ArgumentParser) -> None:
    _add(parser, "data-dir", "database")
    jobs = parser.add_subparsers(dest="job", required=True)

    def job(name: str, what: str, *flags: str) -> Callable[..., object]:
        subparser = jobs.add_parser(name, help=what, description=what, allow_abbrev=False)
        return _add(subparser, "data-dir", "database", *flags)

    add = job("list", "show each board with its entries' numbers, and the blocked names", "timezone")
    add("--period", choices=("all", "week", "day"), default="all")
    add("--limit", type=_whole(1, 100_000), default=20, metavar="N")
    job("stats", "show how much each kiosk was used")("--csv", action="store_true", help="for a spreadsheet")
    job("remove", "remove one entry")("entry", type=_whole(1, MAX_SEED), help="its entry number, which is not its rank")
    job("undo", "bring back a removed entry")("entry", type=_whole(1, MAX_SEED), nargs="?", help="default: the latest")
    for name, what in (("block", "hide a name's scores, and refuse new ones"), ("unblock", "undo a block")):
        add = job(name, what)
        add("name")
        add("--containing", action="store_true", help="every name that contains this")
    job("backup", "copy the database, even while the server runs")("file", type=_path, nargs="?")
    job("restore", "put a backup back, and keep what it replaces")("file", type=_path)
    job("clear", "make a backup, and start a new season with empty boards")


def parse(arguments: Sequence[str] | None) -> tuple[Options, argparse.Namespace]:
    """The options for running the arcade, and everything as it was given."""
    # No abbreviations: one that works today could clash with a later flag.
    parser = _Parser(prog="facet-arcade", description="Three 3D games in one window.", allow_abbrev=False)
    _add(parser, *_FLAGS)("--version", action="version", version=f"facet-arcade {__version__}")
    commands = parser.add_subparsers(dest="command", title="subcommands")

    def command(name: str, job: str, *flags: str) -> Callable[..., object]:
        return _add(commands.add_parser(name, help=job, description=job, allow_abbrev=False), *flags)

    command(
        "doctor",
        "report on display, GL, sound, pads, touch, data folder and clock",
        "data-dir",
        "software",
        "gles",
        "headless",
    )
    add = command(
        "bench",
        "time each game, played by a bot",
        "game",
        "size",
        "quality",
        "software",
        "gles",
        "headless",
        "data-dir",
    )
    add("--seconds", type=_seconds, default=8.0, metavar="S", help="for each game (default: 8)")
    add("--worst", action="store_true", help="play each game's worst state instead")
    add("--tour", action="store_true", help="only open every scene and panel, and time the longest frame")
    add("--json", action="store_true", help="print a JSON line for each game, or for the tour")
    add("--shots", type=_path, metavar="DIR", help="write a frame of each game here")
    add = command("install", "write a menu entry, a RetroPie port or a systemd unit", *PASSED_ON, *_SERVER_FLAGS)
    add("target", choices=("desktop", "retropie", "kiosk", "server"))
    add("--console", action="store_true", help="for a kiosk with no desktop: write a system unit that owns tty1")
    add("--print", action="store_true", help="show the file, and write nothing")
    add("--remove", action="store_true", help="remove what was installed")

    command("serve", "run the leaderboard server", "data-dir", *_SERVER_FLAGS)
    command("export", "write a player's progress to one file", "game", "player", "data-dir")("file", type=_path)
    add = command("import", "read such a file into a player's progress", "game", "player", "data-dir")
    add("file", type=_path)
    add("--yes", action="store_true", help="replace progress that is there; it is kept among the backups")

    _add_scores(
        commands.add_parser(
            "scores", help="look after the server's scores, names, backups and usage", allow_abbrev=False
        )
    )

    given = parser.parse_args(arguments, argparse.Namespace(**_SERVER_DEFAULTS))
    names = {field.name for field in dataclasses.fields(Options)}
    options = Options(**{name: value for name, value in vars(given).items() if name in names})
    if options.kiosk and options.record:
        parser.error("--record cannot be used with --kiosk, since it would write the PIN down")
    if given.command == "install":
        _check_install(parser, given)
    if options.player and (options.kiosk or (given.command == "install" and given.target == "kiosk")):
        parser.error("--player cannot be used with --kiosk, whose visitors are guests")
    return options, given


def _check_install(parser: argparse.ArgumentParser, given: argparse.Namespace) -> None:
    for name in _FOR_SCRIPTS:
        if name in given:
            parser.error(f"--{name} is for scripts, and cannot be installed")
    if given.console and given.target != "kiosk":
        parser.error("--console goes only with `install kiosk`")
    for name, default in _SERVER_DEFAULTS.items():
        if given.target != "server" and getattr(given, name) != default:
            parser.error(f"--{name.replace('_', '-')} goes only with `install server`")
    for name in PASSED_ON:
        if given.target == "server" and name != "data-dir" and name.replace("-", "_") in given:
            parser.error(f"--{name} is not a flag of the server")


def flags_to_pass_on(options: Options) -> list[str]:
    flags = []
    for name in PASSED_ON:
        value = getattr(options, name.replace("-", "_"))
        if value is True:
            flags.append(f"--{name}")
        elif value is not None and value is not False:
            flags += [f"--{name}", _as_typed(value)]
    return flags


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return "{}x{}".format(*value)
    return str(value.absolute() if isinstance(value, Path) else value)
