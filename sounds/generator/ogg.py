"""Encodes and decodes OGG Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from sounds.generator.dsp import RATE, Signal

# One write of a whole minute crashes libsndfile's Vorbis encoder.
BLOCK_FRAMES = 8192
# 0 is the best quality and 1 the smallest file. Effects are tiny, so their attacks get more bits.
EFFECT_COMPRESSION = 0.3
# With more compression than this, the codec's error at the two ends of a loop shows as a tick at the seam.
MUSIC_COMPRESSION = 0.4


def encode(signal: Signal) -> bytes:
    channels = len(np.atleast_2d(signal))
    compression = EFFECT_COMPRESSION if channels == 1 else MUSIC_COMPRESSION
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        for start in range(0, signal.shape[-1], BLOCK_FRAMES):
            file.write(signal[..., start : start + BLOCK_FRAMES].T)
    return buffer.getvalue()


def decode(data: bytes) -> Signal:
    samples, _ = soundfile.read(io.BytesIO(data))
    return np.asarray(samples.T, dtype=np.float64)


def save_if_changed(path: Path, data: bytes) -> bool:
    """Each encoding has a random stream number, so the decoded sound is compared and not the bytes."""
    try:
        if np.array_equal(decode(path.read_bytes()), decode(data)):
            return False
    except (FileNotFoundError, soundfile.LibsndfileError):
        pass  # A missing or damaged file is simply written afresh.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return True
