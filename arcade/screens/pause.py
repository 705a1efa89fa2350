"""The one pause menu, over every game."""

from collections.abc import Sequence
from typing import Any

from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.menu import Menu, Page
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, GameScene, MenuItem
from arcade.stage.permissions import Permissions
from arcade.stage.requests import Home, KeepBackup, MenuId, Open, Pop, Push, SceneChange, ShowBoard
from arcade.ui import widgets
from arcade.ui.widgets import Widget


class PauseMenu(Menu):
    name = "pause"

    def __init__(
        self, services: Services, frame: Frame, game: Game[Any], played: GameScene[Any], permissions: Permissions
    ) -> None:
        super().__init__(services, frame, game.palette)
        self._game, self._played, self._permissions = game, played, permissions

    def page(self) -> Page:
        translate, permissions = self.translate, self._permissions
        may_restart = permissions.erase_shared_progress or not self._game.shared_progress
        board = MenuItem("leaderboard", translate("Leaderboard"), "crown")
        rows = (
            (MenuItem("resume", translate("Resume"), "play", primary=True),),
            (*self._played.menu(translate), *([board] if self._played.board else [])),
            (MenuItem("controls", translate("Controls"), "pad"),),
            (MenuItem("settings", translate("Settings"), "settings"),) if permissions.change_settings else (),
            (MenuItem("new_game", translate("New game"), "restart"),) if may_restart else (),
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
                self.ask(Open(MenuId.CONTROLS))
            case "settings":
                self.ask(Open(MenuId.SETTINGS))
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
