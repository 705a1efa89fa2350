"""From keys, mouse, fingers and pad to a walk, a turn, and the things to do."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto

from msgspec import Struct

from arcade.core.geometry import Point
from arcade.games.blocks.touch import Fingers
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import (
    ControlMoved,
    InputEvent,
    MouseTravel,
    Phase,
    Pointer,
    PointerId,
    keys,
    mouse,
    pad,
)
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

DEGREES_PER_COUNT = 0.14
DEGREES_PER_SECOND = 150.0
FIRST_DEGREES_PER_SECOND = 9.0
"""A look key starts this slowly, so that a tap moves the aim by less than a block at full reach."""
SPEED_UP_SECONDS = 0.5
PITCH_SHARE = 0.7
"""Keys and sticks tilt more slowly than they turn."""


class Action(IntEnum):
    """These are numbers because each frame looks many up, and a plain enum is slow to hash."""

    FORWARD = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    LOOK_UP = auto()
    LOOK_DOWN = auto()
    LOOK_LEFT = auto()
    LOOK_RIGHT = auto()
    STICK_UP = auto()
    STICK_DOWN = auto()
    STICK_LEFT = auto()
    STICK_RIGHT = auto()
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
    Action.LOOK_UP: keys("I"),
    Action.LOOK_DOWN: keys("K"),
    Action.LOOK_LEFT: keys("J"),
    Action.LOOK_RIGHT: keys("L"),
    Action.STICK_UP: pad("righty-"),
    Action.STICK_DOWN: pad("righty+"),
    Action.STICK_LEFT: pad("rightx-"),
    Action.STICK_RIGHT: pad("rightx+"),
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

_TOUCH_BUTTONS = {"jump": Action.JUMP, "place": Action.PLACE}


def degrees_after(seconds: float) -> float:
    """Return how far a look key has turned the view once it has been held this long."""
    speeding_up = min(seconds, SPEED_UP_SECONDS)
    gained = (DEGREES_PER_SECOND - FIRST_DEGREES_PER_SECOND) * speeding_up**3 / (3 * SPEED_UP_SECONDS**2)
    return FIRST_DEGREES_PER_SECOND * speeding_up + gained + DEGREES_PER_SECOND * (seconds - speeding_up)


class _LookAxis(Struct):
    """A pair of look keys. The turn gathers speed for as long as it keeps its direction."""

    _push: float = 0.0
    _held_for: float = 0.0

    def turn(self, push: float, dt: float) -> float:
        if push * self._push <= 0:
            self._held_for = 0.0
        before, self._push = degrees_after(self._held_for), push
        self._held_for += dt
        return push * (degrees_after(self._held_for) - before)


class Controls:
    """Keeps what the player is holding on every device, and reports it in the game's own terms."""

    def __init__(self) -> None:
        self._actions = Actions(BINDINGS, {Action.BREAK: common.HOLD_REPEAT})
        self.release()

    def release(self) -> None:
        self._actions.release_all()
        self.fingers = Fingers()
        self._on_buttons: dict[PointerId, Action] = {}
        self._across, self._upward = _LookAxis(), _LookAxis()
        self._turn = (0.0, 0.0)

    def is_held(self, action: Action) -> bool:
        return self._actions.held(action) or action in self._on_buttons.values()

    def feed(self, event: InputEvent, screen: Screen, hud: Sequence[Widget], captured: bool) -> list[Action]:
        """Return the actions that an event presses, which no widget has taken."""
        match event:
            case ControlMoved("key:Left Ctrl", value) if self._actions.held(Action.LOOK_INSTEAD) or not value:
                self._actions.feed(ControlMoved(event.control, 0))
                return self._actions.feed(ControlMoved("key:E", value))
            case ControlMoved():
                return self._actions.feed(event)
            case MouseTravel(dx, dy):
                self._add_turn(-dx * DEGREES_PER_COUNT, -dy * DEGREES_PER_COUNT)
            case Pointer() if event.id in self.fingers and event.phase is not Phase.DOWN:
                turn, tapped = self.fingers.follow(event, screen)
                self._add_turn(*turn)
                return [Action.BREAK] if tapped else []
            case Pointer(touch=False, phase=Phase.UP):
                return self._actions.feed(ControlMoved("mouse:left", 0.0))
            case Pointer(touch=False, phase=Phase.DOWN) if captured:
                return self._actions.feed(ControlMoved("mouse:left", 1.0))
            case Pointer(phase=Phase.DOWN):  # A mouse that could not be captured works like a finger.
                self.fingers.land(event, screen, hud)
        return []

    def feed_button(self, event: Pointer, screen: Screen, hud: Sequence[Widget]) -> list[Action]:
        """Follow a finger on the jump or the place button, and return the action that it presses."""
        if event.phase is Phase.DOWN:
            for widget in hud:
                if widget.id in _TOUCH_BUTTONS and widget.rect.contains(event.at):
                    self._on_buttons[event.id] = _TOUCH_BUTTONS[widget.id]
                    self.fingers.land_on_button(event, screen)
                    return [self._on_buttons[event.id]]
        elif event.id in self._on_buttons and event.id in self.fingers:
            turn, _ = self.fingers.follow(event, screen)
            if self._on_buttons[event.id] is Action.PLACE:
                self._add_turn(*turn)
            if event.phase is Phase.UP:
                del self._on_buttons[event.id]
        return []

    def hold(self, dt: float) -> list[Action]:
        """Let time pass, and return the actions that repeat."""
        self.fingers.age(dt)
        axis = self._actions.axis
        right, up = axis(Action.LOOK_LEFT, Action.LOOK_RIGHT), axis(Action.LOOK_DOWN, Action.LOOK_UP)
        if self._actions.held(Action.LOOK_INSTEAD):
            pushed = self._pushed()
            right, up = right + pushed[0], up + pushed[1]
        self._add_turn(-self._across.turn(right, dt), self._upward.turn(up, dt) * PITCH_SHARE)
        # The stick's speed goes by the square of its push, so that a small push aims finely.
        right, up = axis(Action.STICK_LEFT, Action.STICK_RIGHT), axis(Action.STICK_DOWN, Action.STICK_UP)
        speed = min(math.hypot(right, up), 1.0) * DEGREES_PER_SECOND * dt
        self._add_turn(-right * speed, up * speed * PITCH_SHARE)
        return self._actions.repeated(dt)

    def take_turn(self) -> Point:
        """Return the degrees turned to the left and upward since the last call."""
        turn, self._turn = self._turn, (0.0, 0.0)
        return turn

    def walk(self, screen: Screen) -> Point:
        """Return the push to the right and forward."""
        right, forward = (0.0, 0.0) if self._actions.held(Action.LOOK_INSTEAD) else self._pushed()
        finger_right, finger_forward = self.fingers.push(screen)
        return right + finger_right, forward + finger_forward

    def _pushed(self) -> Point:
        return self._actions.axis(Action.LEFT, Action.RIGHT), self._actions.axis(Action.BACK, Action.FORWARD)

    def _add_turn(self, left: float, up: float) -> None:
        self._turn = self._turn[0] + left, self._turn[1] + up
