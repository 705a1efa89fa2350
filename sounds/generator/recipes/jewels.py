"""Jewel Blocks. The chimes are in C major, like its music."""

from functools import partial

import numpy as np

from sounds.generator.dsp import Random, Signal, after, decay, fade, mix, modes, sine, timeline
from sounds.generator.foley import blip, knock, puff, tinkle, whoosh
from sounds.generator.instruments import Partials, arpeggio, glass, marimba, struck
from sounds.generator.notation import pitch
from sounds.generator.reverb import reverberate
from sounds.generator.scores import workbench
from sounds.generator.sound import Sound

# Each further line starts higher, climbs further and has one more note.
CLEAR_CHIMES = {1: "E5 G5", 2: "G5 C6 E6", 3: "A5 C6 E6 G6", 4: "C6 E6 G6 A6 C7"}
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
    Sound("jewels/music", workbench.compose, -28),
)
