"""Game pads: plugging in and out, their mappings, their events as controls, and rumble."""

import contextlib
from collections.abc import Callable, Iterable, Mapping

import pygame
from pygame._sdl2 import controller

from arcade.input.events import InputEvent, PadMode, PadSignal
from arcade.input.labels import PadLayout
from arcade.input.pad_group import PadGroup
from arcade.input.pad_mapping import STICK_AXES, TRIGGERS, Bindings, PadMapping, mapped_values
from arcade.platform import sdl
from arcade.platform.joystick import AXIS_RANGE, Joystick, MappingSource, hat_signals

SCRIPTED_ID = 1 << 20
"""Scripted pads are numbered from here, far above any number that SDL gives out."""
PAD_EVENT = pygame.event.custom_type()
"""An event of this type has a scripted pad's `layout`, or a pad's raw signal as `source` and `value`."""
RUMBLE_STRENGTH = 0.6


class Pads:
    """Opens every pad that is plugged in, finds its mapping, and feeds its events to a `PadGroup`."""

    def __init__(self, record: Callable[..., None]) -> None:
        """`record` is called with the fields of a drive line for each thing that a pad does."""
        self._record = record
        pygame.joystick.init()
        controller.init()
        self.group = PadGroup()
        self.joysticks: dict[int, Joystick] = {}
        self._remembered: Callable[[], Mapping[str, str]] = dict
        self._read_mapping_files: Callable[[], Iterable[str]] = tuple
        self._mode = PadMode.PLAY
        self._pending: list[InputEvent] = []

    @property
    def layout(self) -> PadLayout:
        return self.group.layout

    def name_of(self, pad: int | None) -> str:
        return self.joysticks[pad].name if pad in self.joysticks else ""

    def use_mappings(
        self, read_files: Callable[[], Iterable[str]], remembered: Callable[[], Mapping[str, str]]
    ) -> None:
        """The two return the mapping files' lines, and the set-up's lines by GUID. Both wait until a pad is there."""
        self._read_mapping_files, self._remembered = read_files, remembered

    def set_mode(self, mode: PadMode) -> None:
        if mode is self._mode:
            return
        self._mode, self.group.has_shortcuts = mode, mode is PadMode.PLAY
        if mode is PadMode.RAW:
            self._pending += [event for pad in self.group.pads for event in self.group.release(pad)]
            for joystick in self.joysticks.values():
                _post_rests(joystick)

    def set_up(self, pad: int, bindings: Bindings) -> PadMapping | None:
        """Reads this pad, and any other of its kind, by new bindings. Returns the mapping of a real pad."""
        if pad not in self.joysticks:
            return None
        guid = self.joysticks[pad].guid
        for joystick in self.joysticks.values():
            if joystick.guid == guid:
                joystick.use(bindings)
                self._connect(joystick.id, joystick.layout)
        return PadMapping(guid, self.joysticks[pad].name, bindings)

    def wait(self, dt: float) -> list[InputEvent]:
        pending, self._pending = self._pending, []
        return pending + self.group.wait(dt)

    def translate(self, event: pygame.event.Event) -> list[InputEvent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
            return []
        pad = getattr(event, "instance_id", -1)
        joystick = self.joysticks.get(pad)
        if joystick is None and pad < SCRIPTED_ID:
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            self.joysticks.pop(pad, None)
            self._record_for(pad, connected=False)
            return self.group.disconnect(pad)
        if event.type == PAD_EVENT and hasattr(event, "layout"):
            self._connect(pad, event.layout)
            return []
        if self._mode is PadMode.RAW:
            return [self._signal(pad, *signal) for signal in _raw_signals(event).items()]
        values = _named_values(event, joystick)
        return [moved for name, value in values.items() for moved in self._set(pad, name, value)]

    def rumble(self, milliseconds: int) -> None:
        if self.group.last_used in self.joysticks:
            with contextlib.suppress(pygame.error):
                self.joysticks[self.group.last_used].device.rumble(RUMBLE_STRENGTH, RUMBLE_STRENGTH, milliseconds)

    def _plug_in(self, index: int) -> None:
        read, self._read_mapping_files = self._read_mapping_files, tuple
        for line in read():
            sdl.add_pad_mapping(line)
        try:
            joystick = Joystick(index)
        except pygame.error:  # It has been unplugged again already.
            return
        if "b0" not in joystick.rests:  # An accelerometer is a joystick too.
            return
        if line := self._remembered().get(joystick.guid, ""):
            joystick.use(PadMapping.parse(line).bindings)
        self.joysticks[joystick.id] = joystick
        self._connect(joystick.id, joystick.layout)
        if self._mode is PadMode.RAW:
            _post_rests(joystick)

    def _connect(self, pad: int, layout: PadLayout) -> None:
        lacks = sorted({control.removeprefix("pad:").rstrip("+-") for control in layout.missing})
        self._record_for(pad, connected=True, lacks=lacks, guessed=layout.is_guess)
        self.group.connect(pad, layout)

    def _signal(self, pad: int, source: str, value: float) -> PadSignal:
        self._record_for(pad, raw=source, value=value)
        return PadSignal(pad, source, value)

    def _set(self, pad: int, name: str, value: float) -> list[InputEvent]:
        if name in STICK_AXES + TRIGGERS:
            value = max(-1.0, round(value * AXIS_RANGE) / AXIS_RANGE)  # A replay has only this precision.
            self._record_for(pad, axis=name, value=value)
            return self.group.set_axis(pad, name, value)
        self._record_for(pad, button=name, down=bool(value))
        return self.group.set_button(pad, name, bool(value))

    def _record_for(self, pad: int, **fields: object) -> None:
        self._record("pad", id=pad % SCRIPTED_ID, **fields)


def _post_rests(joystick: Joystick) -> None:
    """The set-up learns from these which inputs the pad has, and where each one rests."""
    for source, value in joystick.rests.items():
        pygame.event.post(pygame.event.Event(PAD_EVENT, instance_id=joystick.id, source=source, value=value))


def _raw_signals(event: pygame.event.Event) -> dict[str, float]:
    match event.type:
        case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
            return {f"b{event.button}": float(event.type == pygame.JOYBUTTONDOWN)}
        case pygame.JOYAXISMOTION:
            return {f"a{event.axis}": max(-1.0, event.value)}
        case pygame.JOYHATMOTION if event.hat == 0:
            return hat_signals(event.hat, event.value)
    return {event.source: event.value} if event.type == PAD_EVENT else {}


def _named_values(event: pygame.event.Event, joystick: Joystick | None) -> dict[str, float]:
    """Returns what an event does, by SDL's names. A pad that SDL maps sends each press twice, and one copy is used."""
    if joystick and joystick.source is not MappingSource.SDL:
        signals = [signal for signal in _raw_signals(event).items() if joystick.has_moved(*signal)]
        return {name: value for each in signals for name, value in mapped_values(joystick.bindings, *each).items()}
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        return {sdl.button_name(event.button): float(event.type == pygame.CONTROLLERBUTTONDOWN)}
    if event.type == pygame.CONTROLLERAXISMOTION:
        axis, value = sdl.axis_name(event.axis), event.value / AXIS_RANGE
        return {axis: value} if joystick is None or joystick.has_moved(axis, value) else {}
    return {}
