"""What the puzzle suggests to the player: the first move, a level's tip, and hints."""

import math

from arcade.core.easing import clamp, ease_in_out, lerp
from arcade.core.language import mark
from arcade.games.jewels.controls import Held
from arcade.games.jewels.hud import banner
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID
from arcade.games.jewels.rules.grid import SIDE, cells_of
from arcade.games.jewels.rules.journey.levels import DESIGNS
from arcade.games.jewels.rules.round import Stakes
from arcade.games.jewels.rules.search.strategies import winning_moves
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.searches import RunningSearch
from arcade.ui.shapes import Shape

HAND_SECONDS, HAND_ROUNDS = 2.6, 6
HINT_PULSE_SECONDS = 8
_OPENING_WORDS = {
    Mode.CLASSIC: mark("New pieces may not fit, so keep some room"),
    Mode.STREAK: mark("Clear lines often to raise the multiplier"),
    Mode.DUEL: mark("A line scores for whoever closes it"),
}


def _opening_words(state: State) -> str:
    """Say what is at stake, until the first move."""
    game = state.round
    if game.ruleset.goals:
        is_jigsaw = EMPTY_THE_GRID in game.ruleset.goals
        return DESIGNS[game.level].tip or (mark("Clear every gem from the board") if is_jigsaw else "")
    if state.day and game.stakes is Stakes.RANKED:
        return mark("Only this first try is ranked. Take your time")
    if state.day:
        return mark("Clear several lines at once for a better medal")
    return _OPENING_WORDS.get(game.mode, "")


class Advice:
    """The advice for one game. It never takes input, so it never blocks play."""

    def __init__(self, state: State) -> None:
        self.hint: Place | None = None
        self.words = ""
        """The banner shows these. They are English, marked for translation."""
        self.hints_shown = None if state.round.now.placed else 0
        """The save does not hold this, so it is None for a level that was begun earlier."""
        self._state = state
        self._seconds = 0.0
        self._is_repeated = False
        self._known_win: list[Place] = []
        self._search: RunningSearch[list[Place] | None] | None = None
        game = state.round
        if not game.now.placed and not game.score:
            self.words = _opening_words(state)

    def forget(self) -> None:
        """The position has changed."""
        self.hint, self._search, self.words = None, None, ""

    def ask_for_hint(self) -> None:
        if self._search is None:
            self._is_repeated = self.hint is not None
            self.hint, self.words = None, mark("Looking for a way…")
            self._search = RunningSearch(winning_moves(self._state.round, self._known_win))

    def explain_undo(self) -> None:
        if self._state.round.can_undo:
            self.words = mark("Hold {pad:b} to undo")
        else:
            self.words = mark("Undo goes back only within these three pieces")

    def hint_with(self, held: Held | None) -> Place | None:
        """The hint waits while another piece is in hand, which its lit cells do not mean."""
        return None if held and self.hint and held.slot != self.hint.slot else self.hint

    def words_with(self, held: Held | None) -> str:
        return self.words if self.hint_with(held) is self.hint else ""

    def update(self, dt: float) -> bool:
        """Return True in the frame in which a hint's search ends."""
        self._seconds += dt
        if self._search is None or not self._search.advance():
            return False
        game, moves = self._state.round, self._search.result
        self.forget()
        if moves and game.position.allows(move := moves[len(game.moves or ())]):
            self.hint, self._known_win, self._seconds = move, moves, 0.0
            self.words = mark("Put the marked piece on the lit cells")
            if self.hints_shown is not None and not self._is_repeated:
                self.hints_shown += 1
        else:
            self.words = mark("No win found from here. Undo, or retry")
        return True

    @property
    def is_moving(self) -> bool:
        return bool(self._search or self._first_move or (self.hint and self._seconds < HINT_PULSE_SECONDS))

    @property
    def suggested(self) -> Place | None:
        return self.hint or self._first_move

    @property
    def _first_move(self) -> Place | None:
        """The hand carries the first piece that fits to the middle of the grid."""
        if self._state.has_moved or self._seconds > HAND_SECONDS * HAND_ROUNDS:
            return None
        position = self._state.round.position
        for slot, shape in position.shapes.items():
            middle = (SIDE - shape.height) // 2, (SIDE - shape.width) // 2
            if spots := cells_of(position.spots(slot)):
                return Place(slot, *min(spots, key=lambda spot: math.dist(spot, middle)))
        return None

    def show_again(self) -> None:
        """The hand rests after a few rounds, and comes back when someone touches a control."""
        if not self._state.has_moved:
            self._seconds %= HAND_SECONDS

    def hand(self, plan: Layout) -> list[Shape]:
        if (move := self._first_move) is None:
            return []
        shape, share = self._state.round.position.shapes[move.slot], self._seconds / HAND_SECONDS % 1
        start, end = plan.beds[move.slot].centre, plan.centre_of(shape, (move.row, move.column))
        along = ease_in_out((share - 0.2) / 0.5)
        tip = lerp(start[0], end[0], along), lerp(start[1], end[1], along)
        return banner.hand(plan, tip, clamp(min(share, 1 - share) * 9))
