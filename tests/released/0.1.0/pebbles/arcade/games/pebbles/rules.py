"""The pile, and the arcade's answer to each move."""

from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.schema import SaveFormat

PILE, MOST = 15, 3


class Event(Enum):
    TOOK = auto()
    WON = auto()
    LOST = auto()


class Save(Struct, frozen=True):
    left: Annotated[int, Meta(ge=1, le=PILE)] = PILE
    wins: Annotated[int, Meta(ge=0)] = 0


def take(save: Save, count: int) -> tuple[Save, Event]:
    left = save.left - count
    if left <= 0:
        return Save(wins=save.wins + 1), Event.WON
    left -= left % (MOST + 1) or 1
    return (Save(left, save.wins), Event.TOOK) if left else (Save(wins=save.wins), Event.LOST)


SAVE_FORMAT = SaveFormat(Save, version=1)
