"""Shows the rules' events: it moves the view, raises the cheers, and lets the counters catch up."""

from collections.abc import Sequence

from arcade.core.easing import approach
from arcade.games.jewels import cues
from arcade.games.jewels.ending import SHAKE_SECONDS
from arcade.games.jewels.hud.cheers import Cheers
from arcade.games.jewels.hud.plaques import Counts, goal_icon_place
from arcade.games.jewels.rules import events
from arcade.games.jewels.rules.dealer import streak_level
from arcade.games.jewels.rules.events import JewelsEvent, Outcome
from arcade.games.jewels.rules.goals import FREE_CAGED
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.view.table_view import Counter, Shown, TableSetup, TableView
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.stage.requests import Cue
from arcade.ui.kit import Kit

COUNT_UP_RATE = 7
COUNT_STEP_SECONDS = 0.06
"""Digits that changed more often could not be read, and each change lays the plaques out again."""
AFTER_THE_CLEAR = 1.0
"""An announcement waits this many seconds, so that it does not cover a clear's own words."""


class Presenter:
    def __init__(self, scope: Scope, painter: Painter, setup: TableSetup) -> None:
        self.view = TableView(scope, painter, setup)
        self.cheers = Cheers()
        self._scores: list[float] = []
        self._uncounted = 0.0

    def reset(self, game: Round) -> None:
        self._scores = list(game.now.scores)
        self.cheers.clear()
        self.view.reset()

    def counts(self, game: Round) -> Counts:
        goals = (left + self.view.flights.on_the_way(goal) for goal, left in enumerate(game.goals_left))
        return Counts(tuple(map(round, self._scores)), tuple(goals))

    def update(self, dt: float, game: Round, shown: Shown) -> list[Cue]:
        self._uncounted += dt
        if self._uncounted >= COUNT_STEP_SECONDS:
            pairs = zip(self._scores, game.now.scores, strict=True)
            self._scores = [approach(old, score, COUNT_UP_RATE, self._uncounted, snap=2) for old, score in pairs]
            self._uncounted = 0.0
        self.cheers.update(dt)
        self.view.update(dt, shown)
        return [cues.COLLECT] if self.view.flights.update(dt) else []

    def present_quietly(self, happened: Sequence[JewelsEvent]) -> list[Cue]:
        """Show moves that score nothing."""
        for event in happened:
            self.view.react(event, [])
        return [cue for event in happened for cue in cues.cues_for(event)]

    def present(self, happened: Sequence[JewelsEvent], kit: Kit, game: Round, goals_left: Sequence[int]) -> list[Cue]:
        """`goals_left` is what the goals still wanted before the move."""
        counters = self._counters(game, goals_left)
        for event in happened:
            self.view.react(event, counters)
            self._cheer(event, kit, game)
            match event:
                case events.Undone():
                    self.cheers.clear()
                    self.view.take_back()
                case events.TrayDiscarded():
                    self.view.clear_tray()
                case events.BestBeaten():
                    self.view.celebrate(AFTER_THE_CLEAR)
                case events.Ended(Outcome.NO_ROOM):
                    self.view.shake_tray(SHAKE_SECONDS)
        return [cue for event in happened for cue in cues.cues_for(event)]

    def _cheer(self, event: JewelsEvent, kit: Kit, game: Round) -> None:
        plan, at, has_points = self.view.plan, self.view.last_move, not game.ruleset.goals
        match event:
            case events.Placed(points=points) if has_points:
                self.cheers.points(plan, at, points)
            case events.Cleared():
                self.cheers.clear_of(kit, plan, at, event, with_points=has_points)
            case events.BestBeaten():
                self.cheers.announce(plan, kit.translate("A new best!"), AFTER_THE_CLEAR)
            case events.TrayDiscarded() if not game.over:
                self.cheers.announce(plan, kit.translate("No room: a new tray"))
            case events.Dealt(number) if game.ruleset.scoring.multiplier_step and not game.over:
                if (level := streak_level(number)) > streak_level(number - 1):
                    self.cheers.announce(plan, kit.translate("Level {level}").format(level=level), AFTER_THE_CLEAR)

    def _counters(self, game: Round, goals_left: Sequence[int]) -> list[Counter]:
        """Collected and freed gems fly to their counters. Rock and ivy only break."""
        goals, counters = game.ruleset.goals, []
        for number, (goal, rect) in enumerate(zip(goals, self.view.plan.goal_places(len(goals)), strict=True)):
            if goal.wanted or goal == FREE_CAGED:
                icon = goal_icon_place(rect)
                counters.append(Counter(number, goal.letters, goals_left[number], icon.centre, icon.w))
        return counters
