"""The one pause menu, over every game."""

from collections.abc import Sequence
from typing import Any

from arcade.core.language import mark
from arcade.shell.house import House
from arcade.shell.screens.confirm import Confirm
from arcade.shell.screens.controls import ControlsMenu
from arcade.shell.screens.menu import Menu, Page
from arcade.shell.screens.settings import SettingsMenu
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene, MenuItem
from arcade.stage.requests import Change, Home, KeepAside, Pop, Push, ShowBoard
from arcade.ui import widgets
from arcade.ui.widgets import Widget


class PauseMenu(Menu):
    name = "pause"

    def __init__(self, house: House, frame: Frame, played: GameScene[Any]) -> None:
        self._game = house.games[played.name]
        super().__init__(house.services, frame, self._game.palette)
        self._house = house
        self._played = played

    def page(self) -> Page:
        translate, in_kiosk = self.translate, self._house.kiosk is not None
        board = MenuItem("leaderboard", translate("Leaderboard"), "crown")
        rows = (
            (MenuItem("resume", translate("Resume"), "play", primary=True),),
            (*self._played.menu(translate), *[board] * bool(self._played.board)),
            (MenuItem("controls", translate("Controls"), "pad"),),
            () if in_kiosk else (MenuItem("settings", translate("Settings"), "settings"),),
            () if in_kiosk and self._game.sharing else (MenuItem("new_game", translate("New game"), "restart"),),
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
                self.ask(Push(ControlsMenu(self._house, self.frame, self._game)))
            case "settings":
                self.ask(Push(SettingsMenu(self._house, self.frame, self.palette)))
            case "new_game":
                grave = self._game.restart_is_grave
                yes = mark("Hold to erase") if grave else mark("Start over")
                texts = mark("Start a new game?"), self._game.restart_warning, yes
                self.ask(Push(Confirm(self.services, self.frame, self.palette, texts, self._restart, held=grave)))
            case own_entry:
                self._played.choose(own_entry)
                self.ask(Pop())

    def _restart(self, frame: Frame) -> Change:
        self._played.refresh(frame)
        self.ask(KeepAside("before-new-game", self._played.snapshot(), numbered=self._game.restart_is_grave))
        self._played.restart()
        return Pop(2)
