"""The countdown that a kiosk shows before attract mode begins."""

import math

from arcade.core.colour import WHITE
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.ui import widgets
from arcade.ui.shapes import Text
from arcade.ui.theme import ARCADE_THEME, Screen, TextSize
from arcade.ui.widgets import Widget


def idle_warning(screen: Screen, translate: Translate, seconds_left: float) -> Widget:
    px = screen.px
    rect = Rect.around(screen.rect.centre, min(px(380), screen.width - 2 * screen.gap), px(170)).snapped()
    title, room = rect.inset(px(16)).cut_top(px(36))
    count, advice = room.cut_top(px(62))
    question, number = translate("Still there?"), str(max(1, math.ceil(seconds_left)))
    face = (
        widgets.panel(screen, ARCADE_THEME, rect)._replace(edge=ARCADE_THEME.accent),
        Text(title, question, px(TextSize.TITLE - 2), WHITE, bold=True),
        Text(count, number, px(TextSize.DISPLAY), ARCADE_THEME.accent, bold=True),
        Text(
            advice,
            translate("Touch or press anything to keep playing."),
            px(TextSize.BODY),
            ARCADE_THEME.soft_ink,
            wrap=True,
        ),
    )
    return Widget("idle_warning", rect, face, (widgets.drop_shadow(screen, rect, px(18), 12),), f"{question} {number}")
