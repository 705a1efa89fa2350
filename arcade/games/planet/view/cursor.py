"""Shows which faces the design tool is over, and the thing that it would put there."""

import math
from typing import NamedTuple

import numpy as np

from arcade.games.planet.rules.design.design import Tool, ToolAction
from arcade.games.planet.view.globe import Globe
from arcade.games.planet.view.looks import PAINT_COLOURS
from arcade.games.planet.view.models import mesh, model_of_thing
from arcade.games.planet.view.props import LONG_AGO, PROP
from arcade.games.planet.view.settlement import placed_thing
from arcade.gfx.batches import Batch, layout, records
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope

FACE = layout(a=3, b=3, c=3)


class Aim(NamedTuple):
    faces: tuple[int, ...]
    tool: Tool


class Cursor:
    def __init__(self, scope: Scope, globe: Globe) -> None:
        self._gpu, self._globe = scope.gpu, globe
        self._faces = scope.batch(records(layout(position=3), 3, position=np.eye(3)), FACE)
        self._ghost = GlCache[Batch](scope)

    def draw(self, aim: Aim, seconds: float) -> None:
        globe, program, (action, name) = self._globe, self._gpu.program, aim.tool
        corners = globe.ground.triangles[list(aim.faces)] * 1.004
        self._faces.write(records(FACE, len(corners), a=corners[:, 0], b=corners[:, 1], c=corners[:, 2]))
        tint = PAINT_COLOURS[name] if action is ToolAction.PAINT else (0.25, 0.25, 0.25, 0.25)
        self._faces.draw(program("planet/cursor", "planet/cursor"), DrawMode.OVERLAY, tint=tint)
        if action is ToolAction.PLACE:
            ghost = self._ghost.get(name, lambda scope: scope.batch(mesh(model_of_thing(name)), PROP))
            thing = placed_thing(globe.ground, name, list(aim.faces[:1]))
            thing["place"] *= 1.035 + 0.012 * math.sin(seconds * 5)
            thing["born"] = LONG_AGO
            ghost.write(thing)
            ghost.draw(program("planet/prop", "planet/prop"), DrawMode.SOLID)
