"""After the end, this plays a copy of the last tray the way it would have fitted."""

from arcade.games.jewels.controls import Grip, Held
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import Cleared, JewelsEvent, Placed
from arcade.games.jewels.rules.position import Position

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
        assert piece
        if self.held is None:
            self.held, self._wait = Held(move.slot, piece.shape, Grip.KEYS, corner, corner), HOVER_SECONDS
            return []
        self.position, clear = self.position.after(self._moves.pop(0))
        self.held, self._wait = None, REST_SECONDS if self._moves else LAST_LOOK_SECONDS
        placed = Placed(move.slot, piece, corner, points=0)
        return [placed, Cleared(clear, points=0)] if clear else [placed]
