"""The settings, on three pages. Each button steps through the values of one setting."""

from typing import Any, NamedTuple

from arcade.core.language import mark
from arcade.core.rotation import TURNS
from arcade.screens.frame_meter import QUALITY_NAMES
from arcade.screens.menu import BLANK, Menu, Page, Row
from arcade.screens.text_entry import ADDRESS, TextEntry
from arcade.stage.frame import Frame, Services
from arcade.stage.game import MenuItem
from arcade.stage.requests import MenuId, Open, Pop, SceneChange, Sound
from arcade.ui.theme import Palette
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences


class _Choice(NamedTuple):
    label: str
    values: dict[Any, str]
    """Each with its name. One that has none is a percentage."""


_ON_OFF = {True: mark("On"), False: mark("Off")}
_VOLUMES = {percent: "" if percent else mark("Off") for percent in range(100, -1, -20)}
_CHOICES = {
    "music": _Choice(mark("Music"), _VOLUMES),
    "effects": _Choice(mark("Effects"), _VOLUMES),
    # Each language names itself, so that it can be found from the other.
    "language": _Choice(mark("Language"), {"auto": mark("Automatic"), "en": "English", "tr": "Türkçe"}),
    "leaderboard_url": _Choice(mark("Online scores"), {"": mark("Off")}),
    "rumble": _Choice(mark("Rumble"), _ON_OFF),
    "quality": _Choice(
        mark("Quality"), {"auto": mark("Automatic")} | {str(q): name for q, name in QUALITY_NAMES.items()}
    ),
    "fullscreen": _Choice(mark("Fullscreen"), _ON_OFF),
    "rotation": _Choice(mark("Rotation"), {degrees: f"{degrees}°" for degrees in TURNS}),
    "reduced_motion": _Choice(mark("Less motion"), _ON_OFF),
    "pointer": _Choice(mark("Pointer"), {"auto": mark("Automatic"), "mouse": mark("Mouse"), "touch": mark("Touch")}),
    "look_speed": _Choice(mark("Look speed"), dict.fromkeys((50, 75, 100, 150, 200), "")),
    "dead_zone": _Choice(mark("Dead zone"), dict.fromkeys(range(0, 51, 5), "")),
    "swap_menu_buttons": _Choice(mark("Swap A and B"), _ON_OFF),
    "invert_look": _Choice(mark("Invert look"), _ON_OFF),
}
_STEPPED = ("music", "effects", "look_speed")
_TABS = {
    "general": (mark("General"), ("music", "effects", "language", "leaderboard_url")),
    "picture": (mark("Picture"), ("quality", "fullscreen", "rotation", "reduced_motion")),
    "input": (mark("Input"), ("pointer", "look_speed", "invert_look", "rumble")),
    "pad": (mark("Pad"), ("dead_zone", "swap_menu_buttons")),
}


class SettingsMenu(Menu):
    name = "settings"

    def __init__(self, services: Services, frame: Frame, palette: Palette, preferences: Preferences) -> None:
        super().__init__(services, frame, palette)
        self._preferences = preferences
        self._tab = next(iter(_TABS))

    def page(self) -> Page:
        translate = self.translate
        tabs = tuple(MenuItem(tab, translate(label), primary=tab == self._tab) for tab, (label, _) in _TABS.items())
        rows = [self._row(name) for name in _TABS[self._tab][1]]
        # Every page is as tall as the tallest, so that the tabs stay under the finger.
        rows += [(BLANK,)] * (max(len(names) for _, names in _TABS.values()) - len(rows))
        return Page(translate("Settings"), (tabs, *rows, (MenuItem("back", translate("Back"), "back"),)))

    def _row(self, name: str) -> Row:
        translate = self.translate
        steps = (
            MenuItem(f"{name}-", translate("Less"), "minus", square=True),
            MenuItem(f"{name}+", translate("More"), "plus", square=True),
        )
        return MenuItem(name, translate(_CHOICES[name].label), value=self._shown(name)), *steps * (name in _STEPPED)

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id in _TABS:
            self._tab = widget.id
        elif widget.id == "leaderboard_url":
            self.ask(Open(MenuId.SERVER_ADDRESS))
        elif (name := widget.id[:-1]) in _STEPPED:
            self._step(name, up=widget.id.endswith("+"))
        else:
            values, value = list(_CHOICES[widget.id].values), getattr(self._preferences.now, widget.id)
            following = values.index(value) + 1 if value in values else 0
            self._preferences.change(widget.id, values[following % len(values)])

    def _step(self, name: str, *, up: bool) -> None:
        now = getattr(self._preferences.now, name)
        further = [value for value in _CHOICES[name].values if (value > now if up else value < now)]
        if further:
            self._preferences.change(name, min(further) if up else max(further))
        else:
            self.ask(Sound("ui/refuse"))

    def _shown(self, name: str) -> str:
        value = getattr(self._preferences.now, name)
        text = _CHOICES[name].values.get(value)
        if name == "leaderboard_url" and value:
            return self.translate("On")
        return self.translate(text) if text else self.translate("{number}%").format(number=value)


def address_form(services: Services, frame: Frame, palette: Palette, preferences: Preferences) -> TextEntry:
    def accept(address: str, _: Frame) -> SceneChange:
        preferences.change("leaderboard_url", address)
        return Pop()

    return TextEntry(services, frame, palette, ADDRESS, preferences.now.leaderboard_url, accept)
