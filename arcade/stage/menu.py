"""What all menus over a blurred scene share: cached widgets, a baked panel, and the ways to close them."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, InputEvent
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, SceneChange, Sound
from arcade.stage.scene import QUIET_CPU_SHARE, IdleRate, Scene
from arcade.ui.kit import Kit
from arcade.ui.theme import Theme
from arcade.ui.widgets import Widget

_BACKGROUNDS = ("panel", "card")
"""The widgets with these ids are large and still, so they are baked into the backdrop."""


class Menu(Scene):
    """Its subclass builds the widgets in `build`, which runs again only when `shown` or the focus changes."""

    opaque = False
    idle_cpu_share = QUIET_CPU_SHARE
    follows_focus = True
    """A menu whose widgets are the same wherever the focus is can turn this off."""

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

    def widgets(self) -> Sequence[Widget]:
        kit = self.kit(self.theme)
        key = kit, self.gui.focus if self.follows_focus else None, self.shown()
        if key != self._built[0]:
            built = self.build(kit)
            self.backdrop_shapes = tuple(shape for each in built if each.id in _BACKGROUNDS for shape in each.base)
            self._built = key, tuple(replace(each, base=()) if each.id in _BACKGROUNDS else each for each in built)
        return self._built[1]

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=60 if self.gui.scrolling else 2)

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and self._closing.feed(event):
            self.ask(Sound("ui/back"), self.close_request())

    def release_controls(self) -> None:
        self._closing.release_all()
