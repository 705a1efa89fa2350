"""What a scene can ask of the shell. It returns these; it never calls up."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from arcade.stage.scene import Scene


class Sound(Struct, frozen=True):
    name: str


class Rumble(Struct, frozen=True):
    milliseconds: int


class SaveSoon(Struct, frozen=True):
    within: float
    """Seconds: how much of this change a power cut may lose."""


class KeepAside(Struct, frozen=True):
    """Keep a copy of this save among the backups, before a step that cannot be undone."""

    label: str
    save: object
    numbered: bool = True
    """Otherwise it replaces the last copy with this label."""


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
Change = Push | Pop | Play | Pause | Home | Quit
Request = Cue | SaveSoon | KeepAside | Change
