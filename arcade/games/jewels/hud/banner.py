"""A line of advice over the top of the grid, and the hand that shows the first move."""

from functools import lru_cache

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.grid import SIDE, cells_of
from arcade.input.events import Device
from arcade.ui import hints, layout, widgets
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.shapes import CENTRE, Icon, Shape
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


@lru_cache(maxsize=2)
def banner(kit: Kit, plan: Layout, words: str, filled: int = 0) -> Widget:
    """It lies on the top or the bottom rim, or else across the row where it hides the fewest of the filled cells."""
    size, padding = TextSize.BODY - 1, kit.px(10)
    width = min(kit.text_width(words, size) + 3 * padding, plan.grid.w)
    height = kit.text_height(words, width - 2 * padding, size) + kit.px(12)
    tops = [max(2, plan.slab.y - kit.px(8)), min(kit.screen.height - 2, plan.slab.bottom + kit.px(8)) - height]
    tops += [plan.pixel(row + 0.5, 0)[1] - height / 2 for row in range(SIDE)]
    gems = [Rect(*plan.pixel(*cell), plan.cell, plan.cell).inset(plan.cell * 0.3) for cell in cells_of(filled)]
    places = (Rect(plan.grid.centre[0] - width / 2, top, width, height).snapped() for top in tops)
    rect = min(places, key=lambda place: sum(map(place.overlaps, gems)))
    text = kit.text(rect.inset(padding, 0), words, size, kit.theme.accent, CENTRE)
    return Widget("banner", rect, (widgets.panel(kit.screen, kit.theme, rect, 10), text), text=words)


@lru_cache(maxsize=2)
def first_advice(kit: Kit, plan: Layout) -> tuple[Widget, ...]:
    """Under keys or a pad, pictures of the buttons follow along the bottom of the grid."""
    advice = banner(kit, plan, kit.translate(FIRST_ADVICE[kit.labels.device]))
    strip = plan.grid.cut_top(plan.grid.h - kit.px(24))[1].moved(0, kit.px(4))
    buttons = [
        Widget(
            line.id,
            line.rect,
            line.face,
            (widgets.panel(kit.screen, kit.theme, line.rect.inset(-kit.px(6)), 10),),
            line.text,
        )
        for line in kit.hints(layout.centred(strip, strip.w - kit.px(12), strip.h), *_FIRST_BUTTONS)
    ]
    return advice, *buttons


def hand(plan: Layout, tip: Point, opacity: float) -> list[Shape]:
    side = round(plan.cell * 1.35)
    rect = Rect(tip[0] - side * icons.HAND_TIP[0], tip[1] - side * icons.HAND_TIP[1], side, side)
    shadow = Icon(rect.moved(side * 0.05, side * 0.07), icons.HAND, faded(BLACK, 0.55 * opacity))
    return [shadow, Icon(rect, icons.HAND, faded(WHITE, opacity), (1.0, 0.9, 0.76, opacity))]
