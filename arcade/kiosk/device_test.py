"""The operator's test of touch, pads and sound."""

from collections.abc import Sequence

from arcade.core.colour import faded
from arcade.core.geometry import Point, Rect
from arcade.input.events import ControlMoved, InputEvent, Phase, Pointer, PointerId
from arcade.screens.menu import Menu, Page
from arcade.stage.game import MenuItem
from arcade.stage.requests import Pop, Request, Rumble, Sound
from arcade.ui.shapes import Box, Shape
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget

_TESTS: dict[str, Request] = {"sound": Sound("ui/notice"), "rumble": Rumble(400), "back": Pop()}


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
            (translate("Held"), ", ".join(self.labels.printed(held) for held in self._held[-3:]) or nothing),
        )
        tests = MenuItem("sound", translate("Sound"), "play"), MenuItem("rumble", translate("Rumble"), "pad")
        return Page(translate("Test"), (tests, (MenuItem("back", translate("Back"), "back"),)), facts=facts)

    def intercept(self, event: InputEvent) -> bool:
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

    def effect_shapes(self) -> Sequence[Shape]:
        side, border = self.screen.px(72), self.screen.px(3)
        return [
            Box(
                Rect.around(at, side, side),
                side,
                faded(ARCADE_PALETTE.accent, 0.3),
                None,
                border,
                ARCADE_PALETTE.accent,
            )
            for _, at in self._touches
        ]
