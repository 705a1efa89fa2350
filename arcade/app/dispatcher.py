"""Carries out what scenes ask for: sound, saving, scores and changes of scene."""

from collections import deque
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arcade.app.achievement_service import AchievementService
from arcade.app.autosave import Autosave
from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.app.pad_service import PadService
from arcade.app.score_reporter import ScoreReporter
from arcade.input.events import Device
from arcade.screens.achievement_toasts import AchievementToasts
from arcade.screens.launcher import Launcher
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.requests import (
    AskText,
    Cue,
    Fade,
    Home,
    KeepBackup,
    Open,
    Play,
    Pop,
    Progress,
    Push,
    Quit,
    Reload,
    Restarted,
    Result,
    Rumble,
    SaveSoon,
    SceneChange,
    Scored,
    ShowBoard,
    ShowRecords,
    Sound,
    Tally,
)
from arcade.stage.stack import Stack

if TYPE_CHECKING:
    from arcade.app.router import Router

REMEMBERED_CUES = 4096


class Dispatcher:
    """Owns the scene stack, and hands each request to the service that it is for."""

    def __init__(self, hardware: Hardware, context: Context, frame: Frame) -> None:
        self._hardware, self._context, self._preferences = hardware, context, context.preferences
        self.autosave = Autosave(context.userdata, context.notices.post)
        self.score_reporter = ScoreReporter(context.scores, context.games, context.notices.post)
        self.pad_service = PadService(
            hardware.devices.pads, context.userdata, context.notices, context.permissions, context.data_folder
        )
        self.toasts = AchievementToasts()
        self.achievement_service = AchievementService(
            context.achievements, context.games, self.toasts.post, context.notices.post
        )
        load, last_game = context.userdata.load, context.preferences.now.last_game
        launcher = Launcher(context.services, frame, context.games, load, context.players, last_game)
        self.stack = Stack(context.services, launcher, hardware.picture)
        self.cues: deque[Cue] = deque(maxlen=REMEMBERED_CUES)
        self.has_quit = False
        self._remembers_game = context.permissions.own_progress

    @property
    def game(self) -> GameScene[Any] | None:
        for scene in reversed(self.stack.scenes):
            if isinstance(scene, GameScene):
                return scene
        return None

    @cached_property
    def router(self) -> "Router":
        """It imports every menu, which the first frame does not wait for."""
        from arcade.app.router import Router

        return Router(self._context, lambda: self.autosave.status, self.pad_service)

    def dispatch_requests(self, frame: Frame) -> None:
        change: SceneChange | None = None
        reloads = False
        for scene in self.stack.scenes:
            for request in scene.take_requests():
                if isinstance(request, Cue):
                    self.cue(request, frame)
                elif isinstance(request, SceneChange):
                    change = request
                elif isinstance(request, Reload):
                    reloads = True
                elif game := self.game:
                    self._store(request, game, frame)
        if change:
            self.save_game(frame)
            self._change_scene(change, frame)
        elif reloads:
            self.stack.fade(frame)

    def save_game(self, frame: Frame) -> None:
        """Save the game in play and record its running score, whether or not it has asked."""
        if game := self.game:
            self.autosave.save(game)
            self.score_reporter.record_running_scores(game, frame.day)
            self.achievement_service.catch_up(game.name, frame)

    def cue(self, cue: Cue, frame: Frame) -> None:
        if isinstance(cue, Rumble) and not self._preferences.now.rumble:
            return
        self.cues.append(cue)
        if isinstance(cue, Sound):
            self._hardware.mixer.play(cue.name)
        elif frame.view_settings.device is Device.PAD:
            self._hardware.devices.pads.rumble(cue.milliseconds)

    def open_game(self, game_id: str, frame: Frame, *, dissolve: bool = True) -> None:
        context, game = self._context, self._context.games[game_id]
        self.stack.load(
            frame, lambda: game.open(context.services, frame, context.userdata.load(game_id)), dissolve=dissolve
        )
        self.stack.scenes[0].gui.focus = game_id
        if self._remembers_game and game_id != self._preferences.now.last_game:
            self._preferences.change("last_game", game_id)

    def open_import(self, path: Path, frame: Frame) -> None:
        """The game in play is saved and closed first, or it would write over what is imported."""
        self.save_game(frame)
        self.stack.change(1, frame, self.router.import_review(frame, lambda transfer: transfer.read_file(path)))

    def _store(self, request: Progress, game: GameScene[Any], frame: Frame) -> None:
        match request:
            case SaveSoon(seconds):
                self.autosave.save_within(seconds)
            case KeepBackup():
                self.autosave.back_up(game, request)
            case Tally() | Result():
                self.achievement_service.count(game.name, request, frame)
            case Restarted():
                self.autosave.save(game)
                self.achievement_service.note_restarted(game.name)
            case Scored():
                self.autosave.save_within(0)  # The game is saved too, so that a power cut cannot count it twice.
                self.score_reporter.record(game, frame.day, request)

    def _change_scene(self, change: SceneChange, frame: Frame) -> None:
        depth = len(self.stack.scenes)
        match change:
            case Push(scene, replacing):
                self.stack.change(depth - replacing, frame, scene)
            case Pop(count):
                self.stack.change(depth - count, frame)
            case Fade(make_change):
                self.stack.fade(frame, make_change)
            case Home():
                self.stack.change(1, frame)
            case Play(game_id):
                self.open_game(game_id, frame)
            case Open(menu, replacing):
                self.stack.change(depth - replacing, frame, self.router.menu(menu, frame, self.game))
            case ShowBoard():
                self.stack.change(depth, frame, self.router.board(change, frame))
            case ShowRecords(game_id):
                self.achievement_service.catch_up(game_id, frame)
                self.stack.change(depth, frame, self.router.records(game_id, frame))
            case AskText():
                self.stack.change(depth, frame, self.router.text_entry(change, frame, self.game))
            case Quit():
                self.has_quit = True
