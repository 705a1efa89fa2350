"""Where things go in the launcher, and how a game's card looks."""

from functools import lru_cache
from typing import Any, NamedTuple

from arcade.core.colour import WHITE, faded, rgb
from arcade.core.geometry import Rect
from arcade.core.language import Translate, mark
from arcade.input.events import Device
from arcade.stage.game import Game
from arcade.ui import widgets
from arcade.ui.emblem import emblem
from arcade.ui.shapes import LEFT, Box, Icon, Picture, Shape, Text
from arcade.ui.theme import ARCADE_PALETTE, Screen, TextSize
from arcade.ui.widgets import Press, Widget

CARD_RADIUS = 20
FRAME = 6
CAPTION_HEIGHT = 112
_BUTTONS = ("settings", "settings", mark("Settings")), ("quit", "power", mark("Quit"))
_LOCKED_BUTTONS = (("operator", "lock", mark("Operator")),)
_HINTS = {
    Device.MOUSE: mark("Click a game to play"),
    Device.TOUCH: mark("Tap a game to play"),
    Device.KEYBOARD: mark("Arrows: choose · Enter: play"),
    Device.PAD: mark("D-pad: choose · A: play"),
}


class Card(NamedTuple):
    rect: Rect
    picture: Rect
    caption: Rect


class Layout(NamedTuple):
    header: Rect
    cards: tuple[Card, ...]
    footer: Rect


@lru_cache(maxsize=2)
def lay_out(screen: Screen, count: int) -> Layout:
    roomy = min(screen.size) >= 600
    margin, gap = screen.px(26 if roomy else 14), screen.px(20 if roomy else 12)
    header, room = screen.rect.inset(margin, margin * 0.8).cut_top(screen.target, gap)
    room, footer = room.cut_top(room.h - screen.px(16) - gap * 0.8, gap * 0.8)
    if screen.upright:
        places = Rect.around(room.centre, room.w, min(room.h, room.w * 0.6 * count)).rows(count, gap)
    else:  # Cards keep a card's proportions on a very wide or a squarish screen.
        room = Rect.around(room.centre, min(room.w, room.h * 0.9 * count), min(room.h, room.w * 1.9 / count))
        places = room.columns(count, gap)
    return Layout(header.snapped(), tuple(_card(screen, place.snapped()) for place in places), footer)


def _card(screen: Screen, rect: Rect) -> Card:
    inner = rect.inset(screen.px(FRAME))
    if screen.upright:
        picture, caption = inner.cut_left(min(inner.w * 0.48, inner.h * 1.35), screen.px(6))
        caption = Rect.around(caption.centre, caption.w, min(caption.h, screen.px(CAPTION_HEIGHT + 12)))
    else:
        picture, caption = inner.cut_top(inner.h - screen.px(CAPTION_HEIGHT + (16 if inner.w < screen.px(220) else 0)))
    return Card(rect, picture.snapped(), caption.inset(screen.px(10 if inner.w > screen.px(170) else 3), screen.px(7)))


def card_shadows(screen: Screen, count: int) -> list[Shape]:
    return [widgets.drop_shadow(screen, card.rect, screen.px(CARD_RADIUS), 9) for card in lay_out(screen, count).cards]


@lru_cache(maxsize=4)
def launcher_widgets(
    screen: Screen,
    translate: Translate,
    device: Device,
    games: tuple[Game[Any], ...],
    captions: tuple[str, ...],
    is_locked: bool,
) -> tuple[Widget, ...]:
    header, cards, footer = lay_out(screen, len(games))
    entries = _LOCKED_BUTTONS if is_locked else _BUTTONS
    step = header.h + screen.px(12)
    first = Rect(header.right - header.h - step * (len(entries) - 1), header.y, header.h, header.h)
    badge, name = header._replace(w=first.x - header.x - screen.gap).cut_left(header.h, screen.gap)
    title = Text(name, "Facet Arcade", screen.px(TextSize.TITLE + 2), WHITE, rgb(0xD9D2FF), LEFT, bold=True)
    hint = Text(footer, translate(_HINTS[device]), screen.px(TextSize.SMALL), ARCADE_PALETTE.soft_ink)
    return (
        *(_card_widget(screen, translate, *each) for each in zip(games, cards, captions, strict=True)),
        Widget("title", name, (title, *emblem(badge)), text=title.text),
        *(
            widgets.round_button(
                screen, ARCADE_PALETTE, id, first.moved(n * step, 0), icon, translate(text), focusable=True
            )
            for n, (id, icon, text) in enumerate(entries)
        ),
        widgets.label("hint", hint),
    )


def _card_widget(screen: Screen, translate: Translate, game: Game[Any], card: Card, caption: str) -> Widget:
    palette, radius = game.palette, screen.px(CARD_RADIUS)
    title, rest = card.caption.cut_top(screen.px(28))
    tagline, pill = rest.cut_top(rest.h - screen.px(32), screen.px(3))
    side = screen.px(16)
    arrow, words = pill.inset(screen.px(8), 0).cut_left(side, screen.px(5))
    face = (
        widgets.panel(screen, palette, card.rect, CARD_RADIUS),
        Text(title, translate(game.title), screen.px(TextSize.HEADING + 1), palette.ink, align=LEFT, bold=True),
        Text(tagline, translate(game.tagline), screen.px(TextSize.SMALL), palette.soft_ink, align=LEFT, wrap=True),
        Box(
            pill.snapped(),
            pill.h / 2,
            faded(palette.accent, 0.16),
            None,
            screen.px(1),
            faded(palette.accent, 0.6),
        ),
        Icon(Rect.around(arrow.centre, side, side), "play", palette.accent),
        Text(words, caption, screen.px(TextSize.SMALL + 1), palette.accent, align=LEFT),
        Picture(card.picture, radius - screen.px(FRAME), game.id),
    )
    text = f"{translate(game.title)} · {caption}"
    return Widget(game.id, card.rect, face, (), text, Press.ON_RELEASE, focusable=True, radius=radius, quiet=True)
