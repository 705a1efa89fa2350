"""Advice beside the grid, the pictures of buttons under it, and the hand and the crosses over it."""

from functools import lru_cache

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.easing import clamp
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.grid import cells_of
from arcade.input.events import Device
from arcade.ui import hints, widgets
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.shapes import CENTRE, Box, Icon, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

_BY_POINTER = mark("Drag pieces in, and fill a line")
_BY_BUTTONS = mark("Lift a piece, move it, and fill a line")
FIRST_ADVICE = {
    Device.MOUSE: _BY_POINTER,
    Device.TOUCH: _BY_POINTER,
    Device.KEYBOARD: _BY_BUTTONS,
    Device.PAD: _BY_BUTTONS,
}
_FIRST_BUTTONS = (
    Hint(mark("Lift"), "key:Return", "pad:a"),
    hints.MOVE._replace(text=mark("Move")),
    Hint(mark("Place"), "key:Return", "pad:a"),
)


def strip_under_grid(kit: Kit, plan: Layout) -> Rect:
    floor = plan.tray.y if kit.screen.upright else kit.screen.height
    return Rect(plan.slab.x, plan.grid.bottom + 1, plan.slab.w, floor - plan.grid.bottom - 2)


def _strip_over_grid(kit: Kit, plan: Layout) -> Rect:
    ceiling = plan.plaques[0].bottom if kit.screen.upright else 0
    return Rect(plan.slab.x, ceiling + 1, plan.slab.w, plan.grid.y - ceiling - 2)


def _top_under_grid(kit: Kit, plan: Layout, height: float) -> float:
    """Something this high keeps off the last row, as far as the screen and the tray allow."""
    floor = plan.tray.y if kit.screen.upright else kit.screen.height
    return min(plan.grid.bottom + kit.px(3), floor - 2 - height)


@lru_cache(maxsize=2)
def banner(kit: Kit, plan: Layout, words: str, *, under: bool = False) -> Widget:
    """It lies over the grid's top or under its foot, and gets smaller rather than cover a cell."""
    strip, padding = (strip_under_grid if under else _strip_over_grid)(kit, plan), kit.px(6)
    if kit.screen.upright:
        strip = strip._replace(x=2, w=kit.screen.width - 4)
    size = TextSize.BODY - 1
    if kit.text_width(words, size) + 2 * padding > strip.w:
        size = TextSize.SMALL
    width = min(kit.text_width(words, size) + 4 * padding, strip.w)
    height = min(kit.text_height(words, width - 2 * padding, size) + kit.px(10), max(strip.h, kit.px(21)))
    gap = clamp(strip.h - height, 0, kit.px(3))
    top = strip.y + gap if under else strip.bottom - gap - height
    rect = Rect(strip.centre[0] - width / 2, top, width, height).snapped()
    text = kit.text(rect.inset(padding, 0), words, size, kit.theme.accent, CENTRE)
    return Widget("banner", rect, (widgets.panel(kit.screen, kit.theme, rect, 10), text), text=words)


@lru_cache(maxsize=2)
def first_advice(kit: Kit, plan: Layout) -> tuple[Widget, ...]:
    words = kit.translate(FIRST_ADVICE[kit.labels.device])
    return banner(kit, plan, words), *_prompts(kit, plan)


def _prompts(kit: Kit, plan: Layout) -> list[Widget]:
    """Under keys or a pad, pictures of the buttons lie under the grid."""
    height, padding = kit.px(hints.HEIGHT + 8), kit.px(8)
    strip = Rect(plan.grid.x, _top_under_grid(kit, plan, height), plan.grid.w, height)
    return [
        replace(line, base=(widgets.panel(kit.screen, kit.theme, line.rect.inset(-padding, -kit.px(4)), 10),))
        for line in kit.hints(strip.inset(padding * 0.75, 0), *_FIRST_BUTTONS)
    ]


@lru_cache(maxsize=1)
def crosses(plan: Layout, mask: int) -> tuple[Shape, ...]:
    """These mark the gems that are in the way of a piece."""
    cells = [
        Rect(*plan.pixel(*cell), plan.cell, plan.cell).inset(plan.cell * 0.14).snapped() for cell in cells_of(mask)
    ]
    discs = (Box(cell, cell.w, faded(BLACK, 0.6)) for cell in cells)
    return *discs, *(Icon(cell, "cross", WHITE) for cell in cells)


def hand(plan: Layout, tip: Point, opacity: float) -> list[Shape]:
    side = round(plan.cell * 1.35)
    rect = Rect(tip[0] - side * icons.HAND_TIP[0], tip[1] - side * icons.HAND_TIP[1], side, side)
    shadow = Icon(rect.moved(side * 0.05, side * 0.07), icons.HAND, faded(BLACK, 0.55 * opacity))
    return [shadow, Icon(rect, icons.HAND, faded(WHITE, opacity), (1.0, 0.9, 0.76, opacity))]
