"""What each event sounds and feels like."""

from arcade.games.planet.rules import events as ev
from arcade.stage.requests import Cue, Rumble, Sound

_PURCHASE = Sound("planet/buy"), Rumble(50)
_CUES: dict[type[ev.PlanetEvent], tuple[Cue, ...]] = {
    ev.Tapped: (Sound("planet/tap"), Rumble(10)),
    ev.Bought: _PURCHASE,
    ev.Denied: (Sound("planet/denied"),),
    ev.Evolved: (Sound("planet/evolve"),),
    ev.Landed: (Sound("planet/coin"),),
    ev.Boosted: (Sound("planet/boost"), Rumble(50)),
    ev.Erupted: (Sound("planet/erupt"), Rumble(50)),
    ev.Decorated: _PURCHASE,
    ev.Crowned: (Sound("planet/evolve"), Rumble(50)),
    ev.Travelled: (Sound("planet/travel"), Rumble(50)),
    ev.Returned: (Sound("planet/welcome"),),
    ev.Unlocked: (Sound("ui/notice"),),
}


def cues_for(event: ev.PlanetEvent) -> tuple[Cue, ...]:
    return (Sound("ui/press"),) if event == ev.Decorated(paid=False) else _CUES[type(event)]
