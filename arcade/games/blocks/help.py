"""What the Controls page says about the sandbox, and which actions can be rebound."""

from arcade.core.language import mark
from arcade.games.blocks.controls import BINDINGS, Action
from arcade.input.events import Device, keys, pad
from arcade.input.rebinding import rebindable
from arcade.stage.game import PadFallback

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
        (mark("Next material"), BINDINGS[Action.NEXT_MATERIAL]),
        (mark("Previous material"), BINDINGS[Action.PREVIOUS_MATERIAL]),
    )
)

_WALK_KEYS = mark("{key:W}{key:A}{key:S}{key:D} or arrows")
_ROWS = mark("Move"), mark("Look"), mark("Jump"), mark("Break"), mark("Place"), mark("Material")
_HOW = {
    Device.MOUSE: (
        _WALK_KEYS,
        mark("Move the mouse"),
        "{key:Space}",
        "{mouse:left}",
        "{mouse:right}",
        mark("Wheel, or {key:1} {key:2} {key:3}"),
    ),
    Device.KEYBOARD: (
        _WALK_KEYS,
        mark("{key:I}{key:J}{key:K}{key:L}, or {key:Left Shift} with arrows"),
        "{key:Space}, {key:Return}",
        "{key:Q}",
        "{key:E}",
        "{key:1}, {key:2}, {key:3}",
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
        mark("Right stick, or {pad:y} with d-pad"),
        "{pad:a}",
        "{pad:righttrigger|x}",
        "{pad:lefttrigger|b}",
        mark("{pad:leftshoulder} / {pad:rightshoulder}, or the pause menu"),
    ),
}
HELP = {device: tuple(zip(_ROWS, how, strict=True)) for device, how in _HOW.items()}
PAD_FALLBACKS = (
    PadFallback(mark("Move"), "pad:leftx+", mark("D-pad")),
    PadFallback(mark("Look"), "pad:rightx+", mark("Hold {pad:y}, and use the d-pad")),
    PadFallback(mark("Material"), "pad:rightshoulder", mark("Use the pause menu")),
)
