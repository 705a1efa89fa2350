"""What the HUD says about the controls and refusals. `ControlLabels.fill` puts the real keys and buttons in."""

from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.blocks.rules.events import Reason
from arcade.games.blocks.rules.save import Skill
from arcade.input.events import Device, keys, pad
from arcade.input.labels import SHOULDERS, ControlLabels

MATERIAL_NAMES = (mark("Grass"), mark("Dirt"), mark("Stone"))
REFUSALS = {
    Reason.OUT_OF_REACH: mark("Out of reach. Aim at a nearer block."),
    Reason.FLOOR: mark("The bottom layer cannot be broken."),
    Reason.TOO_HIGH: mark("You cannot build any higher."),
    Reason.OUTSIDE: mark("You cannot build past the edge."),
    Reason.OCCUPIED: mark("There is a block there already."),
    Reason.AVATAR: mark("You are in the way. Move or jump."),
}
WAYS_BACK = {
    Device.KEYBOARD: mark("Press any key to go back"),
    Device.MOUSE: mark("Click to go back"),
    Device.TOUCH: mark("Tap to go back"),
    Device.PAD: mark("Press any button to go back"),
}
_SLOT_KEYS: tuple[str, ...] = ("1", "2", "3")
_WALK_KEYS, _ARROWS = ("W", "A", "S", "D"), ("Up", "Left", "Down", "Right")
_WELCOME = mark("A small world of blocks — explore the trees and the soil.")
_TOUCH_LINES = (
    mark("Left thumb: move · Right thumb: look"),
    mark("Tap: break · Block button: place"),
    mark("Tap a slot: choose a block"),
)
_TOUCH_HINTS: dict[Skill, str] = {
    "move": mark("Drag on the left to walk"),
    "look": mark("Drag on the right to look"),
    "jump": mark("The arrow button jumps"),
    "break": mark("Tap to break the block under the crosshair"),
    "place": mark("The block button places one"),
}


class Wording(NamedTuple):
    lines: tuple[str, ...]
    message: str
    hints: tuple[tuple[Skill, str], ...] = ()
    slot_keys: tuple[str, ...] = _SLOT_KEYS
    start_prompt: str = ""
    start_hint: str = ""
    """This names a pad's button, where the fixed Turkish prompt may not."""


def wording(labels: ControlLabels, *, started: bool, touch: bool, turkish: bool) -> Wording:
    """The Turkish text is fixed. Only a pad, a rebinding or another keyboard layout changes it."""
    if labels.device is Device.PAD:
        words = _for_pad(labels)
    elif touch:
        hints = tuple((skill, labels.translate(text)) for skill, text in _TOUCH_HINTS.items())
        own = Wording(
            tuple(map(labels.translate, _TOUCH_LINES)),
            labels.fill(mark("Tap to break a block. The block button places one.")),
        )
        words = (_for_keys(labels) if turkish else own)._replace(hints=hints)
    else:
        words = _for_keys(labels)
    if started:
        return words
    prompt, hint = labels.translate("Tap or click to begin"), ""
    if labels.device is Device.PAD:
        press = labels.fill(mark("Press {pad:a} to begin"))
        prompt, hint = (prompt, press) if turkish else (press, "")
    return words._replace(message=labels.translate(_WELCOME), start_prompt=prompt, start_hint=hint)


def _for_keys(labels: ControlLabels) -> Wording:
    fill = labels.fill
    if _is_rebound(labels, "Q", "E"):
        edit = fill(mark("Left click / {key:Q}: break · Right click / {key:E}: place"))
        message = fill(mark("Left click or {key:Q} breaks a block, right click or {key:E} places one."))
    else:
        edit = fill(mark("Left click/tap: break · Right click: place"))
        message = fill(mark("Left click/tap to break a block, right click to place one."))
    slot_keys, choose_keys = _SLOT_KEYS, "1-3"
    if _is_rebound(labels, *_SLOT_KEYS):
        slot_keys = tuple(labels.printed(labels.pressed_for(key)) for key in keys(*_SLOT_KEYS))
        choose_keys = (" " if max(map(len, slot_keys)) == 1 else ", ").join(slot_keys)
    move, choose = _move_and_choose(labels, labels.translate("{keys}: choose a block").format(keys=choose_keys))
    return Wording((move, edit, choose), message, slot_keys=slot_keys)


def _move_and_choose(labels: ControlLabels, choose: str) -> tuple[str, str]:
    """Walk keys with long names need a line to themselves, so the jump then goes down beside the choice of block."""
    translate, pressed = labels.translate, tuple(map(labels.pressed_for, keys(*_WALK_KEYS)))
    # Rebinding swaps two keys, so with the arrows in their place, the walk keys still walk.
    names = [labels.printed(key) for key in (keys(*_WALK_KEYS) if pressed == keys(*_ARROWS) else pressed)]
    # The fixed Turkish line spells the space bar in English.
    jump = labels.fill("{key:Space}") if _is_rebound(labels, "Space") else "Space"
    if max(map(len, names)) == 1:
        return translate("{keys} / arrows: move · {jump}: jump").format(keys="".join(names), jump=jump), choose
    move = translate("{keys}: move").format(keys=", ".join(names))
    return move, translate("{key}: jump").format(key=jump) + f" · {choose}"


def _is_rebound(labels: ControlLabels, *names: str) -> bool:
    return any(labels.pressed_for(key) != key for key in keys(*names))


def _for_pad(labels: ControlLabels) -> Wording:
    has_both_sticks = labels.has(*pad("rightx+"))
    if not labels.has(*SHOULDERS):
        look_and_choose = mark("{pad:y} + d-pad: look · Pause: choose a block")
    elif has_both_sticks:
        look_and_choose = mark("{pad:leftshoulder} / {pad:rightshoulder}: choose a block · {pad:y}: look")
    else:
        look_and_choose = mark("{pad:y} + d-pad: look · {pad:leftshoulder} / {pad:rightshoulder}: choose a block")
    lines = (
        mark("Left stick / d-pad: move · {pad:a}: jump") if has_both_sticks else mark("D-pad: move · {pad:a}: jump"),
        mark("{pad:righttrigger|x}: break · {pad:lefttrigger|b}: place"),
        look_and_choose,
    )
    hints: dict[Skill, str] = {
        "move": mark("Left stick or d-pad: walk") if has_both_sticks else mark("D-pad: walk"),
        "look": mark("Right stick, or {pad:y} with d-pad: look")
        if has_both_sticks
        else mark("{pad:y} with d-pad: look"),
        "jump": mark("{pad:a}: jump"),
        "break": mark("{pad:righttrigger|x}: break the outlined block"),
        "place": mark("{pad:lefttrigger|b}: place a block"),
    }
    message = labels.fill(mark("{pad:righttrigger|x} breaks a block, {pad:lefttrigger|b} places one."))
    return Wording(
        tuple(map(labels.fill, lines)), message, tuple((skill, labels.fill(text)) for skill, text in hints.items())
    )
