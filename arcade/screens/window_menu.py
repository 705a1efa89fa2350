"""What the arcade's own menus share: a panel that fits its content, with a line of hints under it."""

from collections.abc import Sequence

from arcade.core.geometry import Rect
from arcade.stage.menu import Menu
from arcade.ui import hints, layout
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.widgets import Widget


class WindowMenu(Menu):
    """One of the arcade's own menus. Its `build` starts from `window`."""

    def window(
        self, kit: Kit, title: str, width: float, height: float, close_id: str = "back", more_hints: Sequence[Hint] = ()
    ) -> tuple[list[Widget], Rect]:
        """A panel in the middle of the screen with hints under it, and the room inside it.

        The width is in units and the room's height in pixels. Both yield to a small screen. With an empty `close_id`
        the panel has no close button.
        """
        margin = kit.px(16 if min(self.screen.size) >= 600 else 4)
        whole = layout.centred(
            self.screen.rect.inset(margin), kit.px(width), kit.panel_height(height) + kit.px(hints.HEIGHT + 10)
        )
        is_cramped = whole.h < kit.panel_height(height) + kit.px(hints.HEIGHT + 10)
        panel, foot = layout.rows(whole, FILL, kit.px(hints.HEIGHT), gap=kit.px(3 if is_cramped else 10))
        parts, room = kit.panel(panel, title, self.close if close_id else None, close_id)
        focused = self.gui.focused
        acts = [] if focused and focused.items else [hints.ADJUST if focused and focused.adjuster else hints.SELECT]
        line = foot._replace(x=kit.gap, w=self.screen.width - 2 * kit.gap)
        return [*parts, *kit.hints(line, hints.MOVE, *acts, *more_hints, hints.BACK)], room
