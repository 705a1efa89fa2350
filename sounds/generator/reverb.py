"""Reverb by convolution with a synthetic room."""

import numpy as np

from sounds.generator.dsp import Random, Signal, after, fade, frames, mix, noise, timeline

PRE_DELAY = 0.018
# Each band is (low hertz, high hertz, level, share of the decay time). High notes fade first, as in
# a real room, and the bass gets no reverb, which would blur it.
ROOM_BANDS = ((220, 900, 1.0, 1.0), (900, 3000, 1.2, 0.75), (3000, 8000, 1.0, 0.4))


def room(rng: Random, seconds: float) -> Signal:
    """An impulse response that falls by 60 dB in `seconds` and passes the midrange near unity gain."""
    time = timeline(seconds)
    tail = mix(
        *(
            level * noise(rng, seconds, low, high) * 1e-3 ** (time / (share * seconds))
            for low, high, level, share in ROOM_BANDS
        )
    )
    tail = after(PRE_DELAY, fade(tail, 0.01))
    midrange_gain = np.percentile(np.abs(np.fft.rfft(tail)), 97)
    return tail / float(midrange_gain)


def convolve_loop(signal: Signal, response: Signal) -> Signal:
    """Circular convolution: what rings past the end comes back in at the start."""
    length = signal.shape[-1]
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, length), length)


def reverberate_loop(rng: Random, loop: Signal, seconds: float, wet: float) -> Signal:
    """Adds a different room to each channel, which gives the loop its width."""
    rooms = np.stack([room(rng, seconds), room(rng, seconds)])
    return loop + wet * convolve_loop(loop.mean(axis=0), rooms)


def reverberate(rng: Random, effect: Signal, seconds: float, wet: float) -> Signal:
    """Adds a room to a mono one-shot, which grows by the length of the tail."""
    padded = np.pad(effect, (0, frames(seconds + PRE_DELAY) + 1))
    return padded + wet * convolve_loop(padded, room(rng, seconds))
