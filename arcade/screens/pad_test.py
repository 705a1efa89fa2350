"""The live test of a pad, which lights each control as it is used and shows the dead zone."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.input.events import ControlMoved, Device, InputEvent, PadMode
from arcade.input.pad_group import PadState
from arcade.input.sticks import DEAD_ZONE_PERCENTS, START_MARGIN
from arcade.platform.pads import Pads
from arcade.screens.pad_picture import PadLook, pad_picture
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import MenuId, Open, Pop, Request, Rumble, Sound
from arcade.stage.scene import IdleRate
from arcade.ui import layout
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.style import Badge
from arcade.ui.theme import TextSize, Theme
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences

HOLD_SECONDS = 1.0
RUMBLE_MILLISECONDS = 400
_HELD_REQUESTS: dict[str, Request] = {
    "pad:y": Rumble(RUMBLE_MILLISECONDS),
    "pad:a": Open(MenuId.PAD_SETUP),
    "pad:b": Pop(),
}
"""Every button is under test, so a pad works this screen by holding one."""
_PAD_HINTS = (
    Hint(mark("Hold to rumble"), "", "pad:y"),
    Hint(mark("Hold to set up"), "", "pad:a"),
    Hint(mark("Hold to leave"), "", "pad:b"),
)


class PadTestScreen(WindowMenu):
    """Shows the pad that was used last."""

    name = "pad_test"
    pad_mode = PadMode.TEST
    follows_menu_swap = False

    def __init__(self, services: Services, frame: Frame, theme: Theme, pads: Pads, preferences: Preferences) -> None:
        super().__init__(services, frame, theme)
        self._pads, self._preferences = pads, preferences
        self._held: str | None = None
        self._held_for = 0.0

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=2.0, rate=20)

    def intercept(self, event: InputEvent) -> bool:
        if not (isinstance(event, ControlMoved) and event.control.startswith("pad:")):
            return False
        if event.value == 1:
            self._held, self._held_for = event.control if event.control in _HELD_REQUESTS else None, 0.0
            if not event.control.endswith(("+", "-")):
                self.ask(Sound("ui/move"))
        elif event.control == self._held:
            self._held = None
        return True

    def update_controls(self, dt: float) -> None:
        self._held_for += dt
        if self._held and self._held_for >= HOLD_SECONDS:
            self.ask(Sound("ui/press"), _HELD_REQUESTS[self._held])
            self._held = None

    def release_controls(self) -> None:
        super().release_controls()
        self._held = None

    def build(self, kit: Kit) -> Sequence[Widget]:
        group = self._pads.group
        state = PadState() if group.last_used is None else group.pads[group.last_used]
        window = layout.centred(
            self.screen.rect.inset(kit.px(4)), kit.px(680), kit.px(640 if self.screen.upright else 520)
        )
        frame, room = kit.panel(window, kit.translate("Test the pad"), close=partial(self.ask, Pop()))
        status, stage, slider, foot = layout.rows(room, kit.px(22), FILL, kit.target, kit.target, gap=kit.px(6))
        if stage.w > stage.h * 1.5:
            left, picture, right = layout.columns(stage, FILL, Share(4.2), FILL, gap=kit.gap)
        else:
            picture, gauges = layout.rows(stage, Share(2.2), FILL, gap=kit.gap)
            left, right = layout.columns(gauges, FILL, FILL)
        percent = self._preferences.now.dead_zone
        shown = kit.translate("{number}%").format(number=percent)
        change = partial(self._preferences.change, "dead_zone")
        look = self._look(state)
        pressable = [
            kit.slider("dead_zone", slider, kit.translate("Dead zone"), percent, DEAD_ZONE_PERCENTS, change, shown),
            *self._foot(kit, foot),
        ]
        if kit.labels.device is Device.PAD:  # A pad cannot move the focus here, so none is shown.
            self.gui.focus = None
            frame, pressable = ([replace(each, focusable=False) for each in part] for part in (frame, pressable))
        return [
            *frame,
            self._status(kit, status),
            Widget("picture", picture, pad_picture(kit, picture, look), text=" ".join(sorted(look.lit))),
            self._gauge(kit, "left", left, state),
            self._gauge(kit, "right", right, state),
            *pressable,
        ]

    def _status(self, kit: Kit, rect: Rect) -> Widget:
        group = self._pads.group
        if group.last_used is None:
            return kit.label("status", rect, kit.translate("Plug in a pad."))
        name = self._pads.name_of(group.last_used) or kit.translate("Pad")
        badge = (
            Badge(kit.translate("Guessed"), "info") if group.layout.is_guess else Badge(kit.translate("Known"), "check")
        )
        line = layout.centred(rect, kit.text_width(name) + kit.gap + kit.badge_width(badge), rect.h)
        words, pill = layout.columns(line, FILL, kit.badge_width(badge), gap=kit.gap)
        return Widget("status", rect, (kit.text(words, name), *kit.badge(pill, badge)), text=f"{name}: {badge.text}")

    def _foot(self, kit: Kit, rect: Rect) -> Sequence[Widget]:
        if kit.labels.device is Device.PAD and self._pads.group.pads:
            hints, bar = layout.rows(rect, FILL, kit.px(6), gap=kit.px(4))
            share = self._held_for / HOLD_SECONDS if self._held else 0.0
            meter = kit.progress(layout.centred(bar, kit.px(200), bar.h), share) if share > 0.2 else ()
            return *kit.hints(hints, *_PAD_HINTS), Widget("hold", bar, meter)
        rumble, set_up = layout.columns(rect, FILL, FILL, gap=kit.gap)
        return (
            kit.button(
                "rumble", rumble, kit.translate("Rumble"), self._rumble, "rumble", enabled=bool(self._pads.group.pads)
            ),
            kit.button("pad_setup", set_up, kit.translate("Set up"), partial(self.ask, Open(MenuId.PAD_SETUP)), "pad"),
        )

    def _rumble(self) -> None:
        """A `Rumble` request would not reach the pad while another device is in use."""
        self._pads.rumble(RUMBLE_MILLISECONDS)

    def _look(self, state: PadState) -> PadLook:
        lit = {control.removeprefix("pad:"): 1.0 for control in state.buttons}
        for name, stick in state.sticks.items():
            if push := math.hypot(*stick.push(self._pads.group.dead_zone)):
                lit.setdefault(name if name.endswith("trigger") else f"{name}stick", push)
        faint = {control.removeprefix("pad:") for control in state.layout.missing}
        faint -= {"leftstick", "rightstick"}
        faint |= {f"{side}stick" for side in ("left", "right") if f"{side}x+" in faint} - lit.keys()
        return PadLook(lit, {name: stick.position for name, stick in state.sticks.items()}, frozenset(faint))

    def _gauge(self, kit: Kit, side: str, room: Rect, state: PadState) -> Widget:
        """Shows where a stick really is. Inside the inner circle it moves nothing."""
        accent, dead_zone, stick = self.theme.accent, self._pads.group.dead_zone, state.sticks[side]
        size = max(1, min(room.w, room.h - kit.px(20), kit.px(110)))
        dial, words = layout.rows(layout.centred(room, room.w, size + kit.px(20)), size, FILL)
        reach, push = size / 2 - kit.px(5), math.hypot(*stick.push(dead_zone))
        x, y = (part / max(1.0, math.hypot(*stick.position)) for part in stick.position)
        shapes: list[Shape] = [
            _disc(dial.centre, size / 2, Box(dial, 0, faded(BLACK, 0.5), None, 1, faded(self.theme.soft_ink, 0.5))),
            Box(layout.centred(dial, size, 1), 0, faded(WHITE, 0.12)),
            Box(layout.centred(dial, 1, size), 0, faded(WHITE, 0.12)),
            _disc(dial.centre, reach * (dead_zone + START_MARGIN), Box(dial, 0, faded(accent, 0.2), None, 1, accent)),
        ]
        text = kit.translate("None")
        if f"pad:{side}x+" not in state.layout.missing:
            at = dial.centre[0] + reach * x, dial.centre[1] + reach * y
            shapes.append(_disc(at, kit.px(4.5), Box(dial, 0, accent if push else WHITE)))
            text = kit.translate("{number}%").format(number=round(100 * push))
        shapes.append(kit.text(words, text, TextSize.SMALL, self.theme.soft_ink, CENTRE))
        return Widget(f"{side}_stick", room, tuple(shapes), text=text)


def _disc(centre: Point, radius: float, look: Box) -> Box:
    return look._replace(rect=Rect.around(centre, 2 * radius, 2 * radius), radius=radius)
