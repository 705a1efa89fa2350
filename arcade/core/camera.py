"""A perspective camera as plain data."""

import math
from dataclasses import dataclass

from pyglm import glm

UP = glm.vec3(0, 1, 0)


@dataclass(frozen=True)
class Camera:
    eye: glm.vec3
    forward: glm.vec3
    field_of_view: float
    """Vertical, in degrees."""
    near: float
    far: float

    def matrix(self, aspect: float) -> glm.mat4:
        """From the world to clip space."""
        lens = glm.perspective(math.radians(self.field_of_view), aspect, self.near, self.far)
        return glm.mat4(lens * glm.lookAt(self.eye, self.eye + self.forward, UP))
