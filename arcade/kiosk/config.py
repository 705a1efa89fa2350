"""`kiosk.toml`: where it is, which settings it has, and what each may be."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arcade.catalog import Catalog
from arcade.core.errors import StartupError
from arcade.core.language import LANGUAGES, mark
from arcade.core.schema import require
from arcade.core.wording import Wording, wording_of
from arcade.kiosk import SUBFOLDER
from arcade.kiosk.config_syntax import QUOTES, at_line, lower, read_settings
from arcade.kiosk.hours import Hours, parse_hours
from arcade.leaderboard.moderation import plain_name
from arcade.leaderboard.protocol import MAX_NAME_LENGTH, normalise_address, normalise_name
from arcade.leaderboard.signing import Names
from arcade.storage.translations import translator

NAME = "kiosk.toml"
MAX_FILE_BYTES = 64 * 1024
MIN_PIN_LENGTH, MAX_PIN_LENGTH = 4, 12
MAX_IDLE_SECONDS = 86400
IGNORED_FILE = mark("{file} is not read. Only kiosk.toml in the data folder is: remove the other.")

_NEAR_MISS = re.compile(
    r"\.?kios[kq]?s?(\W.*|_.*)?\.(toml|tml|tom|tmol|txt|ini|cfg|conf|ya?ml|rtf|docx?)|kiosk\.?toml\W*"
)
_LANGUAGES = {"auto": "auto automatic otomatik", "en": "en english ingilizce engb enus", "tr": "tr turkish turkce trtr"}
_POINTERS = {"auto": "auto automatic otomatik", "mouse": "mouse fare", "touch": "touch touchscreen dokunmatik"}
_SWITCH = {"true": "true yes on 1 evet acik", "false": "false no off 0 hayir kapali"}
_NAMES = {"any": "any true on", "initials": "initials", "off": "off false none"}
_SECONDS = {"": 1, "s": 1, "sec": 1, "second": 1, "sn": 1, "saniye": 1, "m": 60, "min": 60, "minute": 60, "dk": 60}
_SECONDS |= {"dakika": 60, "h": 3600, "hour": 3600, "saat": 3600}


class KioskConfig(Struct, frozen=True):
    games: tuple[str, ...]
    pin: str | None = None
    idle_seconds: int = 60
    language: str | None = None
    volume: int | None = None
    pointer: str | None = None
    leaderboard_url: str | None = None
    name: str = ""
    open: Hours | None = None
    names: Names = Names.ANY
    blocked_words: tuple[str, ...] = ()
    attract_volume: int | None = None
    design: bool = False
    path: Path | None = None
    """This is the file that was read, if there is one."""
    decided: tuple[str, ...] = ()
    """The file has these settings."""

    def settings(self) -> dict[str, Any]:
        """Returns what it decides, over any remembered setting."""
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
    path = find_config(folder)
    if path is None:
        return KioskConfig(tuple(game_ids))
    try:
        with path.open("rb") as file:
            return replace(parse_config(file.read(MAX_FILE_BYTES + 1), game_ids), path=path)
    except OSError as error:
        raise StartupError(
            Wording(mark("{path} cannot be read ({cause}): check its permissions."), path=path, cause=error.strerror)
        ) from error
    except ValueError as error:
        raise StartupError(Wording("{path}, {cause}.", path=path, cause=wording_of(error))) from error


def find_config(folder: Path) -> Path | None:
    """The name may be in any letter case. Raises StartupError for a file that was probably meant to be it."""
    found = [path for path in _listing(folder) if lower(path.name) == NAME]
    if len(found) > 1:
        both = mark("{folder} has both {one} and {other}: keep one.")
        raise StartupError(Wording(both, folder=folder, one=found[0].name, other=found[1].name))
    if not found and (misses := near_misses(folder)):
        if misses[0].parent == folder:
            raise StartupError(Wording(mark("{path} has the wrong name: rename it to kiosk.toml."), path=misses[0]))
        misplaced = mark("{path} has the wrong place: move it to {right}.")
        raise StartupError(Wording(misplaced, path=misses[0], right=folder / NAME))
    return found[0] if found else None


def near_misses(folder: Path) -> list[Path]:
    """Returns the files that look like `kiosk.toml`, but are not read."""
    beside = _listing(folder)
    inside = [path for each in beside if lower(each.name) == SUBFOLDER for path in _listing(each)]
    others = [path for path in beside if lower(path.name) != NAME]
    return [path for path in (*others, *inside) if _NEAR_MISS.fullmatch(lower(path.name).strip())]


def parse_config(content: bytes, game_ids: Sequence[str]) -> KioskConfig:
    """Raises ValueError, naming the line and the cause."""
    require(
        len(content) <= MAX_FILE_BYTES,
        at_line(1, Wording(mark("the file is over {size} KiB, so it is the wrong file"), size=MAX_FILE_BYTES // 1024)),
    )
    readers: dict[str, Callable[[Any], object]] = {
        "pin": _pin,
        "idle_seconds": _seconds,
        "games": partial(_games, game_ids),
        "language": partial(_choice, _LANGUAGES),
        "volume": _volume,
        "pointer": partial(_choice, _POINTERS),
        "leaderboard_url": _address,
        "name": _name,
        "open": lambda value: parse_hours(_texts(value)),
        "names": lambda value: Names(_choice(_NAMES, value)),
        "blocked_words": _words,
        "attract_volume": _volume,
        "design": lambda value: _choice(_SWITCH, value) == "true",
    }
    found: dict[str, Any] = {}
    for line, key, value in read_settings(content):
        try:
            require(key in readers, _no_such_setting(key, list(readers)))
            require(key not in found, Wording(mark("{setting} is set twice: keep one"), setting=key))
            found[key] = readers[key](value)
        except ValueError as error:
            raise ValueError(at_line(line, wording_of(error))) from None
    return KioskConfig(**{"games": tuple(game_ids), **found}, decided=tuple(found))


def language_named(folder: Path) -> str | None:
    """Finds the language in a file that is refused for another line, so that the refusal can be shown in it."""
    with suppress(StartupError, OSError, ValueError):
        if path := find_config(folder):
            with path.open("rb") as file:
                settings = read_settings(file.read(MAX_FILE_BYTES))
            return next((_choice(_LANGUAGES, value) for _, key, value in settings if key == "language"), None)
    return None


def _no_such_setting(key: str, known: Sequence[str]) -> Wording:
    nearest = get_close_matches(key, known, n=2)
    if len(nearest) == 1:
        return Wording(mark("there is no setting {text}: write {setting}"), text=repr(key[:40]), setting=nearest[0])
    several = mark("there is no setting {text}: write one of {choices}")
    return Wording(several, text=repr(key[:40]), choices=", ".join(nearest or known))


def _listing(folder: Path) -> list[Path]:
    """A folder that may not be listed is taken to hold the file if that can be reached."""
    with suppress(OSError):
        return sorted(folder.iterdir())
    return [folder / NAME] if os.path.exists(folder / NAME) else []  # noqa: PTH110 - pathlib's would raise.


def _text(value: object) -> str:
    require(not isinstance(value, list | dict), Wording(mark("write one value, and not a list or a table")))
    require("\ufffd" not in str(value), Wording(mark("a letter cannot be read: save the file as UTF-8")))
    return str(value).strip()


def _texts(value: object) -> list[str]:
    return [_text(each) for each in (value if isinstance(value, list) else [value])]


def _pin(value: object) -> str:
    require(
        re.fullmatch(f"[0-9]{{{MIN_PIN_LENGTH},{MAX_PIN_LENGTH}}}", _text(value)),
        Wording(mark("the PIN must be {least} to {most} digits"), least=MIN_PIN_LENGTH, most=MAX_PIN_LENGTH),
    )
    return _text(value)


def _seconds(value: object) -> int:
    """A unit may follow the number. Text such as 1.000 is refused, since it can mean one or a thousand."""
    parts = re.fullmatch(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)\s*([a-z]*?)s?", lower(_text(value)))
    seconds = float(parts[1].replace(",", ".")) * _SECONDS.get(parts[2], 0) if parts else 0.0
    is_milliseconds = lower(_text(value)).endswith("ms")
    require(
        seconds.is_integer() and 1 <= seconds <= MAX_IDLE_SECONDS and not is_milliseconds,
        Wording(mark("write a whole number of seconds from 1 to {most}"), most=MAX_IDLE_SECONDS),
    )
    return int(seconds)


def _volume(value: object) -> int:
    """It is a percentage, or a fraction up to 1.0 with a decimal point."""
    text = _text(value).replace(",", ".")
    number = text.strip("% ")
    require(
        re.fullmatch(r"[0-9]*\.?[0-9]+", number) and float(number) <= 100, Wording(mark("write a number from 0 to 100"))
    )
    is_fraction = "." in text and "%" not in text and float(number) <= 1
    return round(float(number) * 100 if is_fraction else float(number))


def _choice(spellings: Mapping[str, str], value: object) -> str:
    text = _text(value)
    chosen = [choice for choice, words in spellings.items() if plain_name(text) in words.split()]
    unknown = mark("{text} is not known: write one of {choices}")
    require(chosen, Wording(unknown, text=repr(text[:40]), choices=", ".join(spellings)))
    return chosen[0]


def _games(game_ids: Sequence[str], value: object) -> tuple[str, ...]:
    """A game goes by its id or its title, in any language. Ids may be separated by spaces alone."""
    chosen: set[str] = set()
    for part in (part for text in _texts(value) for part in re.split(f"[,;\\[\\]{QUOTES}]", text)):
        words = lower(part).split()
        chosen.update(words if set(words) <= set(game_ids) else [_choice(_titles(game_ids), part)])
    require(chosen, Wording(mark("name at least one of {choices}"), choices=", ".join(game_ids)))
    return tuple(game for game in game_ids if game in chosen)


def _titles(game_ids: Sequence[str]) -> dict[str, str]:
    games = Catalog()
    return {
        game: " ".join(plain_name(translator(language)(games[game].title)) for language in LANGUAGES)
        for game in game_ids
    }


def _address(value: object) -> str | None:
    text = _text(value)
    if isinstance(value, str):
        with suppress(ValueError):
            return normalise_address(text if "://" in text else f"http://{text}") if text else None
    raise ValueError(Wording(mark("write an address such as http://192.168.1.20:8040 or https://scores.example.org")))


def _name(value: object) -> str:
    text = " ".join(_text(value).split())  # A word processor's non-breaking space is a space.
    with suppress(ValueError):
        return text and normalise_name(text)
    raise ValueError(
        Wording(mark("a name has 1 to {most} characters, and no control or invisible one"), most=MAX_NAME_LENGTH)
    )


def _words(value: object) -> tuple[str, ...]:
    return tuple(word.strip() for text in _texts(value) for word in re.split("[,;]", text) if word.strip())
