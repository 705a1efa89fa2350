"""Tapping and turning. The buttons are ordinary widgets, and take their own input."""

import math
from enum import Enum, auto

from arcade.core.language import mark
from arcade.games.planet.layout import Layout
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Device, Phase, Pointer, PointerId, keys, pad
from arcade.input.gestures import PointerTrack
from arcade.input.rebinding import rebindable

TARGET_SHARE = 1.22
"""How much larger than the planet its target is."""


class Action(Enum):
    TAP = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    SEIZE = auto()
    TO_BUTTONS = auto()
    BACK = auto()


BINDINGS = {
    Action.TAP: common.ACCEPT,
    Action.TURN_LEFT: common.LEFT + pad("rightx-"),
    Action.TURN_RIGHT: common.RIGHT + pad("rightx+"),
    Action.SEIZE: keys("C") + pad("x"),
    Action.TO_BUTTONS: common.DOWN + common.NEXT + common.PREVIOUS,
    Action.BACK: pad("b"),
}
ANYWHERE = keys("Space", "C") + pad("x", "rightx-", "rightx+")
"""These are the game's wherever the focus is. The rest are the game's only while it is on the planet."""
REBINDABLE = (
    rebindable(mark("Earn"), keys("Space") + pad("a")),
    rebindable(mark("Catch"), BINDINGS[Action.SEIZE]),
    rebindable(mark("Left"), BINDINGS[Action.TURN_LEFT]),
    rebindable(mark("Right"), BINDINGS[Action.TURN_RIGHT]),
    rebindable(mark("Up"), common.UP),
    rebindable(mark("Down"), BINDINGS[Action.TO_BUTTONS]),
)

_ROWS = mark("Earn"), mark("Turn"), mark("Buy"), mark("Comet or volcano")
_HOW = {
    Device.MOUSE: (mark("Click the planet"), mark("Drag"), mark("Click a button"), mark("Click it")),
    Device.TOUCH: (mark("Tap the planet, with any fingers"), mark("Drag"), mark("Tap a button"), mark("Tap it")),
    Device.KEYBOARD: (
        mark("Space, or Enter on the planet"),
        mark("Left and right"),
        mark("Down or Tab, then Enter"),
        "C",
    ),
    Device.PAD: (mark("A on the planet"), mark("A stick, or the d-pad"), mark("Down or a shoulder, then A"), "X"),
}
HELP = {device: tuple(zip(_ROWS, how, strict=True)) for device, how in _HOW.items()}


class Controls:
    def __init__(self) -> None:
        self._actions = Actions(BINDINGS, {Action.TAP: common.HOLD_REPEAT})
        self._strokes: dict[PointerId, PointerTrack] = {}
        self._dragged = 0.0

    def release(self) -> None:
        self._actions.release_all()
        self._strokes.clear()

    def claims(self, event: ControlMoved, focus_on_planet: bool) -> bool:
        """Whether this press is the game's, ahead of the buttons."""
        mine = event.control in ANYWHERE or (focus_on_planet and self._actions.bound_to(event.control))
        return bool(mine and event.value)

    def press(self, event: ControlMoved) -> list[Action]:
        return self._actions.feed(event)

    def point(self, event: Pointer, layout: Layout, unit: float) -> bool:
        """Returns whether it is a press on the planet."""
        pressed = event.phase is Phase.DOWN and not (layout.panel and layout.panel.contains(event.at))
        if pressed:
            self._strokes[event.id] = PointerTrack.begin(event, unit)
        if stroke := self._strokes.get(event.id):
            step = stroke.follow(event)[0]
            if stroke is self._turning():
                self._dragged += step
            if event.phase is Phase.UP:
                del self._strokes[event.id]
        return pressed and math.dist(event.at, layout.disc.centre) <= layout.disc.w / 2 * TARGET_SHARE

    def hold(self, dt: float) -> list[Action]:
        return self._actions.repeated(dt)

    def take_turn(self) -> tuple[float | None, float]:
        """Pixels dragged since last time, or None if nothing drags; and the push of a stick or keys."""
        dragged, self._dragged = self._dragged, 0.0
        return dragged if dragged or self._turning() else None, self._actions.axis(Action.TURN_LEFT, Action.TURN_RIGHT)

    def _turning(self) -> PointerTrack | None:
        return next((stroke for stroke in self._strokes.values() if stroke.dragged), None)
