"""Joins the planet's controls, rules, view, HUD and cues."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from arcade.core.boards import Board, Standing
from arcade.core.geometry import Point
from arcade.core.rng import Rng
from arcade.games.planet import drive
from arcade.games.planet.boards import LIFETIME
from arcade.games.planet.controls import Action, Controls
from arcade.games.planet.cues import cues_for
from arcade.games.planet.hud.bar import BUTTON_IDS, floating
from arcade.games.planet.hud.hud import Hud
from arcade.games.planet.hud.news import item_for
from arcade.games.planet.layout import Layout
from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules.amounts import readable
from arcade.games.planet.rules.save import Save, load_state, save_state
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import apply, seizing, starting_over
from arcade.games.planet.rules.tuning import SECOND, Upgrade
from arcade.games.planet.view.space import SpaceView
from arcade.gfx.targets import Target
from arcade.input.events import ControlMoved, InputEvent, Pointer
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene
from arcade.stage.requests import KeepBackup, SaveSoon, Sound
from arcade.ui.floating_text import FloatingTexts
from arcade.ui.shapes import Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

INCOME_SAVED_WITHIN = 25.0
PURCHASE_SAVED_WITHIN = 0.5


class PlanetScene(GameScene[Save]):
    name = "planet"
    music = "planet/music"

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        self._controls = Controls()
        self._floating_texts = FloatingTexts()
        self._rng = Rng(services.seed)
        self._begin(load_state(save) if save else State(services.seed, self._now()))
        self._view = SpaceView(self.scope, self._layout.disc)
        self.tick()  # Time away is paid before anything is shown.

    def _begin(self, state: State) -> None:
        self.state = state
        self._commands: list[tuple[do.Command, Point | None]] = []
        self._hud = Hud()
        self.ask(SaveSoon(PURCHASE_SAVED_WITHIN))

    def _now(self) -> int:
        return round(self.frame.now * SECOND)

    @property
    def _layout(self) -> Layout:
        return self._hud.layout(self.screen, self.state)

    # Input.

    def intercept(self, event: InputEvent) -> bool:
        if isinstance(event, ControlMoved) and self._controls.claims(event, self.gui.focus == "planet"):
            self._act(self._controls.press(event))
            return True
        return False

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved):
            self._act(self._controls.press(event))
        elif isinstance(event, Pointer) and self._controls.point(event, self._layout, self.screen.unit):
            self._commands.append((do.Tap(), event.at))

    def update_controls(self, dt: float) -> None:
        self._act(self._controls.hold(dt))

    def release_controls(self) -> None:
        self._controls.release()

    def back_out(self) -> bool:
        if self._hud.panel is None:
            return False
        self.ask(Sound("ui/back"))
        self._hud.go_back()
        self._refocus()
        return True

    def _act(self, actions: Sequence[Action]) -> None:
        if Action.BACK in actions and self.back_out():
            return
        if Action.TAP in actions:
            self._commands.append((do.Tap(), None))
        elif Action.SEIZE in actions:
            self._commands.append((seizing(self.state), None))
        elif Action.TO_BUTTONS in actions or (Action.BACK in actions and self.gui.focus != "planet"):
            self.gui.focus = BUTTON_IDS[Upgrade.TAP] if Action.TO_BUTTONS in actions else "planet"
            self.ask(Sound("ui/move"))

    def on_press(self, widget: Widget) -> None:
        panel = self._hud.panel
        if command := self._hud.press(widget.id, self.state):
            self._commands.append((command, None))
        elif self._hud.panel is not panel:
            self._refocus()

    def _refocus(self) -> None:
        self.gui.focus = None if self._hud.panel else self._hud.opened_from
        self.gui.show(self.widgets())

    # Rules.

    def tick(self) -> None:
        state = self.state
        commands, self._commands = [(do.Clock(self._now()), None), *self._commands], []
        for command, at in commands:
            if isinstance(command, do.Travel) and state.can_travel:
                self.ask(KeepBackup("before-prestige", self.snapshot(), numbered=False))
            for event in apply(state, command):
                self._present(event, at)
        if state.levels[Upgrade.POPULATE] or state.boosts:
            self.ask(SaveSoon(INCOME_SAVED_WITHIN))

    def _present(self, event: ev.PlanetEvent, pointer: Point | None) -> None:
        self.ask(*cues_for(event))
        trickle = isinstance(event, ev.Tapped | ev.Landed | ev.Denied)
        self.ask(SaveSoon(INCOME_SAVED_WITHIN if trickle else PURCHASE_SAVED_WITHIN))
        at, px = self._view.react(event), self.screen.px
        if item := item_for(event, self.state, self.translate):
            self._hud.news.post(item, first=isinstance(event, ev.Returned | ev.Travelled))
        match event:
            case ev.Tapped(gravity):
                spread = self._view.globe.radius * (self._rng.below(100) / 100 - 0.5)
                x, y = pointer or (at[0] + spread, at[1] - abs(spread) * 0.3)
                self._view.touch((x, y))
                number = floating(self.screen, (x, y - px(24)), f"+{readable(gravity)}")
                self._floating_texts.add(number, rise=self._view.globe.radius * 0.55, life=0.8, drift=spread * 0.9)
            case ev.Landed(coins=coins):
                words = self.translate("+{coins} coins").format(coins=readable(coins))
                self._floating_texts.add(floating(self.screen, at, words, TextSize.BODY + 2, gold=True), px(46), 1.3)
            case ev.Erupted(gravity):
                self._floating_texts.add(
                    floating(self.screen, at, f"+{readable(gravity)}", TextSize.TITLE + 6, gold=True), px(70), 1.6
                )
            case ev.Travelled():
                self._hud.panel, self._hud.opened_from = None, "planet"
                self._refocus()

    # Picture.

    def resized(self) -> None:
        self._floating_texts.clear()
        self._view.jump_to(self._layout.disc)

    def animate(self, dt: float, blend: float) -> None:
        state, panel = self.state, self._hud.panel
        shown = panel.portrait(state) if panel else state.portrait
        self._view.reduced_motion = self.frame.view_settings.reduced_motion
        self._view.turn(dt, *self._controls.take_turn(), shown.population)
        self._view.update(dt, state, shown, self._layout.disc)
        self._floating_texts.update(dt)
        if panel is None:
            self._hud.news.update(dt)

    def widgets(self) -> Sequence[Widget]:
        return self._hud.widgets(self.frame.view_settings, self.translate, self.state, self._view.hot_spots)

    def effect_shapes(self) -> Sequence[Shape]:
        return self._floating_texts.shapes()

    def draw_world(self, target: Target) -> None:
        self._view.draw(target, focus=self.gui.widget_state("planet").focused)

    # What the arcade asks of the game.

    def snapshot(self) -> Save:
        return save_state(self.state)

    def restart(self) -> None:
        self._begin(starting_over(self.state))
        self.tick()

    @property
    def board(self) -> Board:
        return LIFETIME

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        if standing and (told := (do.Rank(standing.rank, standing.has_rivals), None)) not in self._commands:
            self._commands.append(told)

    def report(self) -> dict[str, Any]:
        return drive.report(self.state) | {"spin": math.degrees(self._view.globe.angle)}

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self.state = drive.overwrite(self.state, fields)
        self.ask(SaveSoon(0))
