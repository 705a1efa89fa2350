"""What the arcade's own menus share: a panel that fits its content, with a line of hints under it."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.colour import CLEAR, faded
from arcade.core.geometry import Rect
from arcade.input.events import InputEvent, Phase, Pointer, PointerId
from arcade.stage.menu import Menu
from arcade.stage.requests import Sound
from arcade.ui import hints, layout
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget


class WindowMenu(Menu):
    """One of the arcade's own menus. Its `build` starts from `window`."""

    closes_from_outside = False
    """If true, a tap beside the panel closes it. That suits a page on which nothing can be lost."""
    _pressed_outside: PointerId | None = None

    def on_input(self, event: InputEvent) -> None:
        super().on_input(event)
        if self.closes_from_outside and isinstance(event, Pointer) and event.phase is not Phase.MOVE:
            is_outside = not any(widget.rect.contains(event.at) for widget in self.gui.widgets)
            if is_outside and event.phase is Phase.UP and event.id == self._pressed_outside:
                self.ask(Sound("ui/back"), self.close_request())
            self._pressed_outside = event.id if is_outside and event.phase is Phase.DOWN else None

    def window(
        self,
        kit: Kit,
        title: str | Sequence[Tab],
        width: float,
        height: float,
        close_id: str = "back",
        more_hints: Sequence[Hint] = (),
    ) -> tuple[list[Widget], Rect]:
        """A panel in the middle of the screen with hints under it, and the room inside it.

        The width is in units and the room's height in pixels. Both yield to a small screen. With an empty `close_id`
        the panel has no close button. Tabs can stand in place of the title.
        """
        margin = kit.px(16 if min(self.screen.size) >= 600 else 4)
        whole = layout.centred(
            self.screen.rect.inset(margin), kit.px(width), kit.panel_height(height) + kit.px(hints.HEIGHT + 10)
        )
        is_cramped = whole.h < kit.panel_height(height) + kit.px(hints.HEIGHT + 10)
        panel, foot = layout.rows(whole, FILL, kit.px(hints.HEIGHT), gap=kit.px(3 if is_cramped else 10))
        parts, room = kit.panel(
            panel, title if isinstance(title, str) else "", self.close if close_id else None, close_id
        )
        if not isinstance(title, str):
            parts[1:2] = _title_tabs(kit, layout.centred(parts[1].rect.inset(-kit.px(6)), panel.w, kit.target), title)
        focused = self.gui.focused
        acts = [] if focused and focused.items else [hints.ADJUST if focused and focused.adjuster else hints.SELECT]
        line = foot._replace(x=kit.gap, w=self.screen.width - 2 * kit.gap)
        return [*parts, *kit.hints(line, hints.MOVE, *acts, *more_hints, hints.BACK)], room


def _title_tabs(kit: Kit, rect: Rect, tabs: Sequence[Tab]) -> list[Widget]:
    """They look like titles, with a line under the chosen one, so that a strip of tabs below reads as part of it."""
    padding = kit.px(10)
    wanted = sum(kit.text_width(tab.text, TextSize.HEADING, bold=True) + 2 * padding for tab in tabs)
    size = int(TextSize.HEADING * min(1, rect.w / wanted))
    widths = [kit.text_width(tab.text, size, bold=True) + 2 * padding for tab in tabs]
    result = []
    for plain, cell in zip(kit.tabs(rect, tabs), layout.columns(rect, *widths), strict=True):
        words, line = layout.rows(cell.inset(padding // 2, kit.px(3)), FILL, kit.px(3))
        ink = kit.theme.ink if plain.selected else faded(kit.theme.soft_ink, 0.75)
        face = (
            Box(cell, kit.radius, CLEAR),
            kit.text(words, plain.text, size, ink, CENTRE, bold=True),
            Box(line.inset(padding // 2, 0), line.h / 2, kit.theme.accent if plain.selected else CLEAR),
        )
        result.append(replace(plain, rect=cell, face=face, base=(), knob=()))
    return result
