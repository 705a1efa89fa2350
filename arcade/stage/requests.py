"""What a scene can ask of the shell. It returns these; it never calls up."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arcade.stage.scene import Scene


@dataclass(frozen=True)
class Sound:
    name: str


@dataclass(frozen=True)
class Rumble:
    milliseconds: int


@dataclass(frozen=True)
class SaveSoon:
    within: float
    """Seconds: how much of this change a power cut may lose."""


@dataclass(frozen=True)
class KeepAside:
    """Keep a copy of this save among the backups, before a step that cannot be undone."""

    label: str
    save: object
    numbered: bool = True
    """Otherwise it replaces the last copy with this label."""


@dataclass(frozen=True)
class Push:
    scene: "Scene"
    replacing: int = 0
    """How many scenes to close first."""


@dataclass(frozen=True)
class Pop:
    count: int = 1


@dataclass(frozen=True)
class Play:
    game_id: str


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Home:
    pass


@dataclass(frozen=True)
class Quit:
    pass


Cue = Sound | Rumble
Change = Push | Pop | Play | Pause | Home | Quit
Request = Cue | SaveSoon | KeepAside | Change
