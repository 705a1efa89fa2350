"""Measures loudness, and brings each sound to the level at which the game plays it."""

import numpy as np

from sounds.generator.dsp import RATE, Signal, band_pass, bin_frequencies, fade, frames, gain, peak, rms

EFFECT_CEILING = 0.45
MUSIC_CEILING = 0.28
# The ear sums a short sound over about this long, so a click needs a higher peak than a chime.
EAR_WINDOW = 0.1
SILENCE_BELOW_PEAK = gain(-54)
# This gives the codec's last block room to ring out to nothing.
TRAILING_SILENCE = 0.015
MUSIC_BAND = (40.0, 12_000.0)
LIMITER_KNEE = 0.25
LIMITER_WINDOW = 0.02


def weighted(signal: Signal) -> Signal:
    """Filters like K-weighting (4 dB more treble), but rolls off below 200 Hz as on a small speaker."""
    length = signal.shape[-1]
    hertz = bin_frequencies(length)
    treble_shelf = np.sqrt((1 + gain(4) ** 2 * (hertz / 1700) ** 4) / (1 + (hertz / 1700) ** 4))
    bass_cut = hertz**2 / np.hypot(hertz**2, 200.0**2)
    return np.fft.irfft(np.fft.rfft(signal) * treble_shelf * bass_cut, length)


def effect_loudness(effect: Signal) -> float:
    """The weighted RMS of the loudest tenth of a second, in dB below full scale."""
    window = frames(EAR_WINDOW)
    energy = np.cumsum(weighted(np.pad(effect, window)) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def music_loudness(loop: Signal) -> float:
    """The weighted RMS of the whole loop, in dB below full scale."""
    return float(20 * np.log10(rms(weighted(loop))))


def master_effect(effect: Signal, loudness: float) -> Signal:
    audible = np.flatnonzero(np.abs(effect) > peak(effect) * SILENCE_BELOW_PEAK)
    effect = effect[: audible[-1] + 1]
    effect = fade(effect, 0.0003, 0.15 * len(effect) / RATE)
    # Taking the offset out under a window leaves both ends at zero.
    window = np.hanning(len(effect))
    effect = effect - window * effect.sum() / window.sum()
    effect = np.pad(effect, (0, frames(TRAILING_SILENCE)))
    return effect * gain(loudness - effect_loudness(effect))


def master_music(loop: Signal, loudness: float) -> Signal:
    loop = band_pass(loop, *MUSIC_BAND)
    return limit(loop * gain(loudness - music_loudness(loop)))


def limit(loop: Signal) -> Signal:
    """Dips the gain smoothly round the few peaks over the knee, leaving the codec room to overshoot."""
    loudest = np.abs(loop).max(axis=0)
    dip = np.hanning(2 * frames(LIMITER_WINDOW) + 1)
    offsets = np.arange(len(dip)) - len(dip) // 2
    cut: Signal = np.zeros(len(loudest))
    for frame in np.flatnonzero(loudest > LIMITER_KNEE):
        where = (frame + offsets) % len(cut)
        cut[where] = np.maximum(cut[where], dip * (1 - LIMITER_KNEE / loudest[frame]))
    return loop * (1 - cut)
