"""Joins the sandbox's controls, rules, camera, view, HUD and cues."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

from arcade.core.easing import approach, lerp
from arcade.core.language import Translate
from arcade.games.blocks import cues, drive
from arcade.games.blocks.camera.director import Director, Lens
from arcade.games.blocks.camera.follow import FollowCamera
from arcade.games.blocks.controls import Action, Controls
from arcade.games.blocks.hud.hud import Hud
from arcade.games.blocks.hud.layout import hotbar_top
from arcade.games.blocks.hud.theme import cube_in
from arcade.games.blocks.hud.wording import MATERIAL_NAMES
from arcade.games.blocks.rules import building, step
from arcade.games.blocks.rules.body import head_of
from arcade.games.blocks.rules.commands import Break, Command, Jump, KeepPlacing, Place, Select, SelectNext
from arcade.games.blocks.rules.events import BlocksEvent, Broke, Placed, Selected
from arcade.games.blocks.rules.picking import Hit, can_see, target
from arcade.games.blocks.rules.save import FRESH, Save, Skill, load_state, save_state
from arcade.games.blocks.rules.world import HOTBAR, Material
from arcade.games.blocks.view.island import IslandView, Shot
from arcade.gfx.targets import Target
from arcade.input.actions import PRESS_LEVEL
from arcade.input.events import ControlMoved, Device, InputEvent, Phase, Pointer
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import ChooseLanguage, SaveSoon
from arcade.stage.ticker import TICK
from arcade.ui.shapes import Shape
from arcade.ui.widgets import Widget

EDITS_SAVED_WITHIN = 3.0
WANDERING_SAVED_WITHIN = 20.0
ISLAND_ENTRY = "island"
ZOOM_RATE = 3.0
_CHOICES: dict[Action, Command] = {
    Action.GRASS: Select(1),
    Action.DIRT: Select(2),
    Action.STONE: Select(3),
    Action.NEXT_MATERIAL: SelectNext(1),
    Action.PREVIOUS_MATERIAL: SelectNext(-1),
}
_CUBES = {material: partial(cube_in, material=material) for material in HOTBAR}
_SLOTS = {f"slot{number}": Select(number) for number in range(1, len(HOTBAR) + 1)}
_SKILLS: dict[Action, Skill] = {Action.JUMP: "jump", Action.BREAK: "break", Action.PLACE: "place"}


class BlocksScene(GameScene[Save]):
    """Blok Dünyası in play. The camera circles the island until the start button is pressed, and on request later."""

    name = "blocks"
    turns_camera = True
    music = "blocks/music"
    home_language = "tr"
    shades_every_pixel = True

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        save = save or FRESH
        self.started = False
        self._controls = Controls()
        self._hud = Hud(self.scope)
        self._view = IslandView(self.scope)
        self.director = Director(save.yaw)
        self._load(save)

    def _load(self, save: Save) -> None:
        self.state = load_state(save)
        self.camera = FollowCamera(self.state.world, self.state.body.feet, save.yaw, save.pitch)
        self._commands: list[Command] = []
        self._waiting_edits: list[Action] = []
        self._walk = (0.0, 0.0)
        self._feet_before = self.feet_shown = self.state.body.feet
        self.target: Hit | None = None
        self._hud.load(save)
        self._view.show(self.state.world, facing=save.yaw)
        self.resized()

    @property
    def _playing(self) -> bool:
        return not self.director.circling

    # These turn input into commands.

    @property
    def wants_mouse(self) -> bool:
        return self.started and self.frame.view_settings.device is not Device.TOUCH

    def intercept(self, event: InputEvent) -> bool:
        if self._playing and isinstance(event, Pointer):
            self._act(self._controls.feed_button(event, self.screen, self.gui.widgets))
        return False

    def on_input(self, event: InputEvent) -> None:
        if self._playing:
            self._act(self._controls.feed(event, self.screen, self.gui.widgets, self.frame.view_settings.captured))
        elif _is_press(event):
            self.back_out()

    def on_press(self, widget: Widget) -> None:
        if widget.id == "start":
            self.started, self.director.circling = True, False
            self.ask(cues.START)
        elif widget.id == "language":
            self.ask(ChooseLanguage(self.frame.view_settings.language))
        elif widget.id in _SLOTS:
            self._commands.append(_SLOTS[widget.id])

    def back_out(self) -> bool:
        if not self.started or self._playing:
            return False
        self.director.circling = False
        self._hud.hide_caption()
        self.ask(cues.START)
        return True

    def release_controls(self) -> None:
        self._controls.release()
        self._waiting_edits.clear()
        self._walk = (0.0, 0.0)

    def update_controls(self, dt: float) -> None:
        self._send_edit()
        self._act(self._controls.hold(dt))
        self._apply_turn()
        self._walk = self.camera.on_ground(*self._controls.walk(self.screen))
        if any(self._walk):
            self._learn("move")
        if self._controls.is_held(Action.PLACE):
            if self.state.repeat_in <= dt and not self._has_sent_edit and self._aim_now():
                self._commands.append(KeepPlacing(self.camera.aim))
            if self._controls.is_held(Action.JUMP):  # Holding both builds a whole pillar.
                self._commands.append(Jump())

    def _act(self, actions: Sequence[Action]) -> None:
        for action in actions:
            if action is Action.JUMP:
                self._commands.append(Jump())
            elif action in _CHOICES:
                self._commands.append(_CHOICES[action])
            elif action in (Action.BREAK, Action.PLACE):
                self._waiting_edits.append(action)
                self._send_edit()
            if action in _SKILLS:
                self._learn(_SKILLS[action])

    def _send_edit(self) -> None:
        """Send the oldest waiting edit, if the player has seen what it would change.

        An edit waits until the one before it has been drawn, and until a gliding camera has its target in sight.
        """
        if not self._waiting_edits or self._has_sent_edit:
            return
        if self._aim_now():
            command = Break if self._waiting_edits.pop(0) is Action.BREAK else Place
            self._commands.append(command(self.camera.aim))
        else:
            del self._waiting_edits[:-1]

    @property
    def _has_sent_edit(self) -> bool:
        return any(isinstance(command, Break | Place | KeepPlacing) for command in self._commands)

    def _apply_turn(self) -> None:
        left, up = self._controls.take_turn()
        if left or up:
            turn_speed, tilt_speed = self.frame.view_settings.look
            self.camera.turn(left * turn_speed, up * tilt_speed)
            self._learn("look")
            self.ask(SaveSoon(WANDERING_SAVED_WITHIN))

    def _aim_now(self) -> bool:
        """Count a turn made earlier in this very frame, and return whether the eye sees what the aim is on."""
        self._apply_turn()
        self.camera.follow(self.feet_shown, self._walk, 0.0)
        if not self.director.overview:
            return True
        hit = target(self.state.world, self.camera.aim, head_of(self.state.body.feet))
        return hit is None or can_see(self.state.world, self.director.cut, self.director.sight.origin, hit.point)

    def _learn(self, skill: Skill) -> None:
        self._hud.learn(skill, self.frame.view_settings)

    # These run the rules.

    def tick(self) -> None:
        commands, self._commands = self._commands, []
        events = [event for command in commands for event in step.apply(self.state, command)]
        self._feet_before = self.state.body.feet
        if self.started:
            events += step.tick(self.state, *self._walk, TICK)
        if self.state.body.feet != self._feet_before:
            self.ask(SaveSoon(WANDERING_SAVED_WITHIN))
        for event in events:
            self._present(event)

    def _present(self, event: BlocksEvent) -> None:
        self.ask(*cues.cues_for(event))
        self._view.react(event, reduced_motion=self.frame.view_settings.reduced_motion)
        self._hud.react(event, self.frame.view_settings)
        if isinstance(event, Broke | Placed | Selected):
            self.ask(SaveSoon(EDITS_SAVED_WITHIN))

    # These make the picture.

    def resized(self) -> None:
        self._over_hotbar = self._share_over_hotbar()

    def _share_over_hotbar(self) -> float:
        """Return how much of the screen's lower half is clear. The lens closes in when a folded HUD leaves more."""
        top = hotbar_top(self.screen, folded=self._hud.is_folded(self.screen, started=self.started))
        return max(2 * top / self.screen.height - 1, 0.4)

    def animate(self, dt: float, blend: float) -> None:
        body = self.state.body
        x, y, z = (lerp(*pair, blend) for pair in zip(self._feet_before, body.feet, strict=True))
        self.feet_shown = x, y, z
        self.camera.follow(self.feet_shown, self._walk, dt)
        turning = self.started or not self.frame.view_settings.reduced_motion
        self._over_hotbar = approach(self._over_hotbar, self._share_over_hotbar(), ZOOM_RATE, dt)
        lens = Lens.fitting(self.screen.width / self.screen.height, self._over_hotbar)
        self.director.update(self.camera, lens, dt, turning=turning)
        self.target = target(self.state.world, self.camera.aim, head_of(body.feet))
        self._view.update(dt, self.feet_shown, self._walk, airborne=self.started and not body.grounded)
        self._hud.update(dt)

    def widgets(self) -> Sequence[Widget]:
        if self.started and not self._playing:
            return ()
        return self._hud.widgets(self.state, self.frame.view_settings, self.labels, started=self.started)

    def effect_shapes(self) -> Sequence[Shape]:
        if not self._playing:
            return self._hud.way_back(self.screen, self.translate)
        stick = self._controls.fingers.stick
        return self._hud.shapes(self.frame.view_settings, self.translate, stick, has_target=bool(self.target))

    def draw_world(self, target: Target) -> None:
        director, hit = self.director, self.target if self._playing else None
        shot = Shot(
            director.camera(),
            clear_air=director.clear_air,
            cut=director.cut,
            avatar_fade=self.camera.avatar_fade * (1 - director.overview),
            outlined=hit.cell if hit else None,
            ghost=building.ghost(self.state, self.camera.aim, hit, held=self._controls.is_held(Action.PLACE)),
            quality=self.frame.view_settings.quality,
        )
        self._view.draw(target, shot)

    def draw_widgets(self, target: Target) -> None:
        super().draw_widgets(target)
        self._hud.draw_sparks(target)

    # These serve saving, the pause menu and scripts.

    def snapshot(self) -> Save:
        return save_state(self.state, self.camera.yaw, self.camera.pitch, self._hud.learnt)

    def restart(self) -> None:
        self._replace(msgspec.structs.replace(FRESH, learnt=sorted(self._hud.learnt)))

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        items = [
            MenuItem(
                material.name.lower(),
                translate(name),
                selected=material is self.state.material,
                picture=_CUBES[material],
            )
            for material, name in zip(HOTBAR, MATERIAL_NAMES, strict=True)
        ]
        return [*items, MenuItem(ISLAND_ENTRY, translate("See the island"), "eye")] if self.started else items

    def choose(self, entry_id: str) -> None:
        if entry_id == ISLAND_ENTRY:
            self.director.circling = True
            self._hud.show_way_back(self.frame.view_settings.device)
        else:
            self._commands.append(Select(1 + HOTBAR.index(Material[entry_id.upper()])))
            self.tick()

    def report(self) -> dict[str, Any]:
        return drive.report(self.snapshot(), self.started, self.director.sight.origin, self.target)

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self._replace(drive.overwrite(self.snapshot(), fields))

    def _replace(self, save: Save) -> None:
        self._load(save)
        self.director.skip_glide()
        self.ask(SaveSoon(0))


def _is_press(event: InputEvent) -> bool:
    if isinstance(event, ControlMoved):
        return event.value >= PRESS_LEVEL
    return isinstance(event, Pointer) and event.phase is Phase.DOWN
