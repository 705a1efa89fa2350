"""Messages that slide in over any scene, one at a time."""

from collections import deque

from arcade.core.easing import ease_out
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.screens.timed_queue import TimedQueue
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, Icon, Text
from arcade.ui.theme import ARCADE_THEME, Screen, TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS = 7.0
SLIDE_SECONDS = 0.3


class Notices(TimedQueue[tuple[str, dict[str, str]]]):
    def __init__(self) -> None:
        super().__init__(SHOWN_SECONDS)

    def post(self, message: str, /, **values: str) -> None:
        """`message` is English, marked for translation, with a {place} for each value."""
        if (message, values) not in self._queue:
            self._queue.append((message, values))

    def post_now(self, message: str, /, **values: str) -> None:
        """Show it ahead of the others, in place of any earlier one of its kind."""
        self._queue = deque([(message, values), *(other for other in self._queue if other[0] != message)])
        self._age = 0.0

    def withdraw(self, *messages: str) -> None:
        """Remove notices that are no longer true."""
        if self._queue and self._queue[0][0] in messages:
            self._age = 0.0
        self._queue = deque(notice for notice in self._queue if notice[0] not in messages)

    def widget(self, screen: Screen, translate: Translate) -> Widget | None:
        if not self._queue:
            return None
        message, values = self._queue[0]
        text = translate(message).format(**values)
        width, height = min(screen.px(520), screen.width - 2 * screen.gap), screen.px(66)
        shown = ease_out(min(self._age, SHOWN_SECONDS - self._age) / SLIDE_SECONDS)
        rect = Rect((screen.width - width) / 2, (height + screen.gap) * shown - height, width, height).snapped()
        side = screen.px(26)
        icon, room = rect.inset(screen.px(14), screen.px(6)).cut_left(side, screen.px(12))
        face = (
            widgets.panel(screen, ARCADE_THEME, rect, 14)._replace(edge=ARCADE_THEME.accent),
            Icon(Rect.around(icon.centre, side, side), "info", ARCADE_THEME.accent),
            Text(room, text, screen.px(TextSize.BODY - 1), ARCADE_THEME.ink, align=LEFT, wrap=True),
        )
        return Widget("notice", rect, face, (widgets.drop_shadow(screen, rect, screen.px(14)),), text)
