"""Plays effects and music. With no sound device, or a missing file, it is silent and nothing fails."""

import logging
import random
import time
from typing import NamedTuple

import numpy as np
import pygame

from arcade.assets import sdl_path, sound_file
from arcade.audio.headroom import Headroom, remaining_peaks
from arcade.quiet import stderr_discarded

RATE = 44100
BUFFER_FRAMES = 1024
"""This is twice SDL's default, which can underrun on a Raspberry Pi."""
VOICES = 12
VOICES_FOR_ONE_SOUND = 4
MUSIC_FADE_SECONDS = 0.4
RETRY_SECONDS, RETRY_AFTER_IDLE_SECONDS = 5.0, 2.0
"""Failing to open a device can take a tenth of a second, so another try waits for a pause in play."""
_FULL_SCALE = 32768

# Short sounds repeat often and vary most. Long ones are chords that must stay in tune with the music.
SHORT_SECONDS = 0.4
SHORT_CENTS = (-70, -35, 0, 35, 70)
LONG_CENTS = (-8, 0, 8)

log = logging.getLogger(__name__)


class _Variant(NamedTuple):
    """An effect at one of its pitches."""

    sound: pygame.mixer.Sound
    peaks: list[float]


class Mixer:
    """Plays the effects that scenes ask for by name, and fades from one scene's music to the next."""

    def __init__(self, *, muted: bool) -> None:
        self._muted = muted
        self._updates = 0
        self._early: list[str] = []
        """The first frame does not wait for the device, so its sounds wait for the second."""
        self.effects_volume = 1.0
        self.music_volume = 1.0
        self._originals: dict[str, pygame.mixer.Sound | None] = {}
        self._variants: dict[tuple[str, int], _Variant] = {}
        self._on_channel = [("", 0.0)] * VOICES
        self._headroom = Headroom(latency=BUFFER_FRAMES / RATE)
        self._random = random.Random(0)
        self._playing: str | None = None
        self._fade = 0.0
        self._is_open = False
        self._last_try: float | None = None

    @property
    def working(self) -> bool:
        """Whether there is a sound device. The first use of this opens it."""
        if not (self._is_open or self._muted) and self._last_try is None:
            self._is_open, self._last_try = _open_device(), time.monotonic()
        return self._is_open

    @property
    def driver(self) -> str:
        return pygame.mixer.get_driver()

    def play(self, name: str) -> None:
        if self._updates == 0:
            self._early.append(name)
            return
        original = self._original(name) if self.working and self.effects_volume else None
        if original is None:
            return
        cents = self._random.choice(SHORT_CENTS if original.get_length() < SHORT_SECONDS else LONG_CENTS)
        if (name, cents) not in self._variants:
            self._variants[name, cents] = _retuned(original, cents)
        variant, index, now = self._variants[name, cents], self._channel_for(name), time.monotonic()
        self._on_channel[index] = name, now
        channel = pygame.mixer.Channel(index)
        channel.stop()
        # Playing resets a channel's volume, so the gain is set before it, on a sound of the voice's own.
        voice = variant.sound.copy()
        voice.set_volume(self._headroom.admit(index, variant.peaks, now, self.effects_volume))
        channel.play(voice)

    def update(self, music: str | None, dt: float, idle_seconds: float = 0.0) -> None:
        """Fades toward the music that is wanted now, or looks for a device that was plugged in late."""
        self._updates += 1
        is_due = self._last_try is not None and time.monotonic() >= self._last_try + RETRY_SECONDS
        if is_due and idle_seconds >= RETRY_AFTER_IDLE_SECONDS:
            self._last_try = None
        if self._updates == 1 or not self.working:
            return
        while self._early:
            self.play(self._early.pop(0))
        step = dt / MUSIC_FADE_SECONDS
        self._fade = min(1.0, self._fade + step) if music == self._playing else max(0.0, self._fade - step)
        pygame.mixer.music.set_volume(self._fade * self.music_volume)
        if music != self._playing and self._fade == 0:
            self._playing = music
            pygame.mixer.music.stop()
            try:
                if music:
                    pygame.mixer.music.load(sdl_path(sound_file(music)))
                    pygame.mixer.music.play(loops=-1)
            except (pygame.error, OSError) as error:
                log.warning("Cannot play %s: %s", music, error)

    def _original(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._originals:
            try:
                self._originals[name] = pygame.mixer.Sound(file=sdl_path(sound_file(name)))
            except (pygame.error, OSError) as error:
                log.warning("Cannot play %s: %s", name, error)
                self._originals[name] = None
        return self._originals[name]

    def _channel_for(self, name: str) -> int:
        """Returns a free channel, or else the oldest. A sound that has used up its share replaces its own oldest."""
        busy = [index for index in range(VOICES) if pygame.mixer.Channel(index).get_busy()]
        same = [index for index in busy if self._on_channel[index][0] == name]
        free = [index for index in range(VOICES) if index not in busy]
        choices = same if len(same) >= VOICES_FOR_ONE_SOUND else free or busy
        return min(choices, key=lambda index: self._on_channel[index][1])


def _open_device() -> bool:
    try:
        with stderr_discarded():
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(VOICES)
    return True


def _retuned(sound: pygame.mixer.Sound, cents: int) -> _Variant:
    source = pygame.sndarray.samples(sound)[:, 0]
    places = np.arange(0, len(source) - 1, 2 ** (cents / 1200))
    samples = np.interp(places, np.arange(len(source)), source).astype(np.float32)
    stereo = samples.astype(np.int16).repeat(2)
    return _Variant(pygame.mixer.Sound(buffer=stereo.tobytes()), remaining_peaks(samples / _FULL_SCALE, RATE))
