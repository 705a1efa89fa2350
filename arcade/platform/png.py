"""Encodes a frame as a PNG."""

import io

import numpy as np
import pygame
from numpy.typing import NDArray


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """`pixels` is rows from the top, of red, green and blue."""
    height, width, _ = pixels.shape
    png = io.BytesIO()
    pygame.image.save(pygame.image.frombytes(pixels.tobytes(), (width, height), "RGB"), png, "png")
    return png.getvalue()
