"""The searches that run during play. Each does a little in every frame, so that none stalls one."""

from typing import Generic, TypeVar

from arcade.games.jewels.controls import Grip, Held
from arcade.games.jewels.rules.commands import Place, Rival
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import Thinking
from arcade.games.jewels.rules.search.rival import rival_move

T = TypeVar("T")

SLICES_IN_A_FRAME = 2
PONDER_SECONDS, HOVER_SECONDS = 0.55, 0.6


class RunningSearch(Generic[T]):
    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.is_done = False
        self.result: T | None = None

    def advance(self) -> bool:
        """Do one frame's work, and return whether the search is done."""
        for _ in range(SLICES_IN_A_FRAME):
            if self.is_done:
                break
            try:
                next(self._thinking)
            except StopIteration as stop:
                self.is_done, self.result = True, stop.value
        return self.is_done


class ComputerTurn:
    """The computer thinks, lifts its piece to where it will go, and lets the player see that before it places it."""

    def __init__(self, game: Round, rival: Rival) -> None:
        self.held: Held | None = None
        self._shapes = game.position.shapes
        self._search = RunningSearch(rival_move(game, rival))
        self._wait = PONDER_SECONDS

    def advance(self, dt: float) -> Place | None:
        self._wait -= dt
        if not self._search.advance() or self._wait > 0 or (move := self._search.result) is None:
            return None
        if self.held:
            return move
        corner = move.row, move.column
        self.held, self._wait = Held(move.slot, self._shapes[move.slot], Grip.KEYS, corner, corner), HOVER_SECONDS
        return None
