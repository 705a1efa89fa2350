"""The settings, in tabs. Each is a slider, a switch, a stepper or a way to another screen."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade.core.geometry import Rect
from arcade.core.language import LANGUAGE_NAMES, mark
from arcade.core.rotation import TURNS
from arcade.input.events import pad
from arcade.input.sticks import DEAD_ZONE_PERCENTS
from arcade.screens.frame_meter import QUALITY_NAMES
from arcade.screens.text_entry import ADDRESS, TextEntry
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, GameScene
from arcade.stage.requests import MenuId, Open, Pop, SceneChange
from arcade.ui import hints, layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.numbers import percent
from arcade.ui.theme import Theme
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences

WIDTH = 560
_STICKS = frozenset(pad("leftx+", "rightx+"))


class _Row(NamedTuple):
    name: str
    """This is the widget's id, and the field of `Settings` that it shows, if any."""
    label: str
    icon: str
    control: Sequence[int] | Mapping[Any, str] | MenuId | None = None
    """Percentages make a slider, named values a stepper, and a menu a way to it. With None the row is a switch."""


class _Page(NamedTuple):
    id: str
    label: str
    icon: str
    rows: Sequence[_Row]


_AUTOMATIC = {"auto": mark("Automatic")}
_PAGES = (
    _Page(
        "general",
        mark("General"),
        "settings",
        (
            _Row("music", mark("Music"), "music", range(0, 101, 5)),
            _Row("effects", mark("Effects"), "speaker", range(0, 101, 5)),
            # Each language names itself, so that it can be found from the other.
            _Row("language", mark("Language"), "speech", _AUTOMATIC | LANGUAGE_NAMES),
            _Row("leaderboard_url", mark("Leaderboard server"), "globe", MenuId.SERVER_ADDRESS),
        ),
    ),
    _Page(
        "picture",
        mark("Picture"),
        "monitor",
        (
            _Row("quality", mark("Quality"), "star", _AUTOMATIC | {str(q): name for q, name in QUALITY_NAMES.items()}),
            _Row("fullscreen", mark("Fullscreen"), "expand"),
            _Row("rotation", mark("Rotation"), "restart", {degrees: f"{degrees}°" for degrees in TURNS}),
            _Row("reduced_motion", mark("Less motion"), "wave"),
            _Row("dim_when_idle", mark("Dim when idle"), "moon"),
        ),
    ),
    _Page(
        "input",
        mark("Input"),
        "mouse",
        (
            _Row("pointer", mark("Pointer"), "tap", _AUTOMATIC | {"mouse": mark("Mouse"), "touch": mark("Touch")}),
            _Row("look_speed", mark("Look speed"), "eye", (25, 50, 75, 100, 125, 150, 200, 300, 400)),
            _Row("invert_look", mark("Invert look"), "swap"),
            _Row("rumble", mark("Rumble"), "rumble"),
        ),
    ),
    _Page(
        "pad",
        mark("Pad"),
        "pad",
        (
            _Row("dead_zone", mark("Dead zone"), "target", DEAD_ZONE_PERCENTS),
            _Row("swap_menu_buttons", mark("Swap A and B"), "swap"),
            _Row("pad_setup", mark("Set up the pad"), "settings", MenuId.PAD_SETUP),
            _Row("pad_test", mark("Test the pad"), "pad", MenuId.PAD_TEST),
        ),
    ),
)


def settings_unused_by(game: Game[Any], played: GameScene[Any]) -> set[str]:
    unused = set() if played.turns_camera else {"look_speed", "invert_look"}
    return unused if game.boards else unused | {"leaderboard_url"}


class SettingsMenu(WindowMenu):
    name = "settings"
    closes_from_outside = True

    def __init__(
        self, services: Services, frame: Frame, theme: Theme, preferences: Preferences, unused: Collection[str] = ()
    ) -> None:
        """The `unused` settings are left out."""
        super().__init__(services, frame, theme)
        self._preferences = preferences
        if frame.view_settings.pad.missing >= _STICKS:
            unused = {*unused, "dead_zone"}
        self._pages = [page._replace(rows=[row for row in page.rows if row.name not in unused]) for page in _PAGES]
        self._page = self._pages[0]

    def shown(self) -> object:
        return self._page.id, self._preferences.now

    def build(self, kit: Kit) -> Sequence[Widget]:
        # Every page is as tall as the tallest, so that the tabs stay under the finger.
        tallest = kit.list_height([kit.row_height] * max(len(page.rows) for page in self._pages))
        frame, room = self.window(
            kit, self.translate("Settings"), WIDTH, kit.row_height + kit.px(4) + tallest, more_hints=[hints.NEXT_TAB]
        )
        strip, body = layout.rows(room, kit.row_height, FILL, gap=kit.px(4))
        tabs = [
            Tab(page.id, self.translate(page.label), partial(self._turn_to, page), page is self._page, page.icon)
            for page in self._pages
        ]
        rows = self._page.rows
        return [
            *frame,
            *kit.tabs(strip, tabs),
            kit.scroll_list(
                f"{self._page.id}_rows", body, len(rows), kit.row_height, lambda n, rect: self._row(kit, rows[n], rect)
            ),
        ]

    def _turn_to(self, page: _Page) -> None:
        self._page = page

    def _row(self, kit: Kit, row: _Row, rect: Rect) -> Widget:
        name, icon, control, label = row.name, row.icon, row.control, self.translate(row.label)
        value: Any = getattr(self._preferences.now, name, None)
        change = partial(self._preferences.change, name)
        if control is None:
            return kit.switch(name, rect, label, value, change, icon)
        if isinstance(control, MenuId):
            note = "" if value is None else _host(value) or self.translate("Join")
            return kit.row(name, rect, label, partial(self.ask, Open(control)), note, icon)
        if isinstance(control, Mapping):
            names = {choice: self.translate(text) for choice, text in control.items()}
            return kit.stepper(name, rect, label, value, names, change, icon)
        return kit.slider(name, rect, label, value, control, change, percent(value, self.translate), icon)


def _host(address: str) -> str:
    host = address.partition("://")[2]
    return host if len(host) <= 20 else host[:19] + "…"


def address_form(services: Services, frame: Frame, theme: Theme, preferences: Preferences) -> TextEntry:
    def accept(address: str, _: Frame) -> SceneChange:
        preferences.change("leaderboard_url", address)
        return Pop()

    return TextEntry(services, frame, theme, ADDRESS, preferences.now.leaderboard_url, accept)
