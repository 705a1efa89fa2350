"""Chooses between the view of play and the view that circles the island, and glides from one to the other."""

import math
from typing import NamedTuple

from pyglm import glm

from arcade.core.camera import Camera
from arcade.core.easing import clamp, ease_in_out, lerp
from arcade.games.blocks.camera.follow import FEET_SLOPE, FollowCamera
from arcade.games.blocks.rules.cut import UNCUT, Cut
from arcade.games.blocks.rules.picking import Ray
from arcade.games.blocks.rules.world import Vector

NEAR, FAR = 0.1, 400.0
FIELD_OF_VIEW = 62.0
NARROWEST_VIEW = 52.0
"""On an upright screen, the view is still this many degrees across."""
ISLAND_CENTRE = (0.5, 0.5, 0.5)
ISLAND_RADIUS = 21.0
ORBIT_PITCH = -22.0
ORBIT_DEGREES_PER_SECOND = 6.0
GLIDE_SPEED = 18.0
"""A glide covers this many cells a second on average. At its fastest it stays under half a cell in a sixtieth."""


class Pose(NamedTuple):
    """A camera that looks at a point from a distance. Two poses blend into a sweep around that point."""

    focus: Vector
    distance: float
    yaw: float
    pitch: float

    @property
    def sight(self) -> Ray:
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        forward = -math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch)
        return Ray(Ray(self.focus, forward).at(-self.distance), forward)

    def toward(self, other: "Pose", share: float) -> "Pose":
        x, y, z = (lerp(here, there, share) for here, there in zip(self.focus, other.focus, strict=True))
        distance, pitch = lerp(self.distance, other.distance, share), lerp(self.pitch, other.pitch, share)
        return Pose((x, y, z), distance, lerp(self.yaw, other.yaw, share), pitch)


class Lens(NamedTuple):
    aspect: float
    half_height: float
    """This is the tangent of half the vertical field of view."""
    over_hotbar: float
    """This share of the screen's lower half is clear of the hotbar."""

    @staticmethod
    def fitting(aspect: float, over_hotbar: float) -> "Lens":
        usual, narrowest = (math.tan(math.radians(angle / 2)) for angle in (FIELD_OF_VIEW, NARROWEST_VIEW))
        return Lens(aspect, max(usual, narrowest / aspect, FEET_SLOPE / over_hotbar), over_hotbar)

    @property
    def orbit_distance(self) -> float:
        """The whole island fits the view from this far away."""
        return max(35.0, ISLAND_RADIUS / math.sin(math.atan(self.half_height * self.aspect)))


class Director:
    """Gives the eye and the cut that are really drawn."""

    def __init__(self, yaw: float) -> None:
        self.circling = True
        self._progress = 1.0
        self._orbit_yaw = yaw - 20
        self._follow_yaw = yaw

    @property
    def overview(self) -> float:
        """This is 0 behind the avatar, and 1 in the circling view."""
        return ease_in_out(self._progress)

    @property
    def clear_air(self) -> float:
        """The fog draws back this far, so that the island is clear from afar."""
        return 0.85 * self._lens.orbit_distance * self.overview

    def skip_glide(self) -> None:
        self._progress = 1.0 if self.circling else 0.0

    def update(self, follow: FollowCamera, lens: Lens, dt: float, *, turning: bool) -> None:
        self._lens = lens
        widened = max(lens.half_height, follow.feet_slope / lens.over_hotbar)
        self._half_height = lerp(widened, lens.half_height, self.overview)
        if not (self.circling or self._progress):
            self.sight, self.cut = Ray(follow.eye, follow.aim.ray.direction), follow.aim.cut
            self._orbit_yaw = self._follow_yaw = follow.yaw
            return
        # The yaws are kept within half a turn of each other, and never wrap in the middle of a glide.
        self._follow_yaw += (follow.yaw - self._follow_yaw + 180) % 360 - 180
        if self.circling and turning:
            self._orbit_yaw += ORBIT_DEGREES_PER_SECOND * dt
        if self._progress == 1:
            self._orbit_yaw = self._follow_yaw + (self._orbit_yaw - self._follow_yaw + 180) % 360 - 180
        focus = Ray(follow.eye, follow.aim.ray.direction).at(follow.distance)
        near = Pose(focus, follow.distance, self._follow_yaw, follow.pitch)
        far = Pose(ISLAND_CENTRE, lens.orbit_distance, self._orbit_yaw, ORBIT_PITCH)
        step = dt * GLIDE_SPEED / (far.distance - near.distance + math.dist(near.focus, far.focus))
        self._progress = clamp(self._progress + (step if self.circling else -step))
        self.sight = near.toward(far, self.overview).sight
        self.cut = _withdrawn(follow.aim.cut, self.overview)

    def camera(self) -> Camera:
        field_of_view = 2 * math.degrees(math.atan(self._half_height))
        near = lerp(NEAR, 2.0, self.overview**2)
        return Camera(glm.vec3(self.sight.origin), glm.vec3(self.sight.direction), field_of_view, near, FAR)


def _withdrawn(cut: Cut, share: float) -> Cut:
    """Return the cut with its planes moved back. At a share of one, they have left the island."""
    ground, walls, roof = (UNCUT if share == 1 else max(UNCUT, plane - 48 * share**2) for plane in cut.planes)
    return cut._replace(planes=(ground, walls, roof))
