"""Grants what scenes ask for: sound, saving, and changes of scene."""

from collections import deque
from typing import Any

from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.app.score_reporter import Scoring
from arcade.input.events import Device
from arcade.kiosk.attract import AttractMode
from arcade.screens.launcher import Launcher
from arcade.screens.leaderboard import open_board
from arcade.screens.pause import PauseMenu
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.requests import (
    Cue,
    Home,
    KeepBackup,
    Pause,
    Play,
    Pop,
    Push,
    Quit,
    Rumble,
    SaveSoon,
    SceneChange,
    Scored,
    ShowBoard,
    Sound,
)
from arcade.stage.stack import Stack

REMEMBERED_CUES = 4096


class Dispatcher:
    def __init__(self, hardware: Hardware, context: Context, frame: Frame) -> None:
        self._hardware = hardware
        self._context = context
        self.stack = Stack(context.services, Launcher(context, frame))
        self.cues: deque[Cue] = deque(maxlen=REMEMBERED_CUES)
        self.scoring = Scoring(context)
        self.has_quit = False

    @property
    def game(self) -> GameScene[Any] | None:
        return next((scene for scene in reversed(self.stack.scenes) if isinstance(scene, GameScene)), None)

    def grant_requests(self, frame: Frame) -> None:
        change: SceneChange | None = None
        for scene in self.stack.scenes:
            for request in scene.take_requests():
                if isinstance(request, Cue):
                    self.cue(request, frame)
                elif isinstance(request, SaveSoon):
                    self._context.saves.save_within(request.within)
                elif isinstance(request, KeepBackup):
                    self._context.saves.keep_aside(self.stack.top_opaque.name, request)
                elif isinstance(request, Scored):
                    self._context.scores.record(request)
                    self._context.saves.save_within(0)  # With the score, so that a power cut cannot count it twice.
                    self.scoring.tell(self.game)
                else:
                    change = request
        if change:
            self.save()
            self._change_scene(change, frame)

    def save(self) -> None:
        self.scoring.save_and_report(self.game)
        self.scoring.tell(self.game)

    def cue(self, cue: Cue, frame: Frame) -> None:
        if isinstance(cue, Rumble) and not self._context.preferences.now.rumble:
            return
        self.cues.append(cue)
        if isinstance(cue, Sound):
            self._hardware.mixer.play(cue.name)
        elif frame.view_settings.device is Device.PAD:
            self._hardware.devices.pads.rumble(cue.milliseconds)

    def open_game(self, game_id: str, frame: Frame, *, dissolve: bool = True) -> None:
        context, game = self._context, self._context.games[game_id]
        scene = game.open(context.services, frame, context.save_of(game))
        self.stack.change(1, frame, scene, dissolve=dissolve)

    def begin_attract_mode(self, frame: Frame) -> None:
        self.save()
        self._context.end_visit()
        self.stack.change(1, frame, AttractMode(self._context, frame))

    def _change_scene(self, change: SceneChange, frame: Frame) -> None:
        depth = len(self.stack.scenes)
        match change:
            case Push(scene, replacing):
                self.stack.change(depth - replacing, frame, scene)
            case Pop(count):
                self.stack.change(depth - count, frame)
            case Home():
                self.stack.change(1, frame)
            case Play(game_id):
                self.open_game(game_id, frame)
            case Pause() if played := self.game:
                self.stack.change(depth, frame, PauseMenu(self._context, frame, played))
            case ShowBoard(board) if played := self.game:
                self.stack.change(
                    depth, frame, open_board(self._context, frame, self._context.games[played.name], board)
                )
            case Quit():
                self.has_quit = True
