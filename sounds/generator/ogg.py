"""Encodes and decodes OGG Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from sounds.generator.dsp import RATE, Signal, peak

# One write of a whole minute crashes libsndfile's Vorbis encoder.
BLOCK_FRAMES = 8192
# 0 is the best quality and 1 the smallest file. Effects are tiny, so their attacks get more bits.
EFFECT_COMPRESSION = 0.3
# The codec's error at the two ends of a loop can show as a tick at the seam, so music takes the first that has none.
MUSIC_COMPRESSIONS = (0.4, 0.3, 0.2, 0.1)
MAX_SEAM_KINK = 0.001


def encode(signal: Signal) -> bytes:
    """Effects are mono, and music is a stereo loop. Raises ValueError if a loop ticks however well it is encoded."""
    if len(np.atleast_2d(signal)) == 1:
        return _encode(signal, EFFECT_COMPRESSION)
    for compression in MUSIC_COMPRESSIONS:
        data = _encode(signal, compression)
        loop = decode(data)
        if peak(np.diff(np.concatenate([loop[:, -4:], loop[:, :4]], axis=1), 2)) < MAX_SEAM_KINK:
            return data
    raise ValueError("the loop has a tick at its seam")


def _encode(signal: Signal, compression: float) -> bytes:
    channels = len(np.atleast_2d(signal))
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
