"""The launcher: celesta over a lightly swung electric piano, in F major. Intro, A, A', B, A'."""

from sounds.generator.dsp import Random, Signal
from sounds.generator.foley import puff
from sounds.generator.instruments import bass, celesta, electric_piano, pad, soft_lead
from sounds.generator.notation import BEATS_PER_BAR
from sounds.generator.reverb import reverberate_loop
from sounds.generator.sequencer import Loop, Part, strum

TEMPO = 100
INTRO, QUESTION, ANSWER, BRIDGE, REPRISE, BARS = 0, 4, 12, 20, 28, 36

F = "F2 A3 C4 E4 G4"
G_MINOR = "G2 Bb3 D4 F4 A4"
A_MINOR = "A2 G3 C4 E4 A4"
B_FLAT = "Bb2 A3 D4 F4 C5"
C = "C3 G3 C4 E4 A4"
C_SUS = "C3 Bb3 D4 F4 G4"
D_MINOR = "D3 A3 C4 F4 A4"

INTRO_CHORDS = (F, B_FLAT, F, C_SUS)
QUESTION_CHORDS = (F, A_MINOR, B_FLAT, C, D_MINOR, B_FLAT, G_MINOR, C_SUS)
ANSWER_CHORDS = (F, A_MINOR, B_FLAT, C, D_MINOR, G_MINOR, C_SUS, F)
BRIDGE_CHORDS = (B_FLAT, C, A_MINOR, D_MINOR, G_MINOR, A_MINOR, B_FLAT, C_SUS)

INTRO_TUNE = "-:4 | -:2 F5:.5 G5:.5 A5:1 | C5:2 -:2 | -:4"
MOTIF = "A4:.5 C5:.5 F5:1 G5:.5 A5:1.5 | G5:1 E5:1 C5:1 -:1 | Bb4:.5 D5:.5 F5:1 G5:.5 A5:1.5 | G5:3 -:1"
OPEN_ENDING = "A5:.5 C6:.5 A5:1 G5:.5 F5:1.5 | D5:1 F5:1 A5:1 -:1 | G5:1.5 F5:.5 D5:1 F5:1 | G5:2 -:2"
CLOSED_ENDING = "A5:.5 C6:.5 D6:1 C6:.5 A5:1.5 | Bb5:1 A5:1 G5:1 -:1 | D5:1 F5:1 A5:.5 G5:1.5 | F5:3 -:1"
BRIDGE_TUNE = """
    -:1 F5:1 D5:2 | E5:1.5 G5:.5 E5:2 | -:1 E5:1 C5:2 | D5:1.5 F5:.5 A5:2 |
    -:1 Bb5:1 G5:2 | A5:1.5 G5:.5 E5:2 | F5:1 G5:1 A5:1 F5:1 | G5:2 -:2
"""
COUNTER_TUNE = "C5:4 | -:2 A4:2 | D5:4 | -:1 E5:1 D5:1 C5:1 | F5:4 | D5:4 | Bb4:4 | A4:3 -:1"

COMPING = (*strum(0, 1.25, (1, 2, 3, 4)), *strum(2.55, 1, (2, 3, 4)))
RIPPLE = ((0, 1, 2), (0.5, 2, 2), (1, 3, 2), (1.5, 4, 1.5), (2.5, 3, 1), (3, 2, 1))
BASS_LINE = ((0, 0, 1.5), (2.5, 0, 1))

BELLS = Part(celesta, 1.0, pan=0.15)
FLUTE = Part(soft_lead, 0.65, pan=0.1)
LOW_FLUTE = Part(soft_lead, 0.28, pan=0.45)
KEYS = Part(electric_piano, 0.25, pan=-0.3)
BASS = Part(bass, 0.65)
GLOW = Part(pad, 0.16, pan=0.35)


def compose(rng: Random) -> Signal:
    loop = Loop(rng, TEMPO, BARS, swing=0.07)
    for bar, chords, pattern, part, tune in (
        (INTRO, INTRO_CHORDS, RIPPLE, BELLS, INTRO_TUNE),
        (QUESTION, QUESTION_CHORDS, COMPING, BELLS, f"{MOTIF} | {OPEN_ENDING}"),
        (ANSWER, ANSWER_CHORDS, COMPING, BELLS, f"{MOTIF} | {CLOSED_ENDING}"),
        (BRIDGE, BRIDGE_CHORDS, RIPPLE, FLUTE, BRIDGE_TUNE),
        (REPRISE, ANSWER_CHORDS, COMPING, BELLS, f"{MOTIF} | {CLOSED_ENDING}"),
    ):
        loop.accompany(KEYS, bar, chords, pattern)
        loop.accompany(BASS, bar, chords, BASS_LINE)
        loop.melody(part, bar, tune)
    loop.accompany(GLOW, BRIDGE, BRIDGE_CHORDS, strum(0, 4, (2, 3, 4)))
    loop.melody(LOW_FLUTE, REPRISE, COUNTER_TUNE)
    _shake(rng, loop, ANSWER, BRIDGE)
    _shake(rng, loop, REPRISE, BARS - 1)
    return reverberate_loop(rng, loop.audio, 1.9, wet=0.55)


def _shake(rng: Random, loop: Loop, first_bar: int, end_bar: int) -> None:
    for beat in range(first_bar * BEATS_PER_BAR, end_bar * BEATS_PER_BAR):
        loop.add(0.05 * puff(rng, 4500, 8000, 0.014), beat, pan=-0.5)
        loop.add(0.1 * puff(rng, 4500, 8000, 0.025), beat + 0.5, pan=-0.5)
