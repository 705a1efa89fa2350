"""The quiet notice that announces a new achievement, wherever it hides the least of the scene."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.colour import faded
from arcade.core.easing import clamp, overshoot
from arcade.core.geometry import Rect, Size
from arcade.screens.medals import METALS, medal
from arcade.screens.timed_queue import TimedQueue
from arcade.stage.records import Achievement
from arcade.ui import layout, widgets
from arcade.ui.free_place import free_place
from arcade.ui.layout import FILL
from arcade.ui.shapes import Shape
from arcade.ui.style import Style
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

SHOWN_SECONDS, FADE_SECONDS = 4.5, 0.25
LOOK_SECONDS = 0.25
"""A notice looks this often for something new under it, such as a panel that has opened."""
MAX_SHOWN_SINGLY, MAX_NAMED = 2, 3
WIDTHS = 210, 270, 370
MEDAL, PADDING = 42, 6
STRIP_HEIGHT = 26
"""Where a scene has no room for the whole card, the notice is a single line of this height."""


class _Words(NamedTuple):
    heading: str
    title: str
    detail: str


class AchievementToasts(TimedQueue[tuple[Achievement, ...]]):
    """Shows one at a time and takes no input. Many at once, as an older save brings, share one notice."""

    def __init__(self) -> None:
        super().__init__(SHOWN_SECONDS)
        self._built: tuple[object, Widget] | None = None
        self._looked_at = 0.0
        self._hidden: set[str] = set()

    def post(self, earned: Sequence[Achievement]) -> None:
        if len(earned) > MAX_SHOWN_SINGLY:
            self._queue.append(tuple(sorted(earned, key=lambda each: -each.tier)))
        else:
            self._queue.extend((each,) for each in earned)

    def widget(self, style: Style, under: Sequence[Widget]) -> Widget:
        """Call it only while one is `showing`. `under` holds the widgets of the scene."""
        earned = self._queue[0]
        key = earned, style.screen, style.translate
        if self._built is None or self._built[0] != key or self._hides_more(self._built[1].rect, under):
            words, room = _words(style, earned), style.screen.rect.inset(style.px(4))
            sizes = [_card_size(style, words, min(style.px(width), room.w)) for width in WIDTHS]
            rect = free_place(room, [*sizes, _strip_size(style, words, room.w)], under)
            self._built, self._hidden = (key, _toast(style, rect, earned[0], words)), _ids_in(rect, under)
        shown = clamp(min(self._age, SHOWN_SECONDS - self._age) / FADE_SECONDS)
        return widgets.arriving(self._built[1], round(style.px(10) * (1 - overshoot(shown))), shown)

    def _hides_more(self, rect: Rect, under: Sequence[Widget]) -> bool:
        if abs(self._age - self._looked_at) < LOOK_SECONDS:
            return False
        self._looked_at = self._age
        return not _ids_in(rect, under) <= self._hidden


def _ids_in(rect: Rect, under: Sequence[Widget]) -> set[str]:
    return {widget.id for widget in under if widget.rect.overlaps(rect)}


def _words(style: Style, earned: Sequence[Achievement]) -> _Words:
    translate = style.translate
    if len(earned) == 1:
        return _Words(translate("Achievement"), translate(earned[0].title), translate(earned[0].description))
    names = ", ".join(translate(each.title) for each in earned[:MAX_NAMED]) + "…" * (len(earned) > MAX_NAMED)
    return _Words("", translate("{count} achievements").format(count=len(earned)), names)


def _heights(style: Style, words: _Words, width: float) -> tuple[int, int, int]:
    """A small screen has no room for the heading."""
    has_heading = words.heading and not style.screen.is_small
    return style.px(16) if has_heading else 0, style.px(20), style.text_height(words.detail, width, TextSize.SMALL)


def _card_size(style: Style, words: _Words, widest: float) -> Size:
    beside = style.px(MEDAL) + 4 * style.px(PADDING)
    title = style.text_width(words.title, bold=True)
    width = max(title, style.px(100), min(widest - beside, style.text_width(words.detail, TextSize.SMALL)))
    return int(width + beside), max(style.px(MEDAL), sum(_heights(style, words, width))) + 2 * style.px(PADDING)


def _strip_size(style: Style, words: _Words, widest: float) -> Size:
    """Words that are too long for one line take two."""
    beside = style.px(STRIP_HEIGHT) + 3 * style.px(PADDING) + style.text_width(words.title, TextSize.SMALL, bold=True)
    width = beside + style.text_width(words.detail, TextSize.SMALL)
    return int(min(width, widest)), style.px(STRIP_HEIGHT if width <= widest else STRIP_HEIGHT + 10)


def _card(style: Style, rect: Rect, achievement: Achievement, words: _Words) -> list[Shape]:
    padding, side = style.px(PADDING), style.px(MEDAL)
    picture, room = rect.inset(padding).cut_left(side, padding)
    room = room._replace(w=room.w - padding)
    heading, title, detail = layout.rows(room, *_heights(style, words, room.w)[:2], FILL)
    return [
        *medal(layout.centred(picture, side, side), achievement),
        *([style.text(heading, words.heading, TextSize.SMALL, METALS[achievement.tier])] if heading.h else []),
        style.text(title, words.title, bold=True),
        style.text(detail, words.detail, TextSize.SMALL, style.theme.soft_ink),
    ]


def _strip(style: Style, rect: Rect, achievement: Achievement, words: _Words) -> list[Shape]:
    side, title_width = style.px(STRIP_HEIGHT), style.text_width(words.title, TextSize.SMALL, bold=True)
    picture, title, detail = layout.columns(rect, side, title_width, FILL, gap=style.px(PADDING))
    return [
        *medal(layout.centred(picture, side, side), achievement),
        style.text(title, words.title, TextSize.SMALL, METALS[achievement.tier], bold=True),
        style.text(detail, words.detail, TextSize.SMALL),
    ]


def _toast(style: Style, rect: Rect, achievement: Achievement, words: _Words) -> Widget:
    content, radius = (_strip, STRIP_HEIGHT // 2) if rect.h < style.px(MEDAL) else (_card, 16)
    ground = widgets.panel(style.screen, style.theme, rect, radius)._replace(edge=faded(METALS[achievement.tier], 0.9))
    shadow = widgets.drop_shadow(style.screen, rect, style.px(radius))
    text = ": ".join(filter(None, words[:2])) + f" · {words.detail}"
    return Widget("achievement", rect, (ground, *content(style, rect, achievement, words)), (shadow,), text)
