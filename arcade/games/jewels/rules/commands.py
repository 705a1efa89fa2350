"""What a player can tell the rules to do."""

from typing import NamedTuple


class Place(NamedTuple):
    """A move: the piece in this slot of the tray goes with its top left corner on this cell."""

    slot: int
    row: int
    column: int


Command = Place
