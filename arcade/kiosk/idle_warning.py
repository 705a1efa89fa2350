"""The countdown that a kiosk shows before attract mode begins."""

import math

from arcade.core.colour import BLACK, faded
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget


def idle_warning(kit: Kit, seconds_left: float, seconds: float) -> Widget:
    """It dims whatever is under it."""
    rect = layout.centred(kit.screen.rect.inset(kit.gap), kit.px(380), kit.panel_height(kit.px(130)))
    question, number = kit.translate("Still there?"), str(max(1, math.ceil(seconds_left)))
    (panel, title), room = kit.panel(rect, question)
    count, bar, advice = layout.rows(room, FILL, kit.px(8), kit.px(44), gap=kit.px(6))
    face = (
        *title.face,
        *kit.progress(bar.inset(kit.px(24), 0), seconds_left / seconds),
        kit.text(count, number, TextSize.DISPLAY, kit.theme.accent, CENTRE, bold=True),
        kit.text(advice, kit.translate("Touch or press anything to keep playing."), align=CENTRE),
    )
    base = Box(kit.screen.rect.inset(-1), 0, faded(BLACK, 0.45)), *panel.base
    return Widget("idle_warning", rect, face, base, f"{question} {number}")
