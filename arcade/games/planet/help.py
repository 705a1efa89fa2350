"""What the Controls page says about the planet, and which actions can be rebound."""

from arcade.core.language import mark
from arcade.games.planet.controls import BINDINGS, Action
from arcade.input import common
from arcade.input.events import Device, keys, pad
from arcade.input.rebinding import rebindable
from arcade.stage.game import PadFallback

REBINDABLE = (
    rebindable(mark("Earn"), keys("Space") + pad("a")),
    rebindable(mark("Catch"), BINDINGS[Action.SEIZE]),
    rebindable(mark("Left"), BINDINGS[Action.TURN_LEFT]),
    rebindable(mark("Right"), BINDINGS[Action.TURN_RIGHT]),
    rebindable(mark("Up"), common.UP),
    rebindable(mark("Down"), common.DOWN + BINDINGS[Action.TO_BUTTONS]),
    rebindable(mark("Undo"), BINDINGS[Action.UNDO]),
    rebindable(mark("Zoom in"), BINDINGS[Action.ZOOM_IN]),
    rebindable(mark("Zoom out"), BINDINGS[Action.ZOOM_OUT]),
)

_ROWS = (
    mark("Earn"),
    mark("Turn and tilt"),
    mark("Buy"),
    mark("Comet or prize"),
    mark("Design: use a tool"),
    mark("Design: zoom"),
)
_HOW = {
    Device.MOUSE: (
        mark("Click the planet"),
        mark("Drag"),
        mark("Click a button"),
        mark("Click it"),
        mark("Click the ground"),
        mark("Wheel"),
    ),
    Device.TOUCH: (
        mark("Tap the planet, with any fingers"),
        mark("Drag"),
        mark("Tap a button"),
        mark("Tap it"),
        mark("Tap the ground"),
        mark("Pinch"),
    ),
    Device.KEYBOARD: (
        mark("{key:Space}, or {key:Return} on the planet"),
        mark("Left, right and up arrows"),
        mark("{key:Down} or {key:Tab}, then {key:Return}"),
        "{key:C}",
        mark("Arrows, then {key:Return}; {key:Z} undoes"),
        "{key:Q} {key:E}",
    ),
    Device.PAD: (
        mark("{pad:a} on the planet"),
        mark("A stick, or d-pad left, right and up"),
        mark("Down or a shoulder, then {pad:a}"),
        "{pad:x}",
        mark("A stick or the d-pad, then {pad:a}; {pad:y} undoes"),
        mark("Triggers, or the buttons in the panel"),
    ),
}
HELP = {device: tuple(zip(_ROWS, how, strict=True)) for device, how in _HOW.items()}
PAD_FALLBACKS = (
    PadFallback(mark("Turn and tilt"), "pad:leftx+", mark("D-pad left, right and up")),
    PadFallback(mark("Buy"), "pad:rightshoulder", mark("Down, then {pad:a}")),
    PadFallback(mark("Design: use a tool"), "pad:leftx+", mark("D-pad, then {pad:a}; {pad:y} undoes")),
    PadFallback(mark("Design: zoom"), "pad:righttrigger", mark("The buttons in the panel")),
)
