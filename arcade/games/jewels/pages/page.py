"""What the puzzle's pages share: a wooden panel, the ways to close it, and the way back to the game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.games.jewels.hud.theme import THEME
from arcade.games.jewels.rules.commands import Command
from arcade.games.jewels.rules.state import State
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, InputEvent
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, Push, Sound
from arcade.stage.scene import QUIET_CPU_SHARE, IdleRate, Scene
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.widgets import Widget

_BACKGROUNDS = ("panel", "card")
"""These widgets are large and still, so they are baked into the backdrop."""


class Puzzle(NamedTuple):
    """A page reads the state, and changes it only by commands."""

    state: State
    run: Callable[[Command], None]
    pages_open: int = 1


class Page(Scene):
    """A widget whose action is a command runs it, and closes every page."""

    opaque = False
    idle_cpu_share = QUIET_CPU_SHARE
    title: str
    greatest_size = 760, 620
    """The panel is at most this many units wide and high, or the other way round on an upright screen."""

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame)
        self.puzzle, self.state = puzzle, puzzle.state
        self._closing = Actions({"close": common.BACK + common.PAUSE})
        self._built_for: Kit | None = None
        self._widgets: Sequence[Widget] = ()

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        raise NotImplementedError

    def rebuild(self) -> None:
        self._built_for = None

    def widgets(self) -> Sequence[Widget]:
        kit = self.kit(THEME)
        if kit != self._built_for:
            self._built_for = kit
            width, height = map(kit.px, self.greatest_size[::-1] if self.screen.upright else self.greatest_size)
            foot_height = kit.px(22) if self.screen.height >= 520 else 0
            window, foot = layout.rows(self.screen.rect.inset(kit.px(5)), FILL, foot_height, gap=kit.px(4))
            frame, room = kit.panel(layout.centred(window, width, height), kit.translate(self.title), self._close)
            built = (*frame, *self.content(kit, room), *(kit.hints(foot) if foot_height else ()))
            self.backdrop_shapes = tuple(shape for each in built if each.id in _BACKGROUNDS for shape in each.base)
            self._widgets = tuple(replace(each, base=()) if each.id in _BACKGROUNDS else each for each in built)
        return self._widgets

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=60 if self.gui.scrolling else 2)

    def on_press(self, widget: Widget) -> None:
        if isinstance(widget.action, Command):
            self.puzzle.run(widget.action)
            self.ask(Pop(self.puzzle.pages_open))

    def open(self, page: type["Page"]) -> None:
        self.ask(Push(page(self.services, self.frame, self.puzzle._replace(pages_open=self.puzzle.pages_open + 1))))

    def refuse(self) -> None:
        self.ask(Sound("ui/refuse"))

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and self._closing.feed(event):
            self.ask(Sound("ui/back"), Pop())

    def release_controls(self) -> None:
        self._closing.release_all()

    def _close(self) -> None:
        self.ask(Pop())
