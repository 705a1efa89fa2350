"""Draws a planet's land and sea, leaving out the facets that face away."""

from typing import Any

import numpy as np

from arcade.games.planet.view.culling import Viewpoint, may_face_the_eye
from arcade.gfx.batches import Records, shared_corners
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.selections import Selection, Vertices


class Facets:
    """The part of the ground that one shader draws."""

    def __init__(self, scope: Scope, mesh: Records, fragment: str, *switches: str) -> None:
        self._gpu, self._shader = scope.gpu, ("planet/ground", fragment, *switches)
        vertices, indices = shared_corners(mesh)
        self._corners = indices.astype(np.uint32).reshape(-1, 3)
        self._normals, self._places = mesh["normal"][::3], mesh["position"][::3]
        self._seen = scope.own(Selection(scope.own(Vertices(scope.gpu, vertices))))

    def cull(self, view: Viewpoint) -> None:
        self._seen.choose(self._corners[may_face_the_eye(self._normals, self._places, view)])

    def draw(self, *switches: str, **uniforms: Any) -> None:
        self._seen.draw(self._gpu.program(*self._shader, *switches), DrawMode.SOLID, **uniforms)
