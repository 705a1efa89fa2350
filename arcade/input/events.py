"""The input events that a scene receives."""

from enum import Enum, auto

from msgspec import Struct

from arcade.core.geometry import Point

Control = str
"""A key by position, a mouse button or half a pad axis: `key:W`, `mouse:right`, `pad:a`, `pad:leftx-`."""

PointerId = tuple[int, int]
MOUSE: PointerId = (-1, -1)


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()

    @property
    def has_focus(self) -> bool:
        """Whether it chooses things by moving a focus, rather than by pointing."""
        return self in (Device.KEYBOARD, Device.PAD)


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


class PadMode(Enum):
    """Says how a scene wants the pads to be read."""

    PLAY = auto()
    TEST = auto()
    """No combination of buttons pauses or quits."""
    RAW = auto()
    """The pads send `PadSignal` events and no controls."""


class ControlMoved(Struct, frozen=True):
    control: Control
    value: float
    """The value is 0 at rest and 1 when fully pressed. Sticks and triggers take the values between."""


class Pointer(Struct, frozen=True):
    """A finger, or the mouse with its left button. A mouse also moves while it is up."""

    id: PointerId
    phase: Phase
    at: Point
    touch: bool = False


class MouseTravel(Struct, frozen=True):
    """Movement of a captured mouse, in counts."""

    dx: float
    dy: float


class TextTyped(Struct, frozen=True):
    """Characters from the system's text input. Only a scene that `wants_text` receives them."""

    text: str
    has_case: bool = True
    """This is false for a script's key press, which names a letter but not whether it is a capital."""


class PadSignal(Struct, frozen=True):
    """One pad's input before any mapping: a button such as `b3`, a hat's direction `h0.4`, or an axis `a2`."""

    pad: int
    source: str
    value: float


class ReleaseAll(Struct, frozen=True):
    """Focus or a pad was lost: nothing is held any longer, and no release will follow."""


InputEvent = ControlMoved | Pointer | MouseTravel | TextTyped | PadSignal | ReleaseAll

_DEVICES = {"key": Device.KEYBOARD, "mouse": Device.MOUSE, "pad": Device.PAD}


def keys(*names: str) -> tuple[Control, ...]:
    return tuple(f"key:{name}" for name in names)


def pad(*names: str) -> tuple[Control, ...]:
    return tuple(f"pad:{name}" for name in names)


def mouse(*names: str) -> tuple[Control, ...]:
    return tuple(f"mouse:{name}" for name in names)


def device_of(event: InputEvent) -> Device | None:
    """Returns the device that this event shows the player to be using. A release shows nothing."""
    match event:
        case ControlMoved(control, value) if value > 0:
            return _DEVICES[control.partition(":")[0]]
        case Pointer(touch=touch):
            return Device.TOUCH if touch else Device.MOUSE
        case MouseTravel():
            return Device.MOUSE
        case TextTyped():
            return Device.KEYBOARD
        case PadSignal(value=value) if value > 0:
            return Device.PAD
    return None


Event = InputEvent  # This was its name in release 0.1.0, and games may still use it.
