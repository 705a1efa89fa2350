"""The scroll position of one list, and the widgets that it shows there."""

from bisect import bisect_right
from collections import deque

from msgspec.structs import replace

from arcade.core.colour import BLACK, CLEAR, faded
from arcade.core.easing import approach, clamp
from arcade.core.geometry import Rect
from arcade.ui.shapes import Box, Shape
from arcade.ui.widgets import ListItems, Widget

PADDING = 5
"""The items stand this many units inside the list, which leaves room for the focus ring."""
BAR_WIDTH = 4
GLIDE_RATE = 18
FRICTION = 3.2
"""A flung list loses speed at this rate, so it travels its first speed divided by this."""
FLING_SECONDS = 0.1
"""The speed of a fling is measured over this much of the end of the drag."""
MIN_SPEED = 40
STEP = 64
FOCUS_REACH = 2
"""Rows this near the focus are built even out of view, so that the focus can pass over a heading."""


class ScrollView:
    """Follows drags, flings, the wheel and the focus. Its work in a frame does not depend on the list's length."""

    def __init__(self, widget: Widget, items: ListItems) -> None:
        self.widget, self._items = widget, items
        self.focused_item = items.start_at
        self.built: dict[str, tuple[int, Widget]] = {}
        """By id, each widget with its item's index. They are those in view and those next to the focus."""
        self.offset = self._goal = 0.0
        self._rate = float(GLIDE_RATE)
        self._clock = 0.0
        self._drag = deque[tuple[float, float]]()
        self._built_for: object = None
        self.jump_to(items.start_at)

    @property
    def count(self) -> int:
        return self._items.count

    @property
    def unit(self) -> float:
        return self._items.screen.unit

    @property
    def limit(self) -> float:
        """How far the list can scroll."""
        items = self._items
        return max(0, items.tops[-1] - items.gap + 2 * items.screen.px(PADDING) - self.widget.rect.h)

    @property
    def moving(self) -> bool:
        return self.offset != self._goal

    @property
    def coasting(self) -> bool:
        """Whether a fling is still fast enough that a touch is meant to stop it."""
        return self._rate == FRICTION and abs(self._goal - self.offset) * FRICTION > 2 * self._px(MIN_SPEED)

    def show(self, widget: Widget, items: ListItems) -> None:
        if widget is not self.widget:
            self.widget, self._items, self._built_for = widget, items, None
            self.offset, self._goal = clamp(self.offset, 0, self.limit), clamp(self._goal, 0, self.limit)

    def update(self, dt: float) -> None:
        self._clock += dt
        self.offset = approach(self.offset, self._goal, self._rate, dt, snap=0.5)
        if not 0 <= self.offset <= self.limit:  # A fling has reached an end.
            self.offset = self._goal = clamp(self.offset, 0, self.limit)

    def grab(self) -> None:
        self._goal = self.offset
        self._drag = deque([(self._clock, self.offset)], maxlen=64)

    def drag(self, dy: float) -> None:
        self.offset = self._goal = clamp(self.offset - dy, 0, self.limit)
        self._drag.append((self._clock, self.offset))

    def fling(self) -> None:
        then, start = next((each for each in self._drag if self._clock - each[0] <= FLING_SECONDS), (self._clock, 0))
        speed = (self.offset - start) / (self._clock - then) if self._clock > then else 0
        if abs(speed) > self._px(MIN_SPEED):
            self._goal, self._rate = self.offset + speed / FRICTION, FRICTION

    def step(self, steps: float) -> bool:
        """Glide by notches of the wheel or presses of a key. Returns whether there was anywhere to go."""
        return self.glide(steps * self._px(STEP))

    def glide(self, pixels: float) -> bool:
        before = self._goal if self._rate == GLIDE_RATE else self.offset
        self._goal, self._rate = clamp(before + pixels, 0, self.limit), GLIDE_RATE
        return self._goal != before

    def jump_to(self, item: int) -> None:
        """Put an item in the middle of the view, at once."""
        tops, row = self._items.tops, self._row_of(item)
        self.focused_item = item
        middle = (tops[row] + tops[min(row + 1, len(tops) - 1)]) / 2
        self.offset = self._goal = clamp(middle - self.widget.rect.h / 2, 0, self.limit)

    def reveal(self, rect: Rect) -> None:
        """Glide until the rectangle shows, and a little of what lies beyond it."""
        view, rect = self.widget.rect, self._on_arrival(rect)
        beyond = clamp((view.h - rect.h) / 2, 0, self._px(30))
        self.glide(min(0, rect.y - beyond - view.y) + max(0, rect.bottom + beyond - view.bottom))

    def will_show(self, rect: Rect) -> bool:
        """Whether the rectangle is in view once the list has stopped gliding."""
        rect = self._on_arrival(rect)
        return rect.bottom > self.widget.rect.y and rect.y < self.widget.rect.bottom

    def build(self) -> bool:
        """Bring `built` up to date. Returns whether it changed."""
        items, offset = self._items, round(self.offset)
        if self._built_for == (offset, self.focused_item):
            return False
        self._built_for = offset, self.focused_item
        top, focused = offset - self._px(PADDING), self._row_of(self.focused_item)
        in_view = range(bisect_right(items.tops, top) - 1, bisect_right(items.tops, top + self.widget.rect.h))
        room, gap = self._room(), items.gap
        self.built = {}
        for row in sorted({*in_view, *range(focused - FOCUS_REACH, focused + FOCUS_REACH + 1)}):
            if not 0 <= row < len(items.tops) - 1:
                continue
            line = Rect(room.x, room.y + items.tops[row] - offset, room.w, items.tops[row + 1] - items.tops[row] - gap)
            for index, cell in zip(
                range(row * items.across, items.count), line.columns(items.across, gap), strict=False
            ):
                made = items.build(index, cell.snapped())
                self.built |= {each.id: (index, each) for each in ([made] if isinstance(made, Widget) else made)}
        return True

    def visible(self) -> list[Widget]:
        """The widgets in view, each with the part of its rectangle that shows."""
        view, result = self.widget.rect, []
        for _, widget in self.built.values():
            top, bottom = max(widget.rect.y, view.y), min(widget.rect.bottom, view.bottom)
            if (top, bottom) == (widget.rect.y, widget.rect.bottom):
                result.append(widget)
            elif bottom - top >= 1:
                result.append(replace(widget, rect=widget.rect._replace(y=top, h=bottom - top), cut_off=True))
        return result

    def marks(self) -> list[Shape]:
        """The scroll bar, and a shadow at each edge that hides more items."""
        view, limit, width = self.widget.rect, self.limit, self._px(BAR_WIDTH)
        if not limit:
            return []
        track = Rect(view.right - width - self._px(2), view.y, width, view.h).inset(0, self._px(PADDING))
        length = max(self._px(22), track.h * view.h / (view.h + limit))
        thumb = track._replace(y=track.y + (track.h - length) * self.offset / limit, h=length)
        depth = self._px(12)
        above, below = (faded(BLACK, 0.5 * clamp(hidden / depth)) for hidden in (self.offset, limit - self.offset))
        return [
            Box(view._replace(h=depth), 0, above, CLEAR),
            Box(view._replace(y=view.bottom - depth, h=depth), 0, CLEAR, below),
            Box(track, width, faded(BLACK, 0.35)),
            Box(thumb.snapped(), width, self._items.theme.accent),
        ]

    def _room(self) -> Rect:
        room = self.widget.rect.inset(self._px(PADDING))
        return room._replace(w=room.w - self._px(BAR_WIDTH + 3)) if self.limit else room

    def _on_arrival(self, rect: Rect) -> Rect:
        return rect.moved(0, round(self.offset) - self._goal) if self._rate == GLIDE_RATE else rect

    def _row_of(self, item: int) -> int:
        return max(0, min(item, self._items.count - 1)) // self._items.across

    def _px(self, units: float) -> int:
        return self._items.screen.px(units)
