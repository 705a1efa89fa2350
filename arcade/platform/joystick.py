"""One device that SDL has opened as a joystick, and the mapping by which it is read."""

from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

from arcade.input.labels import PadLayout
from arcade.input.pad_mapping import Bindings, guess_bindings, missing_controls
from arcade.input.sticks import TREMBLE
from arcade.platform import sdl

AXIS_RANGE = 32767
_PLAYSTATION_TYPES = (3, 4, 7)
"""These are SDL's controller types for the PS3, PS4 and PS5."""


class MappingSource(Enum):
    SDL = auto()
    """SDL's own list has the pad, or a mapping file does."""
    SET_UP = auto()
    GUESS = auto()


class Joystick:
    """SDL applies its own mappings. The arcade applies a guess or a set-up's mapping, because SDL cannot forget one."""

    def __init__(self, index: int) -> None:
        """Raises pygame.error if the device has gone again."""
        self.device = device = pygame.joystick.Joystick(index)
        self.id, self.guid, self.name = device.get_instance_id(), device.get_guid(), device.get_name() or ""
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self._is_playstation = sdl.library.SDL_GameControllerTypeForIndex(index) in _PLAYSTATION_TYPES
        sdl.library.SDL_JoystickUpdate()  # The axes read zero until the first update.
        axes = [device.get_axis(number) for number in range(device.get_numaxes())]
        self.rests = {
            **{f"b{number}": 0.0 for number in range(device.get_numbuttons())},
            **(hat_signals(0, (0, 0)) if device.get_numhats() else {}),
            **{f"a{number}": rest for number, rest in enumerate(axes)},
        }
        """This has the value of each raw input when the pad was plugged in."""
        self.source = MappingSource.SDL if self._controller else MappingSource.GUESS
        self.bindings: Bindings = {}
        self._unmoved: dict[str, float] = {}
        if self._controller:
            self.bindings = self._controller.get_mapping()
            self._unmoved = {sdl.axis_name(axis): self._controller.get_axis(axis) / AXIS_RANGE for axis in range(6)}
        else:
            self.bindings = guess_bindings(device.get_numbuttons(), device.get_numhats(), axes)
            self._unmoved = {f"a{number}": rest for number, rest in enumerate(axes)}

    @property
    def layout(self) -> PadLayout:
        missing = missing_controls([name for name, source in self.bindings.items() if source])
        return PadLayout(missing, self._is_playstation, self.source is MappingSource.GUESS)

    def use(self, bindings: Bindings) -> None:
        self.source, self.bindings = MappingSource.SET_UP, bindings
        self._unmoved = {source: rest for source, rest in self.rests.items() if source.startswith("a")}

    def has_moved(self, axis: str, value: float) -> bool:
        """An axis counts once it has left the place where it was found. Handhelds report sticks that they lack."""
        if axis in self._unmoved and abs(value - self._unmoved[axis]) > TREMBLE:
            del self._unmoved[axis]
        return axis not in self._unmoved


def hat_signals(hat: int, position: tuple[int, int]) -> dict[str, float]:
    x, y = position
    return {f"h{hat}.{bit}": float(held) for bit, held in ((1, y > 0), (2, x > 0), (4, y < 0), (8, x < 0))}
