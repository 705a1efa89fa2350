"""The widgets that a scene described, with the items of its lists brought in among them."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.geometry import Point
from arcade.ui.focus import chosen_tab
from arcade.ui.scrolling import ScrollView
from arcade.ui.widgets import Press, Widget


class Arrangement:
    """Keeps each list's scroll position, and finds widgets by id and by place."""

    def __init__(self) -> None:
        self.described: Sequence[Widget] = ()
        self.views: dict[str, ScrollView] = {}
        self.visible: Sequence[Widget] = ()
        """Each list is followed by the items that it has in view."""
        self.by_id: dict[str, Widget] = {}
        """This also holds the items just out of view that the focus can move to."""

    def describe(self, widgets: Sequence[Widget]) -> None:
        self.described, views = widgets, {}
        for widget in widgets:
            if widget.items:
                view = views[widget.id] = self.views.get(widget.id) or ScrollView(widget, widget.items)
                view.show(widget, widget.items)
        self.views = views

    def build(self, focus: str | None) -> None:
        """Bring `visible` and `by_id` up to date with the description and the scroll positions."""
        visible, known = self._with_items(focus) if self.views else (self.described, self.described)
        self.visible, self.by_id = visible, {widget.id: widget for widget in known}

    def focusable(self) -> list[Widget]:
        return [widget for widget in self.visible if widget.focusable]

    def first_focus(self) -> str | None:
        """The first widget that can take the focus or, in a list, the item that the list starts at."""
        first = min(self.focusable(), key=lambda widget: widget.last_resort, default=None)
        if first is None:
            return None
        if view := self.view_of(first):
            first = next((w for index, w in view.built.values() if index == view.focused_item and w.focusable), first)
        return chosen_tab(first, self.visible).id

    def widget_under(self, point: Point) -> Widget | None:
        pressable = (widget for widget in reversed(self.visible) if widget.press is not Press.NEVER)
        return next((widget for widget in pressable if widget.rect.contains(point)), None)

    def view_under(self, point: Point) -> ScrollView | None:
        return next((view for view in self.views.values() if view.widget.rect.contains(point)), None)

    def first_view(self) -> ScrollView | None:
        return next(iter(self.views.values()), None)

    def view_of(self, widget: Widget) -> ScrollView | None:
        """The list that the widget is, or is an item of."""
        return next((view for id, view in self.views.items() if id == widget.id or widget.id in view.built), None)

    def _with_items(self, focus: str | None) -> tuple[Sequence[Widget], Sequence[Widget]]:
        visible, known = [], []
        for widget in self.described:
            shown, built = [], []
            if view := self.views.get(widget.id):
                if focus in view.built:
                    view.focused_item = view.built[focus][0]
                view.build()
                shown, built = view.visible(), [each for _, each in view.built.values()]
                # A list with nothing to press takes the focus itself, so that keys and pads can scroll it.
                if view.limit and (focus == widget.id or not any(each.focusable for each in shown)):
                    widget = replace(widget, focusable=True)
            visible += [widget, *shown]
            known += [widget, *built]
        return visible, known
