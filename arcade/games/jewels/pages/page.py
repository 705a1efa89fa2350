"""What the puzzle's pages share: a wooden panel, and the way back to the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels.hud.theme import THEME
from arcade.games.jewels.rules.commands import Command, Mode
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import discarded_by
from arcade.stage.frame import Frame, Services
from arcade.stage.menu import Menu
from arcade.stage.requests import AskFirst, Pop, Push, Sound
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.widgets import Widget

_QUESTIONS = {
    Mode.DUEL: (mark("Start a new Duel?"), mark("The Duel that you are playing will be lost."), mark("New Duel")),
    Mode.JOURNEY: (
        mark("Change level?"),
        mark("Your moves in the unfinished level will be lost. Your stars stay."),
        mark("Change level"),
    ),
}


class Puzzle(NamedTuple):
    """A page reads the state, and changes it only by commands."""

    state: State
    run: Callable[[Command], None]
    pages_open: int = 1


class Page(Menu):
    """A widget whose action is a command runs it, and closes every page. If a game would be lost, it asks."""

    follows_focus = False
    title: str
    greatest_size = 760, 620
    """The panel is at most this many units wide and high, or the other way round on an upright screen."""

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, THEME)
        self.puzzle, self.state = puzzle, puzzle.state

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        raise NotImplementedError

    def shown(self) -> object:
        return None

    def build(self, kit: Kit) -> Sequence[Widget]:
        width, height = map(kit.px, self.greatest_size[::-1] if self.screen.upright else self.greatest_size)
        foot_height = kit.px(22) if self.screen.height >= 520 or kit.labels.device.has_focus else 0
        window, foot = layout.rows(self.screen.rect.inset(kit.px(5)), FILL, foot_height, gap=kit.px(4))
        frame, room = kit.panel(layout.centred(window, width, height), kit.translate(self.title), self.close)
        return *frame, *self.content(kit, room), *(kit.hints(foot) if foot_height else ())

    def on_press(self, widget: Widget) -> None:
        command, pages = widget.action, self.puzzle.pages_open
        if not isinstance(command, Command):
            return
        if game := discarded_by(self.state, command):
            self.ask(AskFirst(_QUESTIONS[game.mode], partial(self._run, command, pages + 1)))
        else:
            self.ask(self._run(command, pages))

    def _run(self, command: Command, scenes_to_close: int) -> Pop:
        self.puzzle.run(command)
        return Pop(scenes_to_close)

    def open(self, page: type["Page"]) -> None:
        self.ask(Push(page(self.services, self.frame, self.puzzle._replace(pages_open=self.puzzle.pages_open + 1))))

    def refuse(self) -> None:
        self.ask(Sound("ui/refuse"))
