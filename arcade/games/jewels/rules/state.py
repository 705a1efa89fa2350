"""Endless and Daily side by side, each with its game and its best score."""

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.rng import Rng
from arcade.games.jewels.rules.round import Position, Round


class ModeState(Struct):
    round: Round
    best: int = 0
    to_beat: int = 0
    """The best as it stood when this round began."""

    @property
    def has_new_best(self) -> bool:
        return self.round.score > self.to_beat

    def begin(self, seed: int) -> None:
        self.round, self.to_beat = Round.begin(seed, daily=self.round.daily), self.best

    def begin_next(self, entropy: int) -> None:
        """Endless moves on to another seed. Daily is the same puzzle again."""
        self.begin(self.round.seed if self.round.daily else Rng(self.round.rng.state ^ entropy).seed())

    def lower_best(self, best: int) -> None:
        """The game in progress begins again if it stands higher."""
        self.best, self.to_beat = min(self.best, best), min(self.to_beat, best)
        if self.round.score > best:
            self.begin(self.round.seed)

    def arrange(self, position: Position, score: int) -> None:
        """Set the game by hand, after which it no longer follows from its seed."""
        self.round = replace(self.round, position=position, as_dealt=position, score=score, streak=0, moves=None)
        self.best = max(self.best, score)


class State(Struct):
    endless: ModeState
    daily: ModeState | None = None

    @property
    def both(self) -> list[ModeState]:
        return [mode for mode in (self.endless, self.daily) if mode]

    def daily_for(self, day: int) -> ModeState:
        """`day` is the UTC date as the number YYYYMMDD, and is the seed. A new day starts afresh."""
        if self.daily is None or self.daily.round.seed != day:
            self.daily = ModeState(Round.begin(day, daily=True))
        return self.daily
