"""Jewel Blocks: marimba and fingerpicked guitar, in C major. Intro, A, B, A'.

The tune stays below the chimes, and no chord leaves the key, so a clear fits at any moment.
"""

from sounds.generator.dsp import Random, Signal
from sounds.generator.instruments import bass, guitar, marimba
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part, strum

TEMPO = 84
INTRO, THEME, BRIDGE, REPRISE, BARS = 0, 2, 10, 18, 28

C = "C3 G3 C4 E4 G4"
D_MINOR = "D3 A3 C4 F4 A4"
E_MINOR = "E2 G3 B3 D4 G4"
F = "F2 A3 C4 E4 A4"
G = "G2 G3 B3 D4 A4"
G_SUS = "G2 G3 C4 D4 G4"
A_MINOR = "A2 A3 C4 E4 G4"

INTRO_CHORDS = (C, F)
THEME_CHORDS = (C, A_MINOR, F, G, C, E_MINOR, F, G_SUS)
BRIDGE_CHORDS = (A_MINOR, E_MINOR, F, C, D_MINOR, A_MINOR, F, G)
REPRISE_CHORDS = (C, A_MINOR, F, G, A_MINOR, F, G_SUS, C, F, G_SUS)

THEME_TUNE = """
    E5:.5 G5:1 E5:.5 D5:1 C5:1 | A4:.5 C5:1.5 -:2 | C5:.5 E5:1 C5:.5 A4:1 C5:1 | D5:2 -:2 |
    E5:.5 G5:1 E5:.5 D5:1 C5:1 | B4:.5 D5:1 G5:1.5 -:1 | A5:1 G5:.5 E5:1 C5:1.5 | D5:2 -:2
"""
BRIDGE_CALL = """
    -:1 E5:1 D5:.5 C5:1.5 | B4:3 -:1 | -:1 C5:1 A4:.5 C5:1.5 | E5:3 -:1 |
    -:1 F5:1 E5:.5 D5:1.5 | C5:3 -:1 | A4:1 C5:1 E5:1 C5:1 | D5:3 -:1
"""
BRIDGE_RESPONSE = """
    -:4 | -:2 G5:.5 E5:.5 D5:1 | -:4 | -:2 G5:.5 A5:.5 G5:1 |
    -:4 | -:2 A5:.5 G5:.5 E5:1 | -:4 | -:2 G4:.5 A4:.5 B4:.5 D5:.5
"""
REPRISE_TUNE = """
    E5:.5 G5:1 E5:.5 D5:.5 E5:.5 C5:1 | A4:.5 C5:1 E5:.5 -:2 | C5:.5 E5:1 C5:.5 A4:.5 C5:.5 A5:1 | G5:2 -:2 |
    E5:.5 A5:1 G5:.5 E5:1 C5:1 | A4:.5 C5:1 E5:1.5 -:1 | G5:1 E5:.5 D5:1 G4:1.5 | C5:2 -:2 |
    -:2 A4:.5 C5:1.5 | D5:1 -:3
"""
REPRISE_HARMONY = "C5:2 G4:2 | E4:2 -:2 | A4:2 F4:2 | B4:2 -:2 | C5:2 A4:2 | F4:2 -:2 | C5:2 D4:2 | E4:2 -:2"

PICKING = ((0, 0, 3), (0.5, 1, 1.5), (1, 2, 1.5), (1.5, 3, 2), (2.5, 4, 1.5), (3, 2, 1), (3.5, 3, 0.5))
STRUMMING = (*strum(0, 2.5, (0, 1, 2, 3, 4), gap=0.05), (2.5, 2, 1.5), (3, 3, 1))

MARIMBA = Part(marimba, 1.0, pan=0.25)
SOFT_MARIMBA = Part(marimba, 0.4, pan=0.5)
GUITAR = Part(guitar, 0.55, pan=-0.35)
LEAD_GUITAR = Part(guitar, 0.95, pan=0.1)
BASS = Part(bass, 0.3)


def compose(rng: Random) -> Signal:
    loop = Loop(rng, TEMPO, BARS, swing=0.03)
    for bar, chords, pattern in (
        (INTRO, INTRO_CHORDS, PICKING),
        (THEME, THEME_CHORDS, PICKING),
        (BRIDGE, BRIDGE_CHORDS, STRUMMING),
        (REPRISE, REPRISE_CHORDS, PICKING),
    ):
        loop.accompany(GUITAR, bar, chords, pattern)
    loop.accompany(BASS, BRIDGE, BRIDGE_CHORDS + REPRISE_CHORDS[:-2], [(2, 0, 1.75)])
    loop.melody(MARIMBA, THEME, THEME_TUNE)
    loop.melody(LEAD_GUITAR, BRIDGE, BRIDGE_CALL)
    loop.melody(SOFT_MARIMBA, BRIDGE, BRIDGE_RESPONSE)
    loop.melody(MARIMBA, REPRISE, REPRISE_TUNE)
    loop.melody(SOFT_MARIMBA, REPRISE, REPRISE_HARMONY)
    return reverberate_loop(rng, loop.audio, 1.8, wet=0.55)
