"""The idle planet. Its chords are in F major, like its music."""

from functools import partial

from sounds.generator.dsp import Random, Signal, after, mix
from sounds.generator.foley import blip, crunch, knock, puff, whoosh
from sounds.generator.instruments import arpeggio, celesta, electric_piano, glass, pad
from sounds.generator.notation import pitch
from sounds.generator.reverb import reverberate
from sounds.generator.scores import orbit
from sounds.generator.sound import Sound


def tap(rng: Random) -> Signal:
    """Nearly a pure tone, below the ear's sharpest range, and over before the next tap at ten a second."""
    return blip(pitch("F5"), pitch("F6"), 0.014)


def buy(rng: Random) -> Signal:
    return reverberate(rng, arpeggio(glass, "F5 A5 C6 F6", gap=0.055, seconds=0.55), 0.6, wet=0.3)


def denied(rng: Random) -> Signal:
    return mix(blip(440, pitch("F4"), 0.025), after(0.1, blip(360, pitch("D4"), 0.035)))


def coin(rng: Random) -> Signal:
    """An object lands: a soft bump, then its coins. It comes unasked, so it stays modest."""
    jingle = arpeggio(celesta, "C6 F6", gap=0.06, seconds=0.35)
    return reverberate(rng, mix(0.6 * blip(420, 300, 0.02), after(0.02, jingle)), 0.5, wet=0.25)


def boost(rng: Random) -> Signal:
    climb = arpeggio(glass, "F4 C5 F5 A5 C6 F6 A6", gap=0.04, seconds=0.4)
    return reverberate(rng, mix(climb, 0.4 * whoosh(rng, 500, 6000, 0.5)), 0.8, wet=0.35)


def erupt(rng: Random) -> Signal:
    spoils = after(0.12, arpeggio(celesta, "A5 F5 C6 A5 F6", gap=0.07, seconds=0.4))
    return reverberate(rng, mix(blip(520, 160, 0.09), 0.8 * whoosh(rng, 1800, 250, 0.7), 0.5 * spoils), 0.9, wet=0.3)


def travel(rng: Random) -> Signal:
    arrival = after(0.45, arpeggio(pad, "F3 C4 F4 A4 E5", gap=0.06, seconds=1.6))
    stars = arpeggio(celesta, "C5 F5 G5 A5 C6 F6 G6 C7", gap=0.075, seconds=0.6)
    return reverberate(rng, mix(0.7 * stars, 0.6 * whoosh(rng, 250, 7000, 1.0), arrival), 1.8, wet=0.45)


def evolve(rng: Random) -> Signal:
    # The swell takes a while to be heard, so a soft note answers the moment itself.
    seed = 0.5 * electric_piano(pitch("F4"), 0.6)
    swell = arpeggio(pad, "F3 C4 A4 C5 G5", gap=0.12, seconds=1.9)
    petals = after(0.6, arpeggio(celesta, "F5 A5 C6 E6 G6 A6 C7", gap=0.1, seconds=0.5))
    air = whoosh(rng, 400, 5000, 1.8)
    return reverberate(rng, mix(seed, swell, 0.45 * petals, 0.25 * air), 1.8, wet=0.5)


def welcome(rng: Random) -> Signal:
    greeting = arpeggio(electric_piano, "F4 C5 G5 A5", gap=0.17, seconds=1.0)
    glow = arpeggio(pad, "F3 C4 A4", gap=0.05, seconds=1.3)
    return reverberate(rng, mix(greeting, 0.4 * glow), 1.4, wet=0.45)


def discover(rng: Random) -> Signal:
    question = arpeggio(celesta, "C5 G5 Bb5", gap=0.09, seconds=0.4)
    answer = after(0.34, arpeggio(glass, "A5 C6 F6 A6", gap=0.02, seconds=0.9))
    return reverberate(rng, mix(question, answer), 1.2, wet=0.4)


def claim(rng: Random) -> Signal:
    return reverberate(rng, arpeggio(celesta, "F5 C6 A5 F6 C6 A6", gap=0.05, seconds=0.35), 0.7, wet=0.3)


def star(rng: Random) -> Signal:
    shine = arpeggio(glass, "F5 C6 G6", gap=0.11, seconds=1.1)
    return reverberate(rng, mix(shine, 0.2 * whoosh(rng, 2000, 8000, 0.6)), 1.5, wet=0.5)


def raise_land(rng: Random) -> Signal:
    return mix(blip(260, 520, 0.04), 0.5 * crunch(rng, 400, 2200, 0.2, 14))


def flood(rng: Random) -> Signal:
    return mix(blip(420, 900, 0.02), after(0.07, 0.6 * blip(600, 1250, 0.016)), 0.3 * puff(rng, 900, 5000, 0.04))


def paint(rng: Random) -> Signal:
    return mix(0.5 * blip(700, 880, 0.015), puff(rng, 1200, 6000, 0.03))


def place(rng: Random) -> Signal:
    return mix(knock(520, 0.025), after(0.05, 0.4 * celesta(pitch("C6"), 0.2)))


SOUNDS = (
    Sound("planet/tap", tap, -29),
    Sound("planet/buy", buy, -21),
    Sound("planet/denied", denied, -27),
    Sound("planet/coin", coin, -29),
    Sound("planet/boost", boost, -21),
    Sound("planet/erupt", erupt, -21),
    Sound("planet/travel", travel, -19),
    Sound("planet/evolve", evolve, -18),
    Sound("planet/welcome", welcome, -23),
    Sound("planet/discover", discover, -21),
    Sound("planet/claim", claim, -23),
    Sound("planet/star", star, -22),
    Sound("planet/raise", raise_land, -26),
    Sound("planet/flood", flood, -26),
    Sound("planet/paint", paint, -28),
    Sound("planet/place", place, -26),
    Sound("planet/music_bare", partial(orbit.compose, voices=1), -31),
    Sound("planet/music_villages", partial(orbit.compose, voices=2), -29),
    Sound("planet/music", partial(orbit.compose, voices=3), -28),
    Sound("planet/music_cities", partial(orbit.compose, voices=4), -28),
)
