"""Menu sounds. They play over every game, so they keep to C, D, E, G and A, which all four keys share."""

from sounds.generator.dsp import Random, Signal, after, mix
from sounds.generator.foley import knock, puff, whoosh
from sounds.generator.instruments import MARIMBA_BAR, arpeggio, celesta, glass
from sounds.generator.notation import pitch
from sounds.generator.reverb import reverberate
from sounds.generator.scores import launcher
from sounds.generator.sound import Sound


def move(rng: Random) -> Signal:
    return mix(knock(pitch("E6"), 0.008, MARIMBA_BAR), 0.1 * puff(rng, 1500, 4000, 0.003))


def press(rng: Random) -> Signal:
    return reverberate(rng, _two_taps("G5", "C6"), 0.25, wet=0.2)


def back(rng: Random) -> Signal:
    return reverberate(rng, _two_taps("G5", "C5"), 0.25, wet=0.2)


def refuse(rng: Random) -> Signal:
    return mix(knock(pitch("G4"), 0.022), after(0.09, knock(pitch("E4"), 0.03)))


def open_game(rng: Random) -> Signal:
    glint = after(0.14, arpeggio(glass, "C6 G6 C7", gap=0.05, seconds=0.4))
    return reverberate(rng, mix(whoosh(rng, 500, 4500, 0.42), 0.2 * glint), 0.6, wet=0.3)


def notice(rng: Random) -> Signal:
    return reverberate(rng, arpeggio(celesta, "G5 C6", gap=0.16, seconds=0.0), 0.8, wet=0.3)


def achievement(rng: Random) -> Signal:
    rise = arpeggio(glass, "E6 G6 A6 C7", gap=0.07, seconds=0.5)
    return reverberate(
        rng, mix(arpeggio(celesta, "C5 G5", gap=0.07, seconds=0.0), 0.6 * after(0.14, rise)), 0.9, wet=0.3
    )


def _two_taps(first: str, second: str) -> Signal:
    lead = 0.7 * knock(pitch(first), 0.018, MARIMBA_BAR)
    return mix(lead, after(0.045, knock(pitch(second), 0.035, MARIMBA_BAR)))


SOUNDS = (
    Sound("ui/move", move, -36),
    Sound("ui/press", press, -26),
    Sound("ui/back", back, -28),
    Sound("ui/open", open_game, -23),
    Sound("ui/notice", notice, -23),
    Sound("ui/achievement", achievement, -26),
    Sound("ui/refuse", refuse, -27),
    Sound("ui/music", launcher.compose, -27),
)
