"""A player's own bindings, as swaps of controls.

Giving an action a new control hands that control's old job to the one that it replaces. So nothing is
ever unbound or bound twice, and since menus never see the swaps, nobody can be locked out of them.
"""

from collections.abc import Mapping
from typing import NamedTuple

from arcade.input import common
from arcade.input.events import Control, ControlMoved, InputEvent

Rebindings = Mapping[Control, Control]
"""This maps the control that is pressed to the one that the game receives."""


A_AND_B_SWAPPED: Rebindings = {"pad:a": "pad:b", "pad:b": "pad:a"}


class Rebindable(NamedTuple):
    """An action that the player can rebind, with its main key and its main pad control."""

    label: str
    key: Control
    pad: Control
    spare: Control = ""
    """This does the same job, and is the one to rebind on a pad that lacks the main control."""


def rebindable(label: str, controls: tuple[Control, ...]) -> Rebindable:
    """Makes one from a row of a game's bindings. An action may lack a key or a pad button."""
    keys, buttons = ([c for c in controls if c.startswith(kind) and can_bind(c)] for kind in ("key:", "pad:"))
    return Rebindable(label, keys[0] if keys else "", *(buttons[:2] or [""]))


def can_bind(control: Control) -> bool:
    """Sticks keep their jobs, and so do the ways to the pause menu."""
    reserved = (*common.PAUSE, "pad:back", "pad:guide", "key:", "key:F3", "key:F11", "key:F12")
    return (
        control.startswith(("key:", "pad:"))
        and not control.endswith(("x-", "x+", "y-", "y+"))
        and control not in reserved
    )


def pressed_for(rebindings: Rebindings, received: Control) -> Control:
    return next((pressed for pressed, other in rebindings.items() if other == received), received)


def rebound(rebindings: Rebindings, received: Control, pressed: Control) -> dict[Control, Control]:
    result = {**rebindings, pressed_for(rebindings, received): rebindings.get(pressed, pressed), pressed: received}
    return {control: other for control, other in result.items() if control != other}


def is_valid(rebindings: Rebindings) -> bool:
    return sorted(rebindings) == sorted(rebindings.values()) and all(map(can_bind, rebindings))


def swapped(event: InputEvent, rebindings: Rebindings) -> InputEvent:
    if isinstance(event, ControlMoved) and event.control in rebindings:
        return ControlMoved(rebindings[event.control], event.value)
    return event
