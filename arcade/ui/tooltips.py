"""The bubble that names or explains a widget while a mouse, the focus or a finger rests on it."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.core.colour import rgb
from arcade.core.easing import clamp
from arcade.core.geometry import Point, Rect
from arcade.input.events import Device, Phase, Pointer
from arcade.ui import typeset, widgets
from arcade.ui.shapes import Box, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.typeset import Typeface
from arcade.ui.widgets import Press, Widget

DELAY_SECONDS = 0.4
READING_SECONDS, SECONDS_PER_LETTER = 2.0, 0.05
"""The focus cannot be put aside as a mouse can, so its tip leaves once it could have been read. So does a tap's."""
MAX_WIDTH = 280
_PAPER, _INK = rgb(0xF6F4FF), rgb(0x23203A)


class Tooltips:
    """Decides whose tip shows. A finger is held on a button for it, and taps a widget that cannot be pressed."""

    def __init__(self) -> None:
        self.shown: Widget | None = None
        self._pointer: Pointer | None = None
        self._id: str | None = None
        self._age = 0.0
        self._was_clicked = False

    def follow(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if pointer.phase is Phase.DOWN:
            self._age, self._was_clicked = 0.0, True

    def clear(self) -> None:
        self.shown = self._pointer = self._id = None

    def update(self, dt: float, device: Device, visible: Sequence[Widget], focused: Widget | None) -> None:
        pointer = None if device.has_focus else self._pointer
        widget = _under(pointer.at, visible) if pointer else focused if device.has_focus else None
        if widget is None or not widget.tip:
            self.shown = self._id = None
            if pointer and pointer.touch and pointer.phase is Phase.UP:
                self._pointer = None
            return
        if widget.id != self._id:
            self._id, self._age, self._was_clicked = widget.id, 0.0, False
        self._age += dt
        is_due = self._age >= DELAY_SECONDS
        is_unread = self._age < DELAY_SECONDS + READING_SECONDS + SECONDS_PER_LETTER * len(widget.tip)
        if pointer is None:
            shows = is_due and is_unread
        elif widget.press is Press.NEVER:
            shows = is_unread if pointer.touch else is_due or self._was_clicked
        else:
            shows = is_due and (pointer.phase is not Phase.UP if pointer.touch else not self._was_clicked)
        self.shown = widget if shows else None


def _under(point: Point, visible: Sequence[Widget]) -> Widget | None:
    """A button without a tip hides the tip of whatever it lies on."""
    for widget in reversed(visible):
        if (widget.tip or widget.press is not Press.NEVER) and widget.rect.contains(point):
            return widget
    return None


@lru_cache(maxsize=2)
def bubble(screen: Screen, typeface: Typeface, owner: Rect, tip: str) -> Widget:
    """It stands above its owner, clear of the hand, or below where there is no room. It never leaves the screen."""
    size, across, down, gap = screen.px(TextSize.BODY - 1), screen.px(10), screen.px(5), screen.gap
    widest = min(screen.px(MAX_WIDTH), screen.width - 2 * (gap + across))
    width, height = typeset.measure(typeface, tip, size, False, widest)
    width, height = min(width, widest) + 2 * across, height + 2 * down
    above = owner.y - gap - height
    x = clamp(owner.centre[0] - width / 2, gap / 2, screen.width - width - gap / 2)
    y = above if above >= 0 else min(owner.bottom + gap, screen.height - height)
    rect, radius = Rect(x, y, width, height).snapped(), screen.px(7)
    face = Box(rect, radius, _PAPER), Text(rect.inset(across - 1, down), tip, size, _INK, wrap=True)
    return Widget("tooltip", rect, face, (widgets.drop_shadow(screen, rect, radius, 3),), tip)
