"""What a scene can ask of the shell. It returns these; it never calls up."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from arcade.core.boards import Board

if TYPE_CHECKING:
    from arcade.stage.scene import Scene


class Sound(Struct, frozen=True):
    name: str


class Rumble(Struct, frozen=True):
    milliseconds: int


class SaveSoon(Struct, frozen=True):
    within: float
    """Seconds: how much of this change a power cut may lose."""


class KeepBackup(Struct, frozen=True):
    """Keep a copy of this save among the backups, before a step that cannot be undone."""

    label: str
    save: object
    numbered: bool = True
    """Otherwise it replaces the last copy with this label."""


class Scored(Struct, frozen=True):
    board: Board
    score: int
    proof: dict[str, Any] | None
    """What the board's judge needs besides the score. With None, the score stays on the device."""
    day: int = 0
    """YYYYMMDD, on a daily board."""
    lineage: int = 0
    """Tells one running score from another."""
    abandoned: bool = False
    """The game was not played out, so nobody is asked to sign it."""


class ShowBoard(Struct, frozen=True):
    board: Board


class Push(Struct, frozen=True):
    scene: "Scene"
    replacing: int = 0
    """How many scenes to close first."""


class Pop(Struct, frozen=True):
    count: int = 1


class Play(Struct, frozen=True):
    game_id: str


class Pause(Struct, frozen=True):
    pass


class Home(Struct, frozen=True):
    pass


class Quit(Struct, frozen=True):
    pass


Cue = Sound | Rumble
SceneChange = Push | Pop | Play | Pause | ShowBoard | Home | Quit
Request = Cue | SaveSoon | KeepBackup | Scored | SceneChange
