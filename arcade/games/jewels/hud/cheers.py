"""The words and numbers that float over the grid after a move."""

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.easing import clamp
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.jewels.hud.theme import DEEP_GOLD, OUTLINE, PALE_GOLD
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.events import Cleared
from arcade.ui.floating_text import FloatingTexts
from arcade.ui.kit import Kit
from arcade.ui.shapes import Text

RISE = 0.6
LINE_SPACING = 1.12
_PRAISE = ("", mark("Double!"), mark("Triple!"), mark("Brilliant!"), mark("Flawless!"))
_GOLD, _PLAIN = (PALE_GOLD, DEEP_GOLD, OUTLINE), (WHITE, PALE_GOLD, faded(BLACK, 0.8))

Line = tuple[str, float, bool]
"""A line has its words, its size in cells, and whether it is in gold."""


class Cheers(FloatingTexts):
    def points(self, plan: Layout, at: Point, points: int) -> None:
        """They stay away from an earlier clear's words, which they would make hard to read."""
        near = Rect.around(at, plan.cell, plan.cell * 1.5)
        if not any(shape.rect.overlaps(near) for shape in self.shapes()):
            self._stack(plan, at, [(f"+{points}", 0.42, False)], life=0.7)

    def clear_of(self, kit: Kit, plan: Layout, at: Point, event: Cleared, *, with_points: bool) -> None:
        """The lines, the multiplier and the points rise as one stack, in place of any that is still there."""
        translate, count = kit.translate, event.clear.lines
        lines: list[Line] = []
        if event.emptied:
            lines.append((translate("All clear!"), 1.05, True))
        elif count > 1:
            lines.append((translate(_PRAISE[min(count, len(_PRAISE)) - 1]), 0.85, True))
        if event.multiplier > 1:
            base = kit.number(event.points // event.multiplier)
            lines.append((f"{base} × {event.multiplier}", 0.55, False))
        elif event.run > 1:
            lines.append((translate("{count} clears in a row").format(count=event.run), 0.46, False))
        if with_points:
            lines.append((f"+{kit.number(event.points)}", 0.8, True))
        self.clear()
        self._stack(plan, plan.grid.centre if event.emptied else at, lines, life=2.0 if event.emptied else 1.3)

    def announce(self, plan: Layout, words: str, delay: float = 0.0) -> None:
        self._stack(plan, plan.grid.centre, [(words, 0.8, True)], life=1.8, delay=delay)

    def _stack(self, plan: Layout, at: Point, lines: list[Line], life: float, delay: float = 0.0) -> None:
        grid, cell = plan.grid, plan.cell
        half = min(max((len(words) * size * cell * 0.31 for words, size, _ in lines), default=0), grid.w / 2)
        height = sum(size for _, size, _ in lines) * cell * LINE_SPACING
        x = clamp(at[0], grid.x + half, grid.right - half)
        y = clamp(at[1] - height / 2, grid.y + cell * RISE * 0.6, grid.bottom - height)
        for number, (words, size, golden) in enumerate(lines):
            top, low, edge = _GOLD if golden else _PLAIN
            rect = Rect(x - grid.w / 2, y, grid.w, size * cell * LINE_SPACING)
            text = Text(rect.inset(0, -cell * 0.1), words, max(9, round(size * cell)), top, low, bold=True, edge=edge)
            self.add(text, cell * RISE, life, delay=delay + 0.05 * number)
            y += rect.h
