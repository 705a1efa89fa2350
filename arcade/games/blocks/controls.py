"""From keys, mouse, fingers and pad to a walk, a turn, and the things to do."""

import math
from enum import Enum, auto

from arcade.core.geometry import Point
from arcade.core.language import mark
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import (
    ControlMoved,
    Device,
    InputEvent,
    MouseTravel,
    Phase,
    Pointer,
    PointerId,
    keys,
    mouse,
    pad,
)
from arcade.input.gestures import PointerTrack
from arcade.input.rebinding import rebindable
from arcade.ui.theme import Screen

DEGREES_PER_COUNT = 0.14
DEGREES_PER_UNIT_DRAGGED = 0.26
DEGREES_PER_SECOND = 150.0
PITCH_SHARE = 0.7
"""Keys and sticks tilt more slowly than they turn."""
STICK_REACH = 44
STICK_SIDE = 0.4
"""The share of the screen, from the left, in which a finger is the stick."""
THUMB_ZONE = 0.55
"""Below this share of the height, a tap on the stick's side breaks nothing."""


class Action(Enum):
    FORWARD = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    LOOK_UP = auto()
    LOOK_DOWN = auto()
    LOOK_LEFT = auto()
    LOOK_RIGHT = auto()
    LOOK_INSTEAD = auto()
    JUMP = auto()
    BREAK = auto()
    PLACE = auto()
    GRASS = auto()
    DIRT = auto()
    STONE = auto()
    NEXT_MATERIAL = auto()
    PREVIOUS_MATERIAL = auto()


BINDINGS = {
    Action.FORWARD: common.UP,
    Action.BACK: common.DOWN,
    Action.LEFT: common.LEFT,
    Action.RIGHT: common.RIGHT,
    Action.LOOK_UP: keys("I") + pad("righty-"),
    Action.LOOK_DOWN: keys("K") + pad("righty+"),
    Action.LOOK_LEFT: keys("J") + pad("rightx-"),
    Action.LOOK_RIGHT: keys("L") + pad("rightx+"),
    # Handhelds that pose as keyboards have only arrows, Ctrl, Alt, Enter and Escape. There, Alt with Ctrl places.
    Action.LOOK_INSTEAD: pad("y") + keys("Left Shift", "Left Alt"),
    Action.JUMP: common.ACCEPT,
    Action.BREAK: keys("Q", "Left Ctrl") + mouse("left") + pad("righttrigger", "x"),
    Action.PLACE: keys("E") + mouse("right") + pad("lefttrigger", "b"),
    Action.GRASS: keys("1", "Keypad 1"),
    Action.DIRT: keys("2", "Keypad 2"),
    Action.STONE: keys("3", "Keypad 3"),
    Action.NEXT_MATERIAL: mouse("wheeldown") + pad("rightshoulder"),
    Action.PREVIOUS_MATERIAL: mouse("wheelup") + pad("leftshoulder"),
}
REBINDABLE = tuple(
    rebindable(label, controls)
    for label, controls in (
        (mark("Forward"), keys("W") + pad("dpup")),
        (mark("Backward"), keys("S") + pad("dpdown")),
        (mark("Left"), keys("A") + pad("dpleft")),
        (mark("Right"), keys("D") + pad("dpright")),
        (mark("Jump"), keys("Space") + pad("a")),
        (mark("Break"), BINDINGS[Action.BREAK]),
        (mark("Place"), BINDINGS[Action.PLACE]),
        (mark("Hold to look"), BINDINGS[Action.LOOK_INSTEAD]),
        (mark("Look up"), BINDINGS[Action.LOOK_UP]),
        (mark("Look down"), BINDINGS[Action.LOOK_DOWN]),
        (mark("Look left"), BINDINGS[Action.LOOK_LEFT]),
        (mark("Look right"), BINDINGS[Action.LOOK_RIGHT]),
        (mark("Grass"), BINDINGS[Action.GRASS]),
        (mark("Dirt"), BINDINGS[Action.DIRT]),
        (mark("Stone"), BINDINGS[Action.STONE]),
        (mark("Next"), BINDINGS[Action.NEXT_MATERIAL]),
        (mark("Previous"), BINDINGS[Action.PREVIOUS_MATERIAL]),
    )
)

_ROWS = mark("Move"), mark("Look"), mark("Jump"), mark("Break"), mark("Place"), mark("Material")
_HOW = {
    Device.MOUSE: (
        mark("WASD or arrows"),
        mark("Move the mouse"),
        mark("Space"),
        mark("Left click"),
        mark("Right click"),
        mark("Wheel, or 1-3"),
    ),
    Device.KEYBOARD: (
        mark("WASD or arrows"),
        mark("IJKL, or Shift with arrows"),
        mark("Space or Enter"),
        "Q",
        "E",
        "1, 2, 3",
    ),
    Device.TOUCH: (
        mark("Drag on the left"),
        mark("Drag elsewhere"),
        mark("The arrow button"),
        mark("A short tap"),
        mark("The block button"),
        mark("Tap a slot"),
    ),
    Device.PAD: (
        mark("Left stick or d-pad"),
        mark("Right stick, or Y with d-pad"),
        "A",
        mark("Right trigger or X"),
        mark("Left trigger or B"),
        mark("Shoulders"),
    ),
}
HELP = {device: tuple(zip(_ROWS, how, strict=True)) for device, how in _HOW.items()}


class Controls:
    def __init__(self) -> None:
        self._actions = Actions(BINDINGS, {Action.BREAK: common.HOLD_REPEAT, Action.PLACE: common.HOLD_REPEAT})
        self._strokes: dict[PointerId, PointerTrack] = {}
        self._stick_pointer: PointerId | None = None
        self._turn = (0.0, 0.0)

    @property
    def stick(self) -> PointerTrack | None:
        return self._strokes.get(self._stick_pointer) if self._stick_pointer else None

    def release(self) -> None:
        self._actions.release_all()
        self._strokes.clear()
        self._stick_pointer = None

    def feed(self, event: InputEvent, screen: Screen, captured: bool) -> list[Action]:
        """Returns the actions that the event presses."""
        match event:
            case ControlMoved("key:Left Ctrl", value) if self._actions.held(Action.LOOK_INSTEAD) or not value:
                return self._actions.feed(ControlMoved("key:E", value)) + self._actions.feed(
                    ControlMoved(event.control, 0)
                )
            case ControlMoved():
                return self._actions.feed(event)
            case MouseTravel(dx, dy):
                self._add_turn(-dx * DEGREES_PER_COUNT, -dy * DEGREES_PER_COUNT)
            case Pointer(touch=False, phase=phase) if captured and event.id not in self._strokes:
                if phase is not Phase.MOVE:
                    return self._actions.feed(ControlMoved("mouse:left", float(phase is Phase.DOWN)))
            case Pointer(touch=False, phase=Phase.UP) if (
                event.id not in self._strokes
            ):  # Capture ended while it was down.
                return self._actions.feed(ControlMoved("mouse:left", 0.0))
            case Pointer():  # A finger, or a mouse that could not be captured and so works like one.
                return self._touch(event, screen)
        return []

    def hold(self, dt: float) -> list[Action]:
        """Let time pass. Returns the actions that repeat."""
        for stroke in self._strokes.values():
            stroke.age += dt
        right = self._actions.axis(Action.LOOK_LEFT, Action.LOOK_RIGHT)
        up = self._actions.axis(Action.LOOK_DOWN, Action.LOOK_UP)
        if self._actions.held(Action.LOOK_INSTEAD):
            pushed = self._pushed()
            right, up = right + pushed[0], up + pushed[1]
        # Squared, so that a small push aims finely.
        speed = min(math.hypot(right, up), 1.0) * DEGREES_PER_SECOND * dt
        self._add_turn(-right * speed, up * speed * PITCH_SHARE)
        return self._actions.repeated(dt)

    def take_turn(self) -> Point:
        """Degrees to the left and upward, since it was last taken."""
        turn, self._turn = self._turn, (0.0, 0.0)
        return turn

    def walk(self, screen: Screen) -> Point:
        """To the right and forward."""
        right, forward = (0.0, 0.0) if self._actions.held(Action.LOOK_INSTEAD) else self._pushed()
        if (stick := self.stick) and stick.dragged:
            reach = screen.px(STICK_REACH)
            right += (stick.at[0] - stick.start[0]) / reach
            forward += (stick.start[1] - stick.at[1]) / reach
        return right, forward

    def _pushed(self) -> Point:
        return self._actions.axis(Action.LEFT, Action.RIGHT), self._actions.axis(Action.BACK, Action.FORWARD)

    def _add_turn(self, left: float, up: float) -> None:
        self._turn = self._turn[0] + left, self._turn[1] + up

    def _touch(self, event: Pointer, screen: Screen) -> list[Action]:
        if event.phase is Phase.DOWN:
            self._strokes[event.id] = PointerTrack.begin(event, screen.unit)
            if self.stick is None and event.at[0] < screen.width * STICK_SIDE:
                self._stick_pointer = event.id
        if (stroke := self._strokes.get(event.id)) is None:
            return []
        dx, dy = stroke.follow(event)
        if event.id != self._stick_pointer and stroke.dragged:  # Not before: a tap must not spoil the aim.
            degrees = DEGREES_PER_UNIT_DRAGGED / screen.unit
            self._add_turn(-dx * degrees, -dy * degrees)
        if event.phase is not Phase.UP:
            return []
        del self._strokes[event.id]
        if event.id == self._stick_pointer:
            self._stick_pointer = None
            if stroke.start[1] > screen.height * THUMB_ZONE:  # A thumb finding its place again.
                return []
        return [Action.BREAK] if stroke.is_tap else []
