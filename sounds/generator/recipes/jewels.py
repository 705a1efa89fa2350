"""Jewel Blocks. The chimes are in C major, like its music."""

from functools import partial

import numpy as np

from sounds.generator.dsp import Random, Signal, after, decay, fade, mix, modes, sine, timeline
from sounds.generator.foley import blip, crunch, knock, puff, tinkle, whoosh
from sounds.generator.instruments import Partials, arpeggio, glass, marimba, struck
from sounds.generator.notation import pitch
from sounds.generator.reverb import reverberate
from sounds.generator.scores import courtyard, veranda, workbench
from sounds.generator.sound import Sound

# Each further line starts higher, climbs further and has one more note.
CLEAR_CHIMES = {1: "E5 G5", 2: "G5 C6 E6", 3: "A5 C6 E6 G6", 4: "C6 E6 G6 A6 C7"}
STREAK_NOTES = ("C6", "D6", "E6", "G6", "A6", "C7", "D7", "E7")
STAR_NOTES = ("E5 C6", "G5 E6", "C6 G6 C7")
GONG: Partials = ((1, 0.6, 1), (2, 0.55, 0.9), (2.012, 0.2, 0.9), (3.01, 0.7, 0.8), (4.17, 0.35, 0.6))
GONG_SHIMMER: Partials = ((4, 0.4, 1), (5.43, 0.3, 0.8), (6.8, 0.2, 0.6), (8.2, 0.1, 0.5), (11.1, 0.05, 0.4))


def pick(rng: Random) -> Signal:
    return mix(blip(330, 760, 0.018), 0.08 * puff(rng, 900, 3000, 0.004))


def drop(rng: Random) -> Signal:
    # The faint second knock is the piece's far edge settling.
    clack = mix(knock(640, 0.02), 0.4 * knock(290, 0.028), after(0.024, 0.4 * knock(860, 0.014)))
    return reverberate(rng, mix(clack, 0.2 * puff(rng, 1500, 5000, 0.003)), 0.2, wet=0.2)


def clear(rng: Random, lines: int) -> Signal:
    chime = arpeggio(glass, CLEAR_CHIMES[lines], gap=0.055, seconds=0.7 + 0.15 * lines)
    shatter = mix(tinkle(rng, 0.15 + 0.07 * lines, 5 + 5 * lines), puff(rng, 3000, 8000, 0.025))
    body = (0.08 * lines) * marimba(pitch("C5"), 0.5)
    return reverberate(rng, mix(chime, 0.17 * shatter, body), 0.7 + 0.15 * lines, wet=0.35)


def combo(rng: Random) -> Signal:
    """Sits above the clears, so that both are heard when layered."""
    return reverberate(rng, arpeggio(glass, "C7 E7 D7 G7 E7 A7", gap=0.038, seconds=0.2), 0.5, wet=0.35)


def end(rng: Random) -> Signal:
    root = pitch("C3")
    # A gong's upper modes bloom a moment after the strike.
    shimmer = struck(GONG_SHIMMER, root, 0.7, 2.8, attack=0.2)
    gong = mix(struck(GONG, root, 0.85, 3.2, attack=0.008), shimmer, 0.2 * puff(rng, 150, 600, 0.02))
    return reverberate(rng, gong, 1.2, wet=0.25)


def invalid(rng: Random) -> Signal:
    time = timeline(0.2)
    # Harmonics of a low note, strongest near 400 Hz: dull, yet within reach of a small speaker.
    buzz = mix(*(sine(98 * n, time, phase=n * n) * np.exp(-(((n - 3.5) / 3.5) ** 2)) for n in range(1, 12)))
    return fade(buzz * decay(time, 0.25), 0.005, 0.07)


def best(rng: Random) -> Signal:
    run_up = arpeggio(marimba, "C5 E5 G5 C6 G5", gap=0.095, seconds=0.1)
    crown = mix(arpeggio(glass, "C6 E6 G6 C7", gap=0.03, seconds=1.3), 0.6 * marimba(pitch("C4"), 1))
    finale = mix(0.7 * crown, 0.12 * tinkle(rng, 0.7, 20))
    return reverberate(rng, mix(0.8 * run_up, after(0.52, finale)), 1.2, wet=0.35)


def deal(rng: Random) -> Signal:
    slides = []
    for number, name in enumerate(("G5", "A5", "C6")):
        slide = mix(0.5 * whoosh(rng, 1200, 2600, 0.06), after(0.04, knock(pitch(name), 0.01)))
        slides.append(after(0.09 * number, slide))
    return mix(*slides)


def tick(rng: Random) -> Signal:
    return modes([(pitch("G6"), 1, 0.005), (pitch("G7"), 0.15, 0.003)], 0.03, attack=0.001)


def back(rng: Random) -> Signal:
    return mix(blip(640, 340, 0.022), after(0.05, 0.35 * knock(440, 0.015)))


def streak(rng: Random, note: str) -> Signal:
    """This note joins a clear's chime, and is one step higher for each step of the multiplier."""
    return reverberate(
        rng, mix(0.5 * marimba(pitch(note) / 2, 0.3), after(0.12, glass(pitch(note), 0.7))), 0.6, wet=0.3
    )


def streak_lost(rng: Random) -> Signal:
    return reverberate(rng, arpeggio(marimba, "G4 E4 C4", gap=0.08, seconds=0.1), 0.4, wet=0.2)


def empty(rng: Random) -> Signal:
    sweep = arpeggio(glass, "C5 G5 C6 D6 E6 G6 A6 C7 E7", gap=0.06, seconds=1.0)
    return reverberate(rng, mix(sweep, 0.25 * whoosh(rng, 800, 5000, 0.6)), 1.2, wet=0.4)


def win(rng: Random) -> Signal:
    run_up = arpeggio(marimba, "G4 C5 E5 G5", gap=0.085, seconds=0.1)
    return reverberate(rng, mix(run_up, after(0.36, arpeggio(glass, "C5 G5 C6", gap=0.02, seconds=0.9))), 0.9, wet=0.3)


def star(rng: Random, notes: str) -> Signal:
    return reverberate(
        rng, mix(arpeggio(glass, notes, gap=0.045, seconds=0.6), 0.1 * tinkle(rng, 0.2, 6)), 0.6, wet=0.3
    )


def collect(rng: Random) -> Signal:
    return mix(glass(pitch("A6"), 0.16), 0.4 * knock(1500, 0.008))


def cage(rng: Random) -> Signal:
    """The bars ring as the latch springs."""
    bars = modes([(1180, 1, 0.07), (1730, 0.7, 0.05), (2910, 0.5, 0.04), (4100, 0.3, 0.02)], 0.35, attack=0.001)
    return mix(0.6 * knock(980, 0.008), after(0.05, 0.5 * bars))


def crack(rng: Random) -> Signal:
    return mix(knock(330, 0.025), 0.7 * crunch(rng, 500, 3500, 0.22, 26))


def blast(rng: Random) -> Signal:
    boom = mix(0.5 * blip(420, 160, 0.08), 1.2 * puff(rng, 350, 1800, 0.09), 0.4 * crunch(rng, 900, 4000, 0.4, 30))
    return reverberate(rng, boom, 0.6, wet=0.25)


def grow(rng: Random) -> Signal:
    return mix(0.6 * crunch(rng, 1800, 6000, 0.3, 40), after(0.12, 0.5 * blip(300, 520, 0.04)))


def hint(rng: Random) -> Signal:
    return reverberate(rng, arpeggio(glass, "D6 A6", gap=0.11, seconds=0.45), 0.5, wet=0.3)


SOUNDS = (
    Sound("jewels/pick", pick, -26),
    Sound("jewels/drop", drop, -25),
    Sound("jewels/clear1", partial(clear, lines=1), -20),
    Sound("jewels/clear2", partial(clear, lines=2), -19),
    Sound("jewels/clear3", partial(clear, lines=3), -18),
    Sound("jewels/clear4", partial(clear, lines=4), -17),
    Sound("jewels/combo", combo, -24),
    Sound("jewels/end", end, -21),
    Sound("jewels/invalid", invalid, -26),
    Sound("jewels/best", best, -18),
    Sound("jewels/deal", deal, -31),
    Sound("jewels/tick", tick, -41),
    Sound("jewels/back", back, -29),
    *(Sound(f"jewels/streak{n}", partial(streak, note=note), -23) for n, note in enumerate(STREAK_NOTES, start=1)),
    Sound("jewels/streak_lost", streak_lost, -28),
    Sound("jewels/empty", empty, -19),
    Sound("jewels/win", win, -20),
    *(Sound(f"jewels/star{n}", partial(star, notes=notes), -22) for n, notes in enumerate(STAR_NOTES, start=1)),
    Sound("jewels/collect", collect, -32),
    Sound("jewels/cage", cage, -25),
    Sound("jewels/crack", crack, -25),
    Sound("jewels/blast", blast, -22),
    Sound("jewels/grow", grow, -30),
    Sound("jewels/hint", hint, -26),
    Sound("jewels/music_veranda", veranda.compose, -28),
    Sound("jewels/music_courtyard", courtyard.compose, -28),
    Sound("jewels/music", workbench.compose, -28),
)
