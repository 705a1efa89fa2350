"""What the player can ask of the game."""

from msgspec import Struct

from arcade.games.blocks.rules.picking import Aim


class Jump(Struct, frozen=True):
    pass


class Break(Struct, frozen=True):
    aim: Aim


class Place(Struct, frozen=True):
    aim: Aim


class KeepPlacing(Struct, frozen=True):
    """The place button is still held."""

    aim: Aim


class Select(Struct, frozen=True):
    slot: int


class SelectNext(Struct, frozen=True):
    step: int


Command = Jump | Break | Place | KeepPlacing | Select | SelectNext
