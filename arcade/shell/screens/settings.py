"""The settings page. Each button steps through the values of one setting."""

from typing import Any, NamedTuple

from arcade.core.language import mark
from arcade.shell.screens.menu import Menu, Page
from arcade.shell.settings import Preferences
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Entry
from arcade.stage.requests import Pop
from arcade.ui.theme import Palette
from arcade.ui.widgets import Widget


class _Choice(NamedTuple):
    label: str
    values: dict[Any, str]


_ON_OFF = {True: mark("On"), False: mark("Off")}
_VOLUMES = {percent: "" if percent else mark("Off") for percent in range(100, -1, -20)}
_CHOICES = {
    "music": _Choice(mark("Music"), _VOLUMES),
    "effects": _Choice(mark("Effects"), _VOLUMES),
    # Each language names itself, so that it can be found from the other.
    "language": _Choice(mark("Language"), {"auto": mark("Automatic"), "en": "English", "tr": "Türkçe"}),
    "fullscreen": _Choice(mark("Fullscreen"), _ON_OFF),
    "rumble": _Choice(mark("Rumble"), _ON_OFF),
    "pointer": _Choice(mark("Pointer"), {"mouse": mark("Mouse"), "touch": mark("Touch")}),
}


class SettingsMenu(Menu):
    name = "settings"

    def __init__(self, services: Services, frame: Frame, palette: Palette, preferences: Preferences) -> None:
        super().__init__(services, frame, palette)
        self._preferences = preferences

    def page(self) -> Page:
        translate = self.translate
        rows = [(Entry(name, translate(choice.label), value=self._shown(name)),) for name, choice in _CHOICES.items()]
        return Page(translate("Settings"), (*rows, (Entry("back", translate("Back"), "back"),)))

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
            return
        values, value = list(_CHOICES[widget.id].values), getattr(self._preferences.now, widget.id)
        following = values.index(value) + 1 if value in values else 0
        self._preferences.change(widget.id, values[following % len(values)])

    def _shown(self, name: str) -> str:
        value = getattr(self._preferences.now, name)
        text = _CHOICES[name].values.get(value)
        return self.translate(text) if text else self.translate("{number}%").format(number=value)
