"""Says which of a pad's raw inputs is which button or axis, in SDL's notation for mappings."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arcade.input.events import Control, pad

DIRECTIONS = ("dpup", "dpdown", "dpleft", "dpright")
BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "leftstick", "rightstick", *DIRECTIONS)
TRIGGERS = ("lefttrigger", "righttrigger")
STICK_AXES = ("leftx", "lefty", "rightx", "righty")
HAT = {"dpup": "h0.1", "dpdown": "h0.4", "dpleft": "h0.8", "dpright": "h0.2"}
AT_AN_END = 0.5
"""An axis that rests further than this from its centre is a trigger."""

Bindings = Mapping[str, str]
"""This maps SDL's name for a control to its source: `b3` is a button, `h0.4` a hat's direction, and `a2` an axis.

An axis may be halved, as `+a2` and `-a2` are, or inverted, as `a2~` is.
"""

_SOURCE = re.compile(r"b[0-9]{1,3}|h[0-9]\.[0-9]{1,2}|[+-]?a[0-9]{1,3}~?")
"""The numbers are short because SDL reads them into C integers, and a long one would wrap around."""
_GUID = re.compile(r"[0-9a-fA-F]{32}|xinput|default|hidapi")
_CONTROL = re.compile(r"[+-]?(?:" + "|".join(BUTTONS + TRIGGERS + STICK_AXES) + ")")


class PadMapping(NamedTuple):
    """One line of a `gamecontrollerdb.txt`."""

    guid: str
    name: str
    bindings: Bindings
    platform: str = ""
    conditions: tuple[str, ...] = ()
    """These fields tell SDL which of several lines for one GUID to use."""

    @staticmethod
    def parse(line: str) -> "PadMapping":
        """Raises ValueError, with what is wrong with the line."""
        guid, _, rest = line.partition(",")
        name, _, rest = rest.partition(",")
        guid, name = guid.strip(), name.strip()
        if not _GUID.fullmatch(guid):
            raise ValueError("it does not start with a pad's GUID and a comma")
        if _CONTROL.fullmatch(name.partition(":")[0]) and _SOURCE.fullmatch(name.partition(":")[2]):
            raise ValueError("the pad's name is missing after the GUID")
        fields = {}
        for field in filter(None, "".join(rest.split()).split(",")):
            key, colon, value = field.partition(":")
            key = key.lower()
            value = value if key == "hint" else value.lower()
            if (
                not colon
                or not field.isprintable()
                or (value and _CONTROL.fullmatch(key) and not _SOURCE.fullmatch(value))
            ):
                raise ValueError(f"{field[:40]!r} is not a binding such as a:b0")
            fields[key] = value
        bindings = {key: value for key, value in fields.items() if value and _CONTROL.fullmatch(key)}
        if not bindings:
            raise ValueError("it binds nothing")
        conditions = tuple(f"{key}:{fields[key]}" for key in ("crc", "hint") if key in fields)
        return PadMapping(guid, name, bindings, fields.get("platform", ""), conditions)

    def __str__(self) -> str:
        name = "".join(letter if letter.isprintable() and letter not in ",:" else " " for letter in self.name)
        fields = [f"{key}:{value}" for key, value in sorted(self.bindings.items())]
        return ",".join([self.guid, name, *fields, *self.conditions, ""])


def guess_bindings(buttons: int, hats: int, axes_at_rest: Sequence[float]) -> Bindings:
    """Returns the most common layout for an unknown pad with these parts."""
    bindings = dict(zip(STICK_AXES[:2], ("a0", "a1"), strict=True)) if len(axes_at_rest) >= 2 else {}
    if hats:
        bindings |= HAT
    elif buttons >= 16 or (buttons >= 8 and not bindings):
        buttons = min(buttons, 16) - 4
        bindings |= {name: f"b{buttons + number}" for number, name in enumerate(DIRECTIONS)}
    # A pad with up to eight buttons has no room for triggers before Select and Start.
    order = BUTTONS[:8] if buttons <= 8 else (*BUTTONS[:6], *TRIGGERS, *BUTTONS[6:10])
    bindings |= {name: f"b{number}" for number, name in enumerate(order[:buttons])}

    others = list(enumerate(axes_at_rest))[2:]
    centred = [f"a{number}" for number, rest in others if abs(rest) <= AT_AN_END]
    triggers = [f"a{number}" if rest < 0 else f"a{number}~" for number, rest in others if abs(rest) > AT_AN_END]
    if len(centred) >= 2:
        bindings |= zip(STICK_AXES[2:], centred, strict=False)
    return dict(zip(TRIGGERS, triggers, strict=False)) | bindings


def mapped_values(bindings: Bindings, source: str, value: float) -> dict[str, float]:
    """Returns the buttons and axes that a raw input moves, with their new values."""
    values = {}
    for name, bound in bindings.items():
        if bound.strip("+-~") != source:
            continue
        level = -value if bound.endswith("~") else value
        if bound[0] in "+-":
            level = max(0.0, level if bound[0] == "+" else -level)
        elif bound[0] == "a" and name in TRIGGERS:
            level = (level + 1) / 2
        values[name] = level if name in TRIGGERS + STICK_AXES else float(level > 0.5)
    return values


def missing_controls(bound: Sequence[str]) -> frozenset[Control]:
    """Returns the controls that a pad lacks, given SDL's names for the buttons and axes that it has."""
    present = {name.lstrip("+-") for name in bound}
    halves = [axis + sign for axis in STICK_AXES if axis not in present for sign in "+-"]
    return frozenset(pad(*halves, *(name for name in BUTTONS + TRIGGERS if name not in present)))
