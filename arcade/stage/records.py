"""What a game declares about its achievements and charts. The counting is done in `userdata/`."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Generic, TypeVar

from msgspec import Struct

from arcade.core.drawing import Drawing

S = TypeVar("S")


class Tier(IntEnum):
    """A harder achievement has a finer badge."""

    BRONZE = 0
    SILVER = 1
    GOLD = 2


class Achievement(Struct, frozen=True):
    """It is earned when its statistic reaches the goal. Its texts are English, marked for translation."""

    id: str
    title: str
    description: str
    icon: str | Drawing
    tier: Tier
    stat: str
    goal: int = 1


class Series(Struct, frozen=True):
    """A bar chart of the last games of one kind, which the game reports with `Result`."""

    id: str
    title: str


class Curve(Struct, Generic[S], frozen=True):
    """A chart over time of an amount that grows by powers of ten."""

    title: str
    amount: Callable[[S], int]
    readable: Callable[[int], str]


class GameRecords(Struct, Generic[S], frozen=True, eq=False):
    achievements: Sequence[Achievement]
    proved: Callable[[S], Mapping[str, int]]
    """Returns the statistics that a save itself proves. The game reports any others with `Tally`."""
    series: Sequence[Series] = ()
    curve: Curve[S] | None = None
    merged: Callable[[S, S], S] = lambda replaced, imported: imported
    """Returns an imported save with the medals of the one that it replaces."""
