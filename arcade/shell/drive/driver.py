"""Carries out one line, and answers it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from arcade.core.schema import SaveFormat, require
from arcade.leaderboard.ledger import LEDGER_FORMAT
from arcade.platform.puppet import Puppet
from arcade.shell.app import App
from arcade.shell.drive import lines
from arcade.shell.house import open_house
from arcade.shell.options import Options
from arcade.shell.settings import SETTINGS_FORMAT, Preferences, Settings
from arcade.stage.requests import Sound
from arcade.ui.widgets import Press

Answer = dict[str, Any]


class Driver:
    def __init__(self, app: App, *, draws_steps: bool = True) -> None:
        self.app = app
        self._puppet = Puppet(app.machine.window)
        self.now = app.frame.now
        self._draws_steps = draws_steps

    def answer(self, text: bytes) -> Answer:
        try:
            return {"ok": True, **(self._obey(lines.parse(text)) or {})}
        except ValueError as error:
            return {"ok": False, "error": str(error)}

    def _obey(self, line: lines.Line) -> Answer | None:
        match line:
            case lines.State():
                return self._state()
            case lines.Step():
                self._step(line)
            case lines.Resize(width, height):
                self.app.machine.window.resize((width, height))
                self.app.refresh()
            case lines.Clock(shift):
                require(0 <= self.now + shift <= lines.LATEST_TIME, "the clock must stay between 1970 and 3000")
                self.now += shift
            case lines.Set(fields):
                self._set(fields)
            case lines.Restore():
                self._restore(line)
            case lines.Capture(works):
                self.app.machine.window.pretend_capture_works(works)
            case lines.Shot(path):
                self._shoot(Path(path))
            case _:
                self._post(line)
        return None

    def _set(self, fields: dict[str, Any]) -> None:
        require(not self.app.house.kiosk, "nothing can be set in a kiosk")
        if self.app.game is None:
            raise ValueError("no game is open")
        self.app.game.overwrite(fields)
        self.app.refresh()
        if self.app.recorder:
            self.app.recorder.write({"do": "set", "game": fields})

    def _restore(self, line: lines.Restore) -> None:
        """Begin again from a recording's start. From here on, no save is read or written."""
        old, machine = self.app, self.app.machine
        require(not old.house.kiosk and not old.recorder, "a kiosk or a recording cannot be restored")
        formats: dict[str, SaveFormat[Any]] = {"settings": SETTINGS_FORMAT, "scores": LEDGER_FORMAT}
        formats |= {id: game.save_format for id, game in old.house.games.items()}
        require(set(line.saves) <= set(formats) and line.game in (None, *old.house.games), "no such game")
        saves = {name: formats[name].convert(fields) for name, fields in line.saves.items()}
        settings = msgspec.structs.replace(saves.pop("settings", Settings()), fullscreen=False, leaderboard_url="")
        old.close()
        house = open_house(machine, None, old.house.games, Options(seed=line.seed))
        for name, save in saves.items():
            house.saves.keep(name, save)
        house = replace(house, preferences=Preferences(settings, {}, lambda _: None), system_language=line.language)
        self.app, self.now = App(machine, house, line.now, line.game), line.now

    def _post(self, line: lines.Input) -> None:
        match line:
            case lines.Key(key, down):
                self._puppet.key(key, down)
            case lines.Mouse():
                self._mouse(line)
            case lines.Finger(finger, phase, x, y):
                self._puppet.finger(finger, phase, (x, y))
            case lines.Pad(button=str(button), down=bool(down)):
                self._puppet.pad_button(button, down)
            case lines.Pad(axis=str(axis), value=float(value)):
                self._puppet.pad_axis(axis, value)
            case lines.Pad(connected=False):
                self._puppet.unplug_pad()
            case lines.Focus(on):
                self._puppet.focus(on)

    def _mouse(self, line: lines.Mouse) -> None:
        if line.x is not None and line.y is not None:
            self._puppet.move_mouse((line.x, line.y), line.touch)
        if line.dx or line.dy:
            self._puppet.nudge_mouse(line.dx or 0, line.dy or 0, line.touch)
        if line.button:
            self._puppet.click(line.button, bool(line.down), line.touch)
        if line.wheel:
            self._puppet.wheel(line.wheel)

    def _step(self, step: lines.Step) -> None:
        start = self.now
        for frame in range(step.frames):
            if not self.app.running:
                return
            self.now = start + (frame + 1) / step.fps  # Not a running sum, whose error would grow.
            self.app.advance(1 / step.fps, self.now)
        if self._draws_steps:
            self.app.draw()
            self.app.machine.window.present()

    def _shoot(self, path: Path) -> None:
        try:
            path.write_bytes(self.app.screenshot())
        except OSError as error:
            raise ValueError(f"cannot write {path}: {error.strerror}") from error

    def _state(self) -> Answer:
        app = self.app
        cues = [
            {"sound": cue.name} if isinstance(cue, Sound) else {"rumble_ms": cue.milliseconds}
            for cue in app.director.cues
        ]
        app.director.cues.clear()
        widgets = {
            widget.id: {
                "rect": list(app.machine.window.rotation.to_window(widget.rect.snapped())),
                "text": widget.text,
                "pressable": widget.press is not Press.NEVER,
                "focused": widget.id == app.stack.top.interface.focus,
                "enabled": widget.enabled,
            }
            for widget in app.widgets()
        }
        scenes = [scene.name for scene in app.stack.scenes]
        return {"scenes": scenes, "widgets": widgets, "cues": cues, "game": app.game and app.game.report()}
