"""Joins the planet's controls, rules, view, HUD and cues."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.boards import Board, Standing
from arcade.core.geometry import Point
from arcade.core.quality import Quality
from arcade.core.rng import Rng
from arcade.games.planet import drive
from arcade.games.planet.boards import LIFETIME
from arcade.games.planet.controls import Action, Controls
from arcade.games.planet.cues import cues_for, music_for
from arcade.games.planet.hud import bar, marks
from arcade.games.planet.hud.hud import Hud
from arcade.games.planet.hud.layout import Layout
from arcade.games.planet.hud.news import item_for
from arcade.games.planet.hud.numbers import MAX_NUMBERS, MAX_NUMBERS_AT_LOW_QUALITY, FloatingNumbers
from arcade.games.planet.hud.panels.design import DesignPanel
from arcade.games.planet.hud.panels.panel import Navigator
from arcade.games.planet.hud.panels.worlds import SystemPanel
from arcade.games.planet.hud.theme import STARLIGHT, THEME
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.design.design import Tool, ToolAction
from arcade.games.planet.rules.growth.wares import TAP
from arcade.games.planet.rules.save import Save, load_state, save_state
from arcade.games.planet.rules.state import State, new_game
from arcade.games.planet.rules.step import apply, starting_over
from arcade.games.planet.rules.systems.prestige import can_travel
from arcade.games.planet.rules.tuning import SECOND
from arcade.games.planet.view.cursor import Aim
from arcade.games.planet.view.effects import GOLD
from arcade.games.planet.view.space import Showing, SpaceView
from arcade.gfx.cache import GlCache
from arcade.gfx.resting_hud import RestingHud
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, Device, InputEvent, Phase, Pointer
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene
from arcade.stage.requests import KeepBackup, Reload, SaveSoon, Sound
from arcade.ui.shapes import Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

INCOME_SAVED_WITHIN = 25.0
PURCHASE_SAVED_WITHIN = 0.5
TARGET_SHARE = 1.22
"""The planet's target is this much larger than the planet."""
COINS_SHOWN_EVERY = 600
"""Objects that land within this many milliseconds of each other share one number and one sound."""


class _ToolUse(Struct):
    aim: Aim
    at: Point
    age: float = 0.0


class PlanetScene(GameScene[Save]):
    name = "planet"

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        self._controls = Controls()
        self._numbers = FloatingNumbers()
        self._rng = Rng(services.seed)
        self._view = SpaceView(self.scope)
        self._resting_hud = GlCache[RestingHud](self.scope)
        self._begin(load_state(save) if save else new_game(services.seed, self._now()))

    def _begin(self, state: State) -> None:
        self.state = state
        self._commands: list[tuple[commands.Command, Point | None]] = []
        self._navigator = Navigator(self.gui, self.services.permissions, lambda: self.state, self._send, self.ask)
        self._hud = Hud(self._navigator)
        self._unshown_coins, self._coins_shown_at = 0, -COINS_SHOWN_EVERY
        self._view.departure = None
        self._last_use: _ToolUse | None = None
        self.ask(SaveSoon(PURCHASE_SAVED_WITHIN))
        self.tick()  # Time away is paid before anything is shown.
        self.animate(0.0, 1.0)

    def _now(self) -> int:
        return round(self.frame.now * SECOND)

    def _send(self, command: commands.Command, pointer: Point | None = None) -> None:
        self._commands.append((command, pointer))

    @property
    def _designer(self) -> DesignPanel | None:
        """The design panel, while it has a tool in hand."""
        panel = self._navigator.panel
        return panel if isinstance(panel, DesignPanel) and panel.tool else None

    @property
    def _layout(self) -> Layout:
        return self._hud.layout(self.screen, self.state)

    # These take the input.

    def intercept(self, event: InputEvent) -> bool:
        if isinstance(event, Pointer):
            self._controls.hover = None if event.touch else event.at
        if not isinstance(event, ControlMoved):
            return False
        hover, on_planet = self._controls.hover, self.gui.focus == "planet"
        if self._designer and hover and self._is_on_scene(hover) and self._controls.scroll(event):
            return True
        if self._view.departure or not self._controls.claims(
            event, focus_on_planet=on_planet, space_taps=not self._designer
        ):
            return False
        self._act(self._controls.press(event))
        return True

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved):
            if not event.value or event.control in common.BACK:
                self._act(self._controls.press(event))
        elif isinstance(event, Pointer) and (event.phase is not Phase.DOWN or self._is_on_scene(event.at)):
            self._point(event, was_click=self._controls.point(event, self.screen.unit))

    def update_controls(self, dt: float) -> None:
        for action in self._controls.hold(dt):
            self._act([action], held=True)

    def release_controls(self) -> None:
        self._controls.release()

    def back_out(self) -> bool:
        on_planet, device = self.gui.focus == "planet", self.frame.view_settings.device
        if self._view.departure:
            self._skip_departure()
        elif self._layout.toolbar and on_planet and device.has_focus:
            self.gui.focus = "tools"
        elif self._designer and (self._layout.toolbar or (on_planet and device is Device.PAD)):
            self._designer.to_tools()
        elif self._navigator.panel:
            self._navigator.go_back()
        else:
            return False
        self.ask(Sound("ui/back"))
        self._show_changes()
        return True

    def on_press(self, widget: Widget) -> None:
        assert isinstance(widget.action, commands.Command)
        self._send(widget.action)

    def _press(self, widget: Widget) -> None:
        super()._press(widget)
        self._hud.refresh()

    def _show_changes(self) -> None:
        self._hud.refresh()
        self.gui.show(self.widgets())

    def _is_on_scene(self, point: Point) -> bool:
        panel = self._layout.panel
        return not (panel and panel.contains(point))

    def _point(self, event: Pointer, *, was_click: bool) -> None:
        view, panel, is_down = self._view, self._navigator.panel, event.phase is Phase.DOWN
        if view.departure:
            if is_down:
                self._skip_departure()
        elif self._designer:
            if was_click:
                self._work(event.at)
        elif isinstance(panel, SystemPanel) and view.orrery.pictures:
            if was_click and (seat := view.orrery.planet_at(event.at)) is not None:
                self.ask(Sound("ui/press"))
                panel.visit_seat(seat)
                self._hud.refresh()
        elif is_down and math.dist(event.at, view.disc.centre) <= view.disc.w / 2 * TARGET_SHARE:
            self._send(commands.Tap(), event.at)

    def _act(self, actions: Sequence[Action], *, held: bool = False) -> None:
        if Action.BACK in actions and self.back_out():
            return
        if Action.TAP in actions and self._designer:
            self._work(self._view.globe.centre)
        elif Action.TAP in actions:
            self._send(commands.Tap(held))
        elif Action.SEIZE in actions:
            self._send(next((prompt.command for prompt in bar.prompts(self.state)), commands.CatchComet()))
        elif Action.UNDO in actions and isinstance(self._navigator.panel, DesignPanel):
            self._send(commands.Undo())
        elif Action.DOWN in actions and not self._designer:
            self._act([Action.TO_BUTTONS])
        elif Action.TO_BUTTONS in actions and self._designer:
            self._designer.to_tools()
            self.ask(Sound("ui/move"))
        elif Action.TO_BUTTONS in actions or (Action.BACK in actions and self.gui.focus != "planet"):
            self.gui.focus = bar.BUTTON_IDS[TAP.name] if Action.TO_BUTTONS in actions else "planet"
            self.ask(Sound("ui/move"))

    def _aim_at(self, point: Point) -> Aim | None:
        designer, globe = self._designer, self._view.globe
        if not (designer and designer.tool) or (face := globe.face_at(point)) is None:
            return None
        return Aim(globe.ground.around(face) if designer.is_wide else (face,), designer.tool)

    def _work(self, point: Point) -> None:
        if aim := self._aim_at(point):
            self._send(commands.UseTool(*aim))
            self._last_use = _ToolUse(aim, point)

    def _skip_departure(self) -> None:
        self._view.departure = None

    # These run the rules.

    def tick(self) -> None:
        state = self.state
        waiting, self._commands = [(commands.Clock(self._now()), None), *self._commands], []
        for command, at in waiting:
            if isinstance(command, commands.Travel) and can_travel(state):
                self.ask(KeepBackup("before-prestige", self.snapshot(), numbered=False))
            for event in apply(state, command):
                self._present(event, at)
        self.music = music_for(state.stage)
        if state.output.income or state.boosts:
            self.ask(SaveSoon(INCOME_SAVED_WITHIN))

    def _present(self, event: events.PlanetEvent, pointer: Point | None) -> None:
        state = self.state
        if isinstance(event, events.Landed):
            self._unshown_coins += event.coins
            if state.age - self._coins_shown_at < COINS_SHOWN_EVERY or self._designer:
                return
            event, self._unshown_coins, self._coins_shown_at = replace(event, coins=self._unshown_coins), 0, state.age
        is_trickle = isinstance(event, events.Tapped | events.Landed | events.Refused)
        self.ask(*cues_for(event), SaveSoon(INCOME_SAVED_WITHIN if is_trickle else PURCHASE_SAVED_WITHIN))
        if not (is_trickle and state.output.income):  # With income, time itself refreshes the HUD soon enough.
            self._hud.refresh()
        if isinstance(event, events.Travelled):
            self._hud.news.clear()
            self._navigator.close()
        if item := item_for(event, state, self.translate):
            self._hud.news.post(item, first=isinstance(event, events.Returned))
        self._float_number(event, self._view.react(event, state), pointer)

    def _float_number(self, event: events.PlanetEvent, at: Point, pointer: Point | None) -> None:
        kit = self.kit(THEME)
        match event:
            case events.Tapped(gravity, is_strong):
                spread = self._view.globe.radius * (self._rng.below(100) / 100 - 0.5)
                x, y = pointer or (at[0] + spread, at[1] - abs(spread) * 0.3)
                self._view.touch((x, y))
                size, colour = (TextSize.TITLE, GOLD) if is_strong else (TextSize.HEADING + 2, STARLIGHT)
                self._numbers.add(kit, (x, y - kit.px(24)), f"+{amount_text(gravity, kit.translate)}", size, colour)
            case events.Landed(coins=coins) if not self._navigator.panel:  # Beside a panel it would cover the readings.
                words = self.translate("+{amount} coins").format(amount=amount_text(coins, kit.translate))
                self._numbers.add(kit, at, words, TextSize.BODY + 1, GOLD, life=0.8)
            case events.TwistOfferTaken(gravity=gravity) | events.Caught(gravity=gravity) if gravity:
                self._numbers.add(
                    kit, at, f"+{amount_text(gravity, kit.translate)}", TextSize.TITLE + 6, GOLD, life=1.1
                )

    # These make the picture.

    def resized(self) -> None:
        self._numbers.clear()
        self._view.jump()
        self.animate(0.0, 1.0)

    def animate(self, dt: float, blend: float) -> None:
        if self._designer and self.frame.view_settings.device.has_focus and not self._layout.toolbar:
            self._designer.is_working = self.gui.focus == "planet"
        if self._last_use:
            self._last_use.age += dt
        state, view, panel, layout = self.state, self._view, self._navigator.panel, self._layout
        turning = self._controls.take_turning(dt, down_tilts=self._designer is not None)
        if isinstance(panel, DesignPanel):
            turning = turning._replace(zoom=turning.zoom * panel.take_zoom())
        view.reduced_motion = self.frame.view_settings.reduced_motion
        view.comet_margin = self.screen.px(bar.SPOT_REACH)
        view.globe.is_simple = self.frame.view_settings.quality is Quality.LOW
        view.update(
            dt, state, panel.showing(state, layout.room) if panel else Showing(state.world, layout.room), turning
        )
        if view.must_load:
            self.ask(Reload())
        view.aim = self._aim() if self._designer else None
        self._numbers.limit = MAX_NUMBERS_AT_LOW_QUALITY if view.globe.is_simple else MAX_NUMBERS
        self._numbers.update(dt)
        if layout.news and not view.departure:
            self._hud.news.update(dt)
            if on_show := self._hud.news.find_on_show(self.kit(THEME), layout.news):
                name, rect, angle = on_show
                view.drifters.add(name, rect.centre, rect.w * 0.8, angle)

    def _aim(self) -> Aim | None:
        """The cursor follows a mouse. For keys, a pad, or a thing that is only previewed, it is in the middle.

        A finger has none, so the faces that it has just worked on light up for a moment.
        """
        assert self._designer
        hover, device = self._controls.hover, self.frame.view_settings.device
        if device is Device.MOUSE and hover and self._is_on_scene(hover):
            return self._aim_at(hover)
        is_previewing = self._designer.locked_thing(self.state) is not None
        if device.has_focus or is_previewing:
            return self._aim_at(self._view.globe.centre)
        if self._last_use and self._last_use.age < marks.FLASH_SECONDS:
            # This tool has no preview to hide the result.
            return self._last_use.aim._replace(tool=Tool(ToolAction.CLEAR))
        return None

    def widgets(self) -> Sequence[Widget]:
        kit = self.kit(THEME)
        if self._view.departure:
            return [bar.skip_button(kit, self._skip_departure)]
        return self._hud.widgets(kit, self.state, self._view.disc, self._view.hot_spots)

    def effect_shapes(self) -> Sequence[Shape]:
        if (departure := self._view.departure) and departure.flash:
            return [Box(self.screen.rect, 0, *departure.flash_colours)]
        shapes: list[Shape] = [*self._view.orrery.pictures, *self._numbers.shapes()]
        if self._designer:
            globe = self._view.globe
            if self.gui.focus == "planet" and self.frame.view_settings.device.has_focus:
                shapes += marks.sight(self.screen, globe.centre, globe.radius)
            if self._last_use and not self._view.reduced_motion:
                shapes += marks.flash(self.screen, self._last_use.at, globe.radius, self._last_use.age)
        return shapes

    def draw(self, target: Target) -> None:
        """With most of its HUD baked into the sky, a CPU does best to draw straight into the window.

        That holds at low quality too, where enlarging a small picture would cost as much as it saves.
        """
        painter = self.services.painter
        if not self.services.gpu.blits_quickly or self.frame.view_settings.quality is Quality.HIGH:
            super().draw(target)
            return
        hud = self._resting_hud.get(target.size, lambda scope: RestingHud(scope, painter, target.size))
        hud.settle(self._ready_shapes(), self._view.busy_area(self._layout.news))
        self.draw_world(target, hud)
        hud.blend(target)
        painter.paint(target, self.effect_shapes())

    def draw_world(self, target: Target, hud: RestingHud | None = None) -> None:
        self._view.draw(target, self.gui.widget_state("planet").focused, hud)

    # The app calls these.

    def snapshot(self) -> Save:
        return save_state(self.state)

    def restart(self) -> None:
        self._begin(starting_over(self.state))

    @property
    def board(self) -> Board:
        return LIFETIME

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        if standing and (told := (commands.Rank(standing.rank, standing.has_rivals), None)) not in self._commands:
            self._commands.append(told)

    def report(self) -> dict[str, Any]:
        globe = self._view.globe
        return drive.report(self.state) | {"spin": math.degrees(globe.angle), "tilt": math.degrees(globe.tilt)}

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self.state = drive.overwrite(self.state, fields)
        self._hud.refresh()
        self.ask(SaveSoon(0))
