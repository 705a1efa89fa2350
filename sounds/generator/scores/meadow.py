"""The voxel sandbox: wind, distant birds and three short phrases in G major, with open air between."""

import numpy as np

from sounds.generator.dsp import Random, Signal, noise, sine, timeline
from sounds.generator.foley import birdsong
from sounds.generator.instruments import celesta, electric_piano, pad
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part, strum

TEMPO = 60
BARS = 22

G = "G3 D4 A4 B4"
A_MINOR = "A3 E4 G4 C5"
C = "C3 G3 E4 B4"
D = "D3 A3 E4 F#4"
E_MINOR = "E3 B3 G4 D5"

# (first bar, chords, tune): a statement, a turn to the minor, and the way home.
PHRASES = (
    (0, (G, C, E_MINOR, D), "-:2 B4:1 D5:1 | E5:3 -:1 | -:1 G5:1 E5:1 D5:1 | A4:3 -:1"),
    (7, (E_MINOR, C, A_MINOR, D), "-:2 E5:1 G5:1 | B5:3 -:1 | -:1 A5:1 G5:1 E5:1 | F#5:3 -:1"),
    (14, (G, C, A_MINOR, D, G), "-:2 B4:1 D5:1 | E5:2 G5:2 | -:1 E5:1 D5:1 C5:1 | A4:3 -:1 | B4:3 -:1"),
)
# (hertz, slide, chirps) for three kinds of bird
WHISTLER, TRILLER, CHIPPER = (3300, 0.8, 2), (3900, 1.12, 9), (2500, 1.35, 4)
# (beat, bird, pan): most calls fall in the gaps between phrases.
CALLS = (
    (6, WHISTLER, -0.6),
    (17, CHIPPER, 0.7),
    (19.5, CHIPPER, 0.7),
    (22, TRILLER, -0.3),
    (25, WHISTLER, -0.6),
    (39, TRILLER, 0.5),
    (45, WHISTLER, -0.7),
    (47, WHISTLER, 0.4),
    (51, CHIPPER, 0.6),
    (53.5, TRILLER, -0.4),
    (67, CHIPPER, -0.5),
    (78, TRILLER, 0.6),
    (81, WHISTLER, -0.6),
    (84, CHIPPER, 0.3),
)
# (low hertz, high hertz, level, how strongly it follows the gusts): only a gust reaches the leaves.
WIND_BANDS = ((150, 450, 0.036, 1), (400, 1000, 0.026, 2), (1200, 3200, 0.007, 3))
# Whole numbers of swells in a loop, so that the wind meets itself at the seam.
GUSTS_PER_LOOP = (3, 7, 11)

KEYS = Part(electric_piano, 0.2, pan=-0.2)
BELLS = Part(celesta, 0.55, pan=0.2)
GLOW = Part(pad, 0.1, pan=0.3)


def compose(rng: Random) -> Signal:
    loop = Loop(rng, TEMPO, BARS)
    for bar, chords, tune in PHRASES:
        loop.accompany(KEYS, bar, chords, strum(0, 3.75, (0, 1, 2, 3), gap=0.14))
        loop.accompany(GLOW, bar, chords, strum(0, 4, (1, 2)))
        loop.melody(BELLS, bar, tune)
    for beat, (hertz, slide, chirps), pan in CALLS:
        song = birdsong(rng, hertz * rng.uniform(0.95, 1.05), slide, chirps)
        loop.add(song * rng.uniform(0.04, 0.08), beat, pan)
    return reverberate_loop(rng, loop.audio, 3.2, wet=0.8) + _wind(rng, loop.seconds)


def _wind(rng: Random, seconds: float) -> Signal:
    time = timeline(seconds)
    swells = [sine(count / seconds, time, rng.uniform(0, 2 * np.pi)) for count in GUSTS_PER_LOOP]
    gust = 0.62 + 0.38 * np.mean(swells, axis=0)
    wind = np.zeros((2, len(time)))
    for channel in wind:
        for low, high, level, power in WIND_BANDS:
            channel += level * gust**power * noise(rng, seconds, low, high)
    return wind
