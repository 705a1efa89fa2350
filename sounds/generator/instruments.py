"""Pitched instruments. Each turns (hertz, seconds) into one mono note that peaks near 1.

Struck instruments ring for their own time, however short the written note.
"""

from collections.abc import Callable

import numpy as np

from sounds.generator.dsp import Signal, after, decay, fade, mix, modes, peak, sine, timeline
from sounds.generator.notation import CONCERT_A, chord

Instrument = Callable[[float, float], Signal]

# Each partial is a frequency ratio, an amplitude, and a lifetime relative to the fundamental's.
Partials = tuple[tuple[float, float, float], ...]
# Marimba bars are undercut until their overtones sit near 4 and 10 times the fundamental.
MARIMBA_BAR: Partials = ((1, 0.75, 1), (3.99, 0.24, 0.25), (9.9, 0.06, 0.07))
CELESTA_BAR: Partials = ((1, 0.68, 1), (2, 0.24, 0.6), (3, 0.1, 0.4), (4, 0.08, 0.25), (5.4, 0.05, 0.1))
# No glass is quite round, so each mode splits into a close pair that shimmers.
GLASS_RIM: Partials = ((1, 0.55, 1), (1.004, 0.18, 1), (2.76, 0.2, 0.45), (2.77, 0.08, 0.4), (5.4, 0.08, 0.2))
BASS_STRING: Partials = ((1, 0.55, 1), (2, 0.36, 0.8), (3, 0.2, 0.55), (4, 0.1, 0.4), (5, 0.04, 0.3))

PLUCK_POINT = 0.18
GUITAR_HARMONICS = 16
PAD_HARMONICS = 9
# Each voice is a detuning ratio and an amplitude. The middle voice is louder, so beating never cancels a note.
PAD_VOICES = ((0.9972, 0.35), (1.0, 1.0), (1.0033, 0.35))


def struck(partials: Partials, hertz: float, lifetime: float, seconds: float, attack: float) -> Signal:
    scaled = [(hertz * ratio, amplitude, lifetime * share) for ratio, amplitude, share in partials]
    return modes(scaled, seconds, attack)


def marimba(hertz: float, seconds: float) -> Signal:
    lifetime = 0.38 * (CONCERT_A / hertz) ** 0.5
    return struck(MARIMBA_BAR, hertz, lifetime, 5 * lifetime, attack=0.003)


def celesta(hertz: float, seconds: float) -> Signal:
    lifetime = 0.25 + 0.3 * seconds
    return struck(CELESTA_BAR, hertz, lifetime, 4 * lifetime, attack=0.004)


def glass(hertz: float, seconds: float) -> Signal:
    return struck(GLASS_RIM, hertz, seconds / 4.5, seconds, attack=0.0015)


def bass(hertz: float, seconds: float) -> Signal:
    """The bass is rich in low harmonics, which carry the line on speakers that cannot play its fundamental."""
    return struck(BASS_STRING, hertz, 1.1, seconds + 0.1, attack=0.012)


def guitar(hertz: float, seconds: float) -> Signal:
    """A nylon string: the pluck point shapes the spectrum, and high harmonics die first."""
    partials = []
    for harmonic in range(1, GUITAR_HARMONICS + 1):
        stiffness = 1 + 3e-5 * harmonic**2
        amplitude = np.sin(np.pi * harmonic * PLUCK_POINT) / harmonic**1.3
        lifetime = 1 / (1.1 + (hertz * harmonic / 900) ** 1.6)
        partials.append((hertz * harmonic * stiffness, amplitude, lifetime))
    string = modes(partials, seconds + 0.3, attack=0.003)
    return string / peak(string)


def electric_piano(hertz: float, seconds: float) -> Signal:
    """Two-operator FM, whose brightness falls away after the strike."""
    time = timeline(seconds + 0.35)
    brightness = 0.6 + 1.2 * decay(time, 0.3)
    tine = sine(hertz, time, brightness * sine(hertz, time))
    tremolo = 1 + 0.08 * sine(4.4, time)
    return fade(tine * tremolo * decay(time, 1.3), 0.006, 0.35)


def pad(hertz: float, seconds: float) -> Signal:
    """Detuned soft saw waves that swell in, and fade across the start of the next chord."""
    release = 0.4 * seconds
    time = timeline(seconds + release)
    voices = np.zeros_like(time)
    for harmonic in range(1, PAD_HARMONICS + 1):
        level = 1 / harmonic / (1 + (hertz * harmonic / 1500) ** 2)
        for detune, amplitude in PAD_VOICES:
            partial = hertz * harmonic * detune
            # The frequency doubles as a scattered phase, so that the voices do not all crest together.
            voices += level * amplitude * sine(partial, time, phase=partial)
    return fade(voices / peak(voices), 0.3 * seconds, release + 0.1 * seconds)


def soft_lead(hertz: float, seconds: float) -> Signal:
    """A hollow, flute-like synth whose vibrato comes in late."""
    time = timeline(seconds + 0.4)
    vibrato = 0.004 * hertz / 4.8 * sine(4.8, time) * (1 - decay(time, 0.9))
    tone = sum(
        (level * sine(hertz * n, time, n * vibrato) for n, level in ((1, 0.8), (2, 0.1), (3, 0.12), (5, 0.02))),
        np.zeros_like(time),
    )
    return fade(tone * decay(time, 1.8), 0.05, 0.5)


def arpeggio(instrument: Instrument, pitches: str, gap: float, seconds: float) -> Signal:
    """Plays the pitches in turn, `gap` seconds apart."""
    return mix(*(after(step * gap, instrument(hertz, seconds)) for step, hertz in enumerate(chord(pitches))))
