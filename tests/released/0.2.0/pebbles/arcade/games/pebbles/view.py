"""A slowly turning ring of pebbles."""

from pathlib import Path

import numpy as np
from pyglm import glm

from arcade.core.camera import Camera
from arcade.games.pebbles.rules import PILE, Save
from arcade.gfx.batches import layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import faceted, icosphere
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.theme import ARCADE_THEME

PEBBLE = layout(angle=1)


class Ring:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        self._program = scope.gpu.program(str(Path(__file__).with_name("pebble")), "effects/flat")
        self._pebbles = scope.batch(faceted(icosphere(1)), PEBBLE)
        self.show((save or Save()).left)

    def show(self, count: int) -> None:
        self._pebbles.write(records(PEBBLE, count, angle=np.arange(count) * 2 * np.pi / PILE))

    def draw(self, target: Target, seconds: float) -> None:
        eye = glm.vec3(0, 2.6, 3) / min(target.aspect, 1)
        view = Camera(eye, glm.normalize(-eye), 40, 1, 30).matrix(target.aspect)
        target.clear(ARCADE_THEME.panel_low)
        target.begin_3d()
        self._pebbles.draw(self._program, DrawMode.SOLID, view=view, seconds=seconds)
