"""A view with room to spare, so that what was chosen for it stays right for several frames."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyglm import glm

from arcade.core.camera import Camera
from arcade.games.blocks.view.daylight import TOWARD_SUN

TURN_SLACK = 0.12
"""The view may turn by this many radians before everything is chosen again."""
MOVE_SLACK = 0.87
"""The eye stays within one cell, so it is never further than this from that cell's middle."""
SUN_RADIUS = 0.12


def _cell_of(camera: Camera) -> tuple[int, int, int]:
    return math.floor(camera.eye.x), math.floor(camera.eye.y), math.floor(camera.eye.z)


class Frustum:
    """Says which things can be seen from the eye's cell, looking about the way that the camera does."""

    def __init__(self, camera: Camera, aspect: float) -> None:
        self._forward, self._right, self._aspect = camera.forward, camera.right, aspect
        self.cell, self._field_of_view = _cell_of(camera), camera.field_of_view
        right, up, forward = camera.view_axes(aspect, 2 * TURN_SLACK)
        # Each row is the outward normal of one of the four sides.
        self._sides = np.array([glm.normalize(side - forward) for side in (right, -right, up, -up)], "f4")
        self._limits = self._sides @ np.add(self.cell, 0.5, dtype="f4")[:, None] + MOVE_SLACK
        self.shows_sun = bool((self._sides @ TOWARD_SUN).max() < SUN_RADIUS)

    def serves(self, camera: Camera, aspect: float) -> bool:
        # Looking steeply up or down, the view can roll far while its direction barely moves.
        turned = glm.distance(camera.forward, self._forward) + glm.distance(camera.right, self._right)
        turned += math.radians(abs(camera.field_of_view - self._field_of_view))
        return turned <= TURN_SLACK and aspect == self._aspect and _cell_of(camera) == self.cell

    def shows(self, centres: NDArray[np.float32], radius: ArrayLike) -> NDArray[np.bool_]:
        """Return which of these spheres reach into the view."""
        return np.asarray((self._sides @ centres.T - self._limits).max(axis=0) < radius)
