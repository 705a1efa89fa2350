"""Joins the sandbox's controls, rules, camera, view, HUD and cues."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from arcade.core.easing import lerp
from arcade.core.language import Translate
from arcade.core.quality import Quality
from arcade.games.blocks import cues, drive, hud
from arcade.games.blocks.camera import FollowCamera
from arcade.games.blocks.controls import Action, Controls
from arcade.games.blocks.rules import commands, events, step
from arcade.games.blocks.rules.body import head_of
from arcade.games.blocks.rules.picking import Hit, target
from arcade.games.blocks.rules.save import FRESH, Save, Skill, load_state, save_state
from arcade.games.blocks.rules.world import HOTBAR, Material
from arcade.games.blocks.view.island import IslandView
from arcade.gfx.particles import Sparks
from arcade.gfx.targets import Target
from arcade.input.events import Device, InputEvent
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import SaveSoon
from arcade.stage.ticker import TICK
from arcade.ui.floating_text import FloatingTexts
from arcade.ui.shapes import Shape
from arcade.ui.widgets import Widget

EDITS_SAVED_WITHIN = 3.0
WANDERING_SAVED_WITHIN = 20.0
ALARM_SECONDS = 0.4
_MATERIAL_KEYS = (Action.GRASS, Action.DIRT, Action.STONE)
_BUTTONS = {"jump": Action.JUMP, "place": Action.PLACE} | {
    f"slot{number}": action for number, action in enumerate(_MATERIAL_KEYS, start=1)
}
_SKILLS: dict[Action, Skill] = {Action.JUMP: "jump", Action.BREAK: "break", Action.PLACE: "place"}


class BlocksScene(GameScene[Save]):
    name = "blocks"
    music = "blocks/music"
    home_language = "tr"
    shades_every_pixel = True

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        self.started = False
        self._controls = Controls()
        self._floating_texts = FloatingTexts()
        self._sparks = Sparks(self.scope)
        self._alarm = 0.0
        self._view = IslandView(self.scope)
        self._load(save or FRESH)

    def _load(self, save: Save) -> None:
        self.state = load_state(save)
        self.camera = FollowCamera(save.yaw, save.pitch)
        self._learnt = set(save.learnt)
        self._commands: list[commands.Command] = []
        self._walk = (0.0, 0.0)
        self._feet_before = self.state.body.feet
        self.target: Hit | None = None
        self._view.show(self.state.world, facing=save.yaw)

    # Input.

    @property
    def wants_mouse(self) -> bool:
        return self.started and self.frame.view_settings.device is not Device.TOUCH

    def on_input(self, event: InputEvent) -> None:
        if self.started:
            self._act(self._controls.feed(event, self.screen, self.frame.view_settings.captured))

    def on_press(self, widget: Widget) -> None:
        if widget.id == "start":
            self.started = True
            self.ask(cues.START)
        else:
            self._act([_BUTTONS[widget.id]])

    def release_controls(self) -> None:
        self._controls.release()
        self._walk = (0.0, 0.0)

    def update_controls(self, dt: float) -> None:
        self._act(self._controls.hold(dt))
        self._apply_turn()
        self._walk = self.camera.on_ground(*self._controls.walk(self.screen))
        if any(self._walk):
            self._learn("move")

    def _apply_turn(self) -> None:
        if any(turn := self._controls.take_turn()):
            self.camera.turn(
                *(degrees * speed for degrees, speed in zip(turn, self.frame.view_settings.look, strict=True))
            )
            self._learn("look")
            self.ask(SaveSoon(WANDERING_SAVED_WITHIN))

    def _act(self, actions: Sequence[Action]) -> None:
        for action in actions:
            if command := self._command_for(action):
                self._commands.append(command)
            if action in _SKILLS:
                self._learn(_SKILLS[action])

    def _command_for(self, action: Action) -> commands.Command | None:
        match action:
            case Action.JUMP:
                return commands.Jump()
            case Action.BREAK | Action.PLACE:
                self._apply_turn()  # A turn earlier in this very frame counts.
                self.camera.follow(self.state.world, head_of(self.state.body.feet), 0.0)
                return (commands.Break if action is Action.BREAK else commands.Place)(self.camera.aim)
            case Action.NEXT_MATERIAL | Action.PREVIOUS_MATERIAL:
                return commands.SelectNext(1 if action is Action.NEXT_MATERIAL else -1)
        return commands.Select(_MATERIAL_KEYS.index(action) + 1) if action in _MATERIAL_KEYS else None

    def _learn(self, skill: Skill) -> None:
        if self._hints() and skill not in self._learnt:
            self._learnt.add(skill)
            self.ask(SaveSoon(WANDERING_SAVED_WITHIN))

    @property
    def _by_touch(self) -> bool:
        view_settings = self.frame.view_settings
        return view_settings.device is Device.TOUCH or (
            view_settings.device is Device.MOUSE and not view_settings.can_capture
        )

    def _hints(self) -> Mapping[Skill, str]:
        return (
            hud.PAD_HINTS
            if self.frame.view_settings.device is Device.PAD
            else hud.TOUCH_HINTS
            if self._by_touch
            else {}
        )

    # Rules.

    def tick(self) -> None:
        waiting, self._commands = self._commands, []
        happened = [event for command in waiting for event in step.apply(self.state, command)]
        self._feet_before = self.state.body.feet
        if self.started:
            happened += step.tick(self.state, *self._walk, TICK)
        if self.state.body.feet != self._feet_before:
            self.ask(SaveSoon(WANDERING_SAVED_WITHIN))
        for event in happened:
            self._present(event)

    def _present(self, event: events.BlocksEvent) -> None:
        self.ask(*cues.cues_for(event))
        self._view.react(event, reduced_motion=self.frame.view_settings.reduced_motion)
        match event:
            case events.Broke() | events.Placed() | events.Selected():
                self.ask(SaveSoon(EDITS_SAVED_WITHIN))
            case events.Refused():
                self._alarm = 1.0
            case events.LevelRose(level):
                banner, px = hud.level_banner(self.screen, self.translate, level), self.screen.px
                self._floating_texts.add(banner, rise=px(30), life=1.6)
                if not self.frame.view_settings.reduced_motion:
                    self._sparks.burst(banner.rect.centre, 22, px(150), px(18), hud.PALETTE.accent)

    # Picture.

    def animate(self, dt: float, blend: float) -> None:
        world, body = self.state.world, self.state.body
        x, y, z = (lerp(*pair, blend) for pair in zip(self._feet_before, body.feet, strict=True))
        self.camera.follow(world, head_of((x, y, z)), dt)
        self.target = target(world, self.camera.aim, head_of(body.feet))
        self._view.update(dt, (x, y, z), self._walk, airborne=self.started and not body.grounded)
        self._alarm = max(0.0, self._alarm - dt / ALARM_SECONDS)
        self._floating_texts.update(dt)
        self._sparks.update(dt)

    def widgets(self) -> Sequence[Widget]:
        hint = next((text for skill, text in self._hints().items() if skill not in self._learnt), "")
        by_pad = self.frame.view_settings.device is Device.PAD
        turkish = self.frame.view_settings.language_of(self.home_language) == "tr"
        hud_state = hud.HudState(
            self.started, self.state.placed, self.state.slot, by_pad, self._by_touch, hint, turkish
        )
        return hud.hud_widgets(self.screen, self.translate, hud_state)

    def effect_shapes(self) -> Sequence[Shape]:
        if not self.started:
            return ()
        stick = hud.stick(self.screen, self._controls.stick) if self._by_touch else []
        crosshair = hud.crosshair(
            self.screen, self._alarm, self.target is not None, self.frame.view_settings.reduced_motion
        )
        return crosshair + (*stick, *self._floating_texts.shapes())  # noqa: RUF005 - with nothing added, the same tuple.

    def draw_world(self, target: Target) -> None:
        soft = self.frame.view_settings.quality is Quality.HIGH
        outlined = self.target if self.started else None
        self._view.draw(target, self.camera.projection(target.aspect), self.camera.avatar_opacity, outlined, soft)
        self._sparks.paint(target)

    # Saving, the pause menu and scripts.

    def snapshot(self) -> Save:
        return save_state(self.state, self.camera.yaw, self.camera.pitch, self._learnt)

    def restart(self) -> None:
        self._replace(msgspec.structs.replace(FRESH, learnt=sorted(self._learnt)))

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        names = enumerate(zip(HOTBAR, hud.MATERIAL_NAMES, strict=True), start=1)
        return [
            MenuItem(material.name.lower(), translate(name), "check" if slot == self.state.slot else "")
            for slot, (material, name) in names
        ]

    def choose(self, entry_id: str) -> None:
        self._commands.append(commands.Select(1 + HOTBAR.index(Material[entry_id.upper()])))
        self.tick()

    def report(self) -> dict[str, Any]:
        return drive.report(self.snapshot(), self.started, self.camera.eye, self.target)

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self._replace(drive.overwrite(self.snapshot(), fields))

    def _replace(self, save: Save) -> None:
        self._load(save)
        self.ask(SaveSoon(0))
