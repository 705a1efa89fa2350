"""Which widget lies next in a direction."""

from collections.abc import Sequence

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
        there = widget.rect
        if dx:
            return max(0, there.y - here.bottom, here.y - there.bottom)
        return max(0, there.x - here.right, here.x - there.right)

    # Left and right keep to the row. Up and down may go to the nearest thing in the next one.
    candidates = [widget for widget in others if ahead(widget) > 0 and not (dx and aside(widget))]
    return min(candidates, key=lambda w: round(ahead(w) + SIDEWAYS_COST * aside(w)), default=None)


def chosen_tab(goal: Widget, others: Sequence[Widget]) -> Widget:
    """The focus enters a row of tabs at the one that is selected."""
    tabs = (w for w in others if w.press is Press.ON_FOCUS and w.selected and w.rect.y == goal.rect.y)
    return next(tabs, goal) if goal.press is Press.ON_FOCUS else goal
