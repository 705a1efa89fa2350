"""The player's hand: from pointers, keys and pad to a move. Nothing here is game state."""

import math
from enum import Enum, auto

from msgspec import Struct

from arcade.core.easing import clamp
from arcade.core.language import mark
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.dealer import SLOTS
from arcade.games.jewels.rules.grid import SIDE, Cell, cells_of
from arcade.games.jewels.rules.round import Position
from arcade.games.jewels.rules.shapes import Shape
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Device, Phase, Pointer, PointerId, keys, mouse, pad
from arcade.input.gestures import PointerTrack
from arcade.input.rebinding import rebindable

SNAP_REACH = 0.85
"""In cells. Less than one, so that a piece dropped squarely on a taken place never slips next door."""


class Action(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LIFT_OR_PLACE = auto()
    PUT_BACK = auto()
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()


BINDINGS = {
    Action.LEFT: common.LEFT,
    Action.RIGHT: common.RIGHT,
    Action.UP: common.UP,
    Action.DOWN: common.DOWN,
    Action.NEXT: common.NEXT,
    Action.PREVIOUS: common.PREVIOUS,
    Action.LIFT_OR_PLACE: common.ACCEPT,
    Action.PUT_BACK: pad("b") + mouse("right"),
    Action.FIRST: keys("1", "Keypad 1"),
    Action.SECOND: keys("2", "Keypad 2"),
    Action.THIRD: keys("3", "Keypad 3"),
}
_STEPS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}
_SLOT_KEYS = (Action.FIRST, Action.SECOND, Action.THIRD)
REBINDABLE = tuple(
    rebindable(label, BINDINGS[action])
    for label, action in (
        (mark("Up"), Action.UP),
        (mark("Down"), Action.DOWN),
        (mark("Left"), Action.LEFT),
        (mark("Right"), Action.RIGHT),
        (mark("Lift, place"), Action.LIFT_OR_PLACE),
        (mark("Put back"), Action.PUT_BACK),
        (mark("Next"), Action.NEXT),
        (mark("Previous"), Action.PREVIOUS),
        (mark("Piece 1"), Action.FIRST),
        (mark("Piece 2"), Action.SECOND),
        (mark("Piece 3"), Action.THIRD),
    )
)

_CHOOSE, _LIFT, _MOVE = mark("Choose"), mark("Lift"), mark("Move")
_PLACE, _PUT_BACK = mark("Place"), mark("Put back")
_BY_POINTER = (
    (_LIFT, mark("Press a piece in the tray")),
    (_MOVE, mark("Drag it over the board")),
    (_PLACE, mark("Let go on its white ghost")),
    (_PUT_BACK, mark("Let go anywhere else")),
)
HELP = {
    Device.MOUSE: _BY_POINTER,
    Device.TOUCH: _BY_POINTER,
    Device.KEYBOARD: (
        (_CHOOSE, mark("Arrows")),
        (_LIFT, mark("Enter, Space or 1-3")),
        (_MOVE, mark("Arrows")),
        (_PLACE, mark("Enter or Space")),
        (_PUT_BACK, "Esc"),
    ),
    Device.PAD: (
        (_CHOOSE, mark("D-pad or shoulders")),
        (_LIFT, "A"),
        (_MOVE, mark("D-pad or stick")),
        (_PLACE, "A"),
        (_PUT_BACK, "B"),
    ),
}


class Gesture(Enum):
    """What the hand did, short of a move."""

    CHOSE = auto()
    LIFTED = auto()
    MOVED_GHOST = auto()
    PUT_BACK = auto()
    MISSED = auto()


class Held(Struct):
    slot: int
    shape: Shape
    corner: tuple[float, float]
    """Row and column of its top left corner. Whole under keys, and anything under a pointer."""
    ghost: Cell | None = None
    pointer: PointerId | None = None
    stroke: PointerTrack | None = None


Output = Gesture | Place


class Controls:
    def __init__(self) -> None:
        self.held: Held | None = None
        self._chosen = 0
        self._last_miss: tuple[int, Cell] | None = None
        self._actions = Actions(BINDINGS, dict.fromkeys(_STEPS, common.CURSOR_REPEAT))

    def chosen(self, position: Position) -> int:
        """The slot that keys and pad are on: never an empty one."""
        return self._occupied_from(self._chosen, 1, position)

    def release(self) -> None:
        self.held = None
        self._actions.release_all()

    def point(self, event: Pointer, position: Position, layout: Layout, unit: float) -> list[Output]:
        held, outputs = self.held, list[Output]()
        if event.phase is Phase.DOWN and not (held and held.pointer):
            slot = next((n for n, rect in enumerate(layout.slots) if rect.contains(event.at)), None)
            if slot is not None and (piece := position.tray[slot]):
                held = self.held = Held(slot, piece.shape, (0, 0), None, event.id, PointerTrack.begin(event, unit))
                self._chosen = slot
                outputs.append(Gesture.LIFTED)
        if held is None or held.stroke is None or held.pointer != event.id:
            return outputs
        held.stroke.follow(event)
        x, y = event.at
        above = layout.finger_gap / layout.cell + held.shape.height if event.touch else held.shape.height / 2
        held.corner = (
            (y - layout.grid.y) / layout.cell - above,
            (x - layout.grid.x) / layout.cell - held.shape.width / 2,
        )
        # A mere tap on the dock can lift a piece over the board, and must not place it.
        outputs += self._show_ghost(held, _nearest(held, position, SNAP_REACH) if held.stroke.dragged else None)
        if event.phase is Phase.UP:
            at_home = any(rect.contains(event.at) for rect in layout.slots)
            return [self._drop(held, otherwise=Gesture.PUT_BACK if at_home else Gesture.MISSED)]
        return outputs

    def press(self, event: ControlMoved, position: Position) -> list[Output]:
        actions = self._actions.feed(event)
        if self.held and Action.PUT_BACK in actions:
            return self.put_back()
        return [output for action in actions for output in self._act(action, position)]

    def put_back(self) -> list[Output]:
        self.held = None
        return [Gesture.PUT_BACK]

    def repeat(self, dt: float, position: Position) -> list[Output]:
        actions = self._actions.repeated(dt)
        return [output for action in actions if self.held for output in self._act(action, position)]

    def _act(self, action: Action, position: Position) -> list[Output]:
        held = self.held
        if action is Action.PUT_BACK or (held and held.pointer):
            return []
        if action in _SLOT_KEYS:
            return self._lift(_SLOT_KEYS.index(action), position)
        if action is Action.LIFT_OR_PLACE:
            return [self._drop(held, Gesture.MISSED)] if held else self._lift(self.chosen(position), position)
        if held and action in _STEPS:
            return self._step(held, _STEPS[action], position)
        way = -1 if action in (Action.LEFT, Action.UP, Action.PREVIOUS) else 1
        self._chosen = self._occupied_from(self.chosen(position) + way, way, position)
        return self._lift(self._chosen, position) if held else [Gesture.CHOSE]

    def _lift(self, slot: int, position: Position) -> list[Output]:
        piece = position.tray[slot]
        if piece is None:
            return [Gesture.MISSED]
        self._chosen, shape = slot, piece.shape
        held = self.held = Held(slot, shape, ((SIDE - shape.height) // 2, (SIDE - shape.width) // 2))
        if self._last_miss and self._last_miss[0] == slot:  # Carry on from where the slip happened.
            held.corner = self._last_miss[1]
        else:
            held.corner = _nearest(held, position, math.inf) or held.corner
        self._step(held, (0, 0), position)
        return [Gesture.LIFTED]

    def _step(self, held: Held, step: Cell, position: Position) -> list[Output]:
        before = held.corner
        held.corner = (
            clamp(before[0] + step[0], 0, SIDE - held.shape.height),
            clamp(before[1] + step[1], 0, SIDE - held.shape.width),
        )
        held.ghost = _nearest(held, position, 0)
        return [Gesture.MOVED_GHOST] if held.corner != before else []

    def _show_ghost(self, held: Held, ghost: Cell | None) -> list[Output]:
        moved, held.ghost = ghost != held.ghost, ghost
        return [Gesture.MOVED_GHOST] if moved and ghost else []

    def _drop(self, held: Held, otherwise: Gesture) -> Output:
        self.held = None
        slipped = held.ghost is None and held.pointer is None
        self._last_miss = (held.slot, (int(held.corner[0]), int(held.corner[1]))) if slipped else None
        return Place(held.slot, *held.ghost) if held.ghost else otherwise

    @staticmethod
    def _occupied_from(start: int, way: int, position: Position) -> int:
        slots = ((start + way * count) % SLOTS for count in range(SLOTS))
        return next((slot for slot in slots if position.tray[slot]), 0)


def _nearest(held: Held, position: Position, reach: float) -> Cell | None:
    spot = min(cells_of(position.spots(held.slot)), key=lambda cell: math.dist(cell, held.corner), default=None)
    return spot if spot and math.dist(spot, held.corner) <= reach else None
