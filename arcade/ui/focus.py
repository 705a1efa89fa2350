"""Which widget lies next in a direction."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.geometry import MAX_SIDE
from arcade.ui.widgets import Press, Widget

SIDEWAYS_COST = 3
"""A widget in line wins over a nearer one that is off to the side."""


def neighbour(current: Widget, others: Sequence[Widget], dx: int, dy: int) -> Widget | None:
    here = current.rect

    def ahead(widget: Widget) -> float:
        """The clear space from this widget's far edge to that one's centre."""
        x, y = widget.rect.centre
        return (x - here.centre[0]) * dx + (y - here.centre[1]) * dy - (here.w if dx else here.h) / 2

    def aside(widget: Widget) -> float:
        """Widgets that only touch at a corner are not in line."""
        there = widget.rect
        if dx:
            return max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        return max(0, there.x - here.right + 1, here.x - there.right + 1)

    # Left and right keep to the row. Up and down may go to the nearest thing in the next one.
    candidates = [widget for widget in others if ahead(widget) > 0 and not (dx and aside(widget))]
    return min(candidates, key=lambda w: round(ahead(w) + SIDEWAYS_COST * aside(w)), default=None)


def neighbour_round_the_edge(current: Widget, others: Sequence[Widget], dx: int, dy: int) -> Widget | None:
    beyond_other_edge = replace(current, rect=current.rect.moved(-dx * MAX_SIDE, -dy * MAX_SIDE))
    return neighbour(current, others, dx, dy) or neighbour(beyond_other_edge, others, dx, dy)


def next_tab(current: Widget | None, others: Sequence[Widget], way: int) -> Widget | None:
    """The tab beside the chosen one, in the strip that has the focus or else in the first strip."""
    strips: dict[float, list[Widget]] = {}
    for widget in others:
        if widget.press is Press.ON_FOCUS:
            strips.setdefault(widget.rect.y, []).append(widget)
    choices = [strip for strip in strips.values() if len(strip) > 1]
    if not choices:
        return None
    strip = next((strip for strip in choices if current in strip), choices[0])
    chosen = next((n for n, tab in enumerate(strip) if tab.selected), 0)
    return strip[(chosen + way) % len(strip)]


def chosen_tab(goal: Widget, others: Sequence[Widget]) -> Widget:
    """The focus enters a row of tabs at the one that is selected."""
    tabs = (w for w in others if w.press is Press.ON_FOCUS and w.selected and w.rect.y == goal.rect.y)
    return next(tabs, goal) if goal.press is Press.ON_FOCUS else goal
