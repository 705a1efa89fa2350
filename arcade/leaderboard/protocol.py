"""What the arcade and the server agree on."""

import re
import unicodedata
from enum import StrEnum, auto
from urllib.parse import urlsplit

from arcade.core.boards import Board
from arcade.core.language import mark
from arcade.core.schema import require

MAX_NAME_LENGTH = 20
MAX_ADDRESS_LENGTH = 200
TOP = 10

CODE_ALPHABET = "ACEFHKMNPRTWXY3479"
"""No two of these look alike, in print or by hand."""
CODE_LENGTH = 8
CODE_SECONDS = 600
MAX_TRANSFER_BYTES = 2 * 1024 * 1024

NO_DATABASE = mark("the database is out of reach, or its disk is full")
DISK_FULL = mark("the database's disk is full")
"""The server gives these two causes in English, and the arcade can translate them."""


class Period(StrEnum):
    ALL = auto()
    WEEK = auto()
    DAY = auto()


PERIOD_NAMES = {Period.DAY: mark("Today"), Period.WEEK: mark("This week"), Period.ALL: mark("All time")}


def default_period(board: Board) -> Period:
    return Period.DAY if board.is_daily else Period.ALL


class Refusal(StrEnum):
    """The `code` of an answer that sending the same again will not change."""

    INVALID = auto()
    TOO_LARGE = auto()
    BLOCKED = auto()
    CONFLICT = auto()
    NO_ENTRY = auto()
    NO_BOARD = auto()
    NO_TRANSFER = auto()


def normalise_name(text: str) -> str:
    """Raises ValueError."""
    require(text.isprintable(), "a name holds no control or invisible characters")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    require(1 <= len(name) <= MAX_NAME_LENGTH, f"a name has 1 to {MAX_NAME_LENGTH} characters")
    return name


def normalise_code(text: str) -> str:
    """Letter case, spaces and hyphens do not matter. Raises ValueError."""
    code = re.sub(r"[\s-]", "", text).upper()
    require(re.fullmatch(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}", code), f"a code is {CODE_LENGTH} of {CODE_ALPHABET}")
    return code


def normalise_address(text: str) -> str:
    """Returns a server's address with no slash at its end. Raises ValueError."""
    form = r"(https?)(://[\w.:\[\]-]+(?:/[\w.~%/-]*)?)"
    match = re.fullmatch(form, text, re.IGNORECASE | re.ASCII) if len(text) <= MAX_ADDRESS_LENGTH else None
    try:
        if match and (parts := urlsplit(text)).hostname and parts.port != 0 and parts.hostname.encode("idna"):
            return match[1].lower() + match[2].rstrip("/")
    except ValueError:
        pass
    raise ValueError("write an address such as http://192.168.1.20:8040 or https://scores.example.org")
