"""Jewel Blocks' second piece: a slow guitar tune over marimba ostinatos, in A minor. Its form is A, B, A'.

It uses only the notes of C major, so the game's chimes fit it at any moment.
"""

from sounds.generator.dsp import Random, Signal
from sounds.generator.instruments import bass, guitar, marimba
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part

TEMPO = 72
THEME, MIDDLE, RETURN, BARS = 0, 8, 16, 24

A_MINOR = "A2 E4 A4 B4 C5"
F = "F2 C4 F4 A4 C5"
C = "C3 E4 G4 C5 D5"
G = "G2 D4 G4 B4 D5"
D_MINOR = "D3 D4 F4 A4 C5"
E_MINOR = "E2 E4 G4 B4 D5"

THEME_CHORDS = (A_MINOR, F, C, G, A_MINOR, F, D_MINOR, E_MINOR)
MIDDLE_CHORDS = (F, G, E_MINOR, A_MINOR, D_MINOR, C, F, G)
RETURN_CHORDS = (A_MINOR, F, C, G, F, E_MINOR, D_MINOR, A_MINOR)

THEME_TUNE = """
    E4:1.5 A4:.5 B4:1 C5:1 | A4:3 -:1 | G4:1.5 E4:.5 G4:1 C5:1 | B4:3 -:1 |
    E4:1.5 A4:.5 C5:1 E5:1 | D5:1 C5:1 A4:2 | F4:1 A4:1 D5:1.5 C5:.5 | B4:3 -:1
"""
MIDDLE_TUNE = """
    A5:1.5 G5:.5 F5:1 C5:1 | D5:2 -:1 G5:1 | G5:1.5 E5:.5 D5:1 B4:1 | C5:3 -:1 |
    F5:1.5 E5:.5 D5:1 A4:1 | E5:2 -:1 G5:1 | A5:1 F5:1 E5:1 C5:1 | D5:3 -:1
"""
RETURN_TUNE = """
    E4:1 A4:.5 B4:.5 C5:1 E5:1 | C5:1 A4:2 -:1 | G4:1 C5:.5 D5:.5 E5:1 C5:1 | D5:1 B4:2 -:1 |
    C5:1.5 A4:.5 F4:2 | B4:1.5 G4:.5 E4:2 | F4:1 A4:1 C5:1 B4:1 | A4:3 -:1
"""

OSTINATO = ((0, 1, 1), (1, 2, 1), (1.5, 3, 1), (2.5, 4, 1), (3.5, 2, 1))
SLOW_PICKING = ((0, 0, 4), (1, 1, 2), (2, 2, 2), (3, 3, 1))

LEAD_GUITAR = Part(guitar, 1.0, pan=-0.2)
GUITAR = Part(guitar, 0.5, pan=-0.4)
MARIMBA = Part(marimba, 0.85, pan=0.3)
SOFT_MARIMBA = Part(marimba, 0.36, pan=0.5)
BASS = Part(bass, 0.3)


def compose(rng: Random) -> Signal:
    loop = Loop(rng, TEMPO, BARS)
    for bar, chords, tune in ((THEME, THEME_CHORDS, THEME_TUNE), (RETURN, RETURN_CHORDS, RETURN_TUNE)):
        loop.accompany(SOFT_MARIMBA, bar, chords, OSTINATO)
        loop.accompany(BASS, bar, chords, [(0, 0, 3.5)])
        loop.melody(LEAD_GUITAR, bar, tune)
    loop.accompany(GUITAR, MIDDLE, MIDDLE_CHORDS, SLOW_PICKING)
    loop.melody(MARIMBA, MIDDLE, MIDDLE_TUNE)
    return reverberate_loop(rng, loop.audio, 2.2, wet=0.6)
