"""Joins the puzzle's controls, rules, view, HUD and cues."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from arcade.core.boards import Board, Standing
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.games.jewels import cues, drive, pause_menu, ranking
from arcade.games.jewels.achievements import reports_for
from arcade.games.jewels.advice import Advice
from arcade.games.jewels.controls import SPARE_MODES, Action, Controls, Gesture, Output, Reminder
from arcade.games.jewels.ending import Ending
from arcade.games.jewels.hud.banner import crosses
from arcade.games.jewels.hud.card_parts import star_places
from arcade.games.jewels.hud.hud import Hud
from arcade.games.jewels.hud.results import Next
from arcade.games.jewels.hud.theme import PLAYER_COLOURS, THEME
from arcade.games.jewels.layout import Layout, lay_out
from arcade.games.jewels.music import Playlist
from arcade.games.jewels.pages.calendar import CalendarPage
from arcade.games.jewels.pages.journey_map import MapPage
from arcade.games.jewels.pages.modes import ModesPage
from arcade.games.jewels.pages.page import Page, Puzzle
from arcade.games.jewels.pages.rivals import RivalsPage
from arcade.games.jewels.presenter import Presenter
from arcade.games.jewels.rules import commands, events
from arcade.games.jewels.rules.commands import Command, Mode, Place
from arcade.games.jewels.rules.events import JewelsEvent
from arcade.games.jewels.rules.position import Position
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import Save, load_state, save_state
from arcade.games.jewels.rules.search.beam import finish
from arcade.games.jewels.rules.search.strategies import medal_targets
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply
from arcade.games.jewels.searches import ComputerTurn, RunningSearch
from arcade.games.jewels.solution_demo import SolutionDemo
from arcade.games.jewels.view.static_layer import HudLayers
from arcade.games.jewels.view.table_view import Shown, TableSetup
from arcade.games.jewels.view.themes import THEMES
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, InputEvent, Phase, Pointer
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import Fade, Push, SaveSoon, ShowBoard
from arcade.stage.scene import QUIET_CPU_SHARE, IdleRate
from arcade.ui.shapes import Shape
from arcade.ui.widgets import Widget

SAVE_WITHIN = 0.5
MISS_SHAKE_SECONDS = 0.22
ENDED_DIM = 0.4
EVERYWHERE = Rect(-1e5, -1e5, 2e5, 2e5)
_PAGES: dict[object, type[Page]] = {
    Action.MODES: ModesPage,
    Next.MAP: MapPage,
    Next.CALENDAR: CalendarPage,
    Next.RIVALS: RivalsPage,
}


class JewelsScene(GameScene[Save]):
    name = "jewels"
    idle_cpu_share = QUIET_CPU_SHARE

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        self._state = load_state(save) if save else State.first(services.seed)
        if self._state.mode is Mode.DAILY and self.round.day != frame.day and not self.round.in_progress:
            apply(self._state, commands.Resume(Mode.DAILY, frame.day, services.seed))
        self._controls = Controls()
        self._move: Place | None = None
        self._from_menu: Action | None = None
        self._standings: dict[Board, Standing | None] = {}
        self._playlist = Playlist(services.seed if save else 0)
        self._presenter = Presenter(self.scope, services.painter, self._table_setup())
        self._view = self._presenter.view
        self._hud_layers = HudLayers()
        self._ending: Ending | None = None
        self._begin()
        if self.round.over and not self.round.ruleset.goals:  # A score's card is shown once. A level's leads on.
            self._ending = Ending.settled(self.round, has_card=False)

    def _begin(self) -> None:
        """Lay the state's game on the table."""
        state = self._state
        self._ending = Ending.settled(self.round, has_card=True) if self.round.over else None
        self._demo: SolutionDemo | None = None
        self._computer: ComputerTurn | None = None
        self._advice, self._hud = Advice(state), Hud(state)
        self._medals = RunningSearch(medal_targets(self.round.day)) if state.day and not state.day.targets else None
        self._controls = Controls()
        self._move = None
        self._view.change_setup(self._table_setup())
        self._presenter.reset(self.round)
        self.ask(SaveSoon(SAVE_WITHIN))

    def _table_setup(self) -> TableSetup:
        return TableSetup(self.plan, self.screen.size, THEMES[self._state.table])

    @property
    def round(self) -> Round:
        return self._state.round

    @property
    def plan(self) -> Layout:
        return lay_out(self.screen, self._state.tray_on_left)

    # Input.

    @property
    def busy(self) -> bool:
        return self._move is not None

    def on_input(self, event: InputEvent) -> None:
        self._advice.show_again()
        if event == ControlMoved(SPARE_MODES, 1) and not (self.round.ruleset.goals or self._controls.held):
            self._act(Action.MODES)
        elif self._ending:
            self._input_after_the_end(event, self._ending)
        elif isinstance(event, ControlMoved) and self._state.is_computers_turn:
            self._follow(self._controls.press_buttons(event))
        elif isinstance(event, ControlMoved):
            self._follow(self._controls.press(event, self.round.position))
        elif isinstance(event, Pointer) and not self._state.is_computers_turn:
            self._follow(self._controls.point(event, self.round.position, self.plan, self.screen.unit))

    def _input_after_the_end(self, event: InputEvent, ending: Ending) -> None:
        pressed = event.control if isinstance(event, ControlMoved) and event.value == 1 else None
        touched = isinstance(event, Pointer) and event.phase is Phase.DOWN
        if self._demo and (touched or pressed in common.ACCEPT + common.BACK):
            self._end_demo()
        elif pressed in common.ACCEPT:
            ending.note_press()
        elif isinstance(event, ControlMoved):
            self._follow(self._controls.press_buttons(event))

    def back_out(self) -> bool:
        if self._demo:
            self._end_demo()
        elif self._controls.held:
            self._follow(self._controls.put_back())
        else:
            return False
        return True

    def update_controls(self, dt: float) -> None:
        if self._from_menu:
            self._act(self._from_menu)
            self._from_menu = None
        self._follow(self._controls.repeat(dt, self.round.position))
        if self._state.is_computers_turn and not self._move:
            self._computer = self._computer or ComputerTurn(self.round, self._state.rival)
            self._move = self._computer.advance(dt)

    def release_controls(self) -> None:
        self._controls.release()

    def _follow(self, outputs: Sequence[Output]) -> None:
        for output in outputs:
            if isinstance(output, Place):
                self._move = output
            elif isinstance(output, Gesture):
                self.ask(cues.GESTURE_SOUNDS[output])
                if output is Gesture.MISSED:
                    self._view.shake(MISS_SHAKE_SECONDS, self._controls.last_slot)
            else:
                self._act(output)

    def on_press(self, widget: Widget) -> None:
        if isinstance(widget.action, commands.OpenLevel):  # The next level may have another table to bake.
            self.ask(Fade(partial(self._run, widget.action)))
        elif isinstance(widget.action, Command):
            self._run(widget.action)
        else:
            self._act(widget.action)

    def _act(self, action: object) -> None:
        game, ending = self.round, self._ending
        if action in _PAGES:
            self.ask(Push(_PAGES[action](self.services, self.frame, Puzzle(self._state, self._run))))
        elif action is Next.PLAY_AGAIN or (action is Action.RETRY and game.ruleset.goals):
            self.restart()
        elif action is Action.UNDO and game.ruleset.allows_undo:
            if not game.can_undo:
                self._advice.explain_undo()
            self._run(commands.Undo())
        elif action is Reminder.HOLD_TO_UNDO and game.ruleset.allows_undo:
            self._advice.explain_undo()
            self.ask(cues.GESTURE_SOUNDS[Gesture.CHOSE])
        elif action is Action.HINT and game.ruleset.goals and not ending:
            self._advice.ask_for_hint()
        elif action is Next.LEADERBOARD and self.board:
            self.ask(ShowBoard(self.board, just_played=ranking.is_ranked(game)))
        elif action is Next.WATCH and ending and ending.solution:
            self._demo = SolutionDemo(game.as_dealt.position, ending.solution)
            self._view.reset()

    def _end_demo(self) -> None:
        self._demo = None
        self.gui.focus = "lesson"
        self.gui.show(self.widgets())
        self._view.reset()

    # Rules.

    def tick(self) -> None:
        if self._move:
            move, self._move, self._computer = self._move, None, None
            self._run(move)

    def _run(self, command: Command) -> None:
        in_hand, goals_left = self._state.games_in_hand, self.round.goals_left
        happened = apply(self._state, command)
        self._hud.forget()
        self.ask(*ranking.given_up(in_hand, self._state), SaveSoon(SAVE_WITHIN))
        if events.Opened() in happened:
            self._begin()
        elif happened == [events.Refused()]:
            self.ask(cues.INVALID)
        elif happened:
            self._after_move(happened, goals_left)
        else:
            self._view.change_setup(self._table_setup())

    def _after_move(self, happened: list[JewelsEvent], goals_left: tuple[int, ...]) -> None:
        game = self.round
        self._advice.forget()
        self._controls.held = self._controls.suggested = None
        self._ending = self._end(happened) if game.over else None
        if game.over:  # A record's cheer waits for the card, so that it never clashes with the gong.
            happened = [event for event in happened if event != events.BestBeaten()]
        self.ask(*self._presenter.present(happened, self.kit(THEME), game, goals_left))
        self.ask(*reports_for(game, self._state.rival, happened))

    def _end(self, happened: list[JewelsEvent]) -> Ending:
        if (day := self._state.day) and not day.targets:
            day.targets, self._medals = finish(medal_targets(self.round.day)), None
        self.ask(*ranking.scored(self.round))
        return Ending.after_last_move(self._state, happened, self._advice.hints_shown)

    # Picture.

    @property
    def idle_rate(self) -> IdleRate:
        ending = self._ending and not self._ending.is_settled
        if self._demo or self._computer or self._medals or ending:
            return IdleRate(after=math.inf, rate=2)
        return IdleRate(after=3.0, rate=24 if self._advice.is_moving or self._view.is_glinting else 2)

    def resized(self) -> None:
        self._controls.release()
        self._view.change_setup(self._table_setup())
        self._presenter.cheers.clear()

    def animate(self, dt: float, blend: float) -> None:
        self.music = self._playlist.advance(dt)
        self._view.reduced_motion = self.frame.view_settings.reduced_motion
        self._advance_searches(dt)
        if self._demo:
            self.ask(*self._presenter.present_quietly(self._demo.advance(dt)))
            if self._demo.finished:
                self._end_demo()
        elif self._ending:
            self._advance_ending(self._ending, dt)
        self.ask(*self._presenter.update(dt, self.round, self._shown()))

    def _advance_ending(self, ending: Ending, dt: float) -> None:
        was_festive, stars = ending.is_festive, ending.stars_shown
        self.ask(*ending.advance(dt))
        if ending.arrived:  # The table moves, and the last move's words would float over the card.
            self._presenter.cheers.clear()
        if ending.is_festive and not was_festive:
            self._view.celebrate_win(self.plan.grid.moved(*self._hud.table_shift(self.screen, ending)))
        if ending.stars_shown > stars and (row := next((w for w in self.gui.widgets if w.id == "final"), None)):
            self._view.sparkle(star_places(row.rect)[ending.stars_shown - 1])

    def _advance_searches(self, dt: float) -> None:
        if self._medals and self._medals.advance() and (day := self._state.day):
            day.targets, self._medals = self._medals.result, None
            self._hud.forget()
            self.ask(SaveSoon(SAVE_WITHIN))
        if self._advice.update(dt):
            self.ask(cues.HINT if self._advice.hint else cues.GESTURE_SOUNDS[Gesture.PUT_BACK])
            if self._advice.hint:
                self._controls.suggest(self._advice.hint)

    def _shown(self) -> Shown:
        game, hint = self.round, self._advice.hint
        if self._demo:
            return Shown(self._demo.position, self._demo.held)
        if self._ending:
            position = Position(game.position.grid) if self._ending.arrived == 1 else game.position
            return Shown(position, dim=ENDED_DIM if game.outcome is events.Outcome.NO_ROOM else 0.0, glints=False)
        turn = PLAYER_COLOURS[game.turn] if game.ruleset.players > 1 else None
        if self._state.is_computers_turn:
            return Shown(game.position, self._computer.held if self._computer else None, turn=turn)
        held, chosen = self._controls.held, self._controls.chosen(game.position)
        self.gui.focus = f"dock{chosen}"
        has_ring = self.frame.view_settings.device.has_focus or (held and not held.corner)
        marked, hinted = chosen if has_ring else None, hint.slot if hint else None
        suggested = self._advice.hint_with(held) if held else self._advice.suggested
        return Shown(game.position, held, marked, suggested, game.now.multiplier.value, turn=turn, hinted=hinted)

    def widgets(self) -> Sequence[Widget]:
        kit, counts, board = self.kit(THEME), self._presenter.counts(self.round), self.board
        if self._demo:
            return self._hud.in_demo(kit, counts)
        if self._ending:
            standing = self._standings.get(board) if board else None
            return self._hud.after_the_end(kit, counts, self._ending, standing)
        return self._hud.in_play(kit, counts, self._advice.words_with(self._controls.held))

    def effect_shapes(self) -> Sequence[Shape]:
        held = self._controls.held
        if held and not held.ghost and (covered := held.cells_under_keys):
            return [*crosses(self.plan, covered & self.round.position.filled), *self._presenter.cheers.shapes()]
        shows_hand = not (held or self._ending or self.frame.view_settings.device.has_focus)
        return [*self._presenter.cheers.shapes(), *(self._advice.hand(self.plan) if shows_hand else ())]

    def draw(self, target: Target) -> None:
        ending = self._ending if self._ending and self._ending.arrived and not self._demo else None
        self._hud_layers.show(self.gui.shapes(self.screen), EVERYWHERE if ending else self.plan.grid)
        self._view.draw(
            target, self._hud_layers.still, self._hud.table_shift(self.screen, ending) if ending else (0, 0)
        )
        self.services.painter.paint(target, self._hud_layers.live)
        self._view.draw_above(target)
        self.services.painter.paint(target, self.effect_shapes())

    # What the arcade calls.

    def snapshot(self) -> Save:
        return save_state(self._state)

    def restart(self) -> None:
        self._run(commands.NewGame(self._state.mode, self.frame.day, self.services.seed))

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        return pause_menu.entries(self.round, translate)

    def choose(self, entry_id: str) -> None:
        if action := pause_menu.ACTIONS.get(entry_id):
            self._from_menu = action  # It waits until the pause menu has closed, because it may open a page.
        else:
            self._run(commands.Resume(Mode(entry_id), self.frame.day, self.services.seed))

    @property
    def board(self) -> Board | None:
        return ranking.board_of(self.round)

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        self._standings[board] = standing

    def report(self) -> dict[str, Any]:
        return drive.report(self._state, self._controls.held, self._advice.hint)

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self._state = drive.overwrite(self._state, fields, self.frame.day, self.services.seed)
        self._begin()
