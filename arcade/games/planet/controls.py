"""Tapping, turning and zooming. The buttons are ordinary widgets, and take their own input."""

import math
from enum import Enum, auto

from arcade.core.geometry import Point
from arcade.games.planet.view.turntable import Turning
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Phase, Pointer, PointerId, keys, pad
from arcade.input.gestures import PointerTrack

ZOOM_A_SECOND, ZOOM_A_NOTCH = 2.5, 1.15


class Action(Enum):
    TAP = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    TILT_UP = auto()
    TILT_DOWN = auto()
    DOWN = auto()
    """It tilts while designing, and otherwise leaves the planet for the buttons."""
    SEIZE = auto()
    TO_BUTTONS = auto()
    BACK = auto()
    UNDO = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()


BINDINGS = {
    Action.TAP: keys("Space") + tuple(control for control in common.ACCEPT if control != "key:Space"),
    Action.TURN_LEFT: common.LEFT + pad("rightx-"),
    Action.TURN_RIGHT: common.RIGHT + pad("rightx+"),
    Action.TILT_UP: common.UP + pad("righty-"),
    Action.TILT_DOWN: pad("righty+"),
    Action.DOWN: common.DOWN,
    Action.SEIZE: keys("C") + pad("x"),
    Action.TO_BUTTONS: common.NEXT + common.PREVIOUS,
    Action.BACK: pad("b"),
    Action.UNDO: keys("Z") + pad("y"),
    Action.ZOOM_IN: keys("E") + pad("righttrigger"),
    Action.ZOOM_OUT: keys("Q") + pad("lefttrigger"),
}
ANYWHERE = keys("C", "Z", "E", "Q") + pad("x", "y", "rightx-", "rightx+", "righty-", "righty+")
"""These are the game's wherever the focus is. The rest are the game's only while it is on the planet."""
_WHEEL = {"mouse:wheelup": ZOOM_A_NOTCH, "mouse:wheeldown": 1 / ZOOM_A_NOTCH}


class Controls:
    """Follows what is held and dragged. The scene decides what that means for the open panel."""

    def __init__(self) -> None:
        self._actions = Actions(BINDINGS, {Action.TAP: common.HOLD_REPEAT, Action.UNDO: common.HOLD_REPEAT})
        self._strokes: dict[PointerId, PointerTrack] = {}
        self._dragged, self._zoom = (0.0, 0.0), 1.0
        self.hover: Point | None = None

    def release(self) -> None:
        self._actions.release_all()
        self._strokes.clear()

    def claims(self, event: ControlMoved, *, focus_on_planet: bool, space_taps: bool) -> bool:
        """Whether this press is the game's, ahead of the buttons."""
        is_mine = event.control in ANYWHERE or (space_taps and event.control == "key:Space")
        return bool(event.value and (is_mine or (focus_on_planet and self._actions.bound_to(event.control))))

    def press(self, event: ControlMoved) -> list[Action]:
        return self._actions.feed(event)

    def scroll(self, event: ControlMoved) -> bool:
        """Returns whether it was a notch of the wheel."""
        is_notch = bool(event.value) and event.control in _WHEEL
        if is_notch:
            self._zoom *= _WHEEL[event.control]
        return is_notch

    def point(self, event: Pointer, unit: float) -> bool:
        """Returns whether a pointer has just lifted without having dragged."""
        if event.phase is Phase.DOWN:
            self._strokes[event.id] = PointerTrack.begin(event, unit)
        stroke = self._strokes.get(event.id)
        if stroke is None:
            return False
        span, (across, down) = self._span(), stroke.follow(event)
        if span:
            self._zoom *= max(self._span(), 1) / span
            for each in self._strokes.values():
                each.dragged = each.dragged or abs(self._span() - span) > 0.5
        elif stroke.dragged:
            self._dragged = self._dragged[0] + across, self._dragged[1] + down
        if event.phase is Phase.UP:
            del self._strokes[event.id]
        return event.phase is Phase.UP and not stroke.dragged

    def hold(self, dt: float) -> list[Action]:
        return self._actions.repeated(dt)

    def take_turning(self, dt: float, *, down_tilts: bool) -> Turning:
        axis, is_held = self._actions.axis, any(stroke.dragged for stroke in self._strokes.values())
        tilt = axis(Action.TILT_UP, Action.TILT_DOWN) or (axis(Action.TILT_UP, Action.DOWN) if down_tilts else 0.0)
        turning = Turning(
            self._dragged if is_held or any(self._dragged) else None,
            (axis(Action.TURN_LEFT, Action.TURN_RIGHT), tilt),
            self._zoom * ZOOM_A_SECOND ** (dt * axis(Action.ZOOM_OUT, Action.ZOOM_IN)),
        )
        self._dragged, self._zoom = (0.0, 0.0), 1.0
        return turning

    def _span(self) -> float:
        """The distance between two fingers, or 0 if there are not two."""
        return math.dist(*(stroke.at for stroke in self._strokes.values())) if len(self._strokes) == 2 else 0.0
