"""The end of a game, step by step: the stuck pieces shake, the card arrives, it counts up, and then any cheer comes."""

import math
from collections.abc import Sequence

from arcade.core.easing import ease_out
from arcade.games.jewels.rules.commands import Rival, TableId
from arcade.games.jewels.rules.events import JewelsEvent, Outcome, TableEarned
from arcade.games.jewels.rules.fitting import Search
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.state import State
from arcade.stage.requests import Sound

SHAKE_SECONDS = 0.65
CARD_COMES, CARD_ARRIVES, CARD_LISTENS, COUNT_ENDS = 0.9, 1.25, 1.4, 2.3
STAR_TIMES = (1.4, 1.7, 2.0)
QUIET_SECONDS = 0.7
"""The card listens only once the presses have stopped for this long, so that a run of them cannot skip it."""
SOLUTION_STEPS = 4000


def _is_worth_a_cheer(state: State) -> bool:
    game = state.round
    if state.day:
        return state.day.medal_for(game.score) > state.day.medal_for(game.to_beat)
    if game.ruleset.players > 1:
        own, other = game.now.scores
        return own != other if state.rival is Rival.PERSON else own > other
    return game.has_new_best and game.to_beat > 0


class Ending:
    def __init__(self, game: Round, seconds: float = 0.0, *, has_card: bool = True) -> None:
        self.seconds = seconds
        self.has_card = has_card
        self.earned_table: TableId | None = None
        self.hints: int | None = None
        """This many hints were shown in the level. It is None if the level was begun in an earlier sitting."""
        self.cheers = False
        """True if a record, a medal or a Duel's winner is to be cheered when the count ends."""
        self._stars = game.stars
        self._listens_at = CARD_LISTENS
        start, could_fit = game.as_dealt.position, game.outcome is Outcome.NO_ROOM and not game.ruleset.goals
        self.solution = Search(SOLUTION_STEPS).solve(start.filled, start.shapes) if could_fit and game.earlier else None

    @staticmethod
    def settled(game: Round, *, has_card: bool) -> "Ending":
        """This is for a game that was already over when it came to the table."""
        return Ending(game, math.inf, has_card=has_card)

    @staticmethod
    def after_last_move(state: State, happened: Sequence[JewelsEvent], hints: int | None = None) -> "Ending":
        ending = Ending(state.round)
        ending.hints = hints
        ending.earned_table = next((event.table for event in happened if isinstance(event, TableEarned)), None)
        ending.cheers = ending.earned_table is not None or _is_worth_a_cheer(state)
        return ending

    def advance(self, dt: float) -> list[Sound]:
        before, self.seconds = self.seconds, self.seconds + dt
        due = [(at, f"jewels/star{n}") for n, at in enumerate(STAR_TIMES[: self._stars], start=1)]
        due += [(COUNT_ENDS, "jewels/best")] if self.cheers else []
        return [Sound(name) for at, name in due if before < at <= self.seconds]

    def note_press(self) -> None:
        if not self.is_listening:
            self._listens_at = max(self._listens_at, self.seconds + QUIET_SECONDS)

    @property
    def is_listening(self) -> bool:
        return self.seconds >= self._listens_at

    @property
    def is_settled(self) -> bool:
        return self.is_listening and self.seconds > COUNT_ENDS + 2

    @property
    def arrived(self) -> float:
        """This runs from 0 to 1 as the card slides in."""
        return ease_out((self.seconds - CARD_COMES) / (CARD_ARRIVES - CARD_COMES)) if self.has_card else 0.0

    @property
    def is_festive(self) -> bool:
        """A won level is celebrated from its first star, and anything else when the count ends."""
        return self.stars_shown > 0 or (self.cheers and self.has_counted)

    @property
    def has_counted(self) -> bool:
        return self.seconds >= COUNT_ENDS

    @property
    def stars_shown(self) -> int:
        return sum(self.seconds >= at for at in STAR_TIMES[: self._stars])

    def counted(self, score: int) -> int:
        return (
            score
            if self.has_counted
            else round(score * ease_out((self.seconds - CARD_COMES) / (COUNT_ENDS - CARD_COMES)))
        )
