"""The scores that earn a Daily's three medals, side by side."""

from functools import lru_cache

from arcade.core.colour import BLACK, faded, tinted
from arcade.core.geometry import Rect
from arcade.games.jewels import icons
from arcade.games.jewels.hud.theme import MEDAL_COLOURS, MEDAL_NAMES, OUTLINE
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget


@lru_cache(maxsize=2)
def medal_row(kit: Kit, room: Rect, targets: tuple[int, ...], earned: int) -> Widget:
    """A medal that has been earned is filled with its metal."""
    row = layout.centred(room, kit.px(290), kit.px(26))
    places = layout.columns(row, *[FILL] * len(targets), gap=row.w * 0.02)
    shapes: list[Shape] = []
    for medal, (place, target) in enumerate(zip(places, targets, strict=True), start=1):
        metal, is_earned = MEDAL_COLOURS[medal], medal <= earned
        top, low = (metal, tinted(metal, BLACK, 0.2)) if is_earned else (OUTLINE, OUTLINE)
        ink = kit.theme.on_accent if is_earned else kit.theme.ink
        picture, words = layout.columns(place.inset(place.w * 0.06, 1), min(place.h, place.w * 0.26), FILL)
        shapes += [
            Box(place, place.h, top, low, 1, faded(metal, 0.8)),
            kit.art(picture, "check" if is_earned else icons.MEDAL, ink if is_earned else metal),
            kit.text(words, kit.number(target), TextSize.SMALL + 1, ink, CENTRE),
        ]
    named = zip(MEDAL_NAMES[1:], targets, strict=True)
    return Widget(
        "medals", row, tuple(shapes), text=" · ".join(f"{kit.translate(m)} {kit.number(t)}" for m, t in named)
    )
