"""Carries out one line, and answers it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from arcade.app.app import App
from arcade.app.context import Context
from arcade.core.schema import require
from arcade.drive import commands
from arcade.drive.recorder import Recorder
from arcade.platform.fake_input import FakeInput
from arcade.stage.requests import Sound
from arcade.storage.atomic import write_or_remove
from arcade.ui.widgets import Press
from arcade.userdata import bundle

Answer = dict[str, Any]
OpenScratch = Callable[[dict[str, Any], int, str], Context]
"""Builds a context with no data folder from saves, a seed and the system's language."""


class Driver:
    """Plays an app from drive lines. Input goes in as SDL events, so it meets the same code as a real device's."""

    def __init__(
        self, app: App, open_scratch: OpenScratch, recorder: Recorder | None = None, *, draws_steps: bool = True
    ) -> None:
        self.app, self._open_scratch, self._recorder = app, open_scratch, recorder
        self._fake_input = FakeInput(app.hardware.window)
        self.now = app.frame.now
        self._draws_steps = draws_steps

    def answer(self, text: bytes) -> Answer:
        try:
            return {"ok": True, **(self._apply(commands.parse(text)) or {})}
        except ValueError as error:
            if commands.is_restore(text):
                self._leave_real_saves()
            return {"ok": False, "error": str(error)}

    def _apply(self, line: commands.Line) -> Answer | None:
        match line:
            case commands.State():
                return self._state()
            case commands.Step():
                self._step(line)
            case commands.Resize(width, height):
                self.app.hardware.window.resize((width, height))
                self.app.refresh()
            case commands.Clock(shift):
                require(0 <= self.now + shift <= commands.LATEST_TIME, "the clock must stay between 1970 and 3000")
                self.now += shift
            case commands.Set(fields):
                self._set(fields)
            case commands.Restore():
                self._restore(line)
            case commands.Capture(works):
                self.app.hardware.window.pretend_capture_works(works)
            case commands.Shot(path):
                self._shoot(Path(path))
            case _:
                self._post(line)
        return None

    def _set(self, fields: dict[str, Any]) -> None:
        require(self.app.context.services.permissions.overwrite_state, "nothing can be set in a kiosk")
        if self.app.game is None:
            raise ValueError("no game is open")
        self.app.game.overwrite(fields)
        self.app.progress.achievements.note_overwritten(self.app.game.name, self.app.frame)
        self.app.refresh()
        if self._recorder:
            self._recorder.write({"do": "set", "game": fields})

    def _restore(self, line: commands.Restore) -> None:
        """Begin again from a recording's start. From here on, no save is read or written."""
        old, games = self.app, self.app.context.games
        may_restore = old.context.services.permissions.overwrite_state and not self._recorder
        require(may_restore, "a kiosk or a recording cannot be restored")
        require(line.game in (None, *games), "there is no such game")
        saves = bundle.unpack(old.context.userdata.registry, line.saves, line.versions)
        old.close()
        context = self._open_scratch(saves, line.seed, line.language)
        self.app, self.now = App(old.hardware, context, line.now, line.game), line.now

    def _leave_real_saves(self) -> None:
        """The rest of a recording whose start was refused must not reach the player's saves or server."""
        self.app.context.userdata.detach()
        self.app.context.preferences.change("leaderboard_url", "")

    def _post(self, line: commands.Input) -> None:
        match line:
            case commands.Key(key, down, types):
                self._fake_input.key(key, down, types)
            case commands.Text(text):
                self._fake_input.text(text)
            case commands.Mouse():
                self._mouse(line)
            case commands.Finger(finger, phase, x, y):
                self._fake_input.finger(finger, phase, (x, y))
            case commands.Pad():
                self._pad(line)
            case commands.Focus(on):
                self._fake_input.focus(on)

    def _pad(self, line: commands.Pad) -> None:
        match line:
            case commands.Pad(button=str(button), down=bool(down)):
                self._fake_input.pad_button(line.id, button, down)
            case commands.Pad(axis=str(axis), value=float(value)):
                self._fake_input.pad_axis(line.id, axis, value)
            case commands.Pad(raw=str(source), value=float(value)):
                self._fake_input.pad_signal(line.id, source, value)
            case commands.Pad(connected=True):
                self._fake_input.plug_in_pad(line.id, line.lacks, line.guessed)
            case _:
                self._fake_input.unplug_pad(line.id)

    def _mouse(self, line: commands.Mouse) -> None:
        if line.x is not None and line.y is not None:
            self._fake_input.move_mouse((line.x, line.y), line.touch)
        if line.dx or line.dy:
            self._fake_input.nudge_mouse(line.dx or 0, line.dy or 0, line.touch)
        if line.button:
            self._fake_input.click(line.button, bool(line.down), line.touch)
        if line.wheel:
            self._fake_input.wheel(line.wheel)

    def _step(self, step: commands.Step) -> None:
        start = self.now
        for frame in range(step.frames):
            if not self.app.running:
                return
            self.now = start + (frame + 1) / step.fps  # A running sum would gather rounding errors.
            self.app.advance(1 / step.fps, self.now)
        if self._draws_steps:
            self.app.draw()
            self.app.hardware.window.present()

    def _shoot(self, path: Path) -> None:
        try:
            write_or_remove(path, self.app.screenshot())
        except OSError as error:
            raise ValueError(f"cannot write {path}: {error.strerror}") from error

    def _state(self) -> Answer:
        app = self.app
        cues = [
            {"sound": cue.name} if isinstance(cue, Sound) else {"rumble_ms": cue.milliseconds}
            for cue in app.cues.played
        ]
        app.cues.played.clear()
        widgets = {
            widget.id: {
                "rect": list(app.hardware.window.rotation.to_window(widget.rect.snapped())),
                "text": widget.text,
                "pressable": widget.press is not Press.NEVER,
                "focused": widget.id == app.stack.top.gui.focus,
                "enabled": widget.enabled,
            }
            for widget in app.widgets()
        }
        scenes = [scene.name for scene in app.stack.scenes]
        return {"scenes": scenes, "widgets": widgets, "cues": cues, "game": app.game and app.game.report()}
