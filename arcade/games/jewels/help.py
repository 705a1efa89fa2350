"""What the Controls page says about the puzzle, and which actions can be rebound."""

from arcade.core.language import mark
from arcade.games.jewels.controls import BINDINGS, Action
from arcade.input.events import Device
from arcade.input.rebinding import rebindable
from arcade.stage.game import PadFallback

_CHOOSE, _LIFT, _MOVE, _PLACE = mark("Choose"), mark("Lift"), mark("Move"), mark("Place")
_PUT_BACK, _NEXT_FIT, _HINT_AND_UNDO = mark("Put back"), mark("Next fit"), mark("Hint, undo")

REBINDABLE = tuple(
    rebindable(label, BINDINGS[action])
    for label, action in (
        (mark("Up"), Action.UP),
        (mark("Down"), Action.DOWN),
        (mark("Left"), Action.LEFT),
        (mark("Right"), Action.RIGHT),
        (mark("Lift, place"), Action.LIFT_OR_PLACE),
        (_PUT_BACK, Action.PUT_BACK),
        (mark("Next piece"), Action.NEXT),
        (mark("Previous piece"), Action.PREVIOUS),
        (mark("Piece 1"), Action.FIRST),
        (mark("Piece 2"), Action.SECOND),
        (mark("Piece 3"), Action.THIRD),
        (_NEXT_FIT, Action.NEXT_FIT),
        (mark("Hint"), Action.HINT),
        (mark("Undo"), Action.UNDO),
        (mark("Retry"), Action.RETRY),
        (mark("Modes"), Action.MODES),
    )
)

_BY_POINTER = (
    (_LIFT, mark("Press a piece in the tray")),
    (_MOVE, mark("Drag it over the board")),
    (_PLACE, mark("Let go on its ghost, or press a cell")),
    (_PUT_BACK, mark("Let go anywhere else")),
)
HELP = {
    Device.MOUSE: _BY_POINTER,
    Device.TOUCH: _BY_POINTER,
    Device.KEYBOARD: (
        (_CHOOSE, mark("Arrows")),
        (_LIFT, "{key:Return}, {key:Space}, {key:1} {key:2} {key:3}"),
        (_MOVE, mark("Arrows")),
        (_NEXT_FIT, "{key:F}"),
        (_PLACE, "{key:Return}, {key:Space}"),
        (_PUT_BACK, "{key:Escape}"),
        (_HINT_AND_UNDO, "{key:H}, {key:Z}"),
    ),
    Device.PAD: (
        (_CHOOSE, mark("D-pad or shoulders")),
        (_LIFT, "{pad:a}"),
        (_MOVE, mark("D-pad or stick")),
        (_NEXT_FIT, "{pad:x}"),
        (_PLACE, "{pad:a}"),
        (_PUT_BACK, "{pad:b}"),
        (_HINT_AND_UNDO, "{pad:y}, {pad:lefttrigger}"),
    ),
}
PAD_FALLBACKS = (
    PadFallback(_CHOOSE, "pad:rightshoulder", mark("D-pad")),
    PadFallback(_MOVE, "pad:leftx+", mark("D-pad")),
    PadFallback(_HINT_AND_UNDO, "pad:lefttrigger", mark("{pad:y}; hold {pad:b}")),
)
