"""Walks round the meadow, builds a little keep in the middle, takes it down, and begins again."""

import math

from arcade.core.easing import clamp
from arcade.games.blocks.controls import DEGREES_PER_COUNT
from arcade.games.blocks.rules.body import START
from arcade.games.blocks.rules.world import EDGE, TOP, Cell, Vector
from arcade.games.blocks.scene import BlocksScene
from arcade.input.events import ControlMoved, InputEvent, MouseTravel
from arcade.stage.game import BotScenario

GROUND = int(START[1])
ORBIT = 4.2
EDIT_EVERY = 0.36
PATIENCE = 1.6
AIM_RATE = 7
_WALLS = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
KEEP: dict[Cell, str] = {
    **{(x, GROUND, z): "3" for x, z in _WALLS},
    **{(x, GROUND + 1, z): "3" if x and z else "2" for x, z in _WALLS},
    **{(x, GROUND + 2, z): "1" for x, z in _WALLS if x and z},
}
"""Each cell of the keep has the key that chooses its material."""


def _tap(key: str) -> list[InputEvent]:
    return [ControlMoved(f"key:{key}", 1.0), ControlMoved(f"key:{key}", 0.0)]


def chequerboard() -> list[list[object]]:
    """Return the world with the most faces. A low hall is left, to walk and build in."""
    span = range(-EDGE, EDGE + 1)
    cells = ((x, y, z) for x in span for y in range(1, TOP + 1) for z in span)
    walls = ((x, y, z) for x, y, z in cells if math.hypot(x, z) >= ORBIT + 2 or not GROUND - 1 <= y < GROUND + 5)
    return [[*cell, "stone" if sum(cell) % 2 else "air"] for cell in walls]


class BlocksBot:
    """Plays through ordinary input, for the attract mode and the benchmark."""

    def __init__(self, scene: BlocksScene, scenario: BotScenario) -> None:
        self._scene = scene
        scene.overwrite(
            {
                "position": [0.5, GROUND, 0.5 + ORBIT],
                "edits": chequerboard() if scenario is BotScenario.WORST_CASE else [],
            }
        )
        self._building = True
        self._goal: Cell | None = None
        self._since_edit = self._on_goal = 0.0
        self._tries = 0

    def act(self, dt: float) -> list[InputEvent]:
        if not self._scene.started:
            return _tap("Return")
        self._since_edit += dt
        self._on_goal += dt
        to_do = [cell for cell in KEEP if bool(self._scene.state.world.at(cell)) != self._building]
        if not to_do:
            self._building = not self._building
            return []
        if self._goal not in to_do or self._on_goal > PATIENCE:
            layer = (min if self._building else max)(y for _, y, _ in to_do)
            choices = [cell for cell in to_do if cell[1] == layer]
            if self._on_goal > PATIENCE:
                self._tries += 1
            self._goal, self._on_goal = choices[self._tries % len(choices)], 0.0
        assert self._goal
        x, y, z = self._goal
        return [
            *self._walk(),
            self._aim((x + 0.5, y + (0.02 if self._building else 0.7), z + 0.5), dt),
            *self._edit(to_do),
        ]

    def _walk(self) -> list[InputEvent]:
        """The bot walks sideways, holds its distance, and hops over what is in the way."""
        x, y, z = self._scene.state.body.feet
        forward = clamp(math.hypot(x - 0.5, z - 0.5) - ORBIT, -0.45, 0.45)
        pushes = {"leftx+": 0.45, "lefty-": max(forward, 0.0), "lefty+": max(-forward, 0.0)}
        return [
            *(ControlMoved(f"pad:{name}", push) for name, push in pushes.items()),
            *(_tap("Space") if y < GROUND else []),
        ]

    def _aim(self, point: Vector, dt: float) -> InputEvent:
        camera = self._scene.camera
        east, up, south = (there - here for there, here in zip(point, camera.aim.ray.origin, strict=True))
        left = (math.degrees(math.atan2(-east, -south)) - camera.yaw + 180) % 360 - 180
        tilt = math.degrees(math.atan2(up, math.hypot(east, south))) - camera.pitch
        counts = (1 - math.exp(-AIM_RATE * dt)) / DEGREES_PER_COUNT
        return MouseTravel(-left * counts, -tilt * counts)

    def _edit(self, to_do: list[Cell]) -> list[InputEvent]:
        hit = self._scene.target
        if hit is None or self._since_edit < EDIT_EVERY or (hit.before if self._building else hit.cell) not in to_do:
            return []
        self._since_edit = 0.0
        return _tap(KEEP[hit.before]) + _tap("E") if self._building else _tap("Q")
