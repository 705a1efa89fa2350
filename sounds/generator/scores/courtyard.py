"""Jewel Blocks' third piece: two marimbas over a lilting guitar, in F Lydian. Its form is A, B, A', coda.

It uses only the notes of C major, so the game's chimes fit it at any moment.
"""

from sounds.generator.dsp import Random, Signal
from sounds.generator.instruments import bass, guitar, marimba
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part, strum

TEMPO = 92
THEME, MIDDLE, RETURN, CODA, BARS = 0, 8, 16, 24, 28

F = "F2 A3 C4 E4"
G = "G2 B3 D4 E4"
E_MINOR = "E2 G3 B3 D4"
A_MINOR = "A2 G3 C4 E4"
D_MINOR = "D3 A3 C4 F4"
C = "C3 G3 B3 E4"

THEME_CHORDS = (F, G, F, G, E_MINOR, A_MINOR, D_MINOR, G)
MIDDLE_CHORDS = (C, C, D_MINOR, E_MINOR, F, E_MINOR, D_MINOR, G)
CODA_CHORDS = (F, G, F, C)

THEME_TUNE = """
    A4:.5 C5:.5 E5:1 -:.5 C5:.5 E5:1 | D5:1.5 B4:1.5 -:1 | A4:.5 C5:.5 E5:1 -:.5 G5:.5 A5:1 | G5:1.5 D5:1.5 -:1 |
    G5:1 E5:.5 D5:1 B4:1.5 | C5:1 E5:.5 A4:1.5 -:1 | F5:1 E5:.5 D5:1 A4:1.5 | B4:2 -:2
"""
ECHO = """
    -:4 | -:2.5 G4:.5 B4:.5 D5:.5 | -:4 | -:2.5 B4:.5 G4:.5 E4:.5 |
    B4:1.5 G4:2.5 | -:2.5 E4:.5 G4:.5 A4:.5 | A4:1.5 F4:2.5 | -:2 D5:.5 B4:.5 G4:1
"""
MIDDLE_TUNE = """
    E4:1.5 G4:1.5 B4:1 | C5:3 -:1 | F4:1.5 A4:1.5 C5:1 | B4:3 -:1 |
    A4:1.5 C5:1.5 E5:1 | D5:1.5 B4:1.5 G4:1 | A4:1.5 F4:1.5 A4:1 | G4:3 -:1
"""
CODA_TUNE = "E5:1.5 C5:2.5 | D5:1.5 B4:2.5 | C5:1.5 A4:2.5 | G4:3 -:1"

LILT = (*strum(0, 1.5, (1, 2, 3)), *strum(1.5, 1.5, (1, 2, 3)), *strum(3, 1, (2, 3)))
RIPPLE = ((0, 1, 1), (0.5, 2, 1), (1.5, 3, 1), (2, 2, 1), (3, 3, 1))

MARIMBA = Part(marimba, 0.95, pan=0.3)
SECOND_MARIMBA = Part(marimba, 0.45, pan=-0.5)
GUITAR = Part(guitar, 0.36, pan=-0.3)
LEAD_GUITAR = Part(guitar, 0.95, pan=0.25)
BASS = Part(bass, 0.32)


def compose(rng: Random) -> Signal:
    loop = Loop(rng, TEMPO, BARS, swing=0.02)
    loop.accompany(BASS, THEME, THEME_CHORDS + MIDDLE_CHORDS + THEME_CHORDS + CODA_CHORDS, [(0, 0, 2), (2.5, 0, 1.25)])
    for bar in (THEME, RETURN):
        loop.accompany(GUITAR, bar, THEME_CHORDS, LILT)
        loop.melody(MARIMBA, bar, THEME_TUNE)
    loop.accompany(SECOND_MARIMBA, MIDDLE, MIDDLE_CHORDS, RIPPLE)
    loop.melody(LEAD_GUITAR, MIDDLE, MIDDLE_TUNE)
    loop.melody(SECOND_MARIMBA, RETURN, ECHO)
    loop.accompany(GUITAR, CODA, CODA_CHORDS, RIPPLE)
    loop.melody(MARIMBA, CODA, CODA_TUNE)
    return reverberate_loop(rng, loop.audio, 1.6, wet=0.5)
