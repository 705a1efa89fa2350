"""Joins the puzzle's controls, rules, view, HUD and cues."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from arcade.core.boards import Board, Standing
from arcade.core.easing import approach, clamp
from arcade.core.language import Translate
from arcade.games.jewels import drive, hud, scoring
from arcade.games.jewels.controls import Controls, Output
from arcade.games.jewels.cues import GESTURE_SOUNDS, cues_for
from arcade.games.jewels.layout import lay_out
from arcade.games.jewels.rules import save as saves
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import BestBeaten, Cleared, JewelsEvent, Placed
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.state import ModeState, State
from arcade.games.jewels.rules.step import apply
from arcade.games.jewels.solution_demo import SolutionDemo
from arcade.games.jewels.view.table_view import TableView
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, InputEvent, Phase, Pointer
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import SaveSoon, ShowBoard
from arcade.stage.scene import IdleRate
from arcade.ui.shapes import Shape
from arcade.ui.widgets import Widget

SAVE_WITHIN = 0.5
CARD_DELAY = 0.9
"""Long enough to see the last move, and for a press meant for the board not to land on the card."""
CARD_RISE_SECONDS = 0.35
COUNT_UP_RATE = 7


class JewelsScene(GameScene[saves.Save]):
    name = "jewels"
    music = "jewels/music"

    def __init__(self, services: Services, frame: Frame, save: saves.Save | None) -> None:
        super().__init__(services, frame)
        self._modes = saves.load_state(save) if save else State(ModeState(Round.begin(services.seed)))
        self._controls = Controls()
        self._move: Place | None = None
        self._cheers = hud.Cheers()
        self._standings: dict[Board, Standing | None] = {}
        self._view = TableView(self.scope, lay_out(self.screen), self.screen.size)
        self._open(self._modes.endless)

    def _open(self, mode: ModeState) -> None:
        self._mode = mode
        self._demo: SolutionDemo | None = None
        self._solution: list[Place] | None = None
        self._seconds_over: float | None = None
        self._shown_score = float(mode.round.score)
        self._controls.release()
        self._cheers.clear()
        self._view.set_out()
        self._notice_end(CARD_DELAY)
        self.ask(SaveSoon(SAVE_WITHIN))

    def _notice_end(self, seconds_ago: float = 0.0) -> None:
        if self._mode.round.over and self._seconds_over is None:
            self._seconds_over = seconds_ago
            self._solution = self._mode.round.as_dealt.solution()
            self._controls.release()

    @property
    def round(self) -> Round:
        return self._mode.round

    # Input.

    @property
    def busy(self) -> bool:
        return self._move is not None

    def on_input(self, event: InputEvent) -> None:
        position = self.round.position
        if self._seconds_over is not None:
            self._input_after_the_end(event)
        elif isinstance(event, Pointer):
            self._follow(self._controls.point(event, position, lay_out(self.screen), self.screen.unit))
        elif isinstance(event, ControlMoved):
            self._follow(self._controls.press(event, position))

    def _input_after_the_end(self, event: InputEvent) -> None:
        pressed = event.control if isinstance(event, ControlMoved) and event.value == 1 else None
        touched = isinstance(event, Pointer) and event.phase is Phase.DOWN
        if self._demo and (touched or pressed in common.ACCEPT + common.BACK):
            self._end_demo()

    def back_out(self) -> bool:
        if self._demo:
            self._end_demo()
        elif self._controls.held:
            self._follow(self._controls.put_back())
        else:
            return False
        return True

    def update_controls(self, dt: float) -> None:
        self._follow(self._controls.repeat(dt, self.round.position))

    def _follow(self, outputs: Sequence[Output]) -> None:
        for output in outputs:
            if isinstance(output, Place):
                self._move = output
            else:
                self.ask(GESTURE_SOUNDS[output])

    def release_controls(self) -> None:
        self._controls.release()
        self._view.put_back()

    def on_press(self, widget: Widget) -> None:
        if widget.id == "leaderboard":
            self.ask(ShowBoard(self.board, just_played=True))
        elif widget.id == "again":
            self.restart()
        elif widget.id == "lesson" and self._solution:
            self._demo = SolutionDemo(self.round.as_dealt, self._solution)
            self._view.set_out()
        elif widget.id in ("daily", "endless"):
            self.choose(widget.id)

    def _end_demo(self) -> None:
        self._demo, self._seconds_over = None, CARD_DELAY
        self.gui.focus = "lesson"
        self.gui.show(self.widgets())
        self._view.set_out()

    # Rules.

    def tick(self) -> None:
        if self._move:
            move, self._move = self._move, None
            self._present(apply(self._mode, move))
            self._notice_end()
            if self.round.over:
                self.ask(scoring.scored(self.round))
            self.ask(SaveSoon(SAVE_WITHIN))

    def _present(self, events: Sequence[JewelsEvent]) -> None:
        layout = lay_out(self.screen)
        points = sum(event.points for event in events if isinstance(event, Placed | Cleared))
        for event in events:
            self._view.react(event, reduced_motion=self.frame.view_settings.reduced_motion)
            self.ask(*cues_for(event))
            if self._demo:
                continue
            if isinstance(event, Cleared):
                self._cheers.praise(layout, self._view.last_move, event, points, self.translate)
            elif isinstance(event, BestBeaten):
                self._cheers.new_best(layout, self.translate)
            elif isinstance(event, Placed) and not any(isinstance(other, Cleared) for other in events):
                self._cheers.points(layout, self._view.last_move, event.points, cleared=False)

    # Picture.

    @property
    def idle_rate(self) -> IdleRate:
        """Only the lesson moves by itself for long."""
        return IdleRate(after=math.inf if self._demo else 3.0, rate=2)

    def resized(self) -> None:
        self._controls.release()
        self._cheers.clear()
        self._view.resize(lay_out(self.screen), self.screen.size)

    def animate(self, dt: float, blend: float) -> None:
        game, over = self.round, self._seconds_over is not None
        if self._demo:
            self._present(self._demo.advance(dt))
            if self._demo.finished:
                self._end_demo()
        elif self._seconds_over is not None:
            self._seconds_over += dt
        chosen = self._controls.chosen(game.position)
        if not over:
            self.gui.focus = f"dock{chosen}"
        self._shown_score = approach(self._shown_score, game.score, COUNT_UP_RATE, dt, snap=2)
        self._cheers.update(dt)
        if self._demo:
            self._view.update(dt, self._demo.position, self._demo.held)
        else:
            marked = chosen if self.frame.view_settings.device.has_focus and not over else None
            self._view.update(dt, game.position, self._controls.held, marked=marked, ended=over)

    def widgets(self) -> Sequence[Widget]:
        mode, game, seconds_over = self._mode, self.round, self._seconds_over
        scores = hud.Scores(round(self._shown_score), game.score, mode.best, game.seed if game.daily else 0)
        table = hud.table_widgets(self.screen, self.translate, scores, seconds_over is None)
        if self._demo:
            return *table, hud.banner(self.screen, self.translate("How it would have fitted"))
        if not (mode.best or self._modes.endless.best or game.position.filled):
            return *table, hud.banner(self.screen, self.translate(hud.FIRST_HINTS[self.frame.view_settings.device]))
        if seconds_over is None or seconds_over < CARD_DELAY:
            return table
        ending = hud.Ending(
            game.score, mode.has_new_best, game.daily, self._solution is not None, self._standings.get(self.board)
        )
        arrived = clamp((seconds_over - CARD_DELAY) / CARD_RISE_SECONDS)
        return *table, *hud.end_card(self.screen, self.translate, ending, arrived)

    def effect_shapes(self) -> Sequence[Shape]:
        return self._cheers.shapes()

    def draw(self, target: Target) -> None:
        self._view.draw(target)
        self.services.painter.paint(target, self.gui.shapes(self.screen))
        self._view.draw_above(target)
        self.services.painter.paint(target, self.effect_shapes())

    # What the arcade calls.

    def snapshot(self) -> saves.Save:
        return saves.save_state(self._modes)

    def restart(self) -> None:
        mode = self._todays_daily() if self.round.daily else self._modes.endless
        self.ask(*scoring.given_up(mode.round))
        mode.begin_next(self.services.seed)
        self._open(mode)

    def _todays_daily(self) -> ModeState:
        before, today = self._modes.daily, self._modes.daily_for(self.frame.day)
        if before and before is not today:
            self.ask(*scoring.given_up(before.round))
        return today

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        return [hud.other_mode(self.round.daily, translate)]

    def choose(self, entry_id: str) -> None:
        self._open(self._todays_daily() if entry_id == "daily" else self._modes.endless)

    @property
    def board(self) -> Board:
        return scoring.board_of(self.round)

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        self._standings[board] = standing

    def report(self) -> dict[str, Any]:
        return drive.report(self._mode, self._controls.held)

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        drive.overwrite(self._mode, fields)
        self._move = None
        self._open(self._mode)
