"""The one pause menu, over every game."""

from collections.abc import Sequence
from typing import Any

from arcade.app.context import Context
from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.controls import ControlsMenu
from arcade.screens.menu import Menu, Page
from arcade.screens.settings import SettingsMenu
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import Home, KeepBackup, Pop, Push, SceneChange, ShowBoard
from arcade.ui import widgets
from arcade.ui.widgets import Widget


class PauseMenu(Menu):
    name = "pause"

    def __init__(self, context: Context, frame: Frame, played: GameScene[Any]) -> None:
        self._game = context.games[played.name]
        super().__init__(context.services, frame, self._game.palette)
        self._context = context
        self._played = played

    def page(self) -> Page:
        translate, in_kiosk = self.translate, self._context.kiosk is not None
        board = MenuItem("leaderboard", translate("Leaderboard"), "crown")
        rows = (
            (MenuItem("resume", translate("Resume"), "play", primary=True),),
            (*self._played.menu(translate), *[board] * bool(self._played.board)),
            (MenuItem("controls", translate("Controls"), "pad"),),
            () if in_kiosk else (MenuItem("settings", translate("Settings"), "settings"),),
            ()
            if in_kiosk and self._game.shared_progress
            else (MenuItem("new_game", translate("New game"), "restart"),),
            (MenuItem("home", translate("Home"), "home"),),
        )
        return Page(translate("Paused"), tuple(row for row in rows if row))

    def widgets(self) -> Sequence[Widget]:
        corner, words = widgets.pause_corner(self.screen), self.translate("Resume")
        return *super().widgets(), widgets.round_button(self.screen, self.palette, "pause", corner, "play", words)

    def on_press(self, widget: Widget) -> None:
        self._played.refresh(self.frame)  # Its clock has stood still.
        match widget.id:
            case "resume" | "pause":
                self.ask(Pop())
            case "home":
                self.ask(Home())
            case "leaderboard" if board := self._played.board:
                self.ask(ShowBoard(board))
            case "controls":
                self.ask(Push(ControlsMenu(self._context, self.frame, self._game)))
            case "settings":
                self.ask(Push(SettingsMenu(self._context, self.frame, self.palette)))
            case "new_game":
                needs_hold = self._game.restart_needs_hold
                yes = mark("Hold to erase") if needs_hold else mark("Start over")
                texts = mark("Start a new game?"), self._game.restart_warning, yes
                self.ask(Push(Confirm(self.services, self.frame, self.palette, texts, self._restart, held=needs_hold)))
            case own_entry:
                self._played.choose(own_entry)
                self.ask(Pop())

    def _restart(self, frame: Frame) -> SceneChange:
        self._played.refresh(frame)
        self.ask(KeepBackup("before-new-game", self._played.snapshot(), numbered=self._game.restart_needs_hold))
        self._played.restart()
        return Pop(2)
