"""A line of advice beside the grid, the pictures of buttons under it, and the hand that shows the first move."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.grid import SIDE, cells_of
from arcade.input.events import Device
from arcade.ui import hints, widgets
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


def _middles(plan: Layout, cells: Iterable[tuple[int, ...]], margin: float) -> list[Rect]:
    return [Rect(*plan.pixel(*cell), plan.cell, plan.cell).inset(plan.cell * margin) for cell in cells]


def _top_under_grid(kit: Kit, plan: Layout, height: float) -> float:
    """Something this high keeps off the last row, as far as the screen and the tray allow."""
    floor = plan.tray.y if kit.screen.upright else kit.screen.height
    return min(plan.grid.bottom + kit.px(3), floor - 2 - height)


@lru_cache(maxsize=2)
def banner(kit: Kit, plan: Layout, words: str, filled: int = 0, *, over_prompts: bool = False) -> Widget:
    """It lies on the top or the bottom rim, or else across a row, wherever it hides the fewest gems and cells."""
    size, padding = TextSize.BODY - 1, kit.px(10)
    width = min(kit.text_width(words, size) + 3 * padding, plan.grid.w)
    height = kit.text_height(words, width - 2 * padding, size) + kit.px(12)
    tops = [max(2, plan.slab.y - kit.px(8))]
    tops += [] if over_prompts else [_top_under_grid(kit, plan, height)]
    tops += [plan.pixel(row + 0.5, 0)[1] - height / 2 for row in range(SIDE)]
    gems, cells = _middles(plan, cells_of(filled), 0.25), _middles(plan, product(range(SIDE), repeat=2), 0.35)
    places = (Rect(plan.grid.centre[0] - width / 2, top, width, height).snapped() for top in tops)
    rect = min(places, key=lambda place: (sum(map(place.overlaps, gems)), sum(map(place.overlaps, cells))))
    text = kit.text(rect.inset(padding, 0), words, size, kit.theme.accent, CENTRE)
    return Widget("banner", rect, (widgets.panel(kit.screen, kit.theme, rect, 10), text), text=words)


@lru_cache(maxsize=2)
def first_advice(kit: Kit, plan: Layout) -> tuple[Widget, ...]:
    words = kit.translate(FIRST_ADVICE[kit.labels.device])
    return banner(kit, plan, words, over_prompts=True), *prompts(kit, plan, _FIRST_BUTTONS)


def prompts(kit: Kit, plan: Layout, each: Sequence[Hint], shift: Point = (0, 0)) -> list[Widget]:
    """Under keys or a pad, pictures of the buttons lie under the grid, or `shift` away from there."""
    height, padding = kit.px(hints.HEIGHT + 8), kit.px(8)
    strip = Rect(plan.grid.x, _top_under_grid(kit, plan, height), plan.grid.w, height).moved(*shift)
    return [
        replace(line, base=(widgets.panel(kit.screen, kit.theme, line.rect.inset(-padding, -kit.px(4)), 10),))
        for line in kit.hints(strip.inset(padding * 0.75, 0), *each)
    ]


def hand(plan: Layout, tip: Point, opacity: float) -> list[Shape]:
    side = round(plan.cell * 1.35)
    rect = Rect(tip[0] - side * icons.HAND_TIP[0], tip[1] - side * icons.HAND_TIP[1], side, side)
    shadow = Icon(rect.moved(side * 0.05, side * 0.07), icons.HAND, faded(BLACK, 0.55 * opacity))
    return [shadow, Icon(rect, icons.HAND, faded(WHITE, opacity), (1.0, 0.9, 0.76, opacity))]
