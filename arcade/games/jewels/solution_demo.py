"""After the end: a scratch copy of the last tray, played out the way it would have fitted."""

from arcade.games.jewels.controls import Held
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import JewelsEvent
from arcade.games.jewels.rules.round import Position

REST_SECONDS = 0.7
HOVER_SECONDS = 0.85
LAST_LOOK_SECONDS = 1.6


class SolutionDemo:
    def __init__(self, position: Position, moves: list[Place]) -> None:
        self.position = position
        self.held: Held | None = None
        self._moves = list(moves)
        self._wait = REST_SECONDS

    @property
    def finished(self) -> bool:
        return not self._moves and self._wait <= 0

    def advance(self, dt: float) -> list[JewelsEvent]:
        self._wait -= dt
        if self._wait > 0 or not self._moves:
            return []
        move = self._moves[0]
        piece, corner = self.position.tray[move.slot], (move.row, move.column)
        if self.held is None and piece:
            self.held, self._wait = Held(move.slot, piece.shape, corner, ghost=corner), HOVER_SECONDS
            return []
        self.position, placed, cleared = self.position.after(self._moves.pop(0))
        self.held, self._wait = None, REST_SECONDS if self._moves else LAST_LOOK_SECONDS
        return [placed, cleared] if cleared else [placed]
