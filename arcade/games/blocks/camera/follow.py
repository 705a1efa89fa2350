"""The camera of play, which follows the avatar, comes closer to look up, and passes through whatever is in its way."""

import math
from bisect import bisect

from arcade.core.easing import approach, clamp, ease_in_out, lerp
from arcade.games.blocks.camera.cutaway import FLOOR_STUB, WALL_PLANE, Cutaway
from arcade.games.blocks.rules.body import HALF_WIDTH, HEAD_HEIGHT, HEIGHT, ceiling_over, footing
from arcade.games.blocks.rules.picking import Aim, Ray
from arcade.games.blocks.rules.save import MAX_PITCH, MIN_PITCH
from arcade.games.blocks.rules.world import Material, Vector, World

DISTANCE, NEAREST = 7.0, 3.3
SLIDE_SPEED = 14.0
"""The eye slides along the aim no faster than this, however fast the view tilts."""
AIM_HEIGHT = 2.45
"""Unless the player looks well down, the aim passes this high over the feet."""
UNDER_CEILING = 0.15
RISE_RATE, FALL_RATE, DUCK_RATE, FOOTING_RATE = 9.0, 20.0, 9.0, 16.0
MAX_FALL_LAG = 0.25
FEET_SLOPE, FEET_SLOPE_LOOKING_UP = 0.44, 0.66
"""The feet are never further below the crosshair than this, as the tangent of the angle. The lens widens to suit."""
SLIDING_PITCH, WIDEST_PITCH = 20.0, 36.0
"""By the first pitch the eye has come as close as it may, and by the second the lens is at its widest."""
FADE_MARGIN = 0.25
"""The avatar begins to fade when the aim passes this near its head."""

_LANDINGS = {
    -89: 0.0,
    -85: 0.0,
    -75: -0.27,
    -64: -0.27,
    -62: -0.21,
    -58: -0.02,
    -53: 0.32,
    -45: 1.35,
    -36: 2.9,
    -26: 5.03,
}
"""At each pitch, the aim meets level ground this far ahead of the feet.

It passes just behind the heels on its way down, which is what reaches the end face of a bridge. Straight down, it is on
the block underfoot.
"""
_FOOTING_PITCH = -76
"""Below this pitch, the aim is drawn toward the block that carries the avatar."""
_PITCHES = list(_LANDINGS)
_CLEARANCES = [ahead * math.sin(math.radians(-pitch)) for pitch, ahead in _LANDINGS.items()]
"""At each of those pitches, the aim passes the feet at this distance."""


def _clearance_looking_down(pitch: float) -> float:
    above = bisect(_PITCHES, pitch)
    share = (pitch - _PITCHES[above - 1]) / (_PITCHES[above] - _PITCHES[above - 1])
    return lerp(_CLEARANCES[above - 1], _CLEARANCES[above], share)


class FollowCamera:
    """Holds the player's yaw and pitch, and works out the eye, the aim and the cut that go with them.

    Angles are in degrees. Yaw 0 faces -z and grows to the left. Pitch is positive upward.
    """

    def __init__(self, world: World, feet: Vector, yaw: float, pitch: float) -> None:
        self.yaw, self.pitch = yaw, pitch
        self._world = world
        self._cutaway = Cutaway(world, feet)
        self._height = feet[1]
        self._headroom = math.inf
        self.distance = DISTANCE
        """The eye is this far behind the head, along the aim."""
        self._to_footing = (0.0, 0.0)
        self.follow(feet, (0.0, 0.0), math.inf)

    def turn(self, left: float, up: float) -> None:
        if left:
            self.yaw = (self.yaw + left + 180) % 360 - 180
        self.pitch = clamp(self.pitch + up, MIN_PITCH, MAX_PITCH)

    def on_ground(self, right: float, forward: float) -> tuple[float, float]:
        """Return a push relative to the view as east (+x) and south (+z)."""
        sine, cosine = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        return right * cosine - forward * sine, -right * sine - forward * cosine

    def follow(self, feet: Vector, walk: tuple[float, float], dt: float) -> None:
        """Move with the avatar, which is walking this way. An infinite `dt` settles everything at once."""
        self._ease(feet, dt)
        east, south = self.on_ground(0, 1)
        sine, cosine = math.sin(math.radians(self.pitch)), math.cos(math.radians(self.pitch))
        forward, up = (east * cosine, sine, south * cosine), (-east * sine, cosine, -south * sine)
        to_crown = HEIGHT * cosine + HALF_WIDTH * abs(sine)
        clearance = max(AIM_HEIGHT * cosine, to_crown + FADE_MARGIN if sine > 0 else 0.0)
        clearance = self._duck(feet, clearance / cosine, dt) * cosine
        if self.pitch < _PITCHES[-1]:
            clearance = min(clearance, _clearance_looking_down(self.pitch))
        self._slide(clearance, sine, cosine, dt)
        pull = ease_in_out((_FOOTING_PITCH - self.pitch) / 10)
        anchor = feet[0] + self._to_footing[0] * pull, self._height, feet[2] + self._to_footing[1] * pull
        beside_feet = Ray(anchor, up).at(clearance)
        self.eye = Ray(beside_feet, forward).at(HEAD_HEIGHT * sine - self.distance)

        sight = Ray(self.eye, forward)
        behind = (feet[0] - self.eye[0]) * east + (feet[2] - self.eye[2]) * south
        past_avatar = max(self.distance, (behind + WALL_PLANE) / cosine)
        if sine < 0:
            past_avatar = min(past_avatar, (feet[1] + FLOOR_STUB - self.eye[1]) / sine)
        start = sight.at(past_avatar)
        cut = self._cutaway.update(feet, walk, sight, start, (east, south), dt)
        self.aim = Aim(Ray(start, forward), cut)

        over_head = clearance - to_crown + (self._height - feet[1]) * cosine
        self.avatar_fade = 1 - ease_in_out(over_head / FADE_MARGIN)
        """This rises from 0 to 1 as the avatar comes to cover the crosshair."""

    def _duck(self, feet: Vector, aim_height: float, dt: float) -> float:
        """Return the aim's height, lowered under a low ceiling so that it does not begin inside the roof."""
        headroom = ceiling_over(self._world, feet, ignored=Material.LEAF) - UNDER_CEILING - self._height
        if min(self._headroom, headroom) >= aim_height:
            self._headroom = headroom
        else:
            # The goal lies a little past the aim's own height, so that the easing comes to an end.
            goal = min(headroom, aim_height + 0.02)
            self._headroom = approach(min(self._headroom, aim_height), goal, DUCK_RATE, dt)
        return min(aim_height, self._headroom)

    def _slide(self, clearance: float, sine: float, cosine: float, dt: float) -> None:
        """Looking up, come as close as leaves the toes over the hotbar, so that the eye skims the ground."""
        self.feet_slope, goal = FEET_SLOPE, DISTANCE
        if self.pitch > 0:
            self.feet_slope = lerp(FEET_SLOPE, FEET_SLOPE_LOOKING_UP, ease_in_out(self.pitch / WIDEST_PITCH))
            to_feet = (clearance + HALF_WIDTH * sine) / self.feet_slope + HALF_WIDTH * max(cosine - sine, 0.0)
            closest = clamp(to_feet + HEAD_HEIGHT * sine, NEAREST, DISTANCE)
            goal = lerp(DISTANCE, closest, ease_in_out(self.pitch / SLIDING_PITCH))
        self.distance += clamp(goal - self.distance, -SLIDE_SPEED * dt, SLIDE_SPEED * dt)

    def _ease(self, feet: Vector, dt: float) -> None:
        x, y, z = feet
        rate = RISE_RATE if y > self._height else FALL_RATE
        self._height = min(approach(self._height, y, rate, dt), y + MAX_FALL_LAG)
        # The body can stand with its middle over a drop. Looking down must still find the block that carries it.
        firm_x, firm_z = footing(self._world, feet) if self.pitch < _FOOTING_PITCH else (x, z)
        east, south = self._to_footing
        self._to_footing = approach(east, firm_x - x, FOOTING_RATE, dt), approach(south, firm_z - z, FOOTING_RATE, dt)
