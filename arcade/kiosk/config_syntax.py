"""Splits `kiosk.toml` into its settings.

Each statement goes to `tomllib` first. One that TOML refuses is read as an operator would mean it, since they write
`PIN = 0123`, `language = tr`, and the curly quotes of a word processor.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from arcade.core.language import mark
from arcade.core.text_files import typed_lines
from arcade.core.wording import Wording

QUOTES = "\"'\u201c\u201d\u2018\u2019"
TABLE = "kiosk"
"""The settings may stand in a table of this name."""
_STATEMENT = re.compile(r"(?P<key>[^=]+?)\s*=\s*(?P<value>.*)")
_COMMENT = re.compile(r"(^|\s|(?<=[\d\"'\]]))#.*")
_QUOTED = re.compile(f"[{QUOTES}]+(.*?)[{QUOTES}]+(?=\\s*(?:[,;#\\]{QUOTES}]|$))")
_OPENS = re.compile(r"=\s*(\[|\{|\"\"\"|''')")
_CLOSES = re.compile(r"\]|\}|\"\"\"|'''")


class Setting(NamedTuple):
    line: int
    key: str
    value: Any
    """It is what `tomllib` gives, or else text or a list of texts."""


def read_settings(content: bytes) -> Iterator[Setting]:
    """Raises ValueError, naming the line."""
    lines, first = typed_lines(content), 0
    while first < len(lines):
        fields, end = _as_toml(lines, first) or _as_meant(lines, first)
        for key, value in fields.items():
            inner = value if lower(key) == TABLE and isinstance(value, dict) else {key: value}
            yield from (Setting(first + 1, re.sub(r"[- ]", "_", lower(name)), each) for name, each in inner.items())
        first = end


def at_line(line: int, cause: str) -> Wording:
    return Wording(mark("line {line}: {cause}"), line=line, cause=cause)


def lower(text: str) -> str:
    """This also lowers capitals that were typed on a Turkish keyboard."""
    return text.replace("İ", "i").lower().replace("ı", "i")


def _as_toml(lines: Sequence[str], first: int) -> tuple[dict[str, Any], int] | None:
    """Returns the statement that begins on this line, and the line after its last."""
    ends = [first + 1]
    if _OPENS.search(lines[first]):
        ends += [end for end in range(first + 2, len(lines) + 1) if _CLOSES.search(lines[end - 1])][:100]
    for end in ends:
        with suppress(ValueError, RecursionError):
            return tomllib.loads("\n".join(lines[first:end])), end
    return None


def _as_meant(lines: Sequence[str], first: int) -> tuple[dict[str, Any], int]:
    line, end = _without_comment(lines[first]), first + 1
    while re.search(r"=\s*\[[^\]]*$", line) and end < len(lines) and "=" not in _without_comment(lines[end]):
        line, end = f"{line}, {_without_comment(lines[end])}", end + 1
    if not line:
        return {}, end
    parts = _STATEMENT.fullmatch(line)
    if parts is None:
        raise ValueError(at_line(first + 1, Wording(mark("write a setting as name = value, such as pin = 2468"))))
    key, value = parts["key"].strip(QUOTES), parts["value"]
    if value.startswith("["):
        items = re.split(f"[{QUOTES}]", value.strip("[]"))
        return {key: [item.strip(" ,;\t") for item in items if item.strip(" ,;\t")]}, end
    return {key: value.strip(QUOTES + " ")}, end


def _without_comment(line: str) -> str:
    """A number sign is kept inside quotes, and in a name such as Gallery #2."""
    kept = _QUOTED.search(line) or re.match(r"(?i)\s*name\s*=[^#]*#[0-9]", line)
    end = kept.end() if kept and "#" not in line[: kept.start()] else 0
    return (line[:end] + _COMMENT.sub("", line[end:])).strip()
