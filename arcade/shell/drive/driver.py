"""Carries out one line, and answers it."""

from pathlib import Path
from typing import Any

from arcade.core.schema import require
from arcade.platform.pictures import encode_png
from arcade.platform.puppet import Puppet
from arcade.shell.app import App
from arcade.shell.drive import lines
from arcade.stage.requests import Sound
from arcade.ui.widgets import Press

Answer = dict[str, Any]

LATEST_TIME = 2**35
"""The year 3058: well inside what a date can hold."""


class Driver:
    def __init__(self, app: App, *, draws_steps: bool = True) -> None:
        self._app = app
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
                self._app.machine.window.resize((width, height))
                self._app.refresh()
            case lines.Clock(shift):
                require(0 <= self.now + shift <= LATEST_TIME, "the clock must stay between 1970 and 3000")
                self.now += shift
            case lines.Set(fields):
                if self._app.game is None:
                    raise ValueError("no game is open")
                self._app.game.overwrite(fields)
                self._app.refresh()
            case lines.Shot(path):
                self._shoot(Path(path))
            case _:
                self._post(line)
        return None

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
            if not self._app.running:
                return
            self.now = start + (frame + 1) / step.fps  # Not a running sum, whose error would grow.
            self._app.advance(1 / step.fps, self.now)
        if self._draws_steps:
            self._app.draw()
            self._app.machine.window.present()

    def _shoot(self, path: Path) -> None:
        self._app.draw()
        try:
            path.write_bytes(encode_png(self._app.machine.screen().read()))
        except OSError as error:
            raise ValueError(f"cannot write {path}: {error.strerror}") from error

    def _state(self) -> Answer:
        app = self._app
        cues = [{"sound": cue.name} if isinstance(cue, Sound) else {"rumble_ms": cue.milliseconds} for cue in app.cues]
        app.cues.clear()
        widgets = {
            widget.id: {
                "rect": list(widget.rect.snapped()),
                "text": widget.text,
                "pressable": widget.press is not Press.NEVER,
                "focused": widget.id == app.stack.top.interface.focus,
                "enabled": widget.enabled,
            }
            for widget in app.widgets()
        }
        scenes = [scene.name for scene in app.stack.scenes]
        return {"scenes": scenes, "widgets": widgets, "cues": cues, "game": app.game and app.game.report()}
