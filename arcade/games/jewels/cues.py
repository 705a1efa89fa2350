"""What each event and gesture sounds and feels like."""

from arcade.games.jewels.controls import Gesture
from arcade.games.jewels.rules import events
from arcade.games.jewels.rules.cells import BOMB, CAGED, CRACKED_ROCK, ROCK
from arcade.games.jewels.rules.events import JewelsEvent, Outcome
from arcade.stage.requests import Cue, Rumble, Sound

RUMBLE = Rumble(50)
HIGHEST_CHIME, HIGHEST_STREAK_NOTE = 4, 8
INVALID, COLLECT, HINT = Sound("jewels/invalid"), Sound("jewels/collect"), Sound("jewels/hint")

GESTURE_SOUNDS = {
    Gesture.CHOSE: Sound("ui/move"),
    Gesture.LIFTED: Sound("jewels/pick"),
    Gesture.MOVED_GHOST: Sound("jewels/tick"),
    Gesture.PUT_BACK: Sound("jewels/back"),
    Gesture.MISSED: INVALID,
}
_OBSTACLE_SOUNDS = {CAGED: "jewels/cage", ROCK + CRACKED_ROCK: "jewels/crack", BOMB: "jewels/blast"}
_PLAIN_SOUNDS: dict[type, Sound] = {
    events.Refused: INVALID,
    events.MultiplierLost: Sound("jewels/streak_lost"),
    events.TrayDiscarded: Sound("jewels/back"),
    events.IvyGrew: Sound("jewels/grow"),
    events.Dealt: Sound("jewels/deal"),
    events.BestBeaten: Sound("jewels/best"),
    events.Undone: Sound("jewels/back"),
}


def cues_for(event: JewelsEvent) -> list[Cue]:
    match event:
        case events.Placed():
            return [Sound("jewels/drop"), RUMBLE]
        case events.Cleared():
            return _for_clear(event)
        case events.Ended(outcome):
            return [Sound("jewels/win" if outcome is Outcome.WON else "jewels/end")]
    return [_PLAIN_SOUNDS[type(event)]] if type(event) in _PLAIN_SOUNDS else []


def _for_clear(event: events.Cleared) -> list[Cue]:
    struck = set(event.clear.struck.values())
    names = [name for letters, name in _OBSTACLE_SOUNDS.items() if not struck.isdisjoint(letters)]
    if event.emptied:
        names.append("jewels/empty")
    elif event.multiplier > 1:
        names.append(f"jewels/streak{min(event.multiplier - 1, HIGHEST_STREAK_NOTE)}")
    elif event.run > 1:
        names.append("jewels/combo")
    return [Sound(f"jewels/clear{min(event.clear.lines, HIGHEST_CHIME)}"), RUMBLE, *map(Sound, names)]
