"""What a player can tell the rules to do."""

from enum import Enum, IntEnum
from typing import NamedTuple

from msgspec import Struct


class Mode(Enum):
    ENDLESS = "endless"
    CLASSIC = "classic"
    JOURNEY = "journey"
    DAILY = "daily"
    STREAK = "streak"
    DUEL = "duel"


class Rival(IntEnum):
    """Who takes the second turn in a Duel."""

    PERSON = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3


class TableId(Enum):
    MAHOGANY = "mahogany"
    MARBLE = "marble"
    SLATE = "slate"
    BAMBOO = "bamboo"
    LAPIS = "lapis"
    CONTRAST = "contrast"


class Place(NamedTuple):
    """A move: the piece in this slot of the tray goes with its top left corner on this cell."""

    slot: int
    row: int
    column: int


class Undo(Struct, frozen=True):
    pass


class RetryLastTray(Struct, frozen=True):
    """After the end, play on from the last tray as it was dealt. Nothing counts from then on."""


class Resume(Struct, frozen=True):
    """Go to a mode's game in hand, or to a new one if it has none."""

    mode: Mode
    today: int
    """Dates are numbers in the form YYYYMMDD."""
    entropy: int
    """A new game's seed is made from this."""


class NewGame(Struct, frozen=True):
    mode: Mode
    today: int
    entropy: int


class OpenLevel(Struct, frozen=True):
    number: int


class OpenDay(Struct, frozen=True):
    day: int
    today: int


class StartDuel(Struct, frozen=True):
    rival: Rival
    entropy: int


class ChooseTable(Struct, frozen=True):
    table: TableId


class MoveTray(Struct, frozen=True):
    on_left: bool


Command = Place | Undo | RetryLastTray | Resume | NewGame | OpenLevel | OpenDay | StartDuel | ChooseTable | MoveTray
