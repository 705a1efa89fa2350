"""The contract between a game and the shell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from arcade.core.boards import Board, Standing
from arcade.core.drawing import IconSource
from arcade.core.language import Translate
from arcade.core.schema import SaveFormat, require
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, Device, InputEvent
from arcade.input.rebinding import Rebindable
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pause, Scored, Sound
from arcade.stage.scene import Scene
from arcade.ui.theme import Palette
from arcade.ui.widgets import Widget

S = TypeVar("S")


class MenuItem(NamedTuple):
    """A button in a menu."""

    id: str
    text: str
    icon: IconSource = ""
    primary: bool = False
    value: str = ""
    """The present value, if the button changes a setting."""
    held: bool = False
    square: bool = False
    """Its icon alone, at the end of a row."""


class GameScene(Scene, ABC, Generic[S]):
    """A game in play. It asks for `SaveSoon`, and the shell does the saving.

    Escape, Start and `widgets.pause_button` open the pause menu, and never reach the game.
    """

    @abstractmethod
    def snapshot(self) -> S:
        """The save as of now. It must share nothing that will change."""

    @abstractmethod
    def restart(self) -> None:
        """Begin a new game."""

    @abstractmethod
    def report(self) -> dict[str, Any]:
        """The game's fields for the drive protocol."""

    @abstractmethod
    def overwrite(self, fields: Mapping[str, Any]) -> None:
        """Set fields for the drive protocol, or raise ValueError and change nothing."""

    def back_out(self) -> bool:
        """Escape first puts down whatever is held or open. Returns whether there was anything."""
        return False

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        """The game's own row in the pause menu."""
        return ()

    def choose(self, entry_id: str) -> None:
        """One of the `menu` entries was pressed."""

    @property
    def board(self) -> Board | None:
        """The leaderboard that is being played for."""
        return None

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        """Told now and then, for each of the game's boards."""

    def _handle(self, event: InputEvent) -> None:
        if not (isinstance(event, ControlMoved) and event.control in common.PAUSE):
            super()._handle(event)
        elif event.value and not (event.control in common.BACK and self.back_out()):
            self.ask(Sound("ui/press"), Pause())

    def _press(self, widget: Widget) -> None:
        if widget.id == "pause":
            self.ask(Pause())
        else:
            super()._press(widget)


class Miniature(Protocol):
    def draw(self, target: Target, seconds: float) -> None: ...


class BotScenario(Enum):
    """What a bot plays for."""

    DEMO = auto()
    BENCHMARK = auto()
    """The benchmark."""
    WORST_CASE = auto()


class Bot(Protocol):
    def act(self, dt: float) -> list[InputEvent]:
        """This frame's input."""


class SharedProgress(NamedTuple, Generic[S]):
    """For a game in which all of a kiosk's visitors play on together."""

    name_label: str
    reset_label: str
    reset: Callable[[S], S]


@dataclass(frozen=True, eq=False)
class Game(Generic[S]):
    """Its texts are English, marked for translation. Where a save is None, the game was never played."""

    id: str
    title: str
    tagline: str
    restart_warning: str
    palette: Palette
    help: Mapping[Device, Sequence[tuple[str, str]]]
    """For each device: an action, and how to do it."""
    save_format: SaveFormat[S]
    open: Callable[[Services, Frame, S | None], GameScene[S]]
    miniature: Callable[[Scope, S | None], Miniature]
    progress: Callable[[S, Translate], str]
    rebindable: Sequence[Rebindable]
    bot: Callable[[Any, BotScenario], Bot]
    """Takes the game's own scene, newly opened, and sets it up."""
    for_next_visitor: Callable[[S, int], S]
    """The save that a kiosk's next visitor finds, given a seed."""
    boards: Sequence[Board] = ()
    unfinished: Callable[[S], Sequence[Scored]] = lambda save: ()
    """The scores that a visitor leaves on the table."""
    running_score: Callable[[S], Scored | None] = lambda save: None
    with_best: Callable[[S, Board, int], S] = lambda save, board, best: save
    """The save, once an operator has removed every score on that board above this one."""
    shared_progress: SharedProgress[S] | None = None
    restart_needs_hold: bool = False
    """Whether a new game erases so much that it needs a held press."""


def require_settable(fields: Mapping[str, Any], settable: Sequence[str]) -> None:
    for name in fields:
        require(name in settable, f"{name!r} cannot be set: choose from {', '.join(settable)}")


Workout = BotScenario  # The name in release 0.1.0, which games may still use.
