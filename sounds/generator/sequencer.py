"""Lays notes out on a stereo loop. Whatever rings past the end wraps round to the start."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from sounds.generator.dsp import Random, Signal, frames, panned
from sounds.generator.instruments import Instrument
from sounds.generator.notation import BEATS_PER_BAR, chord, phrase

# A player is never exactly on time or exactly as loud twice.
TIMING_SPREAD = 0.006
TOUCH_SPREAD = 0.1
OFFBEAT_TOUCH = 0.85
# Bar one starts this far into the file, so the seam falls before the first attack and not within it.
LEAD_IN = 0.06

# One bar of accompaniment: (beat, index into the chord from its lowest note, beats held).
Pattern = Sequence[tuple[float, int, float]]


@dataclass(frozen=True)
class Part:
    """An instrument with its level and its place from left to right."""

    instrument: Instrument
    level: float
    pan: float = 0.0


class Loop:
    """A piece of music while it is composed. Notes are added to `audio`, which is stereo."""

    def __init__(self, rng: Random, tempo: float, bars: int, swing: float = 0.0) -> None:
        """`tempo` is in beats a minute, and `swing` delays each off-beat eighth by that part of a beat."""
        self.beat_seconds = 60 / tempo
        self.seconds = bars * BEATS_PER_BAR * self.beat_seconds
        self.audio: Signal = np.zeros((2, frames(self.seconds)))
        self._rng = rng
        self._swing = swing
        self._render = cache(lambda instrument, hertz, seconds: instrument(hertz, seconds))

    def add(self, sound: Signal, beat: float, pan: float = 0.0) -> None:
        if beat % 1 == 0.5:
            beat += self._swing
        start = LEAD_IN + beat * self.beat_seconds + self._rng.uniform(-TIMING_SPREAD, TIMING_SPREAD)
        where = (frames(start) + np.arange(len(sound))) % self.audio.shape[1]
        self.audio[:, where] += panned(sound, pan)

    def note(self, part: Part, beat: float, hertz: float, beats: float) -> None:
        touch = self._rng.uniform(1 - TOUCH_SPREAD, 1 + TOUCH_SPREAD) * (OFFBEAT_TOUCH if beat % 1 else 1)
        sound = self._render(part.instrument, hertz, beats * self.beat_seconds)
        self.add(sound * part.level * touch, beat, part.pan)

    def melody(self, part: Part, first_bar: int, text: str) -> None:
        for beat, hertz, beats in phrase(text):
            self.note(part, first_bar * BEATS_PER_BAR + beat, hertz, beats)

    def accompany(self, part: Part, first_bar: int, chords: Sequence[str], pattern: Pattern) -> None:
        """Plays the pattern over each chord in turn, one bar each."""
        for bar, names in enumerate(chords, first_bar):
            pitches = chord(names)
            for beat, index, beats in pattern:
                self.note(part, bar * BEATS_PER_BAR + beat, pitches[index], beats)


def strum(beat: float, beats: float, indices: Sequence[int], gap: float = 0.03) -> Pattern:
    """Notes of the chord rolled `gap` beats apart, which also keeps their attacks from piling up."""
    return [(beat + step * gap, index, beats) for step, index in enumerate(indices)]
