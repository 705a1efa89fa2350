"""The mark that stays over every scene while progress is not being saved."""

from arcade.core.colour import WHITE, faded, rgb
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.ui.shapes import Box, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

_RED, _DARK_RED = rgb(0xE2473F), rgb(0xB02A28)


def unsaved_mark(screen: Screen, translate: Translate) -> Widget:
    words, width, height = translate("Not saving"), screen.px(120), screen.px(22)
    rect = Rect((screen.width - width) / 2, screen.px(3), width, height).snapped()
    face = (
        Box(rect, height / 2, _RED, _DARK_RED, screen.px(1), faded(WHITE, 0.7)),
        Text(rect.inset(screen.px(8), 0), words, screen.px(TextSize.SMALL), WHITE, bold=True),
    )
    return Widget("unsaved", rect, face, text=words)
