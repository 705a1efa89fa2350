"""The operator's test of touch, pads and sound."""

from collections.abc import Sequence
from functools import partial

from arcade.core.colour import faded
from arcade.core.geometry import Point, Rect
from arcade.input.events import ControlMoved, InputEvent, Phase, Pointer, PointerId
from arcade.screens.window_menu import WindowMenu
from arcade.stage.requests import Rumble, Sound
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import Box, Shape
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget


class DeviceTest(WindowMenu):
    """Shows every finger, and names every key and pad control that is held."""

    name = "test"
    _held: tuple[str, ...] = ()
    _touches: tuple[tuple[PointerId, Point], ...] = ()

    def shown(self) -> object:
        return self._held, self._touches

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, nothing = self.translate, self.translate("None")
        places = ", ".join(f"{x:.0f}×{y:.0f}" for _, (x, y) in self._touches[-2:])
        held = ", ".join(self.labels.printed(control) for control in self._held[-3:])
        frame, room = self.window(kit, translate("Test"), 520, 3 * kit.target + 2 * kit.gap)
        touch, keys, foot = layout.rows(room, FILL, FILL, FILL, gap=kit.gap)
        sound, rumble = layout.columns(foot, FILL, FILL, gap=kit.gap)
        return [
            *(part for part in frame if part.id != "hints"),  # B does not go back here.
            kit.row("fact0", touch, translate("Touch"), value=places or nothing, icon="tap"),
            kit.row("fact1", keys, translate("Held"), value=held or nothing, icon="pad"),
            kit.button("sound", sound, translate("Sound"), partial(self.ask, Sound("ui/notice")), "speaker"),
            kit.button("rumble", rumble, translate("Rumble"), partial(self.ask, Rumble(400)), "rumble"),
        ]

    def intercept(self, event: InputEvent) -> bool:
        if isinstance(event, ControlMoved):
            self._held = tuple(held for held in self._held if held != event.control)
            if event.value > 0:
                self._held += (event.control,)
        elif isinstance(event, Pointer) and (event.phase is Phase.DOWN or event.id in dict(self._touches)):
            others = tuple(touch for touch in self._touches if touch[0] != event.id)
            self._touches = others if event.phase is Phase.UP else (*others, (event.id, event.at))
        # B is under test like any other button, and must not leave.
        return isinstance(event, ControlMoved) and event.control in ("pad:b", "pad:start")

    def release_controls(self) -> None:
        super().release_controls()
        self._held = self._touches = ()

    def effect_shapes(self) -> Sequence[Shape]:
        side, border = self.screen.px(72), self.screen.px(3)
        return [
            Box(
                Rect.around(at, side, side),
                side,
                faded(ARCADE_THEME.accent, 0.3),
                None,
                border,
                ARCADE_THEME.accent,
            )
            for _, at in self._touches
        ]
