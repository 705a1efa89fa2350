"""The quiet notice that announces a new achievement, over any scene."""

from collections.abc import Sequence

from arcade.core.colour import faded
from arcade.core.easing import clamp, ease_out, overshoot
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.screens.medals import METALS, medal
from arcade.screens.timed_queue import TimedQueue
from arcade.stage.records import Achievement
from arcade.ui import layout, widgets
from arcade.ui.layout import FILL
from arcade.ui.shapes import LEFT, Text
from arcade.ui.theme import ARCADE_THEME, Screen, TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS, SLIDE_SECONDS = 3.5, 0.35
MAX_SHOWN_SINGLY = 2


class AchievementToasts(TimedQueue[tuple[Achievement, int]]):
    """Shows one at a time and takes no input. Many at once, as an older save brings, share one notice."""

    def __init__(self) -> None:
        super().__init__(SHOWN_SECONDS)

    def post(self, earned: Sequence[Achievement]) -> None:
        if len(earned) > MAX_SHOWN_SINGLY:
            self._queue.append((max(earned, key=lambda each: each.tier), len(earned)))
        else:
            self._queue.extend((each, 1) for each in earned)

    def widget(self, screen: Screen, translate: Translate) -> Widget | None:
        if not self._queue:
            return None
        (achievement, count), px = self._queue[0], screen.px
        heading = translate("Achievement") if count == 1 else translate("{count} achievements").format(count=count)
        title, metal = translate(achievement.title), METALS[achievement.tier]
        width, height = px(216), px(50)
        arrived = min(
            overshoot(clamp(self._age / SLIDE_SECONDS)), ease_out((SHOWN_SECONDS - self._age) / SLIDE_SECONDS)
        )
        left = (screen.width - width) / 2 if screen.upright else screen.gap  # The middle of a wide screen is in play.
        rect = Rect(left, (height + screen.gap) * arrived - height, width, height).snapped()
        picture, words = layout.columns(rect.inset(px(5), px(3)), height - px(6), FILL, gap=px(6))
        above, below = layout.rows(words.inset(px(2), px(4)), px(17), FILL)
        face = (
            widgets.panel(screen, ARCADE_THEME, rect, 27)._replace(edge=faded(metal, 0.9)),
            *medal(picture, achievement),
            Text(above, heading, px(TextSize.SMALL), metal, align=LEFT),
            Text(below._replace(w=below.w - px(10)), title, px(TextSize.BODY), ARCADE_THEME.ink, align=LEFT, bold=True),
        )
        return Widget("achievement", rect, face, (widgets.drop_shadow(screen, rect, px(27)),), f"{heading}: {title}")
