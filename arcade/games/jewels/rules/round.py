"""One game, from its first tray to its last."""

from enum import Enum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from arcade.core.rng import Rng
from arcade.games.jewels.rules import events
from arcade.games.jewels.rules.cells import GEMS, IVY, painted
from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.events import JewelsEvent, Outcome
from arcade.games.jewels.rules.modes import newest_version, ruleset_for
from arcade.games.jewels.rules.points import NO_MULTIPLIER, POINTS_FOR_A_CELL, Multiplier
from arcade.games.jewels.rules.position import SLOTS, Clear, Position, tray_of
from arcade.games.jewels.rules.ruleset import Ruleset, WhenStuck

MAX_KEPT_MOVES = 100_000
"""This is two days of unbroken play. Past it the moves are forgotten, so that the save stays within its limit."""


class Stakes(Enum):
    RANKED = "ranked"
    UNRANKED = "unranked"
    """The game counts for the player's own records, and for no leaderboard."""
    PRACTICE = "practice"
    """The game counts for nothing."""


class Progress(Struct, frozen=True):
    """Everything that a move changes. Undo goes back to an earlier one."""

    position: Position
    scores: tuple[int, ...] = (0,)
    """Each player has a score."""
    trays: int = 0
    placed: int = 0
    lines: int = 0
    run: int = 0
    """This many moves in a row have cleared."""
    best_run: int = 0
    multiplier: Multiplier = NO_MULTIPLIER
    collected: tuple[int, ...] = (0,) * len(GEMS)


class Round(Struct):
    """A game in hand. It knows its mode's rules only as a `Ruleset`."""

    mode: Mode
    version: int
    """The game keeps the version of the rules that it was begun under."""
    seed: int
    ruleset: Ruleset
    rng: Rng
    now: Progress
    earlier: list[Progress] = field(default_factory=list)
    """These came before each move of the present tray."""
    moves: list[Place] | None = field(default_factory=list)
    """The moves are None once the game no longer follows from its seed."""
    stakes: Stakes = Stakes.RANKED
    to_beat: int = 0
    """This was the best score when the game began."""

    @staticmethod
    def begin(mode: Mode, seed: int, version: int | None = None) -> "Round":
        version = version or newest_version(mode)
        return Round.under(ruleset_for(mode, version, seed), mode, version, seed)

    @staticmethod
    def under(ruleset: Ruleset, mode: Mode, version: int, seed: int) -> "Round":
        start = Progress(Position(ruleset.opening), (0,) * ruleset.players)
        fresh = Round(mode, version, seed, ruleset, Rng(seed), start)
        fresh._deal()
        return fresh

    @property
    def day(self) -> int:
        """A Daily's seed is its date. Other modes give 0."""
        return self.seed if self.mode is Mode.DAILY else 0

    @property
    def level(self) -> int:
        """The Journey's seed is the level's number. Other modes give 0."""
        return self.seed if self.mode is Mode.JOURNEY else 0

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def as_dealt(self) -> Progress:
        return self.earlier[0] if self.earlier else self.now

    @property
    def score(self) -> int:
        return self.now.scores[0]

    @property
    def turn(self) -> int:
        return self.now.placed % self.ruleset.players

    @property
    def pieces_left(self) -> int | None:
        if self.ruleset.limit is None:
            return None
        return max(0, self.ruleset.limit - self.now.trays * SLOTS) + len(self.position.shapes)

    @property
    def goals_left(self) -> tuple[int, ...]:
        collected = dict(zip(GEMS, self.now.collected, strict=True))
        return tuple(goal.left(self.position.grid, collected.get(goal.letters, 0)) for goal in self.ruleset.goals)

    @property
    def outcome(self) -> Outcome | None:
        """The outcome is None while the game goes on."""
        if self._goals_met:
            return Outcome.WON
        if self.position.has_room:
            return None
        if self.pieces_left != 0:
            return Outcome.NO_ROOM
        return Outcome.OUT_OF_PIECES if self.ruleset.goals else Outcome.WON

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def in_progress(self) -> bool:
        return any(self.now.scores) and not self.over

    @property
    def stars_in_reach(self) -> int:
        """A win earns this many stars if it comes now, or with the next piece while the game goes on."""
        used = self.now.placed if self.over else self.now.placed + 1
        return sum(used <= limit for limit in self.ruleset.star_limits)

    @property
    def pieces_for_stars(self) -> int:
        """This many more pieces can be placed without losing a star."""
        limits = (limit for limit in self.ruleset.star_limits if limit > self.now.placed)
        return min(limits, default=self.now.placed) - self.now.placed

    @property
    def stars(self) -> int:
        return self.stars_in_reach if self.outcome is Outcome.WON else 0

    @property
    def has_new_best(self) -> bool:
        return bool(self.ruleset.best_key) and self.stakes is not Stakes.PRACTICE and self.score > self.to_beat

    @property
    def can_undo(self) -> bool:
        return self.ruleset.allows_undo and bool(self.earlier) and self.outcome is not Outcome.WON

    @property
    def proof(self) -> dict[str, Any] | None:
        """A leaderboard replays the game from these fields."""
        if self.moves is None:
            return None
        return {"seed": self.seed, "rules": self.version, "moves": [list(move) for move in self.moves]}

    def play(self, move: Place) -> list[JewelsEvent]:
        """Place, clear, score, refill, and test for the end."""
        if self._goals_met or not self.position.allows(move):
            return [events.Refused()]
        self.earlier.append(self.now)
        if self.moves is not None:
            self.moves.append(move)
            if len(self.moves) > MAX_KEPT_MOVES:
                self.moves = None
        happened = self._place(move) + self.refill()
        return [*happened, events.Ended(outcome)] if (outcome := self.outcome) else happened

    def undo(self) -> None:
        self.now = self.earlier.pop()
        if self.moves:
            self.moves.pop()

    def refill(self) -> list[JewelsEvent]:
        """Deal if the tray is used up, or is stuck in a mode that then deals again."""
        happened: list[JewelsEvent] = []
        if self.ruleset.when_stuck is WhenStuck.DEAL_AGAIN and any(self.position.tray) and not self.position.has_room:
            self.now = replace(self.now, position=Position(self.position.grid))
            happened.append(events.TrayDiscarded())
        if any(self.position.tray) or self.pieces_left == 0 or self._goals_met:
            return happened
        if shoots := self.position.ivy_shoots:
            self.now = replace(self.now, position=Position(painted(self.position.grid, shoots, IVY)))
            happened.append(events.IvyGrew(shoots))
        self._deal()
        return [*happened, events.Dealt(self.now.trays)]

    @property
    def _goals_met(self) -> bool:
        return bool(self.ruleset.goals) and not any(self.goals_left)

    def _place(self, move: Place) -> list[JewelsEvent]:
        before, scoring, piece = self.now, self.ruleset.scoring, self.position.tray[move.slot]
        assert piece
        position, clear = self.position.after(move)
        points, lines = POINTS_FOR_A_CELL * len(piece.shape.cells), clear.lines if clear else 0
        run, multiplier = before.run + 1 if clear else 0, scoring.next_multiplier(lines, before.multiplier)
        happened: list[JewelsEvent] = [events.Placed(move.slot, piece, (move.row, move.column), points)]
        if clear:
            bonus = scoring.for_clear(lines, not position.filled, before.multiplier)
            happened.append(events.Cleared(clear, bonus, before.multiplier.value, run, emptied=not position.filled))
            points += bonus
        if multiplier.value < before.multiplier.value:
            happened.append(events.MultiplierLost())
        scores = list(before.scores)
        scores[self.turn] += points
        self.now = Progress(
            position,
            tuple(scores),
            before.trays,
            before.placed + 1,
            before.lines + lines,
            run,
            max(before.best_run, run),
            multiplier,
            _with_collected(before.collected, clear) if clear else before.collected,
        )
        return happened

    def _deal(self) -> None:
        tray = tray_of(self.ruleset.dealer(self.rng, self.position.filled, self.now.trays))
        self.now = replace(self.now, position=Position(self.position.grid, tray), trays=self.now.trays + 1)
        self.earlier = []


def _with_collected(collected: tuple[int, ...], clear: Clear) -> tuple[int, ...]:
    letters = "".join(clear.struck.values())
    return tuple(count + letters.count(gem) for count, gem in zip(collected, GEMS, strict=True))
