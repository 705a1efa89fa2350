"""The player's island for the launcher, seen from a slow flight around it."""

import math

from pyglm import glm

from arcade.core.camera import Camera
from arcade.games.blocks.rules.save import FRESH, Save, load_state
from arcade.games.blocks.view.island import IslandView, Shot
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LOOK_AT = glm.vec3(0.5, 5.2, 0.5)
DISTANCE, HEIGHT = 23.0, 11.0


class IslandMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        state = load_state(save or FRESH)
        self._feet = state.body.feet
        self._view = IslandView(scope)
        self._view.show(state.world, facing=200)
        self._seconds = 0.0

    def draw(self, target: Target, seconds: float) -> None:
        self._view.update(seconds - self._seconds, self._feet, (0, 0), airborne=False)
        self._seconds, turn = seconds, 0.2 + seconds * 0.04
        offset = glm.vec3(math.sin(turn) * DISTANCE, HEIGHT, math.cos(turn) * DISTANCE)
        self._view.draw(
            target, Shot(Camera(LOOK_AT + offset, glm.normalize(-offset), 50, 1, 400), clear_air=DISTANCE * 0.7)
        )
