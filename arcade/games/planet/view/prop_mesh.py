"""Many props as one mesh, in which every vertex carries its prop. A CPU pays dearly for each draw and each instance."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade.games.planet.view.culling import Mask
from arcade.games.planet.view.models import mesh
from arcade.games.planet.view.models.solids import Finish
from arcade.gfx.batches import Records
from arcade.gfx.scope import Scope
from arcade.gfx.selections import Corners, Selection, Vertices


class _Model(NamedTuple):
    vertices: Records
    corners: Corners
    """Each row has the first vertex at each of a triangle's corners, and then the vertex that gives it its shade."""


class PropMesh:
    def __init__(self, scope: Scope, props: dict[str, Records]) -> None:
        models = [(_model(name), len(each)) for name, each in props.items()]
        sizes = [(len(model.vertices), len(model.corners)) for model, _ in models]
        vertices, triangles = np.repeat(sizes, [count for _, count in models], axis=0).T
        self.props = np.frombuffer(
            b"".join(each.tobytes() for each in props.values()), next(iter(props.values())).dtype
        )
        self.owners = np.arange(len(self.props)).repeat(triangles)
        """The number of each triangle's prop."""
        shapes = b"".join(model.vertices.tobytes() * count for model, count in models)
        shared = Vertices(scope.gpu, np.frombuffer(shapes, models[0][0].vertices.dtype), self.props.repeat(vertices))
        scope.own(shared)
        self.seen, self.casting = scope.own(Selection(shared)), scope.own(Selection(shared))
        corners = np.frombuffer(b"".join(model.corners.tobytes() * count for model, count in models), np.uint32)
        firsts = (vertices.cumsum() - vertices).astype(np.uint32)
        self._corners = (corners + firsts.repeat(4 * triangles)).reshape(-1, 4)
        self._numbers = np.arange(vertices.sum(), dtype=np.uint32)

    def choose(self, seen: Mask, casting: Mask, depths: NDArray[np.float32]) -> None:
        """The masks are for triangles. The props of the greatest depth go first, and spare the pixels behind them."""
        chosen, ranks = np.flatnonzero(seen), (-depths).argsort().argsort().astype(np.uint16)
        corners = self._corners.take(chosen[ranks.take(self.owners.take(chosen)).argsort(kind="stable")], axis=0)
        # Only a triangle's last corner gives its shade, so the others borrow vertices that are shaded anyway.
        substitutes = self._numbers.copy()
        substitutes.put(corners[:, 2], corners[:, 3])
        shared = substitutes.take(corners[:, :3])
        shared[:, 2] = corners[:, 3]
        self.seen.choose(shared)
        self.casting.choose(self._corners.compress(casting, axis=0)[:, :3])


@cache
def _model(name: str) -> _Model:
    whole = mesh(name)
    keys = (whole["position"] * 1e5).round().astype(np.int64) @ (2, 2**21, 2**42)
    # A rotor's vertices move, so they stand in for no others.
    keys += whole["paint"][:, 3] == Finish.ROTOR
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    # The two halves of a flat quad often end in the same vertex.
    lasts = np.arange(2, len(whole), 3)
    rows = (whole[lasts].view("f4").reshape(len(lasts), -1) * 1e4).round().astype(np.int32)
    _, distinct, kinds = np.unique(rows.view(f"V{rows[0].nbytes}").ravel(), return_index=True, return_inverse=True)
    shades = lasts[distinct][kinds]
    firsts[places[shades]] = shades
    used, corners = np.unique(np.column_stack([firsts[places].reshape(-1, 3), shades]).ravel(), return_inverse=True)
    return _Model(whole[used], corners.reshape(-1, 4).astype(np.uint32))
