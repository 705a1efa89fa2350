"""Which names may be signed on a public device."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

INITIALS = 3


class Names(StrEnum):
    ANY = auto()
    INITIALS = auto()
    OFF = auto()


class GuestRules(NamedTuple):
    """A device that has these is played by guests, each of whom signs their own games."""

    names: Names
    is_rude: Callable[[str], bool]
    device_name: str = ""
    """If there is one, running scores bear it."""
