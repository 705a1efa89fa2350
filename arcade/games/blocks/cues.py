"""What each event sounds and feels like."""

from arcade.games.blocks.rules.events import (
    BlocksEvent,
    Broke,
    Jumped,
    Landed,
    LevelRose,
    MetEdge,
    Placed,
    Refused,
    Selected,
    Stepped,
)
from arcade.games.blocks.rules.world import Material
from arcade.stage.requests import Cue, Rumble, Sound

KNOCK = Rumble(20)
START = Sound("blocks/start")


def cues_for(event: BlocksEvent) -> list[Cue]:
    match event:
        case Broke(material=material):
            return [_of("break", material), KNOCK]
        case Placed(material=material):
            return [_of("place", material), KNOCK]
        case Stepped(material):
            return [_of("step", material)]
        case Landed(material=material):
            return [Sound("blocks/land"), _of("step", material)]
        case Jumped():
            return [Sound("blocks/jump")]
        case Refused():
            return [Sound("ui/refuse")]
        case Selected():
            return [Sound("blocks/select")]
        case MetEdge():
            return [Sound("blocks/edge")]
        case LevelRose():
            return [Sound("blocks/level")]


def _of(what: str, material: Material) -> Sound:
    return Sound(f"blocks/{what}_{material.name.lower()}")
