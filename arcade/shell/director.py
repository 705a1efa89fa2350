"""Grants what scenes ask for: sound, saving, and changes of scene."""

from collections import deque
from typing import Any

from arcade.input.events import Device
from arcade.shell.house import House
from arcade.shell.kiosk.attract import Attract
from arcade.shell.machine import Machine
from arcade.shell.scoring import Scoring
from arcade.shell.screens.launcher import Launcher
from arcade.shell.screens.leaderboard import open_board
from arcade.shell.screens.pause import PauseMenu
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.requests import (
    Change,
    Cue,
    Home,
    KeepAside,
    Pause,
    Play,
    Pop,
    Push,
    Quit,
    Rumble,
    SaveSoon,
    Scored,
    ShowBoard,
    Sound,
)
from arcade.stage.stack import Stack

REMEMBERED_CUES = 4096


class Director:
    def __init__(self, machine: Machine, house: House, frame: Frame) -> None:
        self._machine = machine
        self._house = house
        self.stack = Stack(house.services, Launcher(house, frame))
        self.cues: deque[Cue] = deque(maxlen=REMEMBERED_CUES)
        self.scoring = Scoring(house)
        self.has_quit = False

    @property
    def game(self) -> GameScene[Any] | None:
        return next((scene for scene in reversed(self.stack.scenes) if isinstance(scene, GameScene)), None)

    def grant_requests(self, frame: Frame) -> None:
        change: Change | None = None
        for scene in self.stack.scenes:
            for request in scene.take_requests():
                if isinstance(request, Cue):
                    self.cue(request, frame)
                elif isinstance(request, SaveSoon):
                    self._house.saves.save_within(request.within)
                elif isinstance(request, KeepAside):
                    self._house.saves.keep_aside(self.stack.ground.name, request)
                elif isinstance(request, Scored):
                    self._house.scores.record(request)
                    self._house.saves.save_within(0)  # With the score, so that a power cut cannot count it twice.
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
        if isinstance(cue, Rumble) and not self._house.preferences.now.rumble:
            return
        self.cues.append(cue)
        if isinstance(cue, Sound):
            self._machine.mixer.play(cue.name)
        elif frame.viewer.device is Device.PAD:
            self._machine.devices.pads.rumble(cue.milliseconds)

    def open_game(self, game_id: str, frame: Frame, *, dissolve: bool = True) -> None:
        house, game = self._house, self._house.games[game_id]
        scene = game.open(house.services, frame, house.save_of(game))
        self.stack.change(1, frame, scene, dissolve=dissolve)

    def begin_attract_mode(self, frame: Frame) -> None:
        self.save()
        self._house.end_visit()
        self.stack.change(1, frame, Attract(self._house, frame))

    def _change_scene(self, change: Change, frame: Frame) -> None:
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
                self.stack.change(depth, frame, PauseMenu(self._house, frame, played))
            case ShowBoard(board) if played := self.game:
                self.stack.change(depth, frame, open_board(self._house, frame, self._house.games[played.name], board))
            case Quit():
                self.has_quit = True
