"""The pile, and the arcade's answer to each move."""

from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.schema import SaveFormat

PILE, MAX_TAKEN = 15, 3


class PebblesEvent(Enum):
    TOOK = auto()
    WON = auto()
    LOST = auto()


class Save(Struct, frozen=True):
    left: Annotated[int, Meta(ge=1, le=PILE)] = PILE
    wins: Annotated[int, Meta(ge=0)] = 0


def take(save: Save, count: int) -> tuple[Save, PebblesEvent]:
    left = save.left - count
    if left <= 0:
        return Save(wins=save.wins + 1), PebblesEvent.WON
    left -= left % (MAX_TAKEN + 1) or 1
    return (Save(left, save.wins), PebblesEvent.TOOK) if left else (Save(wins=save.wins), PebblesEvent.LOST)


SAVE_FORMAT = SaveFormat(Save, version=1)
