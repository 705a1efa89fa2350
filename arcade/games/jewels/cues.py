"""What each event and gesture sounds and feels like."""

from arcade.games.jewels.controls import Gesture
from arcade.games.jewels.rules.events import BestBeaten, Cleared, Dealt, Ended, JewelsEvent, Placed, Refused
from arcade.stage.requests import Cue, Rumble, Sound

RUMBLE = Rumble(50)
HIGHEST_CHIME = 4

GESTURE_SOUNDS = {
    Gesture.CHOSE: Sound("ui/move"),
    Gesture.LIFTED: Sound("jewels/pick"),
    Gesture.MOVED_GHOST: Sound("jewels/tick"),
    Gesture.PUT_BACK: Sound("jewels/back"),
    Gesture.MISSED: Sound("jewels/invalid"),
}


def cues_for(event: JewelsEvent) -> list[Cue]:
    match event:
        case Placed():
            return [Sound("jewels/drop"), RUMBLE]
        case Cleared(streak=streak):
            chime = Sound(f"jewels/clear{min(event.lines, HIGHEST_CHIME)}")
            return [chime, RUMBLE, *([Sound("jewels/combo")] if streak > 1 else [])]
        case Refused():
            return [Sound("jewels/invalid")]
        case Dealt():
            return [Sound("jewels/deal")]
        case Ended():
            return [Sound("jewels/end")]
        case BestBeaten():
            return [Sound("jewels/best")]
