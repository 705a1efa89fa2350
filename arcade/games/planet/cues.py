"""What each event sounds and feels like."""

from arcade.games.planet.rules import events
from arcade.games.planet.rules.design.design import ToolAction
from arcade.games.planet.rules.growth.stages import STAGE
from arcade.stage.requests import Cue, Rumble, Sound

_PURCHASE = Sound("planet/buy"), Rumble(50)
_BOOST = Sound("planet/boost"), Rumble(50)
_CUES: dict[type[events.PlanetEvent], tuple[Cue, ...]] = {
    events.Tapped: (Sound("planet/tap"), Rumble(10)),
    events.Bought: _PURCHASE,
    events.Refused: (Sound("planet/denied"),),
    events.Evolved: (Sound("planet/evolve"),),
    events.Unlocked: (Sound("ui/notice"),),
    events.Picked: (Sound("planet/evolve"), Rumble(50)),
    events.Claimed: (Sound("planet/claim"), Rumble(50)),
    events.Landed: (Sound("planet/coin"),),
    events.Discovered: (Sound("planet/discover"),),
    events.Boosted: _BOOST,
    events.Caught: _BOOST,
    events.TwistOfferTaken: (Sound("planet/erupt"), Rumble(50)),
    events.Returned: (Sound("planet/welcome"),),
    events.DesignBought: _PURCHASE,
    events.StyleSet: (Sound("planet/paint"),),
    events.Undone: (Sound("ui/back"),),
    events.Crowned: (Sound("planet/evolve"), Rumble(50)),
    events.Travelled: (Sound("planet/travel"), Rumble(50)),
    events.PerkBought: (Sound("planet/star"), Rumble(50)),
    events.PerksRefunded: (Sound("planet/welcome"),),
}
_TOOL_SOUNDS = {ToolAction.RAISE: "raise", ToolAction.FLOOD: "flood", ToolAction.PLACE: "place"}
_MUSIC = (("cities", "planet/music_cities"), ("lights", "planet/music"), ("houses", "planet/music_villages"))


def cues_for(event: events.PlanetEvent) -> tuple[Cue, ...]:
    if isinstance(event, events.ToolUsed):
        return Sound(f"planet/{_TOOL_SOUNDS.get(event.action, 'paint')}"), Rumble(10)
    return _CUES[type(event)]


def music_for(stage: int) -> str:
    """These are one piece, with more voices in each."""
    return next((music for name, music in _MUSIC if stage >= STAGE[name]), "planet/music_bare")
