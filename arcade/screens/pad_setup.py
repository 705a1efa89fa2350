"""The guided set-up of a pad, which asks for each control in turn and shows where it is."""

import math
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from arcade.core.easing import ease_in_out
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.input.events import Device, InputEvent, PadMode, PadSignal
from arcade.input.pad_mapping import STICK_AXES, Bindings
from arcade.input.pad_setup import STEPS, Outcome, PadSetup
from arcade.platform.pads import Pads
from arcade.screens.pad_picture import PadLook, pad_picture
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, Sound
from arcade.stage.scene import IdleRate
from arcade.ui import layout, widgets
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import TextSize, Theme
from arcade.ui.widgets import Widget

GIVE_UP_SECONDS = 20.0
"""The set-up closes after this long without a press, because a player with only this pad has no other way out."""
COUNTDOWN_SECONDS = 10.0
PULSE_SECONDS = 1.2
REFUSAL_SECONDS = 2.0

_PROMPTS = {
    "a": mark("Press the bottom button"),
    "b": mark("Press the right button"),
    "x": mark("Press the left button"),
    "y": mark("Press the top button"),
    "dpup": mark("Press up"),
    "dpdown": mark("Press down"),
    "dpleft": mark("Press left"),
    "dpright": mark("Press right"),
    "start": mark("Press Start"),
    "back": mark("Press Select"),
    "leftshoulder": mark("Press the left shoulder button"),
    "rightshoulder": mark("Press the right shoulder button"),
    "lefttrigger": mark("Pull the left trigger"),
    "righttrigger": mark("Pull the right trigger"),
    "leftx": mark("Push the left stick to the right"),
    "lefty": mark("Push the left stick down"),
    "rightx": mark("Push the right stick to the right"),
    "righty": mark("Push the right stick down"),
}
_SOUNDS = {Outcome.BOUND: Sound("ui/press"), Outcome.SKIPPED: Sound("ui/move"), Outcome.REFUSED: Sound("ui/refuse")}


class PadSetupScreen(WindowMenu):
    """Nothing changes until the last step is done, so leaving or unplugging the pad before then is harmless."""

    name = "pad_setup"
    pad_mode = PadMode.RAW

    def __init__(
        self, services: Services, frame: Frame, theme: Theme, pads: Pads, finish: Callable[[int, Bindings], None]
    ) -> None:
        """`finish` is given the pad and its new bindings."""
        super().__init__(services, frame, theme)
        self._pads, self._finish = pads, finish
        self._setup = PadSetup()
        self._waited = 0.0
        self._refused_for = 0.0

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=2.0, rate=30)

    def intercept(self, event: InputEvent) -> bool:
        if not isinstance(event, PadSignal):
            return False
        if outcome := self._setup.feed(event):
            self._waited, self._refused_for = 0.0, REFUSAL_SECONDS if outcome is Outcome.REFUSED else 0.0
            self.ask(_SOUNDS[outcome])
        return True

    def update_controls(self, dt: float) -> None:
        # With no pad there is no hurry, as long as another device can close this screen.
        if self._pads.group.pads or self.frame.view_settings.device is Device.PAD:
            self._waited += dt
        self._refused_for -= dt
        pad = self._setup.pad
        if self._waited >= GIVE_UP_SECONDS or (pad is not None and pad not in self._pads.group.pads):
            self.ask(Sound("ui/back"), Pop())
        elif pad is not None and self._setup.is_finished:
            self._finish(pad, self._setup.bindings)
            self.ask(Pop())

    def build(self, kit: Kit) -> Sequence[Widget]:
        setup = self._setup
        window = layout.centred(self.screen.rect.inset(kit.px(4)), kit.px(540), kit.px(540))
        frame, room = kit.panel(window, kit.translate("Set up the pad"), close=self._cancel)
        bar, picture, prompt, advice, foot = layout.rows(
            room, kit.px(6), FILL, kit.px(28), kit.px(34), kit.target, gap=kit.px(6)
        )
        progress = kit.progress(bar, setup.step / len(STEPS))
        colour = self.theme.accent if self._refused_for > 0 else None
        parts = [
            *frame,
            Widget("progress", bar, progress, text=f"{setup.step}/{len(STEPS)}"),
            Widget("picture", picture, pad_picture(kit, picture, self._look())),
            widgets.label("prompt", kit.text(prompt, self._prompt(), TextSize.HEADING + 1, align=CENTRE, bold=True)),
            kit.label("advice", advice, self._advice(), TextSize.SMALL + 1, colour),
            *self._buttons(kit, foot),
        ]
        if kit.labels.device is Device.PAD:  # The pad's presses all go to the set-up, so no focus is shown.
            self.gui.focus = None
            return [replace(part, focusable=False) for part in parts]
        return parts

    def _buttons(self, kit: Kit, foot: Rect) -> list[Widget]:
        if not self._setup.can_skip:
            place = layout.centred(foot, kit.px(220), foot.h)
            return [kit.button("cancel", place, kit.translate("Not now"), self._cancel, "cross")]
        skip, done = layout.columns(foot, FILL, FILL, gap=kit.gap)
        return [
            kit.button("skip", skip, kit.translate("Skip (A)"), self._skip, "next"),
            kit.button("done", done, kit.translate("Finish (B)"), self._setup.skip_the_rest, "check", primary=True),
        ]

    def _prompt(self) -> str:
        if not self._pads.group.pads:
            return self.translate("Plug in a pad")
        return self.translate(_PROMPTS[self._setup.wanted]) if self._setup.wanted else self.translate("Done")

    def _advice(self) -> str:
        left = GIVE_UP_SECONDS - self._waited
        if self._refused_for > 0:
            return self.translate("That one is taken, or cannot do this. Try another.")
        if left <= COUNTDOWN_SECONDS:
            return self.translate("Closing in {seconds} s, with nothing changed.").format(seconds=math.ceil(left))
        if self._setup.can_skip:
            return self.translate("If the pad has none, press the bottom button.")
        if not self._pads.group.pads:
            return self.translate("The set-up starts as soon as one is found.")
        if self._setup.pad is None:
            return self.translate("To leave the pad as it is, just wait.")
        return self._pads.name_of(self._setup.pad)

    def _look(self) -> PadLook:
        wanted, is_still = self._setup.wanted, self.frame.view_settings.reduced_motion
        faint = frozenset(map(_part, STEPS)) - {_part(name) for name in (*self._setup.bindings, wanted) if name}
        if not self._pads.group.pads:
            return PadLook({}, {}, frozenset(map(_part, STEPS)))
        if wanted is None:
            return PadLook({}, {}, faint)
        share = 0.3 if is_still else self._waited / PULSE_SECONDS % 1
        sticks = {}
        if wanted in STICK_AXES:
            push = 1.0 if is_still else ease_in_out(3 * share) - ease_in_out(5 * share - 4)
            sticks[wanted[:-1]] = (push, 0.0) if wanted.endswith("x") else (0.0, push)
        return PadLook({_part(wanted): 1.0}, sticks, faint, (_part(wanted), share))

    def _skip(self) -> None:
        self._setup.skip()
        self._waited = 0.0

    def _cancel(self) -> None:
        self.ask(Pop())


def _part(control: str) -> str:
    """Returns the part of the picture that has this control."""
    return f"{control[:-1]}stick" if control in STICK_AXES else control
