"""The colours and parts that several finds have."""

import math

from arcade.games.planet.view.models.solids import (
    DARK,
    Paint,
    Solid,
    ball,
    lathe,
    rod,
)

ICE, PINK, VIOLET, TEAL, ORANGE, BRASS = 0xA8E8FF, 0xFF8FC0, 0x9A5CFF, 0x3FD4B0, 0xFF8A2A, 0xE0A83C


def eyes(x: float, y: float, z: float, size: float = 0.06) -> Solid:
    return ball(DARK, size).at(x, y, z).paired()


def gem(paint: Paint) -> Solid:
    return lathe(paint, 5, (0, -0.7), (0.34, -0.1), (0.3, 0.3), (0, 0.7))


def coil(paint: Paint, thickness: float, turns: float, radius: float, rise: float) -> Solid:
    """A flat or rising spiral that grows thicker outward."""
    shares = [n / 20 for n in range(1, 21)]
    points = [
        (radius * s * math.cos(s * turns * math.tau), rise * s, radius * s * math.sin(s * turns * math.tau))
        for s in shares
    ]
    return rod(paint, thickness / 6, *points, end=thickness, sides=5)
