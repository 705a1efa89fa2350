"""Asks for the operator's PIN."""

import math
from collections.abc import Callable

from arcade.input.events import ControlMoved, InputEvent
from arcade.kiosk.config import MAX_PIN_LENGTH, NAME
from arcade.kiosk.pin_lock import PinLock
from arcade.screens.menu import Menu, Page
from arcade.stage.frame import Frame, Services
from arcade.stage.game import MenuItem
from arcade.stage.requests import Pop, Push, Sound
from arcade.stage.scene import Scene
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget

_TYPED = {f"key:{pad}{digit}": str(digit) for pad in ("", "Keypad ") for digit in range(10)}


class PinEntry(Menu):
    name = "pin"

    def __init__(self, services: Services, frame: Frame, lock: PinLock, open_page: Callable[[Frame], Scene]) -> None:
        super().__init__(services, frame, ARCADE_PALETTE)
        self._lock, self._open_page = lock, open_page
        self._digits = ""

    def page(self) -> Page:
        translate = self.translate
        if not self._lock.has_pin:
            advice = translate("No PIN is set. Write one in {file}, in the data folder, and start again.")
            return Page(translate("Operator"), ((MenuItem("back", translate("Back")),),), advice.format(file=NAME))
        if self._lock.wait:
            title = translate("Wrong. Wait {seconds} s").format(seconds=math.ceil(self._lock.wait))
        else:
            title = "•" * len(self._digits) or translate("Operator's PIN")
        digits = [tuple(MenuItem(f"digit{n}", str(n)) for n in range(first, first + 3)) for first in (1, 4, 7)]
        leave = MenuItem("erase", translate("Erase")) if self._digits else MenuItem("back", translate("Back"))
        return Page(
            title, (*digits, (leave, MenuItem("digit0", "0"), MenuItem("enter", translate("Open"), primary=True)))
        )

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and event.value and event.control in (*_TYPED, "key:Backspace"):
            self.ask(Sound("ui/press"))
            self._type(_TYPED.get(event.control))
            self.gui.focus = "enter"
        else:
            super().on_input(event)

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id != "enter":
            self._type(None if widget.id == "erase" else widget.text)
        elif self._digits:
            attempt, self._digits = self._digits, ""
            opened = self._lock.opens_with(attempt)
            self.ask(Push(self._open_page(self.frame), replacing=1) if opened else Sound("ui/refuse"))

    def _type(self, digit: str | None) -> None:
        if not self._lock.wait:
            self._digits = (self._digits + digit)[:MAX_PIN_LENGTH] if digit else self._digits[:-1]
