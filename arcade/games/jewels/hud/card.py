"""The end card. The table moves over until only the grid shows, and the card takes the rest of the screen."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.easing import clamp
from arcade.core.geometry import Rect
from arcade.games.jewels.hud import card_parts
from arcade.games.jewels.hud.buttons import captioned_button
from arcade.games.jewels.hud.results import Choice, Result
from arcade.games.jewels.layout import Layout
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import shifted
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Press, Widget, pause_corner, round_button

ROOMY = 380
"""With this many units free beside or below the grid, the table need not move."""
MAX_CONTENT = 470, 560
MIN_STACK_HEIGHT = 270
"""A wide card that is lower than this has its buttons beside its words."""


class Placement(NamedTuple):
    rect: Rect
    entrance: tuple[float, float]
    """The card slides in from this far off."""
    table_shift: tuple[float, float]
    pause: Rect


@lru_cache(maxsize=2)
def place_card(screen: Screen, plan: Layout) -> Placement:
    slab, margin, roomy = plan.slab, screen.px(3), screen.px(ROOMY)
    if screen.upright:
        shift = 0.0, 0.0 if screen.height - slab.bottom >= roomy else margin - slab.y
        rect = screen.rect.cut_top(slab.bottom + shift[1])[1].inset(margin).snapped()
        entrance = 0.0, screen.height - rect.y
    else:
        shift = 0.0 if screen.width - slab.right >= roomy else min(margin, plan.rim * plan.cell / 4) - slab.x, 0.0
        rect = screen.rect.cut_left(slab.right + shift[0])[1].inset(margin).snapped()
        entrance = screen.width - rect.x, 0.0
    pause = pause_corner(screen)
    if pause.overlaps(rect) or pause.overlaps(plan.grid.moved(*shift)):
        inside = rect.inset(screen.px(11))
        pause = pause._replace(x=inside.right - pause.w, y=inside.y)
    return Placement(rect, entrance, shift, pause)


def moved_on_screen(area: Widget, shift: tuple[int, int], screen: Screen) -> Widget:
    """Return the part of one of the table's areas that still shows when the table is shifted."""
    rect = area.rect.moved(*shift)
    left, right = clamp(rect.x, 0, screen.width), clamp(rect.right, 0, screen.width)
    return replace(area, rect=rect._replace(x=left, w=right - left))


@lru_cache(maxsize=2)
def end_card(kit: Kit, place: Placement, result: Result, arrived: float, listening: bool) -> tuple[Widget, ...]:
    """`arrived` runs from 0 to 1 as the card slides into place."""
    card = _in_place(kit, place, result)
    if not listening:
        card = tuple(replace(widget, press=Press.NEVER, focusable=False) for widget in card)
    if arrived == 1:
        return card
    return tuple(_on_its_way(widget, place, arrived) for widget in card)


def pause_button(kit: Kit, place: Placement, arrived: float) -> Widget:
    """Where it lies on the card, it slides in with it."""
    button = round_button(kit.screen, kit.theme, "pause", place.pause, "pause", kit.translate("Pause"))
    return _on_its_way(button, place, arrived) if arrived < 1 and place.pause.overlaps(place.rect) else button


def _on_its_way(widget: Widget, place: Placement, arrived: float) -> Widget:
    dx, dy = (round(part * (1 - arrived)) for part in place.entrance)
    return replace(
        widget,
        face=tuple(shifted(shape, dx, dy) for shape in widget.face),
        base=tuple(shifted(shape, dx, dy) for shape in widget.base),
    )


@lru_cache(maxsize=2)
def _in_place(kit: Kit, place: Placement, result: Result) -> tuple[Widget, ...]:
    rect, gap = place.rect, kit.px(6)
    room = rect.inset(clamp(rect.w * 0.05, kit.px(11), kit.px(24)), clamp(rect.h * 0.04, kit.px(12), kit.px(24)))
    is_tall = rect.h > rect.w * 0.9
    height = kit.px(58 if is_tall and room.h > kit.px(500) else 50)
    if is_tall:
        room = layout.centred(room, *map(kit.px, MAX_CONTENT))
        words, buttons = layout.rows(room, FILL, 2 * height + gap, gap=gap)
        parts = card_parts.under_the_emblem(kit, words, place.pause, result)
    elif room.h >= kit.px(MIN_STACK_HEIGHT):
        words, buttons = layout.rows(room, FILL, 2 * height + gap, gap=gap)
        parts = card_parts.beside_the_emblem(kit, words, place.pause, result)
    else:
        words, side = layout.columns(room, FILL, room.w * 0.48, gap=max(gap, room.w * 0.025))
        top, buttons = layout.rows(side, FILL, 2 * height + gap, gap=gap)
        parts = [*card_parts.emblem(kit, top, place.pause, result), *card_parts.words_alone(kit, words, result)]
    large, row = layout.rows(buttons, FILL, FILL, gap=gap)
    choice, words_on_it = result.large, kit.translate(result.large.caption)
    icon = choice.icon if kit.text_width(words_on_it, bold=True) + kit.px(44) <= large.w else ""
    return (
        Widget("card", rect, base=(kit.panel_art(rect),)),
        *parts,
        kit.button(choice.id, large, words_on_it, choice.action, icon, primary=True),
        *_small_buttons(kit, row, result),
    )


def _small_buttons(kit: Kit, row: Rect, result: Result) -> list[Widget]:
    """They are equally wide if their captions allow it. Where even uneven ones are too narrow, the words are short."""
    gap = kit.px(6 if row.w > kit.px(260) else 3)
    room = row.w - gap * (len(result.small) - 1)
    for is_short in (False, True):
        captions = [kit.translate(each.short if is_short and each.short else each.caption) for each in result.small]
        widths = [max(kit.text_width(each, TextSize.SMALL) + 2 * gap, kit.target) for each in captions]
        if sum(widths) <= room:
            break
    shares = [FILL if max(widths) * len(widths) <= room else layout.Share(width) for width in widths]
    buttons = zip(result.small, layout.columns(row, *shares, gap=gap), captions, strict=True)
    return [_small_button(kit, choice, rect, caption, result) for choice, rect, caption in buttons]


def _small_button(kit: Kit, choice: Choice, rect: Rect, caption: str, result: Result) -> Widget:
    """The leaderboard's button takes on the standing's words, and lights up while a name is wanted."""
    name = kit.translate(choice.caption)
    standing = next((fact for fact in result.facts if (fact.id, choice.id) == ("standing", "leaderboard")), None)
    text, lit = (standing.text, standing.is_good_news) if standing else (name, False)
    button = captioned_button(kit, choice.id, rect, choice.icon, caption, choice.action, primary=lit)
    return replace(button, text=text, tip="" if caption == name else name)
