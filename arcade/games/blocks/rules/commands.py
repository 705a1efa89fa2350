"""What the player can ask of the game."""

from msgspec import Struct

from arcade.games.blocks.rules.picking import Ray


class Jump(Struct, frozen=True):
    pass


class Break(Struct, frozen=True):
    aim: Ray


class Place(Struct, frozen=True):
    aim: Ray


class Select(Struct, frozen=True):
    slot: int


class SelectNext(Struct, frozen=True):
    step: int


Command = Jump | Break | Place | Select | SelectNext
