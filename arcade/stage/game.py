"""The contract between a game and the rest of the arcade."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from arcade.core.boards import Board, Standing
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.core.schema import SaveFormat, require
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import Control, ControlMoved, Device, InputEvent
from arcade.input.rebinding import Rebindable
from arcade.stage.frame import Frame, Services
from arcade.stage.records import GameRecords
from arcade.stage.requests import MenuId, Open, Scored, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Shape
from arcade.ui.theme import Theme
from arcade.ui.widgets import Widget

S = TypeVar("S")
ESCAPE = "Escape"
"""In a tour, this presses the key."""


class MenuItem(NamedTuple):
    """A button in a menu."""

    id: str
    text: str
    icon: IconSource = ""
    primary: bool = False
    selected: bool | None = None
    """Items that give True or False are alternatives, and share a row."""
    picture: Callable[[Rect], Sequence[Shape]] | None = None
    """An alternative may draw a picture of its own in place of an icon."""


class GameScene(Scene, ABC, Generic[S]):
    """A game in play. It is saved whenever the player leaves it, and sooner if it asks for `SaveSoon`.

    Escape, Start and `widgets.pause_button` open the pause menu, and never reach the game.
    """

    follows_menu_swap = False
    turns_camera = False
    """If true, the settings for looking around apply to this game."""

    @abstractmethod
    def snapshot(self) -> S:
        """Returns the save as of now, which must share nothing that will change."""

    @abstractmethod
    def restart(self) -> None:
        """Begin a new game."""

    @abstractmethod
    def report(self) -> dict[str, Any]:
        """Returns the game's fields for the drive protocol."""

    @abstractmethod
    def overwrite(self, fields: Mapping[str, Any]) -> None:
        """Set fields for the drive protocol, or raise ValueError and change nothing."""

    def back_out(self) -> bool:
        """Escape first puts down whatever is held or open. Returns whether there was anything."""
        return False

    def menu(self, translate: Translate) -> Sequence[MenuItem]:
        """Returns the game's own entries for the pause menu."""
        return ()

    def choose(self, entry_id: str) -> None:
        """Called when one of the `menu` entries is pressed."""

    @property
    def board(self) -> Board | None:
        """The leaderboard that is being played for."""
        return None

    def on_standing(self, board: Board, standing: Standing | None) -> None:
        """Called each second with the player's rank on each of the game's leaderboards."""

    def _handle(self, event: InputEvent) -> None:
        if not (isinstance(event, ControlMoved) and event.control in common.PAUSE):
            super()._handle(event)
        elif event.value and not (event.control in common.BACK and self.back_out()):
            self.ask(Sound("ui/press"), Open(MenuId.PAUSE))

    def _press(self, widget: Widget) -> None:
        if widget.id == "pause":
            self.ask(Open(MenuId.PAUSE))
        else:
            super()._press(widget)


class Miniature(Protocol):
    """The small live view of a save on the game's launcher card."""

    def draw(self, target: Target, seconds: float) -> None: ...


class BotScenario(Enum):
    """What a bot plays for."""

    DEMO = auto()
    BENCHMARK = auto()
    WORST_CASE = auto()


class Bot(Protocol):
    """Plays a game through ordinary input events."""

    def act(self, dt: float) -> list[InputEvent]:
        """Returns this frame's input."""


class SharedProgress(NamedTuple, Generic[S]):
    """Marks a game in which all the guests on a public device play on together."""

    name_label: str
    reset_label: str
    reset: Callable[[S], S]


class SavedScores(NamedTuple, Generic[S]):
    """Reads and lowers the scores that a save holds, for a game that has boards."""

    unfinished: Callable[[S], Sequence[Scored]] = lambda save: ()
    """Returns the scores of the games in this save that have not ended."""
    with_best: Callable[[S, Board, int], S] = lambda save, board, best: save
    """Returns the save as it stands once every higher score on that board has been removed."""


class PadFallback(NamedTuple):
    """What the help says of an action in place of its usual words, on a pad that lacks this control."""

    action: str
    lacks: Control
    how: str


class GameTour(NamedTuple):
    """How `bench` opens each of a game's own panels, and comes back to play."""

    presses: Sequence[str] = ()
    """These are the ids of widgets."""
    fields: Mapping[str, Any] = {}
    """These are set first, as a script would set them."""


@dataclass(frozen=True, eq=False)
class Game(Generic[S]):
    """One entry of the catalogue: all that the arcade needs to show, open, save and demonstrate a game.

    Its texts are English, marked for translation. A save of None means that the game was never played.
    """

    id: str
    title: str
    tagline: str
    restart_warning: str
    palette: Theme
    help: Mapping[Device, Sequence[tuple[str, str]]]
    """Each device has a list of actions, each with how to do it."""
    save_format: SaveFormat[S]
    open: Callable[[Services, Frame, S | None], GameScene[S]]
    miniature: Callable[[Scope, S | None], Miniature]
    progress: Callable[[S, Translate], str]
    rebindable: Sequence[Rebindable]
    bot: Callable[[Any, BotScenario], Bot]
    """The bot is given the game's newly opened scene, and may set it up."""
    for_next_visitor: Callable[[S, int], S]
    """Given a seed, returns the save that the next guest on a public device finds."""
    boards: Sequence[Board] = ()
    saved_scores: SavedScores[S] = field(default_factory=SavedScores[S])
    shared_progress: SharedProgress[S] | None = None
    records: GameRecords[S] | None = None
    restart_erases_all: bool = False
    """If true, a new game leaves nothing of the save, and so it needs a held press."""
    tour: GameTour = field(default_factory=GameTour)
    news: Callable[[S, Frame, Translate], str] = lambda save, frame, translate: ""
    """Returns a few words on what is waiting for the player now, for the launcher's card. It is asked each minute."""
    pad_fallbacks: Sequence[PadFallback] = ()
    is_finished: Callable[[S], bool] = lambda save: False
    """If true of a save, there is nothing to continue, so the launcher's card says Play."""

    @property
    def has_running_board(self) -> bool:
        return any(board.is_running for board in self.boards)

    def running_scores(self, save: S | None) -> list[Scored]:
        if save is None:
            return []
        return [scored for scored in self.saved_scores.unfinished(save) if scored.board.is_running]


def boards_of(games: Mapping[str, Game[Any]]) -> list[tuple[Game[Any], Board]]:
    return [(game, board) for game in games.values() for board in game.boards]


def require_settable(fields: Mapping[str, Any], settable: Sequence[str]) -> None:
    for name in fields:
        require(name in settable, f"{name!r} cannot be set: choose from {', '.join(settable)}")


Workout = BotScenario  # The name in release 0.1.0, which games may still use.
