"""The end card. It slides in beside the grid, and pushes the table along where the screen is too small for both."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.easing import clamp
from arcade.core.geometry import Rect
from arcade.games.jewels.hud.plaques import star_row
from arcade.games.jewels.hud.results import Choice, Result
from arcade.games.jewels.hud.theme import DEEP_GOLD, PALE_GOLD
from arcade.games.jewels.layout import Layout
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Text, shifted
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Press, Widget, label, pause_corner

MIN_WIDTH, MAX_WIDTH, MIN_HEIGHT = 216, 300, 180
SNUG_WIDTH = 188
"""A large screen's buttons are big enough for a finger at this width, which spares the table its shift."""


class Placement(NamedTuple):
    rect: Rect
    entrance: tuple[float, float]
    """The card slides in from this far off."""
    table_shift: tuple[float, float]


@lru_cache(maxsize=2)
def place_card(screen: Screen, plan: Layout) -> Placement:
    slab, margin = plan.slab, screen.px(3)
    if screen.upright:
        shift = 0 if screen.height - slab.bottom >= screen.px(MIN_HEIGHT) else margin - slab.y
        below = screen.rect.cut_top(slab.bottom + shift)[1].inset(margin)
        rect = layout.centred(below, max(plan.tray.w + 2 * screen.gap, screen.px(470)), below.h)
        return Placement(rect, (0, screen.height - rect.y), (0, shift))
    on_left = plan.plaques[0].x < slab.x
    free = slab.x if on_left else screen.width - slab.right
    least = max(min(MIN_WIDTH, screen.px(MIN_WIDTH)), screen.px(SNUG_WIDTH))
    width = min(max(min(free, screen.px(MAX_WIDTH)), least), screen.width - slab.w)
    shift = max(0, width - free)
    if on_left:
        rect = Rect(slab.x + shift - width, 0, width, screen.height).inset(margin)
        return Placement(rect.snapped(), (-rect.right, 0), (shift, 0))
    rect = Rect(slab.right - shift, 0, width, screen.height).cut_top(pause_corner(screen).bottom)[1].inset(margin)
    return Placement(rect.snapped(), (screen.width - rect.x, 0), (-shift, 0))


def has_captions(screen: Screen) -> bool:
    """The smallest screens have no room for words under the card's small buttons."""
    return min(screen.size) >= 320


def moved_on_screen(area: Widget, shift: tuple[int, int], screen: Screen) -> Widget:
    """Return the part of one of the table's areas that still shows when the table is shifted."""
    rect = area.rect.moved(*shift)
    left, right = clamp(rect.x, 0, screen.width), clamp(rect.right, 0, screen.width)
    return replace(area, rect=rect._replace(x=left, w=right - left))


@lru_cache(maxsize=2)
def end_card(kit: Kit, place: Placement, result: Result, arrived: float, listening: bool) -> tuple[Widget, ...]:
    """`arrived` runs from 0 to 1 as the card slides into place."""
    card = _in_place(kit, place.rect, result)
    if not listening:
        card = tuple(replace(widget, press=Press.NEVER, focusable=False) for widget in card)
    if arrived == 1:
        return card
    dx, dy = (round(part * (1 - arrived)) for part in place.entrance)
    return tuple(
        replace(
            widget,
            face=tuple(shifted(shape, dx, dy) for shape in widget.face),
            base=tuple(shifted(shape, dx, dy) for shape in widget.base),
        )
        for widget in card
    )


@lru_cache(maxsize=2)
def _in_place(kit: Kit, rect: Rect, result: Result) -> tuple[Widget, ...]:
    room, gap, is_wide = rect.inset(kit.px(11), kit.px(14)), kit.px(4), rect.w > rect.h * 1.2
    caption = kit.px(17) if has_captions(kit.screen) else 0
    buttons_height = kit.px(54) + kit.target + caption + 2 * gap
    if is_wide:
        words, buttons = layout.columns(room, FILL, max(room.w * 0.46, 4 * kit.target + 3 * gap), gap=gap)
    else:
        room = layout.centred(room, room.w, kit.px(510))
        words, buttons = layout.rows(room, FILL, buttons_height, gap=2 * gap)
    large, row, captions = layout.rows(
        layout.centred(buttons, buttons.w, buttons_height), FILL, kit.target, caption, gap=gap
    )
    places, names = (layout.columns(line, *[FILL] * len(result.small), gap=gap) for line in (row, captions))
    small = zip(result.small, places, names, strict=True)
    choice = result.large
    return (
        Widget("card", rect, base=(kit.panel_art(rect),)),
        *_words(kit, words, result),
        kit.button(choice.id, large, kit.translate(choice.caption), choice.action, choice.icon, primary=True),
        *(_small_button(kit, each, place, below, result) for each, place, below in small),
    )


def _words(kit: Kit, room: Rect, result: Result) -> list[Widget]:
    size = TextSize.BODY - 1 if room.h > kit.px(230) else TextSize.SMALL
    spacing = kit.px(11 if room.h > kit.px(330) else 4)
    heights = [kit.text_height(fact.text or " ", room.w, size) + spacing for fact in result.facts]
    figure_height = min(kit.px(62), max(kit.px(26), room.h - sum(heights) - kit.px(32)))
    needed = kit.px(32) + figure_height + sum(heights)
    # An emblem comes in few sizes, because a picture is baked for each.
    side = next((side for side in map(kit.px, (128, 64)) if needed + side <= room.h), 0)
    room = layout.centred(room, room.w, needed + side)
    top, heading, figure, *lines = layout.rows(room, side, kit.px(32), figure_height, *heights)
    emblem = [Widget("emblem", top, (kit.art(top, *result.emblem, side=side * 0.85),))] if side else []
    if result.stars is None:
        text = Text(figure.inset(kit.px(4), 0), result.figure, round(figure.h * 0.76), PALE_GOLD, DEEP_GOLD, bold=True)
        final = label("final", text)
    else:
        final = Widget("final", figure, tuple(star_row(figure, result.stars)), text=str(result.stars))
    return [
        *emblem,
        label(
            "ending", kit.text(heading.inset(kit.px(4), 0), result.heading, TextSize.HEADING, align=CENTRE, bold=True)
        ),
        final,
        *(
            kit.label(fact.id, line, fact.text, size, kit.theme.accent if fact.is_good_news else None)
            for fact, line in zip(result.facts, lines, strict=True)
        ),
    ]


def _small_button(kit: Kit, choice: Choice, rect: Rect, below: Rect, result: Result) -> Widget:
    """The leaderboard's button takes on the standing's words, and lights up while a name is wanted."""
    name = kit.translate(choice.caption)
    standing = next((fact for fact in result.facts if (fact.id, choice.id) == ("standing", "leaderboard")), None)
    text, lit = (standing.text, standing.is_good_news) if standing else (name, False)
    button = kit.icon_button(choice.id, rect, choice.icon, text, choice.action, primary=lit)
    if not below.h:
        return button
    caption = kit.text(below, name, TextSize.SMALL - 1, kit.theme.soft_ink, CENTRE)
    return replace(button, base=(*button.base, caption))
