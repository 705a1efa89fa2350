"""Hands each request of a scene to the service that it is for, and changes the scene."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from arcade.app.context import Context
from arcade.app.cue_player import CuePlayer
from arcade.app.pad_service import PadService
from arcade.app.progress import ProgressService
from arcade.stage.frame import Frame
from arcade.stage.requests import (
    AskFirst,
    AskText,
    ChooseLanguage,
    Cue,
    Fade,
    Home,
    Open,
    Play,
    Pop,
    Push,
    Quit,
    Reload,
    SceneChange,
    ShowBoard,
    ShowRecords,
)
from arcade.stage.stack import Stack

if TYPE_CHECKING:
    from arcade.app.router import Router


class Dispatcher:
    """Carries out a frame's requests, with at most one change of scene. The game in play is saved before a change."""

    def __init__(
        self, context: Context, stack: Stack, cues: CuePlayer, progress: ProgressService, pad_service: PadService
    ) -> None:
        self._context, self._stack = context, stack
        self._cues, self._progress, self._pad_service = cues, progress, pad_service
        self.has_quit = False

    @cached_property
    def router(self) -> "Router":
        """It imports every menu, which the first frame does not wait for."""
        from arcade.app.router import Router

        return Router(self._context, lambda: self._progress.autosave.status, self._pad_service)

    def dispatch_requests(self, frame: Frame) -> None:
        change: SceneChange | None = None
        reloads = False
        for scene in self._stack.scenes:
            for request in scene.take_requests():
                if isinstance(request, Cue):
                    self._cues.play(request, frame)
                elif isinstance(request, SceneChange):
                    change = request
                elif isinstance(request, Reload):
                    reloads = True
                elif isinstance(request, ChooseLanguage):
                    self.router.choose_language(request.language)
                elif game := self._stack.game:
                    self._progress.apply(request, game, frame)
        if change:
            self._progress.save(self._stack.game, frame)
            self._change_scene(change, frame)
        elif reloads:
            self._stack.fade(frame)

    def open_game(self, game_id: str, frame: Frame, *, dissolve: bool = True) -> None:
        context, game = self._context, self._context.games[game_id]
        self._stack.load(
            frame, lambda: game.open(context.services, frame, context.userdata.load(game_id)), dissolve=dissolve
        )
        self._stack.scenes[0].gui.focus = game_id
        if context.services.permissions.own_progress and game_id != context.preferences.now.last_game:
            context.preferences.change("last_game", game_id)

    def open_import(self, path: Path, frame: Frame) -> None:
        """The game in play is saved and closed first, or it would write over what is imported."""
        self._progress.save(self._stack.game, frame)
        self._stack.change(1, frame, self.router.import_review(frame, lambda transfer: transfer.read_file(path)))

    def _change_scene(self, change: SceneChange, frame: Frame) -> None:
        stack, depth = self._stack, len(self._stack.scenes)
        match change:
            case Push(scene, replacing):
                stack.change(depth - replacing, frame, scene)
            case Pop(count):
                stack.change(depth - count, frame)
            case Fade(make_change):
                stack.fade(frame, make_change)
            case Home():
                stack.change(1, frame)
            case Play(game_id):
                self.open_game(game_id, frame)
            case Open(menu, replacing):
                stack.change(depth - replacing, frame, self.router.menu(menu, frame, stack.game))
            case ShowBoard():
                stack.change(depth, frame, self.router.board(change, frame))
            case ShowRecords(game_ids):
                for game_id in game_ids:
                    self._progress.achievements.catch_up(game_id, frame)
                stack.change(depth, frame, self.router.records(game_ids, frame))
            case AskText() | AskFirst():
                stack.change(depth, frame, self.router.question(change, frame, stack.game))
            case Quit():
                self.has_quit = True
