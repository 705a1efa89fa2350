"""What all menus share: a themed panel over a blurred scene, a line of hints, and the ways to close them."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, InputEvent
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, SceneChange, Sound
from arcade.stage.scene import QUIET_CPU_SHARE, IdleRate, Scene
from arcade.ui import hints, layout
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.theme import Theme
from arcade.ui.widgets import Widget


class Overlay(Scene):
    """A menu. Its subclass builds the widgets in `build`, which runs again only when `shown` or the focus changes."""

    opaque = False
    idle_cpu_share = QUIET_CPU_SHARE

    def __init__(self, services: Services, frame: Frame, theme: Theme) -> None:
        super().__init__(services, frame)
        self.theme = theme
        self._closing = Actions({"close": common.BACK + common.PAUSE})
        self._built: tuple[object, Sequence[Widget]] = None, ()

    def build(self, kit: Kit) -> Sequence[Widget]:
        raise NotImplementedError

    def shown(self) -> object:
        """Returns all of the state that the widgets show. By default they are built in every frame."""
        return object()

    def close_request(self) -> SceneChange:
        return Pop()

    def close(self) -> None:
        self.ask(self.close_request())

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

    def widgets(self) -> Sequence[Widget]:
        kit = self.kit(self.theme)
        if (key := (kit, self.gui.focus, self.shown())) != self._built[0]:
            widgets = self.build(kit)
            self.backdrop_shapes = widgets[0].base if widgets[0].id == "panel" else ()
            self._built = key, (replace(widgets[0], base=()), *widgets[1:]) if self.backdrop_shapes else widgets
        return self._built[1]

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=60 if self.gui.scrolling else 2)

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and self._closing.feed(event):
            self.ask(Sound("ui/back"), self.close_request())

    def release_controls(self) -> None:
        self._closing.release_all()
