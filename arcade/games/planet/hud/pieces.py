"""The palette, and the parts that the bar and the panels share."""

from functools import lru_cache
from typing import NamedTuple

from arcade.core.colour import BLACK, WHITE, Colour, faded, rgb, tinted
from arcade.core.geometry import Rect
from arcade.games.planet.names import GOLD
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, RIGHT, Box, Icon, Shape, Text
from arcade.ui.theme import GLASS_AND_STARS, Palette, Screen, TextSize
from arcade.ui.widgets import Press, Widget

PALETTE = Palette(
    panel=rgb(0x1C2B68),
    panel_low=rgb(0x0D1438),
    edge=rgb(0x6FA8FF, 0.6),
    button=rgb(0x2F4AA3),
    accent=rgb(0x8FE85A),
    on_accent=rgb(0x12300A),
    ink=rgb(0xFFFFFF),
    soft_ink=rgb(0xBFD2FF),
    material=GLASS_AND_STARS,
)
STARLIGHT = rgb(0xA8DCFF)
OUTLINE = rgb(0x0A1240, 0.9)
BAR_STEPS = 120


class Offer(NamedTuple):
    """Something for sale, as it reads."""

    id: str
    title: str
    icon: str
    colour: Colour
    note: str
    effect: str
    price: str
    currency: str
    progress: int
    """Toward the price, in `BAR_STEPS`. It is whole only when the price can be paid."""


def progress_toward(balance: int, price: int) -> int:
    return min(balance * BAR_STEPS // price, BAR_STEPS) if price else 0


def icon_before(room: Rect, side: int, name: str, colour: Colour) -> tuple[Icon, Rect]:
    """An icon at the left of the room, and the room that is left."""
    slot, rest = room.cut_left(side, side * 0.28)
    return Icon(Rect.around(slot.centre, side, side), name, colour), rest


def _currency_colour(offer: Offer) -> Colour:
    return GOLD if offer.currency == "coin" else STARLIGHT


def _sold(screen: Screen, rect: Rect, offer: Offer, colour: Colour, content: list[Shape]) -> Widget:
    radius = screen.px(widgets.BUTTON_RADIUS + 2)
    body, base = widgets.raised(screen, rect, colour, radius)
    text = " · ".join(filter(None, (offer.title, offer.note, offer.effect, offer.price)))
    affordable = offer.progress == BAR_STEPS
    return Widget(offer.id, rect, (body, *content), base, text, Press.ON_RELEASE, True, affordable, radius, quiet=True)


@lru_cache(maxsize=8)
def big_offer(screen: Screen, rect: Rect, offer: Offer) -> Widget:
    px = screen.px
    room = rect._replace(h=rect.h - px(widgets.LIP)).inset(px(11), px(9))
    head, room = room.cut_top(px(24))
    effect, room = room.cut_top(px(20), px(1))
    price, bar = room.cut_top(room.h - px(7))
    emblem, title = icon_before(head, px(23), offer.icon, WHITE)
    price, note = price.cut_left(price.w * 0.56)
    coin, price = icon_before(price, px(19), offer.currency, WHITE)
    roomy = room.w > px(160)
    content: list[Shape] = [
        *([emblem, coin] if roomy else []),
        Text(title if roomy else head, offer.title, px(TextSize.BODY + 2), WHITE, align=LEFT, bold=True),
        Text(effect, offer.effect, px(TextSize.SMALL + 1), faded(WHITE, 0.92), align=LEFT),
        Text(
            price if roomy else price._replace(x=room.x, w=room.w * 0.47),
            offer.price,
            px(TextSize.BODY + 2),
            rgb(0xFFF3B8),
            align=LEFT,
            bold=True,
        ),
        Text(
            note if roomy else note.cut_left(-room.w * 0.08)[1],
            offer.note,
            px(TextSize.SMALL),
            faded(WHITE, 0.92),
            align=RIGHT,
        ),
        *widgets.progress_bar(bar, offer.progress / BAR_STEPS, tinted(offer.colour, WHITE, 0.5)),
    ]
    return _sold(screen, rect, offer, offer.colour, content)


@lru_cache(maxsize=8)
def row_offer(screen: Screen, rect: Rect, offer: Offer) -> Widget:
    px = screen.px
    room = rect._replace(h=rect.h - px(widgets.LIP)).inset(px(11), px(9))
    emblem, room = icon_before(room, px(30), offer.icon, offer.colour)
    words, cost = room.cut_left(room.w - px(74), px(2))
    title, effect = words.rows(2)
    price, note = cost.rows(2)
    coin, price = icon_before(price, px(17), offer.currency, _currency_colour(offer))
    content: list[Shape] = [
        emblem,
        Text(title, offer.title, px(TextSize.BODY + 1), WHITE, align=LEFT, bold=True),
        Text(effect, offer.effect, px(TextSize.SMALL), PALETTE.soft_ink, align=LEFT),
        coin,
        Text(price, offer.price, px(TextSize.BODY), GOLD, align=LEFT, bold=True),
        Text(note, offer.note, px(TextSize.SMALL), PALETTE.soft_ink, align=LEFT),
    ]
    return _sold(screen, rect, offer, PALETTE.button, content)


@lru_cache(maxsize=16)
def chip(
    screen: Screen, id: str, rect: Rect, icon: str, colour: Colour, text: str, left: float | None = None
) -> Widget:
    """A small reading. `left` fills it from 0 to 1, as a timer or a gauge."""
    rect = rect.snapped()
    face: list[Shape] = [Box(rect, rect.h / 2, faded(PALETTE.panel_low, 0.8), None, screen.px(1), faded(colour, 0.55))]
    if left:
        gauge = rect.inset(screen.px(2))
        face.append(
            Box(
                gauge._replace(w=max(gauge.h, round(gauge.w * left))),
                gauge.h / 2,
                faded(tinted(colour, BLACK, 0.3), 0.5),
            )
        )
    emblem, room = icon_before(rect.inset(screen.px(7), 0), screen.px(18), icon, colour)
    return Widget(
        id, rect, (*face, emblem, Text(room, text, screen.px(TextSize.SMALL + 1), WHITE, align=LEFT)), text=text
    )
