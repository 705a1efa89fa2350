"""A perspective camera as plain data."""

import math

from msgspec import Struct
from pyglm import glm

UP = glm.vec3(0, 1, 0)


def parts(vector: glm.vec3) -> tuple[float, float, float]:
    """Returns x, y and z. PyGLM's own `to_tuple` leaks its floats, which adds up over weeks."""
    return vector.x, vector.y, vector.z


class Camera(Struct, frozen=True):
    """Says where a 3D scene is seen from, and gives the matrix that draws it."""

    eye: glm.vec3
    forward: glm.vec3
    field_of_view: float
    """The field of view is vertical, in degrees."""
    near: float
    far: float

    @property
    def right(self) -> glm.vec3:
        return glm.normalize(glm.cross(self.forward, UP))

    def view_axes(self, aspect: float, slack: float) -> tuple[glm.vec3, glm.vec3, glm.vec3]:
        """Returns the right, up and forward axes, scaled for culling.

        A point is in view, within `slack` radians, if its dot product is largest with the forward axis.
        """
        half = math.tan(math.radians(self.field_of_view) / 2)
        across, up = (math.tan(min(math.atan(slope) + slack, 1.5)) for slope in (half * aspect, half))
        return self.right / across, glm.cross(self.right, self.forward) / up, self.forward

    def matrix(self, aspect: float) -> glm.mat4:
        """Returns the matrix from world space to clip space."""
        lens = glm.perspective(math.radians(self.field_of_view), aspect, self.near, self.far)
        return glm.mat4(lens * glm.lookAt(self.eye, self.eye + self.forward, UP))
