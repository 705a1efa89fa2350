"""The idle planet: slow synth chords on worn tape over a low hum, in F major. A, B, A'."""

import numpy as np

from sounds.generator.dsp import RATE, Random, Signal, band_pass, frames, noise, sine, timeline
from sounds.generator.instruments import bass, celesta, electric_piano, pad, soft_lead
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part, strum

TEMPO = 63
THEME, DRIFT, REPRISE, BARS = 0, 8, 16, 24

F = "F2 A3 C4 E4 G4"
G_MINOR = "G2 Bb3 D4 F4 A4"
A_MINOR = "A2 G3 C4 E4 A4"
B_FLAT = "Bb2 F3 D4 F4 A4"
C_SUS = "C3 G3 D4 F4 Bb4"
D_MINOR = "D3 A3 C4 F4 A4"

THEME_CHORDS = (F, F, B_FLAT, B_FLAT, D_MINOR, A_MINOR, B_FLAT, C_SUS)
DRIFT_CHORDS = (D_MINOR, D_MINOR, B_FLAT, B_FLAT, G_MINOR, A_MINOR, B_FLAT, C_SUS)
REPRISE_CHORDS = (F, A_MINOR, B_FLAT, B_FLAT, G_MINOR, C_SUS, F, C_SUS)
CHORDS = THEME_CHORDS + DRIFT_CHORDS + REPRISE_CHORDS

THEME_TUNE = """
    -:2 C5:1 G5:1 | E5:3 -:1 | -:2 D5:1 A5:1 | F5:3 -:1 |
    -:1 F5:1 E5:1 D5:1 | C5:3 -:1 | D5:1.5 C5:.5 A4:2 | G4:2 -:2
"""
DRIFT_TUNE = "-:4 | A5:2 G5:1 F5:1 | D5:3 -:1 | -:4 | Bb5:2 A5:1 F5:1 | E5:3 -:1 | -:2 F5:2 | G5:2 -:2"
REPRISE_TUNE = """
    -:2 C5:1 G5:1 | E5:2 G5:1 -:1 | -:2 D5:1 A5:1 | C6:1.5 A5:.5 F5:2 |
    -:1 F5:1 D5:1 Bb4:1 | D5:2 C5:2 | A4:3 -:1 | -:4
"""
RIPPLE = ((0.5, 2, 1), (1, 3, 1), (1.5, 4, 1.5), (3, 3, 1))

SPARKLE = ((0, 4, 0.5), (2, 2, 0.5), (2.5, 3, 0.5), (3.5, 4, 0.5))

LEAD = Part(soft_lead, 0.42, pan=0.05)
LEFT_PAD = Part(pad, 0.3, pan=-0.5)
RIGHT_PAD = Part(pad, 0.3, pan=0.5)
KEYS = Part(electric_piano, 0.2, pan=-0.25)
BELLS = Part(lambda hertz, seconds: celesta(2 * hertz, seconds), 0.13, pan=0.4)
BASS = Part(bass, 0.35)

ECHO_BEATS = 0.75
ECHO_LEVEL = 0.25
TAPE_BAND = (50, 3800)
# (cycles in a loop, depth of the pitch change): slow wow, then a faster flutter.
TAPE_WOBBLES = ((41, 0.0022), (457, 0.0005))
# (low hertz, high hertz, level): the upper band is what a small speaker plays of the hum.
HUM_BANDS = ((55, 130, 0.04), (150, 380, 0.018))


def compose(rng: Random, voices: int) -> Signal:
    """The pads are the first voice. The bass and tune, the keys, and the bells join them in turn."""
    loop = Loop(rng, TEMPO, BARS, swing=0.08)
    loop.accompany(LEFT_PAD, THEME, CHORDS, strum(-0.4, 4, (1, 3)))
    loop.accompany(RIGHT_PAD, THEME, CHORDS, strum(-0.4, 4, (2, 4)))
    if voices >= 2:
        loop.accompany(BASS, THEME, CHORDS, [(0, 0, 3.75)])
        for bar, tune in ((THEME, THEME_TUNE), (DRIFT, DRIFT_TUNE), (REPRISE, REPRISE_TUNE)):
            loop.melody(LEAD, bar, tune)
    if voices >= 3:
        loop.accompany(KEYS, THEME, CHORDS, RIPPLE)
    if voices >= 4:
        loop.accompany(BELLS, THEME, CHORDS, SPARKLE)
    echo = np.roll(loop.audio[::-1], frames(ECHO_BEATS * loop.beat_seconds), axis=1)
    music = reverberate_loop(rng, loop.audio + ECHO_LEVEL * band_pass(echo, 450, 2500), 4.0, wet=0.7)
    return _worn_tape(music, loop.seconds) + _hum(rng, loop.seconds)


def _worn_tape(music: Signal, seconds: float) -> Signal:
    time = timeline(seconds)
    steady = time * RATE
    wobbly = steady.copy()
    for cycles, depth in TAPE_WOBBLES:
        hertz = cycles / seconds
        wobbly += RATE * depth / (2 * np.pi * hertz) * sine(hertz, time)
    played = np.stack([np.interp(wobbly, steady, channel, period=len(time)) for channel in music])
    return band_pass(played, *TAPE_BAND)


def _hum(rng: Random, seconds: float) -> Signal:
    bands = [level * noise(rng, seconds, low, high) for low, high, level in HUM_BANDS]
    return np.asarray(np.sum(bands, axis=0))
