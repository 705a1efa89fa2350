"""What all screens over a blurred scene share: a palette, a panel, and the ways to close them."""

from arcade.core.geometry import Rect
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, InputEvent
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, SceneChange, Sound
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import widgets
from arcade.ui.shapes import Text
from arcade.ui.theme import Palette, Screen, TextSize
from arcade.ui.widgets import Widget

PADDING = 18
TITLE_HEIGHT = 40


class Overlay(Scene):
    opaque = False

    def __init__(self, services: Services, frame: Frame, palette: Palette) -> None:
        super().__init__(services, frame)
        self.palette = palette
        self._closing = Actions({"close": common.BACK + common.PAUSE})

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=60 if self.gui.scrolling else 2)

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and self._closing.feed(event):
            self.ask(Sound("ui/back"), self.close_request())

    def close_request(self) -> SceneChange:
        return Pop()

    def release_controls(self) -> None:
        self._closing.release_all()


def titled_panel(screen: Screen, palette: Palette, rect: Rect, heading: Rect, title: str) -> list[Widget]:
    shadow = widgets.drop_shadow(screen, rect, screen.px(widgets.PANEL_RADIUS), depth=9)
    return [
        Widget("panel", rect, (widgets.panel(screen, palette, rect),), (shadow,)),
        widgets.label("title", Text(heading, title, screen.px(TextSize.TITLE - 2), palette.ink, bold=True)),
    ]
