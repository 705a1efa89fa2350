"""The line of button pictures that says what each key or pad button does now."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.colour import BLACK, WHITE, faded, rgb, tinted
from arcade.core.drawing import arc, disc, drawing, fill, stroke, without
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.input.events import Control, Device
from arcade.ui import layout
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.style import Style
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

HEIGHT = 22
_KEY, _ON_KEY = rgb(0xECEAF6), rgb(0x23203A)
_FACE_COLOURS = {"pad:a": rgb(0x6FD66B), "pad:b": rgb(0xFF7A70), "pad:x": rgb(0x6DB4FF), "pad:y": rgb(0xFFD65A)}
_PLAYSTATION_MARKS = {
    "pad:a": drawing(stroke(7, 7, 17, 17), stroke(17, 7, 7, 17)),
    "pad:b": drawing(arc(12, 12, 5.8)),
    "pad:x": drawing(stroke(7, 7, 17, 7, 17, 17, 7, 17, 7, 7)),
    "pad:y": drawing(stroke(12, 5.5, 18, 16, 6, 16, 12, 5.5)),
}
_ALL_WAYS, _SIDEWAYS = "all ways", "sideways"
_CROSS = fill(2, 9.4, 22, 9.4, 22, 14.6, 2, 14.6, rounding=1.2), fill(9.4, 2, 14.6, 2, 14.6, 22, 9.4, 22, rounding=1.2)
_DPADS = {
    _ALL_WAYS: drawing(*_CROSS, without(disc(12, 12, 1.8))),
    _SIDEWAYS: drawing(*_CROSS, without(stroke(12, 4.2, 12, 19.8, width=4.6))),
}
_DPAD_DOWN, _LOWER_ARM = "pad:dpdown", drawing(fill(9.4, 13, 14.6, 13, 14.6, 22, 9.4, 22, rounding=1.2))
_ARROWS = {
    _ALL_WAYS: drawing(
        *(fill(12 + 8.5 * way, 12, 12 + 5 * way, 9.4, 12 + 5 * way, 14.6, rounding=0.5) for way in (-1, 1)),
        *(fill(12, 12 + 8.5 * way, 9.4, 12 + 5 * way, 14.6, 12 + 5 * way, rounding=0.5) for way in (-1, 1)),
    ),
    _SIDEWAYS: drawing(fill(4, 12, 9.5, 8, 9.5, 16), fill(20, 12, 14.5, 8, 14.5, 16)),
}


class Hint(NamedTuple):
    """What a key and a pad button do. The text is English, marked for translation. Either control may be empty."""

    text: str
    key: Control
    pad: Control


MOVE = Hint(mark("Navigate"), _ALL_WAYS, _ALL_WAYS)
ADJUST = Hint(mark("Change"), _SIDEWAYS, _SIDEWAYS)
SELECT = Hint(mark("Select"), "key:Return", "pad:a")
NEXT_TAB = Hint(mark("Next tab"), "", "pad:rightshoulder")
BACK = Hint(mark("Back"), "key:Escape", "pad:b")


class _Entry(NamedTuple):
    control: Control
    words: str
    picture_width: int
    width: int


def hint_line(style: Style, rect: Rect, hints: Sequence[Hint]) -> tuple[Widget, ...]:
    """It is empty under a mouse or a finger. Where the room is too narrow, the first hints are left out."""
    labels, near, far = style.labels, style.px(5), style.px(16)
    entries = []
    for hint in hints if labels.device.has_focus else ():
        control = labels.pressed_for(hint.pad if labels.device is Device.PAD else hint.key)
        if control and control not in labels.pad.missing:
            words, width = style.translate(hint.text), picture_width(style, control)
            entries.append(_Entry(control, words, width, width + near + style.text_width(words, TextSize.SMALL)))
    while len(entries) > 1 and sum(entry.width + far for entry in entries) - far > rect.w:
        del entries[0]
    if not entries:
        return ()
    line = layout.centred(rect, sum(entry.width + far for entry in entries) - far, style.px(HEIGHT))
    shapes: list[Shape] = [Box(line.inset(-style.px(7), -style.px(2)), style.px(9), faded(_ON_KEY, 0.8))]
    for entry, cell in zip(entries, layout.columns(line, *(entry.width for entry in entries), gap=far), strict=True):
        left, right = layout.columns(cell, entry.picture_width, layout.FILL, gap=near)
        shapes += [*picture(style, left, entry.control), style.text(right, entry.words, TextSize.SMALL, WHITE)]
    named = (
        entry.words if entry.control in _DPADS else f"{labels.printed(entry.control)}: {entry.words}"
        for entry in entries
    )
    return (Widget("hints", line, tuple(shapes), text=" · ".join(named)),)


def _key_cap(style: Style, rect: Rect, name: str) -> Sequence[Shape]:
    top, radius = rect._replace(h=rect.h - style.px(2)), style.px(5)
    return [
        Box(rect, radius, tinted(_KEY, _ON_KEY, 0.55)),
        Box(top, radius, WHITE, _KEY),
        style.text(top, name, TextSize.SMALL, _ON_KEY, CENTRE, bold=True),
    ]


def picture_width(style: Style, control: Control) -> int:
    if control in _DPADS or control in _FACE_COLOURS or control == _DPAD_DOWN:
        return style.px(HEIGHT)
    name = style.labels.printed(control)
    return max(style.px(HEIGHT), style.text_width(name, TextSize.SMALL, bold=True) + style.px(12))


def picture(style: Style, rect: Rect, control: Control) -> Sequence[Shape]:
    """A face button as a disc, and any other control as a key cap."""
    labels = style.labels
    if control in _DPADS and labels.device is Device.PAD:
        return [style.art(rect, _DPADS[control], _KEY)]
    if control == _DPAD_DOWN:
        return [style.art(rect, _DPADS[_ALL_WAYS], faded(_KEY, 0.35)), style.art(rect, _LOWER_ARM, WHITE)]
    if control in _ARROWS:
        cap = _key_cap(style, rect, "")
        return [*cap, style.art(cap[1].rect, _ARROWS[control], _ON_KEY)]
    if control not in _FACE_COLOURS:
        return _key_cap(style, rect, labels.printed(control))
    rect = layout.centred(rect, rect.w, rect.w)
    if labels.pad.is_playstation:
        return [Box(rect, rect.h, WHITE, _KEY), style.art(rect, _PLAYSTATION_MARKS[control], _ON_KEY)]
    colour = _FACE_COLOURS[control]
    letter = style.text(rect, labels.printed(control), TextSize.SMALL, _ON_KEY, CENTRE, bold=True)
    return [Box(rect, rect.h, tinted(colour, WHITE, 0.2), tinted(colour, BLACK, 0.12)), letter]
