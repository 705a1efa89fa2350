"""Turns pointers, keys and the pad into moves. Nothing here is game state."""

import math
from enum import Enum, auto

from msgspec import Struct

from arcade.core.easing import clamp
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.grid import SIDE, Cell, cells_of, mask_of
from arcade.games.jewels.rules.position import SLOTS, Position
from arcade.games.jewels.rules.shapes import Shape
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Phase, Pointer, PointerId, keys, mouse, pad
from arcade.input.gestures import PointerTrack

SNAP_REACH = 0.85
"""This is less than one cell, so that a piece dropped squarely on a taken place never slips next door."""
SNAP_REACH_IN_TRAY = 0.55
"""A finger that is still in the tray must be more exact, so that a piece that is brought back stays there."""
SLIP = 0.75
"""A piece goes back unless its pointer has been this many cells from where it was pressed."""


class Action(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LIFT_OR_PLACE = auto()
    PUT_BACK = auto()
    NEXT_FIT = auto()
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    HINT = auto()
    UNDO = auto()
    RETRY = auto()
    MODES = auto()


BINDINGS = {
    Action.LEFT: common.LEFT,
    Action.RIGHT: common.RIGHT,
    Action.UP: common.UP,
    Action.DOWN: common.DOWN,
    Action.NEXT: common.NEXT,
    Action.PREVIOUS: common.PREVIOUS,
    Action.LIFT_OR_PLACE: common.ACCEPT,
    Action.PUT_BACK: pad("b") + mouse("right"),
    Action.NEXT_FIT: keys("F") + pad("x"),
    Action.FIRST: keys("1", "Keypad 1"),
    Action.SECOND: keys("2", "Keypad 2"),
    Action.THIRD: keys("3", "Keypad 3"),
    Action.HINT: keys("H") + pad("y"),
    Action.UNDO: keys("Z", "Backspace") + pad("lefttrigger"),
    Action.RETRY: keys("R"),
    Action.MODES: keys("M") + pad("righttrigger"),
}
SPARE_UNDO, SPARE_MODES = pad("b", "y")
"""Many pads have no triggers. So a long B undoes, and Y opens the modes where there are no hints."""
UNDO_HOLD_SECONDS = 0.5
"""B also puts a piece back, so one press too many must not cost a move."""
BUTTON_ACTIONS = (Action.HINT, Action.UNDO, Action.RETRY, Action.MODES)
"""These stand for buttons beside the grid, and the scene carries them out."""
_STEPS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}
_SLOT_KEYS = (Action.FIRST, Action.SECOND, Action.THIRD)


class Gesture(Enum):
    """What the player did, short of a move."""

    CHOSE = auto()
    LIFTED = auto()
    MOVED_GHOST = auto()
    PUT_BACK = auto()
    MISSED = auto()


class Grip(Enum):
    KEYS = auto()
    DRAG = auto()
    AIM = auto()
    """The piece was pressed and let go, and now waits for a press on a cell."""


class Held(Struct):
    slot: int
    shape: Shape
    grip: Grip
    corner: tuple[float, float] | None = None
    """This is the row and column of its top left corner, or None while the piece is raised over its own slot."""
    ghost: Cell | None = None
    pointer: PointerId | None = None

    @property
    def cells_under_keys(self) -> int:
        """Keys and the pad hold a piece over whole cells, whether it fits there or not. A pointer gives none."""
        if self.grip is not Grip.KEYS or self.corner is None:
            return 0
        return self.shape.at((int(self.corner[0]), int(self.corner[1])))

    @property
    def is_blocked(self) -> bool:
        """True while the piece is over the grid, in a place where it cannot go."""
        if self.ghost or self.corner is None:
            return False
        return 0 < self.corner[0] + self.shape.height / 2 < SIDE and 0 < self.corner[1] + self.shape.width / 2 < SIDE


class _Drag(Struct):
    track: PointerTrack
    was_raised: bool
    has_left: bool = False


class Reminder(Enum):
    HOLD_TO_UNDO = auto()


Output = Gesture | Place | Action | Reminder


class Controls:
    """Knows which piece is chosen or held, and where it would land."""

    def __init__(self) -> None:
        self.held: Held | None = None
        self.suggested: Place | None = None
        """Keys and the pad lift this move's piece straight to its place."""
        self._drag: _Drag | None = None
        self._chosen = 0
        self._undo_held_for: float | None = None
        self._actions = Actions(BINDINGS, dict.fromkeys((*_STEPS, Action.NEXT_FIT), common.CURSOR_REPEAT))

    def chosen(self, position: Position) -> int:
        """Return the slot that keys and the pad are on."""
        return self.held.slot if self.held else _playable_from(self._chosen, 1, position)

    @property
    def last_slot(self) -> int:
        """This slot's piece was the last to be chosen or held."""
        return self._chosen

    def suggest(self, move: Place) -> None:
        self.held, self.suggested, self._chosen = None, move, move.slot

    def release(self) -> None:
        self.held = self._undo_held_for = None
        self._actions.release_all()

    def put_back(self) -> list[Output]:
        self.held = None
        return [Gesture.PUT_BACK]

    # Pointers.

    def point(self, event: Pointer, position: Position, layout: Layout, unit: float) -> list[Output]:
        outputs = list[Output]()
        if event.phase is Phase.DOWN and not (self.held and self.held.pointer):
            outputs = self._pointer_down(event, position, layout, unit)
        held = self.held
        if held and held.grip is Grip.DRAG and held.pointer == event.id and self._drag:
            return outputs + self._follow_drag(held, self._drag, event, position, layout)
        if held and held.grip is Grip.AIM and held.pointer in (event.id, None):
            return outputs + self._follow_aim(held, event, position, layout)
        return outputs

    def _pointer_down(self, event: Pointer, position: Position, layout: Layout, unit: float) -> list[Output]:
        held = self.held
        slot = next((n for n, rect in enumerate(layout.slots) if rect.contains(event.at)), None)
        if slot is not None and (piece := position.tray[slot]):
            was_raised = held is not None and held.slot == slot and held.grip is Grip.AIM
            self.held, self._chosen = Held(slot, piece.shape, Grip.DRAG, pointer=event.id), slot
            self._drag = _Drag(PointerTrack.begin(event, unit), was_raised)
            return [] if was_raised else [Gesture.LIFTED]
        if held and layout.grid.contains(event.at):
            held.grip, held.pointer = Grip.AIM, event.id
            return []
        return self.put_back() if held else []

    def _follow_drag(self, held: Held, drag: _Drag, event: Pointer, position: Position, layout: Layout) -> list[Output]:
        drag.track.follow(event)
        drag.has_left = drag.has_left or math.dist(drag.track.start, event.at) > SLIP * layout.cell
        row, column = _cell_at(event, layout)
        above = (
            layout.finger_gap(event.at[1]) / layout.cell + held.shape.height if event.touch else held.shape.height / 2
        )
        held.corner = row - above, column - held.shape.width / 2
        in_tray = any(rect.contains(event.at) for rect in layout.slots)
        reach = SNAP_REACH_IN_TRAY if in_tray else SNAP_REACH
        moved = _show_ghost(held, _nearest(held.corner, _spots(held, position), reach) if drag.has_left else None)
        if event.phase is not Phase.UP:
            return moved
        if not (drag.track.dragged or drag.was_raised):
            self.held = Held(held.slot, held.shape, Grip.AIM)
            return []
        self.held = None
        if held.ghost:
            return [Place(held.slot, *held.ghost)]
        return [Gesture.PUT_BACK if in_tray or not drag.has_left else Gesture.MISSED]

    def _follow_aim(self, held: Held, event: Pointer, position: Position, layout: Layout) -> list[Output]:
        """The piece goes where it covers the cell under the pointer, as nearly centred on it as it can be."""
        if event.touch and held.pointer is None:
            return []
        held.corner, ghost = None, None
        if layout.grid.contains(event.at):
            row, column = _cell_at(event, layout)
            pressed = mask_of([(int(row), int(column))])
            held.corner = row - held.shape.height / 2, column - held.shape.width / 2
            covering = [spot for spot in _spots(held, position) if held.shape.at(spot) & pressed]
            ghost = _nearest(held.corner, covering, math.inf)
        moved = _show_ghost(held, ghost)
        if event.phase is not Phase.UP or held.pointer is None:
            return moved
        self.held = None if ghost else Held(held.slot, held.shape, Grip.AIM, None if event.touch else held.corner)
        return [Place(held.slot, *ghost) if ghost else Gesture.MISSED]

    # Keys and the pad.

    def press(self, event: ControlMoved, position: Position) -> list[Output]:
        actions = self._actions.feed(event)
        if actions or event.control == SPARE_UNDO:
            self._undo_held_for = None
        if self.held and Action.PUT_BACK in actions:
            return self.put_back()
        if Action.PUT_BACK in actions and event.control == SPARE_UNDO:
            self._undo_held_for = 0.0
            return [Reminder.HOLD_TO_UNDO]
        return [output for action in actions for output in self._act(action, position)]

    def press_buttons(self, event: ControlMoved) -> list[Output]:
        """While it is not the player's move, only the buttons' actions count."""
        self._undo_held_for = None
        return [action for action in self._actions.feed(event) if action in BUTTON_ACTIONS]

    def repeat(self, dt: float, position: Position) -> list[Output]:
        actions = self._actions.repeated(dt)
        if self._undo_held_for is not None:
            self._undo_held_for += dt
            if self._undo_held_for >= UNDO_HOLD_SECONDS:
                self._undo_held_for = None
                return [Action.UNDO]
        return [output for action in actions if self.held for output in self._act(action, position)]

    def _act(self, action: Action, position: Position) -> list[Output]:
        held = self.held if self.held and self.held.grip is Grip.KEYS else None
        if action is Action.PUT_BACK or (self.held and self.held.pointer):
            return []
        if action in BUTTON_ACTIONS:
            return [action]
        if action in _SLOT_KEYS:
            return self._lift(_SLOT_KEYS.index(action), position)
        if action in (Action.LIFT_OR_PLACE, Action.NEXT_FIT) and not held:
            return self._lift(self.chosen(position), position)
        if held and (outputs := self._act_on(held, action, position)) is not None:
            return outputs
        way = -1 if action in (Action.LEFT, Action.UP, Action.PREVIOUS) else 1
        self._chosen = _playable_from(self.chosen(position) + way, way, position)
        return self._lift(self._chosen, position) if self.held else [Gesture.CHOSE]

    def _act_on(self, held: Held, action: Action, position: Position) -> list[Output] | None:
        """Return None for an action that is not about the piece in hand."""
        row, column = before = held.corner or (0, 0)
        if action is Action.LIFT_OR_PLACE:
            if held.ghost is None:
                return [Gesture.MISSED]
            self.held = None
            return [Place(held.slot, *held.ghost)]
        if action is Action.NEXT_FIT:
            if not (spots := _spots(held, position)):
                return [Gesture.MISSED]
            _move_to(held, next((spot for spot in spots if spot > before), spots[0]), position)
        elif action in _STEPS:
            _move_to(held, (row + _STEPS[action][0], column + _STEPS[action][1]), position)
        else:
            return None
        return [Gesture.MOVED_GHOST] if held.corner != before else []

    def _lift(self, slot: int, position: Position) -> list[Output]:
        piece = position.tray[slot]
        if piece is None:
            return [Gesture.MISSED]
        before, held = self.held, Held(slot, piece.shape, Grip.KEYS)
        middle = (SIDE - piece.shape.height) // 2, (SIDE - piece.shape.width) // 2
        if before and before.grip is Grip.KEYS and before.corner:
            _move_to(held, before.corner, position)
        elif self.suggested and self.suggested.slot == slot:
            _move_to(held, (self.suggested.row, self.suggested.column), position)
        else:
            _move_to(held, _nearest(middle, _spots(held, position), math.inf) or middle, position)
        self.held, self._chosen = held, slot
        return [Gesture.LIFTED]


def _playable_from(start: int, way: int, position: Position) -> int:
    """Return the next slot whose piece fits somewhere."""
    slots = ((start + way * count) % SLOTS for count in range(SLOTS))
    return next((slot for slot in slots if position.spots(slot)), 0)


def _cell_at(event: Pointer, layout: Layout) -> tuple[float, float]:
    return (event.at[1] - layout.grid.y) / layout.cell, (event.at[0] - layout.grid.x) / layout.cell


def _spots(held: Held, position: Position) -> list[Cell]:
    return cells_of(position.spots(held.slot))


def _nearest(corner: tuple[float, float], spots: list[Cell], reach: float) -> Cell | None:
    spot = min(spots, key=lambda cell: math.dist(cell, corner), default=None)
    return spot if spot and math.dist(spot, corner) <= reach else None


def _move_to(held: Held, corner: tuple[float, float], position: Position) -> None:
    cell = int(clamp(corner[0], 0, SIDE - held.shape.height)), int(clamp(corner[1], 0, SIDE - held.shape.width))
    held.corner, held.ghost = cell, cell if held.shape.fits(position.filled, *cell) else None


def _show_ghost(held: Held, ghost: Cell | None) -> list[Output]:
    moved, held.ghost = ghost != held.ghost, ghost
    return [Gesture.MOVED_GHOST] if moved and ghost else []
