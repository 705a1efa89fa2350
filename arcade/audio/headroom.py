"""Keeps the sum of all voices under full scale, because SDL's mixer simply clips."""

import numpy as np
from numpy.typing import NDArray

MUSIC_PEAK = 0.3
EFFECTS_PEAK = 0.98 - MUSIC_PEAK
SLICE_SECONDS = 0.01


def remaining_peaks(samples: NDArray[np.float32], rate: int) -> list[float]:
    """Returns, for each slice of a sound, the loudest sample from there to its end."""
    loudness = np.abs(samples).reshape(len(samples), -1).max(axis=1)
    slices = np.maximum.reduceat(loudness, np.arange(0, len(loudness), round(rate * SLICE_SECONDS)))
    return [float(peak) for peak in np.maximum.accumulate(slices[::-1])[::-1]]


class Headroom:
    """Tracks how loud the playing voices still are, and gives each new voice the gain that is left."""

    def __init__(self, latency: float) -> None:
        self._latency = latency
        self._voices: dict[int, tuple[float, float, list[float]]] = {}

    def admit(self, channel: int, peaks: list[float], now: float, volume: float) -> float:
        """Returns the highest gain, up to `volume`, at which this sound cannot clip with those still ringing."""
        self._voices.pop(channel, None)
        ringing = 0.0
        for started, gain, left in self._voices.values():
            index = int(max(0.0, now - started - self._latency) / SLICE_SECONDS)
            ringing += gain * left[index] if index < len(left) else 0.0
        gain = min(volume, max(0.0, EFFECTS_PEAK - ringing) / max(peaks[0], 1e-6))
        self._voices[channel] = now, gain, peaks
        return gain
