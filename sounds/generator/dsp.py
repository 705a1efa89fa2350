"""Oscillators, envelopes, noise and mixing. Times are in seconds and frequencies in hertz.

A signal has time on its last axis: mono is (frames,) and stereo is (2, frames).
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator

RATE = 44_100
# Partials above this are left out: they would only add hiss, or alias.
HIGHEST_PARTIAL = 14_000.0
# This fade is long enough that a cut is not heard as a click.
DECLICK = 0.015


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def sine(hertz: float, time: Signal, phase: float | Signal = 0.0) -> Signal:
    return np.sin(2 * np.pi * hertz * time + phase)


def sweep(hertz: Signal) -> Signal:
    """A sine that follows one frequency for each frame."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def decay(time: Signal, lifetime: float) -> Signal:
    """Returns an envelope that falls to 1/e (by 8.7 dB) in each `lifetime`."""
    return np.exp(-time / lifetime)


def fade(signal: Signal, attack: float, release: float = DECLICK) -> Signal:
    """Applies raised-cosine ramps, from zero at the first frame and to zero at the last."""
    faded = signal.copy()
    rise, fall = frames(attack), frames(release)
    faded[..., :rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    faded[..., faded.shape[-1] - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return faded


def modes(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float) -> Signal:
    """A struck body: a sum of decaying sines, each given as (hertz, amplitude, lifetime)."""
    time = timeline(seconds)
    body = np.zeros_like(time)
    for hertz, amplitude, lifetime in partials:
        if hertz < HIGHEST_PARTIAL:
            body += amplitude * sine(hertz, time) * decay(time, lifetime)
    return fade(body, attack, seconds / 4)


def band(hertz: Signal, low: float, high: float) -> Signal:
    """The gain at `hertz` of a band-pass with Butterworth skirts of 18 dB an octave."""
    return np.sqrt(hertz**6 / (hertz**6 + low**6) / (1 + (hertz / high) ** 6))


def bin_frequencies(length: int) -> Signal:
    return np.fft.rfftfreq(length, 1 / RATE).astype(np.float64)


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    """Filters the signal as one period of a loop, so a loop stays seamless.

    The filter rings both ways in time. For a one-shot, filter first and apply the envelope after.
    """
    length = signal.shape[-1]
    return np.fft.irfft(np.fft.rfft(signal) * band(bin_frequencies(length), low, high), length)


def noise(rng: Random, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise with an RMS of 1, whose end runs on into its start."""
    filtered = band_pass(rng.standard_normal(frames(seconds)), low, high)
    return filtered / rms(filtered)


def mix(*layers: Signal) -> Signal:
    """Sums mono signals of any lengths, all starting together."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def panned(signal: Signal, pan: float) -> Signal:
    """Places a mono signal from -1 (left) to 1 (right) at constant power."""
    angle = (pan + 1) * np.pi / 4
    return np.stack([signal * np.cos(angle), signal * np.sin(angle)])
