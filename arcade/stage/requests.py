"""What a scene can ask of the app. A scene returns these, and never calls upward."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from arcade.core.boards import Board


class Sound(Struct, frozen=True):
    name: str


class Rumble(Struct, frozen=True):
    milliseconds: int


class SaveSoon(Struct, frozen=True):
    within: float
    """The most seconds that may pass before this change is saved."""


class KeepBackup(Struct, frozen=True):
    """Keep a copy of this save among the backups, before a step that cannot be undone."""

    label: str
    save: object
    numbered: bool = True
    """If false, the copy replaces the last one with this label."""


class Scored(Struct, frozen=True):
    """The result of a game, to be entered on a board."""

    board: Board
    score: int
    proof: dict[str, Any] | None
    """The fields of the board's `proof_type`. If it is None, the score stays on the device."""
    day: int = 0
    """On a daily board, the game's day as YYYYMMDD."""
    lineage: int = 0
    """This number tells one running score from another."""
    abandoned: bool = False
    """The game was not played out, so nobody is asked to sign it."""


class Tally(Struct, frozen=True):
    """Reports something that achievements count."""

    stat: str
    amount: int = 1
    keeps_best: bool = False
    """If true, the statistic is the highest amount ever reported. Otherwise amounts add up."""


class Result(Struct, frozen=True):
    """Reports the outcome of a finished game, for one of the charts on the records page."""

    series: str
    value: int


class ShowBoard(Struct, frozen=True):
    board: Board
    just_played: bool = False
    """True while a finished game's result is on screen. Only then can its score be given another name."""


class MenuId(Enum):
    """The menus that any scene can open without knowing what they need."""

    PAUSE = auto()
    SETTINGS = auto()
    CONTROLS = auto()
    LEADERBOARDS = auto()
    SERVER_ADDRESS = auto()
    PLAYERS = auto()
    SEND = auto()
    RECEIVE = auto()
    PAD_SETUP = auto()
    PAD_TEST = auto()
    QUIT = auto()
    LANGUAGE = auto()
    """This one chooses a language. In a kiosk, the choice lasts for the visit."""
    UNLOCK = auto()
    """This one asks for a PIN, behind which lies what the permissions forbid."""


class Open(Struct, frozen=True):
    menu: MenuId
    replacing: int = 0
    """This many scenes are closed first."""


class ShowRecords(Struct, frozen=True):
    game_ids: tuple[str, ...]


class Restarted(Struct, frozen=True):
    """Tells the app that the player has begun a new game from the pause menu."""


class AskText(Struct, frozen=True):
    """Opens the keyboard for a short name. `done` is not called if the player cancels."""

    title: str
    """It is English, marked for translation."""
    text: str
    longest: int
    done: Callable[[str], object]


class AskFirst(Struct, frozen=True):
    """Asks before something is lost. After a yes, `act` runs, and closes the question and any scenes under it."""

    texts: tuple[str, str, str]
    """They are the question, its consequence and the label for yes, in English and marked for translation."""
    act: Callable[[], "Pop"]


class ChooseLanguage(Struct, frozen=True):
    """In a kiosk, the choice lasts for the visit."""

    language: str


class Push(Struct, frozen=True):
    scene: Any
    """This is a `Scene`, which cannot be named here because scenes import this module."""
    replacing: int = 0
    """This many scenes are closed first."""


class Pop(Struct, frozen=True):
    count: int = 1


class Fade(Struct, frozen=True):
    """Dissolves to what the scene shows after `change`. Frames go on being shown while that is baked."""

    change: Callable[[], None]


class Play(Struct, frozen=True):
    game_id: str


class Home(Struct, frozen=True):
    pass


class Quit(Struct, frozen=True):
    pass


class Reload(Struct, frozen=True):
    """The scene has something slow to load, which it leaves for its next `refresh`. Its picture then dissolves."""


Cue = Sound | Rumble
SceneChange = Push | Pop | Fade | Play | Open | ShowBoard | ShowRecords | AskText | AskFirst | Home | Quit
Progress = SaveSoon | KeepBackup | Scored | Tally | Result | Restarted
Request = Cue | Progress | SceneChange | Reload | ChooseLanguage
