"""The operator's page, behind the PIN: tests, scores, settings and the way out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade.core.colour import faded
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.input.events import ControlMoved, Event, Phase, Pointer, PointerId
from arcade.platform.sdl import control_label
from arcade.shell.house import House
from arcade.shell.kiosk.removal import Removal
from arcade.shell.screens.confirm import Confirm
from arcade.shell.screens.menu import Menu, Page
from arcade.shell.screens.settings import SettingsMenu
from arcade.shell.screens.typing import NAME, Typing
from arcade.stage.frame import Frame
from arcade.stage.game import Game, MenuItem
from arcade.stage.requests import Change, KeepAside, Pop, Push, Quit, Request, Rumble, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Box, Shape
from arcade.ui.theme import HOUSE
from arcade.ui.widgets import Widget

_AFTER_RESET = mark("The old save is kept among the backups. Its score stays until you remove it.")
_TESTS: dict[str, Request] = {"sound": Sound("ui/notice"), "rumble": Rumble(400), "back": Pop()}


class OperatorPage(Menu):
    name = "operator"

    def __init__(self, house: House, frame: Frame) -> None:
        super().__init__(house.services, frame, HOUSE)
        self._house = house

    def page(self) -> Page:
        translate = self.translate
        entries = [
            MenuItem("test", translate("Test touch, pads and sound"), "pad"),
            MenuItem("settings", translate("Settings"), "settings"),
            *[MenuItem("remove", translate("Remove a score"), "cross")] * bool(self._house.boards()),
        ]
        for game in self._house.games.values():
            if game.sharing:
                entries += [MenuItem(f"name_{game.id}", translate(game.sharing.name_label), "crown")] * bool(
                    game.boards
                )
                entries += [MenuItem(f"reset_{game.id}", translate(game.sharing.reset_label), "restart")]
        entries += [MenuItem("quit", translate("Quit"), "power"), MenuItem("back", translate("Lock"), "lock")]
        return Page(translate("Operator"), tuple((entry,) for entry in entries))

    def on_press(self, widget: Widget) -> None:
        if widget.id in ("quit", "back"):
            self.ask(Quit() if widget.id == "quit" else Pop())
        else:
            self.ask(Push(self._page_behind(widget.id)))

    def _page_behind(self, button: str) -> Scene:
        house, frame = self._house, self.frame
        match button.split("_", 1):
            case ["test"]:
                return DeviceTest(self.services, frame, HOUSE)
            case ["settings"]:
                return SettingsMenu(house, frame, HOUSE)
            case ["name", game_id] if sharing := house.games[game_id].sharing:
                sign = partial(self._sign, house.games[game_id])
                form = NAME._replace(title=sharing.name_label, advice=mark("The leaderboard shows this name."))
                return Typing(self.services, frame, HOUSE, form, house.scores.ledger.name, sign)
            case ["reset", game_id] if sharing := house.games[game_id].sharing:
                texts = sharing.reset_label, _AFTER_RESET, mark("Hold to erase")
                return Confirm(
                    self.services, frame, HOUSE, texts, partial(self._reset, house.games[game_id]), held=True
                )
        return Removal(house, frame)

    def _sign(self, game: Game[Any], name: str, _: Frame) -> Change:
        house = self._house
        house.report_running_score(game)
        house.scores.sign(game.boards[0], name)
        return Pop()

    def _reset(self, game: Game[Any], _: Frame) -> Change:
        saves = self._house.saves
        if game.sharing and (save := self._house.save_of(game)):
            saves.keep_aside(game.id, KeepAside("before-reset", save))
            saves.keep(game.id, game.sharing.reset(save))
        return Pop()


class DeviceTest(Menu):
    """Shows every finger, and names every key and pad control that is held."""

    name = "test"
    _held: tuple[str, ...] = ()
    _touches: tuple[tuple[PointerId, Point], ...] = ()

    def page(self) -> Page:
        translate, nothing = self.translate, self.translate("None")
        places = ", ".join(f"{x:.0f}×{y:.0f}" for _, (x, y) in self._touches[-3:])
        facts = (
            (translate("Touch"), places or nothing),
            (translate("Held"), ", ".join(control_label(held, translate) for held in self._held[-3:]) or nothing),
        )
        tests = MenuItem("sound", translate("Sound"), "play"), MenuItem("rumble", translate("Rumble"), "pad")
        return Page(translate("Test"), (tests, (MenuItem("back", translate("Back"), "back"),)), facts=facts)

    def intercept(self, event: Event) -> bool:
        if isinstance(event, ControlMoved):
            self._held = (*(held for held in self._held if held != event.control), *[event.control] * (event.value > 0))
        elif isinstance(event, Pointer) and (event.phase is Phase.DOWN or event.id in dict(self._touches)):
            others = tuple(touch for touch in self._touches if touch[0] != event.id)
            self._touches = others if event.phase is Phase.UP else (*others, (event.id, event.at))
        # B is under test like any other button, and must not leave.
        return isinstance(event, ControlMoved) and event.control in ("pad:b", "pad:start")

    def release_controls(self) -> None:
        super().release_controls()
        self._held = self._touches = ()

    def on_press(self, widget: Widget) -> None:
        self.ask(_TESTS[widget.id])

    def flourishes(self) -> Sequence[Shape]:
        side, border = self.screen.px(72), self.screen.px(3)
        return [
            Box(Rect.around(at, side, side), side, faded(HOUSE.accent, 0.3), None, border, HOUSE.accent)
            for _, at in self._touches
        ]
