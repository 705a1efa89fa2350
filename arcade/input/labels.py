"""Names controls for hints and help pages, as they are bound and as the player's devices label them."""

import re
from collections.abc import Callable

from msgspec import Struct

from arcade.core.language import Translate, mark
from arcade.input.events import Control, Device, pad
from arcade.input.text import capitals

SHOULDERS = pad("leftshoulder", "rightshoulder")
FACE_BUTTONS = pad("a", "b", "x", "y")

_PLACEHOLDER = re.compile(r"\{(key|pad|mouse):([^}]+)\}")
_PLACEHOLDERS_IN_A_ROW = re.compile(f"(?:{_PLACEHOLDER.pattern})+")
_KINDS = {Device.KEYBOARD: ("key",), Device.MOUSE: ("mouse", "key"), Device.PAD: ("pad",), Device.TOUCH: ()}
_WORDS = {
    "key:Space": mark("Space"),
    "key:Up": mark("Up arrow"),
    "key:Down": mark("Down arrow"),
    "key:Left": mark("Left arrow"),
    "key:Right": mark("Right arrow"),
    "mouse:left": mark("Left click"),
    "mouse:right": mark("Right click"),
    "mouse:wheelup": mark("Wheel up"),
    "mouse:wheeldown": mark("Wheel down"),
    "pad:dpup": mark("D-pad up"),
    "pad:dpdown": mark("D-pad down"),
    "pad:dpleft": mark("D-pad left"),
    "pad:dpright": mark("D-pad right"),
    **dict.fromkeys(pad("leftx-", "leftx+", "lefty-", "lefty+"), mark("Left stick")),
    **dict.fromkeys(pad("rightx-", "rightx+", "righty-", "righty+"), mark("Right stick")),
}
_PLAYSTATION_WORDS = {
    "pad:a": mark("Cross"),
    "pad:b": mark("Circle"),
    "pad:x": mark("Square"),
    "pad:y": mark("Triangle"),
}
_PLAYSTATION_LABELS = {"leftshoulder": "L1", "rightshoulder": "R1", "lefttrigger": "L2", "righttrigger": "R2"}
_PAD_LABELS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "back": "Select",
}
_KEY_LABELS = {"Return": "Enter", "Escape": "Esc", "Left Shift": "Shift", "Left Ctrl": "Ctrl", "Left Alt": "Alt"}


class KeyboardLayout(Struct, frozen=True):
    """Says what is printed on the keyboard. The platform makes a new one when the layout changes."""

    printed: Callable[[str], str] = str
    """This takes SDL's name for a key's position, and returns its name under the layout."""

    @property
    def is_turkish(self) -> bool:
        return "ı" in (self.printed("I"), self.printed("R"))  # Those are its places on Turkish Q and F.


class PadLayout(Struct, frozen=True):
    """Describes the pad that was used last."""

    missing: frozenset[Control] = frozenset()
    is_playstation: bool = False
    is_guess: bool = False
    """Whether no mapping is known for the pad, so that its buttons were guessed."""

    @property
    def pause_buttons(self) -> tuple[Control, ...]:
        """These pause when they are held together. A pad that has Start needs only that."""
        if "pad:start" not in self.missing:
            return pad("start")
        return SHOULDERS if self.missing.isdisjoint(SHOULDERS) else FACE_BUTTONS


class ControlLabels(Struct, frozen=True):
    """Tells a scene what to call a control. It is a hashable value, so a cached layout can take it."""

    device: Device
    translate: Translate = str
    rebindings: tuple[tuple[Control, Control], ...] = ()
    """Each pair is the control that is pressed and the one that the scene receives."""
    keyboard: KeyboardLayout = KeyboardLayout()
    pad: PadLayout = PadLayout()

    def of(self, *controls: Control) -> str:
        """Returns the label of `first(*controls)`, or nothing if the device in use has none of them."""
        return self.printed(self.first(*controls))

    def first(self, *controls: Control) -> Control:
        """Returns what to press on the device in use for the first of these that it has, or nothing."""
        for kind in _KINDS[self.device]:
            for control in map(self.pressed_for, controls):
                if control.startswith(kind) and control not in self.pad.missing:
                    return control
        return ""

    def has(self, *controls: Control) -> bool:
        """Whether the device in use can press any of these."""
        return bool(self.first(*controls))

    def fill(self, text: str) -> str:
        """Translates a text, and puts a label in place of each `{key:W}` or `{pad:righttrigger|x}` in it."""
        return _PLACEHOLDERS_IN_A_ROW.sub(self._filled, self.translate(text))

    def pressed_for(self, control: Control) -> Control:
        return next((pressed for pressed, received in self.rebindings if received == control), control)

    def printed(self, control: Control) -> str:
        """Returns the label of this very key or button, whatever it is bound to."""
        kind, _, name = control.partition(":")
        if self.pad.is_playstation and control in _PLAYSTATION_WORDS:
            return self.translate(_PLAYSTATION_WORDS[control])
        if control in _WORDS:
            return self.translate(_WORDS[control])
        if kind == "key":
            label = self.keyboard.printed(name)
            if len(label) == 1:
                return capitals(label, turkish=self.keyboard.is_turkish)
            return _KEY_LABELS.get(label, label.replace("Keypad", "Num"))
        if self.pad.is_playstation and name in _PLAYSTATION_LABELS:
            return _PLAYSTATION_LABELS[name]
        return _PAD_LABELS.get(name, name.capitalize())

    @property
    def pause(self) -> str:
        """Says how to pause with keys or a pad: `Esc`, `Start`, or `Hold LB + RB` on a pad that has no Start."""
        if self.device is not Device.PAD:
            return self.printed("key:Escape")
        buttons = " + ".join(map(self.printed, self.pad.pause_buttons))
        return self.translate("Hold {buttons}").format(buttons=buttons) if "pad:start" in self.pad.missing else buttons

    def control_in(self, text: str) -> Control:
        """Returns the control that a lone placeholder stands for, or nothing if the text is not one."""
        return self._chosen(placeholder) if (placeholder := _PLACEHOLDER.fullmatch(text)) else ""

    def named_in(self, text: str) -> list[Control]:
        """Returns what to press for each placeholder in a text."""
        return [self._chosen(placeholder) for placeholder in _PLACEHOLDER.finditer(text)]

    def _filled(self, placeholders: re.Match[str]) -> str:
        """Single letters run together, as in WASD, and longer labels are kept apart."""
        labels = [self.printed(control) for control in self.named_in(placeholders[0])]
        return ("" if all(len(label) == 1 for label in labels) else " / ").join(labels)

    def _chosen(self, placeholder: re.Match[str]) -> Control:
        choices = [self.pressed_for(f"{placeholder[1]}:{name}") for name in placeholder[2].split("|")]
        return next((each for each in choices if each not in self.pad.missing), choices[0])
