"""`kiosk.toml`, as people type it.

It is read line by line and not by a TOML parser, because TOML refuses much that an operator would
write: `PIN = 0123`, `language = tr`, or the curly quotes of a word processor.
"""

import codecs
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from arcade.core.errors import StartupError
from arcade.core.language import LANGUAGES
from arcade.core.schema import require
from arcade.leaderboard.protocol import normalise_address

NAME = "kiosk.toml"
MAX_FILE_BYTES = 64 * 1024
MIN_PIN_LENGTH, MAX_PIN_LENGTH = 4, 12
_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_LINE = re.compile(r"(?P<key>[^=]+?)\s*=\s*(?P<value>.*)")
_COMMENT = re.compile(r"(^|\s|(?<=[\d\"'\]]))#.*")


class KioskConfig(Struct, frozen=True):
    games: tuple[str, ...]
    pin: str | None = None
    idle_seconds: int = 60
    language: str | None = None
    volume: int | None = None
    pointer: str | None = None
    leaderboard_url: str | None = None

    def settings(self) -> dict[str, Any]:
        """What it decides, over any remembered setting."""
        decided = {
            "language": self.language,
            "pointer": self.pointer,
            "music": self.volume,
            "effects": self.volume,
            "leaderboard_url": self.leaderboard_url,
        }
        return {"fullscreen": True} | {name: value for name, value in decided.items() if value is not None}


def read_config(folder: Path, game_ids: Sequence[str]) -> KioskConfig:
    """With no file there is no PIN, and so no way in. Raises StartupError."""
    path = folder / NAME
    try:
        with path.open("rb") as file:
            return parse_config(file.read(MAX_FILE_BYTES + 1), game_ids)
    except FileNotFoundError:
        if path.with_suffix(".toml.txt").exists():
            raise StartupError(f"{path}.txt has the wrong name: rename it to {NAME}.") from None
        return KioskConfig(tuple(game_ids))
    except OSError as error:
        raise StartupError(f"{path} cannot be read ({error.strerror}): check its permissions.") from error
    except ValueError as error:
        raise StartupError(f"{path}, {error}.") from error


def parse_config(content: bytes, game_ids: Sequence[str]) -> KioskConfig:
    """Raises ValueError, naming the line and the cause."""
    require(
        len(content) <= MAX_FILE_BYTES,
        f"line 1: the file is over {MAX_FILE_BYTES // 1024} KiB, so it is the wrong file",
    )
    readers: dict[str, Callable[[str], object]] = {
        "pin": _pin,
        "idle_seconds": partial(_number, 1, 86400),
        "games": partial(_games, game_ids),
        "language": partial(_choice, ("auto", *LANGUAGES)),
        "volume": _volume,
        "pointer": partial(_choice, ("auto", "mouse", "touch")),
        "leaderboard_url": _url,
    }
    found: dict[str, Any] = {}
    for number, line in _lines(content):
        try:
            parts = _LINE.fullmatch(line)
            if parts is None:
                raise ValueError("write a setting as name = value, such as pin = 2468")
            key = re.sub(r"[- ]", "_", _lower(parts["key"].strip(_QUOTES)))
            nearest = " or ".join(get_close_matches(key, readers)) or f"one of {', '.join(readers)}"
            require(key in readers, f"there is no setting {key[:40]!r}: write {nearest}")
            require(key not in found, f"{key} is set twice: keep one")
            found[key] = readers[key](parts["value"].strip(_QUOTES + " "))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    found.setdefault("games", tuple(game_ids))
    return KioskConfig(**found)


def _lines(content: bytes) -> list[tuple[int, str]]:
    """Those that say something, with their numbers. A list may run over several."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Letters outside ASCII belong only in comments, so the encoding of those does not matter.
    text = content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    lines: list[tuple[int, str]] = []
    for number, raw in enumerate(text.replace("\x1a", "").splitlines(), start=1):
        line = _COMMENT.sub("", raw).strip()
        if lines and re.search(r"=\s*\[[^\]]*$", lines[-1][1]) and "=" not in line:
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {line}"
        elif line and _lower(line) != "[kiosk]":
            lines.append((number, line))
    return lines


def _lower(text: str) -> str:
    """Also for capitals typed on a Turkish keyboard."""
    return text.replace("İ", "i").lower().replace("ı", "i")


def _pin(value: str) -> str:
    require(
        re.fullmatch(f"[0-9]{{{MIN_PIN_LENGTH},{MAX_PIN_LENGTH}}}", value),
        f"the PIN must be {MIN_PIN_LENGTH} to {MAX_PIN_LENGTH} digits",
    )
    return value


def _number(low: int, high: int, value: str) -> int:
    require(
        re.fullmatch("[0-9]{1,6}", value) and low <= int(value) <= high, f"write a whole number from {low} to {high}"
    )
    return int(value)


def _volume(value: str) -> int:
    """A percentage, or a fraction with a decimal point."""
    if re.fullmatch(r"0?[.,][0-9]+|1[.,]0+", value):
        return round(float(value.replace(",", ".")) * 100)
    return _number(0, 100, value.strip("% "))


def _choice(choices: Sequence[str], value: str) -> str:
    require(_lower(value) in choices, f"{value[:40]!r} is not known: write one of {', '.join(choices)}")
    return _lower(value)


def _games(game_ids: Sequence[str], value: str) -> tuple[str, ...]:
    names = [_choice(game_ids, name) for name in re.split(f"[\\s,;\\[\\]{_QUOTES}]+", value) if name]
    require(names, f"name at least one of {', '.join(game_ids)}")
    return tuple(game for game in game_ids if game in names)


def _url(value: str) -> str | None:
    return normalise_address(value) if value else None
