"""3D models for cards and lists. Each is drawn once for each size, and shown as a picture from then on."""

import math
from collections.abc import Callable, Hashable

import numpy as np
from pyglm import glm

from arcade.gfx.batches import Records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Model

FILL_SHARE = 0.92


def model(draw: Callable[..., None], *arguments: Hashable) -> Model:
    """`draw(scope, target, *arguments)` draws into a clear target with depth. The scope is released afterwards.

    The function and its arguments identify the picture, so the function must not be a new lambda each time.
    """
    return Model(draw, arguments)


def mesh_model(make: Callable[..., Records], *arguments: Hashable, turn: float = 35, tilt: float = 25) -> Model:
    """`make(*arguments)` returns a `meshes.faceted` mesh with y up. It is lit, turned by degrees and fitted."""
    return Model(_draw_mesh, (make, arguments, turn, tilt))


def _draw_mesh(
    scope: Scope,
    target: Target,
    make: Callable[..., Records],
    arguments: tuple[Hashable, ...],
    turn: float,
    tilt: float,
) -> None:
    mesh = make(*arguments)
    view = glm.mat3(glm.rotate(math.radians(tilt), (1, 0, 0)) * glm.rotate(math.radians(-turn), (0, 1, 0)))
    seen = mesh["position"] @ np.array(view.to_list())
    low, high = seen.min(axis=0), seen.max(axis=0)
    width, height, depth = np.maximum(high - low, 1e-6)
    zoom = 2 * FILL_SHARE / max(width / target.aspect, height)
    scope.batch(mesh).draw(
        scope.gpu.program("ui/model", "effects/flat"),
        DrawMode.SOLID,
        view=view,
        centre=tuple((low + high) / 2),
        scale=(zoom / target.aspect, zoom, -1 / depth),
    )
