"""Unpitched building blocks: knocks, pops, crunches, air and birds."""

import numpy as np

from sounds.generator.dsp import (
    Random,
    Signal,
    after,
    decay,
    fade,
    frames,
    mix,
    modes,
    noise,
    peak,
    sine,
    sweep,
    timeline,
)
from sounds.generator.instruments import Partials, struck

WOOD_BLOCK: Partials = ((1, 0.6, 1), (1.58, 0.35, 0.7), (2.43, 0.28, 0.5), (3.87, 0.12, 0.3))
STONE_CHIP: Partials = ((1, 0.4, 1), (1.37, 0.35, 0.9), (1.93, 0.3, 0.7), (2.71, 0.2, 0.6), (3.4, 0.1, 0.4))
# A decay has fallen by 52 dB after this many lifetimes.
LIFETIMES = 6
WHOOSH_BANDS = 7
# A little noise stays between grains, because silence there sounds like a dropout.
CRUNCH_FLOOR = 0.04


def knock(hertz: float, lifetime: float, body: Partials = WOOD_BLOCK) -> Signal:
    return struck(body, hertz, lifetime, LIFETIMES * lifetime, attack=0.0008)


def blip(start: float, end: float, lifetime: float) -> Signal:
    """A gliding tone: rising it is a bubble, falling it is a thump."""
    time = timeline(LIFETIMES * lifetime)
    hertz = end + (start - end) * decay(time, 1.5 * lifetime)
    return fade((sweep(hertz) + 0.12 * sweep(2 * hertz)) * decay(time, lifetime), 0.003, lifetime)


def puff(rng: Random, low: float, high: float, lifetime: float) -> Signal:
    seconds = LIFETIMES * lifetime
    burst = fade(noise(rng, seconds, low, high) * decay(timeline(seconds), lifetime), 0.002, lifetime)
    return burst / peak(burst)


def crunch(rng: Random, low: float, high: float, seconds: float, grains: int) -> Signal:
    """Noise let through in tiny grains: few grains crackle, many rustle."""
    time = timeline(seconds)
    grain = fade(decay(timeline(0.02), 0.005), 0.001, 0.005)
    starts = [0.0, *rng.uniform(0, seconds, grains - 1)]
    floor = np.full_like(time, CRUNCH_FLOOR)
    gate = mix(floor, *(after(start, grain * rng.uniform(0.4, 1)) for start in starts))[: len(time)]
    grit = fade(noise(rng, seconds, low, high) * np.sqrt(gate) * decay(time, seconds / 3), 0.002, seconds / 3)
    return grit / peak(grit)


def debris(rng: Random, low: float, high: float, seconds: float, pieces: int, body: Partials) -> Signal:
    """Small pieces that land one after another, each quieter than the last."""
    delays = (np.arange(pieces) + rng.uniform(0.3, 1, pieces)) / pieces
    return mix(
        *(after(delay * seconds, knock(rng.uniform(low, high), 0.009, body) * (1 - 0.85 * delay)) for delay in delays)
    )


def tinkle(rng: Random, seconds: float, shards: int) -> Signal:
    """Shards of glass, thickest at the start."""
    pings = []
    for delay in rng.uniform(0, 1, shards) ** 2:
        hertz = rng.uniform(3500, 7500)
        ping = modes([(hertz, 0.7, 0.016), (hertz * 1.47, 0.3, 0.009)], 0.1, attack=0.0008)
        pings.append(after(delay * seconds, ping * (1 - 0.8 * delay)))
    return mix(*pings)


def whoosh(rng: Random, start: float, end: float, seconds: float) -> Signal:
    """Air that moves in pitch, made by cross-fading through a row of noise bands."""
    progress = np.linspace(0, 1, frames(seconds))
    air = np.zeros_like(progress)
    for place in np.linspace(0, 1, WHOOSH_BANDS):
        centre = start * (end / start) ** place
        air += noise(rng, seconds, centre / 1.2, centre * 1.2) * np.exp(-((5 * (progress - place)) ** 2))
    air = fade(air * np.interp(progress, [0, 0.4], [0.35, 1]), 0.003, 0.6 * seconds)
    return air / peak(air)


def birdsong(rng: Random, hertz: float, slide: float, chirps: int) -> Signal:
    """A run of chirps that each slide by the ratio `slide`. Longer runs are quicker, like a trill."""
    calls, start = [], 0.0
    for number in range(chirps):
        seconds = rng.uniform(0.3, 0.4) / chirps + 0.03
        time = timeline(seconds)
        contour = hertz * 0.985**number * slide ** (time / seconds) * (1 + 0.015 * sine(47, time))
        calls.append(after(start, fade(sweep(contour), 0.4 * seconds, 0.6 * seconds) * rng.uniform(0.6, 1)))
        start += seconds * rng.uniform(1.4, 1.7)
    return mix(*calls)
