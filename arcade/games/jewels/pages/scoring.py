"""The page that explains how each mode scores."""

from collections.abc import Sequence

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels.hud.theme import MODE_NAMES
from arcade.games.jewels.pages.page import Page
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.points import POINTS_FOR_A_CELL, POINTS_FOR_A_LINE, STREAK_SCORING
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

_LINES = (mark("One line"), mark("Two lines at once"), mark("Three lines at once"))
_NOTES = {
    Mode.STREAK: mark(
        "Lines score times the multiplier, and each clear then raises it by one. It survives three placements without "
        "a clear. An empty board pays {bonus} times the multiplier. Every ten trays, a new level brings larger pieces."
    ),
    Mode.DAILY: mark(
        "Only your first try on the day is ranked. Any try can win a medal. Plan for clears of several lines."
    ),
    Mode.JOURNEY: mark("Meet the goals before the pieces run out. The fewer you use, the more stars you earn."),
    Mode.DUEL: mark(
        "Players take turns, one piece each. A line scores for whoever closes it, so leave none nearly full."
    ),
}


class ScoringPage(Page):
    name = "scoring"
    title = mark("Scoring")
    greatest_size = 840, 660

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        translate, size, padding = kit.translate, TextSize.BODY - 1, kit.px(12)
        prices = [
            (translate("Each cell placed"), kit.number(POINTS_FOR_A_CELL)),
            *((translate(name), kit.number(POINTS_FOR_A_LINE * n * n)) for n, name in enumerate(_LINES, start=1)),
            (translate("More lines"), translate("{points} × lines × lines").format(points=POINTS_FOR_A_LINE)),
        ]
        bonus = kit.number(STREAK_SCORING.empty_grid_bonus)
        notes = [(translate(MODE_NAMES[mode]), translate(note).format(bonus=bonus)) for mode, note in _NOTES.items()]
        heights = [kit.px(32)] * len(prices)
        heights += [kit.text_height(note, room.w - 4 * padding, size) + kit.px(34) for _, note in notes]

        def item(index: int, rect: Rect) -> Widget:
            if index < len(prices):
                return kit.row(f"rule{index}", rect, prices[index][0], value=prices[index][1])
            name, note = notes[index - len(prices)]
            head, body = layout.rows(rect.inset(padding, kit.px(5)), kit.px(22), FILL)
            face = kit.well(rect), kit.text(head, name, colour=kit.theme.accent, bold=True), kit.text(body, note, size)
            return Widget(f"rule{index}", rect, face, text=f"{name}: {note}")

        return [kit.scroll_list("rules", room, len(heights), heights, item)]
