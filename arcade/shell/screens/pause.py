"""The one pause menu, over every game, and its page of controls."""

from collections.abc import Sequence
from typing import Any

from arcade.core.language import mark
from arcade.input.events import Device
from arcade.shell.screens.confirm import Confirm
from arcade.shell.screens.menu import Menu, Page
from arcade.shell.screens.settings import SettingsMenu
from arcade.shell.settings import Preferences
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Entry, Game, GameScene
from arcade.stage.requests import Change, Home, KeepAside, Pop, Push
from arcade.ui import widgets
from arcade.ui.widgets import Widget

_DEVICE_NAMES = {
    Device.MOUSE: mark("Mouse"),
    Device.KEYBOARD: mark("Keys"),
    Device.TOUCH: mark("Touch"),
    Device.PAD: mark("Pad"),
}


class PauseMenu(Menu):
    name = "pause"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        game: Game[Any],
        played: GameScene[Any],
        preferences: Preferences,
    ) -> None:
        super().__init__(services, frame, game.palette)
        self._game = game
        self._played = played
        self._preferences = preferences

    def page(self) -> Page:
        translate = self.translate
        rows = (
            (Entry("resume", translate("Resume"), "play", primary=True),),
            tuple(self._played.menu(translate)),
            (Entry("controls", translate("Controls"), "pad"),),
            (Entry("settings", translate("Settings"), "settings"),),
            (Entry("new_game", translate("New game"), "restart"),),
            (Entry("home", translate("Home"), "home"),),
        )
        return Page(translate("Paused"), tuple(row for row in rows if row))

    def widgets(self) -> Sequence[Widget]:
        corner = widgets.pause_corner(self.screen)
        same_button = widgets.round_button(self.screen, self.palette, "pause", corner, "play", self.translate("Resume"))
        return *super().widgets(), same_button

    def on_press(self, widget: Widget) -> None:
        match widget.id:
            case "resume" | "pause":
                self.ask(Pop())
            case "home":
                self.ask(Home())
            case "controls":
                self.ask(Push(ControlsMenu(self.services, self.frame, self._game)))
            case "settings":
                self.ask(Push(SettingsMenu(self.services, self.frame, self.palette, self._preferences)))
            case "new_game":
                grave = self._game.restart_is_grave
                yes = mark("Hold to erase") if grave else mark("Start over")
                texts = mark("Start a new game?"), self._game.restart_warning, yes
                self.ask(Push(Confirm(self.services, self.frame, self.palette, texts, self._restart, held=grave)))
            case own_entry:
                self._played.choose(own_entry)
                self.ask(Pop())

    def _restart(self) -> Change:
        self.ask(KeepAside("before-new-game", self._played.snapshot(), numbered=self._game.restart_is_grave))
        self._played.restart()
        return Pop(2)


class ControlsMenu(Menu):
    name = "controls"

    def __init__(self, services: Services, frame: Frame, game: Game[Any]) -> None:
        super().__init__(services, frame, game.palette)
        self._help = game.help
        self._device = frame.viewer.device
        self.interface.focus = self._device.name.lower()

    def page(self) -> Page:
        translate = self.translate
        tabs = tuple(
            Entry(device.name.lower(), translate(name), primary=device is self._device)
            for device, name in _DEVICE_NAMES.items()
        )
        facts = tuple((translate(action), translate(how)) for action, how in self._help[self._device])
        return Page(translate("Controls"), (tabs, (Entry("back", translate("Back"), "back"),)), facts=facts)

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        else:
            self._device = Device[widget.id.upper()]
