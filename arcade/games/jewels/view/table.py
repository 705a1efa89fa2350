"""The carved table and the leaves on it, baked into one picture."""

import numpy as np

from arcade.core.geometry import Size
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.view.themes import TableTheme
from arcade.gfx.batches import Records, layout, records
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LEAF = layout(root=2, angle=1, reach=1, bend=1, shade=1)

# Each row is a leaf of the left spray, from the lowest: its root and length in leaf lengths, its angle clockwise from
# pointing right, how much it curls, and how light it is.
_SPRAY = np.array(
    [
        (0.10, -0.07, 0.86, 2, 0.16, 0.10),
        (-0.07, 0.10, 0.90, 83, -0.14, 0.05),
        (0.00, -0.02, 0.98, 40, 0.10, 0.20),
        (-0.04, -0.06, 0.94, 19, 0.16, 0.50),
        (-0.06, -0.03, 0.92, 63, -0.14, 0.45),
        (-0.05, -0.05, 0.70, 43, -0.12, 0.85),
        (-0.05, -0.05, 0.56, 12, 0.18, 0.95),
        (-0.05, -0.05, 0.52, 74, -0.2, 1.0),
    ]
)


def bake_table(owner: Scope, plan: Layout, size: Size, theme: TableTheme) -> Target:
    picture = owner.backdrop(size)
    draw_table(picture, size, Scope(owner.gpu), plan, theme)
    return picture


def draw_table(picture: Target, size: Size, scratch: Scope, plan: Layout, theme: TableTheme) -> None:
    """The layout is for `size`, which is stretched over the picture. The scope is released afterwards."""
    gpu = scratch.gpu
    picture.use()
    quad = scratch.batch()
    for _ in gpu.loading.in_strips(picture):
        quad.draw(
            gpu.program("effects/screen", theme.shader),
            DrawMode.FLAT,
            screen=size,
            cell=plan.cell,
            rim=plan.rim,
            middle=plan.grid.centre,
            recesses=np.array([plan.tray, *plan.plaques]),
            metal=theme.metal[:3],
            lining_colour=theme.lining[:3],
            plaque_colour=theme.plaque[:3],
        )
    leaves = scratch.batch(instance=LEAF)
    leaves.write(_leaves(size[0], *plan.leaf_lengths))
    program = gpu.program("jewels/leaf", "jewels/leaf")
    leaves.draw(program, DrawMode.OVERLAY, screen=size, plaques=np.array(plan.plaques), cell=plan.cell)
    scratch.release()


def _spray(length: float) -> Records:
    x, y, reach, degrees, bend, shade = _SPRAY.T
    leaves = records(LEAF, len(_SPRAY), angle=np.radians(degrees), reach=reach * length, bend=bend, shade=shade)
    leaves["root"] = np.column_stack([x, y]) * length
    return leaves


def _leaves(width: int, left_length: float, right_length: float) -> Records:
    right = _spray(right_length)
    right["root"][:, 0] = width - right["root"][:, 0]
    right["angle"], right["bend"] = np.pi - right["angle"] + 0.07, -right["bend"]
    return np.concatenate([_spray(left_length), right])
