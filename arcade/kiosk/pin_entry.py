"""Asks for the operator's PIN."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from arcade.core.geometry import Rect
from arcade.input.events import ControlMoved, InputEvent
from arcade.kiosk.config import MAX_PIN_LENGTH, NAME
from arcade.kiosk.pin_lock import PinLock
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Push, Sound
from arcade.stage.scene import Scene
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget

_TYPED = {f"key:{pad}{digit}": str(digit) for pad in ("", "Keypad ") for digit in range(10)}


class PinEntry(WindowMenu):
    name = "pin"

    def __init__(self, services: Services, frame: Frame, lock: PinLock, open_page: Callable[[Frame], Scene]) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._lock, self._open_page = lock, open_page
        self._digits = ""

    def shown(self) -> object:
        return len(self._digits), math.ceil(self._lock.wait)

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate = self.translate
        if not self._lock.has_pin:
            advice = translate("No PIN is set. Write one in {file}, in the data folder, and start again.")
            frame, room = self.window(kit, translate("Operator"), 440, kit.px(96))
            return [*frame, kit.message("message", room, "lock", advice.format(file=NAME))]
        frame, room = self.window(kit, translate("Operator's PIN"), 330, kit.px(290))
        field, keypad = layout.rows(room, kit.row_height, FILL, gap=kit.gap)
        *places, erase, zero, enter = layout.grid(keypad, 12, 3, kit.px(6))
        digits = [
            kit.key(f"digit{digit}", place, digit, partial(self._type, digit))
            for digit, place in zip("1234567890", [*places, zero], strict=True)
        ]
        return [
            *frame,
            self._field(kit, field),
            *digits[:9],
            kit.icon_button("erase", erase, "erase", translate("Erase"), partial(self._type, None)),
            digits[9],
            kit.icon_button("enter", enter, "check", translate("Open"), self._try_pin, primary=True),
        ]

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and event.value and event.control in (*_TYPED, "key:Backspace"):
            self.ask(Sound("ui/press"))
            self._type(_TYPED.get(event.control))
            self.gui.focus = "enter"
        else:
            super().on_input(event)

    def _field(self, kit: Kit, rect: Rect) -> Widget:
        if self._lock.wait:
            text, size = (
                self.translate("Wrong. Wait {seconds} s").format(seconds=math.ceil(self._lock.wait)),
                TextSize.BODY,
            )
        else:
            text, size = "•" * len(self._digits), TextSize.TITLE
        words = kit.text(rect.inset(kit.gap, 0), text, size, kit.theme.accent, CENTRE)
        lock = [] if text else [kit.art(rect, "lock", kit.theme.soft_ink, kit.px(22))]
        return Widget("field", rect, (kit.well(rect), words, *lock), text=text)

    def _try_pin(self) -> None:
        if self._digits:
            attempt, self._digits = self._digits, ""
            opened = self._lock.opens_with(attempt)
            self.ask(Push(self._open_page(self.frame), replacing=1) if opened else Sound("ui/refuse"))

    def _type(self, digit: str | None) -> None:
        if not self._lock.wait:
            self._digits = (self._digits + digit)[:MAX_PIN_LENGTH] if digit else self._digits[:-1]
