"""What each event sounds and feels like."""

from arcade.games.planet.rules import messages as m
from arcade.stage.requests import Cue, Rumble, Sound

_PURCHASE = Sound("planet/buy"), Rumble(50)
_CUES: dict[type[m.Event], tuple[Cue, ...]] = {
    m.Tapped: (Sound("planet/tap"), Rumble(10)),
    m.Bought: _PURCHASE,
    m.Denied: (Sound("planet/denied"),),
    m.Evolved: (Sound("planet/evolve"),),
    m.Landed: (Sound("planet/coin"),),
    m.Boosted: (Sound("planet/boost"), Rumble(50)),
    m.Erupted: (Sound("planet/erupt"), Rumble(50)),
    m.Decorated: _PURCHASE,
    m.Crowned: (Sound("planet/evolve"), Rumble(50)),
    m.Travelled: (Sound("planet/travel"), Rumble(50)),
    m.Returned: (Sound("planet/welcome"),),
    m.Unlocked: (Sound("ui/notice"),),
}


def cues_for(event: m.Event) -> tuple[Cue, ...]:
    return (Sound("ui/press"),) if event == m.Decorated(paid=False) else _CUES[type(event)]
