"""The third-person camera.

It hangs on two arms. The first rises from the head to a pivot, so that the aim passes over the avatar.
The second runs back from the pivot along the aim, so pulling it in never changes the target, and
nothing between the camera and the avatar can be one.
"""

import math

from msgspec import Struct
from pyglm import glm

from arcade.core.camera import Camera
from arcade.core.easing import approach, clamp, ease_in_out, lerp
from arcade.games.blocks.rules.picking import Ray, clear_distance
from arcade.games.blocks.rules.save import STEEPEST_PITCH
from arcade.games.blocks.rules.world import Vector, World

BOOM = 7.0
LEVEL_LIFT, STEEP_LIFT = 1.0, 0.42
PADDING = 0.18
"""More than the near plane reaches, and less than the room around the head."""
NEAR, FAR = 0.07, 400.0
FIELD_OF_VIEW = 62.0
NARROWEST_VIEW = 52.0
"""Across, in degrees, for portrait screens."""
HOLD_SECONDS = 0.2
EASE_OUT_RATE = 4.5


class _Arm(Struct):
    """Pulls in at once. It waits before easing out, so that a row of obstacles does not shake it."""

    length: float = math.inf
    _hold: float = 0.0

    def fit(self, room: float, full: float, dt: float) -> None:
        if room <= self.length + 1e-3:
            self.length, self._hold = min(room, self.length), HOLD_SECONDS if room < full - 1e-3 else 0.0
        elif self._hold > 0:
            self._hold -= dt
        else:
            self.length = approach(self.length, room, EASE_OUT_RATE, dt)


class FollowCamera:
    def __init__(self, yaw: float, pitch: float) -> None:
        """In degrees. Yaw 0 faces -z and grows to the left; pitch is positive upward."""
        self.yaw, self.pitch = yaw, pitch
        self._lift, self._boom = _Arm(), _Arm()
        self.aim = Ray((0, 0, 0), (0, 0, -1))
        self.eye: Vector = (0, 0, 0)

    def turn(self, left: float, up: float) -> None:
        if left:
            self.yaw = (self.yaw + left + 180) % 360 - 180
        self.pitch = clamp(self.pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH)

    def on_ground(self, right: float, forward: float) -> tuple[float, float]:
        """A push relative to the view, as east (+x) and south (+z)."""
        sine, cosine = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        return right * cosine - forward * sine, -right * sine - forward * cosine

    def follow(self, world: World, head: Vector, dt: float) -> None:
        east, south = self.on_ground(0, 1)
        sine, cosine = math.sin(math.radians(self.pitch)), math.cos(math.radians(self.pitch))
        forward, up = (east * cosine, sine, south * cosine), (-east * sine, cosine, -south * sine)
        # The lift is kept as a share, so that the change of its full length with pitch is not eased.
        full_lift = lerp(LEVEL_LIFT, STEEP_LIFT, sine * sine)
        self._lift.fit(clear_distance(world, Ray(head, up), full_lift, PADDING) / full_lift, 1.0, dt)
        self.aim = Ray(_along(head, up, self._lift.length * full_lift), forward)
        back = Ray(self.aim.origin, (-forward[0], -forward[1], -forward[2]))
        self._boom.fit(clear_distance(world, back, BOOM, PADDING), BOOM, dt)
        self.eye = _along(*back, self._boom.length)

    @property
    def avatar_opacity(self) -> float:
        """It fades as the camera comes close, and where a low roof presses the aim down to its head."""
        return min(ease_in_out((self._boom.length - 1.1) / 0.9), lerp(0.35, 1, clamp(self._lift.length * 5 - 0.6)))

    def projection(self, aspect: float) -> Camera:
        for_width = 2 * math.degrees(math.atan(math.tan(math.radians(NARROWEST_VIEW / 2)) / aspect))
        return Camera(glm.vec3(self.eye), glm.vec3(self.aim.direction), max(FIELD_OF_VIEW, for_width), NEAR, FAR)


def _along(start: Vector, way: Vector, distance: float) -> Vector:
    return start[0] + way[0] * distance, start[1] + way[1] * distance, start[2] + way[2] * distance
