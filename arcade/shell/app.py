"""The arcade, one frame at a time. All input and all time enter through `App.advance`."""

import logging
import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from arcade.core.chance import MAX_SEED
from arcade.core.language import mark
from arcade.input.events import Device, Event, device_of
from arcade.shell.hotkeys import Hotkey, Hotkeys
from arcade.shell.machine import Machine
from arcade.shell.notices import Notices
from arcade.shell.options import Options
from arcade.shell.progress import Progress
from arcade.shell.screens.launcher import Launcher
from arcade.shell.screens.pause import PauseMenu
from arcade.shell.settings import SETTINGS_FORMAT, Preferences, Settings
from arcade.stage.frame import Frame, Services, Viewer
from arcade.stage.game import Game, GameScene
from arcade.stage.requests import Change, Cue, Home, KeepAside, Pause, Play, Pop, Push, Quit, Rumble, SaveSoon, Sound
from arcade.stage.stack import Stack
from arcade.storage import logfile
from arcade.storage.translations import system_language
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

REMEMBERED_CUES = 4096
GAME_FAILED = mark("The game met an error and was closed. Its last save is safe; the details are in {file}.")

log = logging.getLogger(__name__)


class App:
    def __init__(
        self, machine: Machine, folder: Path, games: Sequence[Game[Any]], options: Options, now: float
    ) -> None:
        self.machine = machine
        self.running = True
        self.notices = Notices()
        self.cues: deque[Cue] = deque(maxlen=REMEMBERED_CUES)
        self.untouched_seconds = 0.0
        self._games = {game.id: game for game in games}
        self._progress = Progress(folder, self.notices)
        flags = {"fullscreen": options.fullscreen, "language": options.lang}
        remembered = self._progress.load("settings", SETTINGS_FORMAT) or Settings()
        self._preferences = Preferences(remembered, {name: value for name, value in flags.items() if value})
        self._applied: Settings | None = None
        self._saved_settings = remembered
        self._apply_settings()
        self._system_language = system_language()
        self._device = Device.MOUSE
        self._hotkeys = Hotkeys()
        self._events: deque[Event] = deque()
        self.frame = Frame(self._viewer(), 0.0, now)
        seed = secrets.randbelow(MAX_SEED + 1) if options.seed is None else options.seed
        self._services = Services(machine.gpu, machine.painter, seed)
        launcher = Launcher(self._services, self.frame, games, self._progress, self._preferences)
        self.stack = Stack(self._services, launcher)
        launcher.refresh(self.frame)
        if options.game:
            with self._guarded():
                self.stack.change(1, self.frame, self._open(options.game), dissolve=False)

    @property
    def game(self) -> GameScene[Any] | None:
        return next((scene for scene in reversed(self.stack.scenes) if isinstance(scene, GameScene)), None)

    def advance(self, dt: float, now: float) -> None:
        self._gather_input(dt)
        self.frame = Frame(self._viewer(), dt, now)
        self.stack.update(dt)
        with self._guarded():
            self.stack.top.advance(self.frame, self._events)
            self._grant_requests()
            self._progress.update(dt, self.game)
        self._apply_settings()
        self.machine.window.capture_mouse(self.stack.top.wants_mouse)
        self.machine.mixer.update(self.stack.ground.music, dt)
        if self.notices.update(dt):
            self._cue(Sound("ui/notice"))

    def refresh(self) -> None:
        """Show a change that was made from outside a frame."""
        self.frame = replace(self.frame, viewer=self._viewer())
        self.stack.forget_backdrop()
        self.stack.ground.refresh(self.frame)
        self.stack.top.refresh(self.frame)
        self._grant_requests()

    def draw(self) -> None:
        target = self.machine.screen()
        with self._guarded():
            self.stack.draw(target)
        if notice := self._notice():
            self.machine.painter.paint(target, [*notice.base, *notice.face])

    def widgets(self) -> list[Widget]:
        return [*self.stack.top.interface.widgets, *filter(None, [self._notice()])]

    def close(self) -> OSError | None:
        """Save everything. Returns why that failed, if it did."""
        with self._guarded():
            if self.game is self.stack.top:
                self.stack.top.tick()
            self._grant_requests()
            self._progress.save_now(self.game)
        self.stack.close()
        self.machine.window.capture_mouse(False)
        return self._progress.close()

    def _gather_input(self, dt: float) -> None:
        events = self.machine.devices.poll()
        for event in events:
            self._device = device_of(event) or self._device
            match self._hotkeys.feed(event):
                case Hotkey.FULLSCREEN:
                    self._preferences.change("fullscreen", not self._preferences.now.fullscreen)
                case Hotkey.QUIT:
                    self.running = False
                case None:
                    self._events.append(event)
        self.untouched_seconds = 0.0 if events or self._hotkeys.held else self.untouched_seconds + dt
        self.running &= not self.machine.devices.close_requested

    def _viewer(self) -> Viewer:
        window, language = self.machine.window, self._preferences.now.language
        chosen = language != "auto"
        spoken = language if chosen else self._system_language
        return Viewer(Screen(*window.size), self._device, spoken, chosen, window.captured, window.can_capture)

    def _notice(self) -> Widget | None:
        viewer = self.frame.viewer
        return self.notices.widget(viewer.screen, viewer.translator())

    def _grant_requests(self) -> None:
        change: Change | None = None
        for scene in self.stack.scenes:
            for request in scene.take_requests():
                if isinstance(request, Cue):
                    self._cue(request)
                elif isinstance(request, SaveSoon):
                    self._progress.save_within(request.within)
                elif isinstance(request, KeepAside):
                    self._progress.keep_aside(self.stack.ground.name, request)
                else:
                    change = request
        if change:
            self._progress.save_now(self.game)
            self._change_scene(change)

    def _change_scene(self, change: Change) -> None:
        depth = len(self.stack.scenes)
        match change:
            case Push(scene):
                self.stack.change(depth, self.frame, scene)
            case Pop(count):
                self.stack.change(depth - count, self.frame)
            case Home():
                self.stack.change(1, self.frame)
            case Play(game_id):
                self.stack.change(1, self.frame, self._open(game_id))
            case Pause() if played := self.game:
                menu = PauseMenu(self._services, self.frame, self._games[played.name], played, self._preferences)
                self.stack.change(depth, self.frame, menu)
            case Quit():
                self.running = False

    def _open(self, game_id: str) -> GameScene[Any]:
        game = self._games[game_id]
        return game.open(self._services, self.frame, self._progress.load(game.id, game.save_format))

    def _cue(self, cue: Cue) -> None:
        if isinstance(cue, Rumble) and not self._preferences.now.rumble:
            return
        self.cues.append(cue)
        if isinstance(cue, Sound):
            self.machine.mixer.play(cue.name)
        elif self._device is Device.PAD:
            self.machine.devices.pads.rumble(cue.milliseconds)

    def _apply_settings(self) -> None:
        settings = self._preferences.now
        if settings is self._applied:
            return
        self._applied = settings
        self.machine.window.set_fullscreen(settings.fullscreen)
        self.machine.devices.mouse_is_touch = settings.pointer == "touch"
        self.machine.mixer.music_volume = settings.music / 100
        self.machine.mixer.effects_volume = settings.effects / 100
        if self._preferences.remembered != self._saved_settings:
            self._saved_settings = self._preferences.remembered
            self._progress.keep("settings", self._saved_settings)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A fault in a game closes that game, unsaved, and not the arcade."""
        try:
            yield
        except Exception:
            log.exception("A scene failed")
            self._progress.save_now(None)
            self._events.clear()
            self.stack.change(1, self.frame, dissolve=False)
            self.notices.post(GAME_FAILED, file=logfile.NAME)
