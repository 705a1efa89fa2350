"""Who plays on this device, and the form in which that is saved."""

from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.ids import FIRST_PLAYER
from arcade.core.schema import SaveFormat, require
from arcade.leaderboard.protocol import normalise_name

MAX_PLAYERS = 8

PlayerId = Annotated[int, Meta(ge=FIRST_PLAYER, le=10**9)]


class Player(Struct, frozen=True):
    id: PlayerId
    """The player's folder is named by this number, so a name never becomes a path."""
    name: str = ""
    """Only the first player can be without a name."""
    colour: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] = 0


class Roster(Struct, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_PLAYERS)] = (Player(FIRST_PLAYER),)
    current: PlayerId = FIRST_PLAYER
    next_id: PlayerId = FIRST_PLAYER + 1


def _check(roster: Roster) -> None:
    ids = [player.id for player in roster.players]
    require(len(set(ids)) == len(ids) and max(ids) < roster.next_id, "each `id` must be unique and below `next_id`")
    require(roster.current in ids, "`current` is not one of the players")
    names = [player.name for player in roster.players if player.name]
    require(all(name == normalise_name(name) for name in names), "a `name` has stray spaces")


ROSTER_FORMAT = SaveFormat(Roster, version=1, check=_check)
