"""Small pictures for the HUD and the pages. The painter draws each once for a size, and then keeps it."""

import numpy as np

from arcade.core.geometry import Size
from arcade.games.jewels.layout import NOWHERE, Layout, grid_alone
from arcade.games.jewels.rules.cells import CAGED
from arcade.games.jewels.rules.commands import TableId
from arcade.games.jewels.view.gems import GLOW, GemPainter
from arcade.games.jewels.view.grid import NO_GEM, GridGems, kind_of
from arcade.games.jewels.view.sheet import Sheet, TileTracer
from arcade.games.jewels.view.table import draw_table
from arcade.games.jewels.view.themes import THEMES
from arcade.games.jewels.view.tiles import CAGE, KINDS, OBSTACLE_TINTS, obstacle_tiles
from arcade.gfx.baked import SUPERSAMPLING
from arcade.gfx.batches import records
from arcade.gfx.copying import stretch
from arcade.gfx.gpu import DrawMode
from arcade.gfx.models import model
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Model


def tile_picture(letter: str, table: TableId) -> Model:
    return model(_draw_tile, letter, table)


def grid_picture(grid: str, table: TableId) -> Model:
    return model(_draw_grid, grid, table)


def mosaic_picture(grid: str) -> Model:
    """A level's picture in plain colours reads better than its gems when it is very small."""
    return model(_draw_mosaic, grid)


def bake_surface(owner: Scope, table: TableId, size: Size) -> Target:
    """Return a table's bare top. As a model it would be supersampled, which at this size would stall a frame."""
    picture, cell = owner.target(size), max(size) // 12 + 1
    plan = Layout(cell, NOWHERE._replace(x=-6 * cell, y=-6 * cell), leaf_lengths=(cell * 1.3, cell * 1.3))
    draw_table(picture, picture.size, owner.child(), plan, THEMES[table])
    return picture


def _draw_tile(scope: Scope, target: Target, letter: str, table: TableId) -> None:
    tiles = THEMES[table].tiles() + obstacle_tiles()
    TileTracer(scope, tiles[kind_of(letter)] + (tiles[KINDS.index(CAGE)] if letter in CAGED else ())).trace(target)


def _gems_of(grid: str, size: Size) -> tuple[Layout, GridGems]:
    plan = grid_alone(*size)
    gems = GridGems(plan)
    gems.update(0, grid)
    return plan, gems


def _draw_grid(scope: Scope, target: Target, grid: str, table: TableId) -> None:
    (plan, gems), theme = _gems_of(grid, target.size), THEMES[table]
    painter = GemPainter(scope, Sheet(scope, plan.cell, supersampled=False))  # The whole picture already is.
    painter.sheet.include(theme.tiles_for(grid))
    _draw_table(scope, target, plan, table)
    painter.gems(target, gems.resting(0))


def _draw_mosaic(scope: Scope, target: Target, grid: str) -> None:
    plan, gems = _gems_of(grid, target.size)
    taken = gems.kinds != NO_GEM
    colours = np.array(THEMES[TableId.MAHOGANY].tints + OBSTACLE_TINTS)[gems.kinds[taken]]
    form = {"half_size": plan.cell * 0.47, "radius": plan.cell * 0.18}
    batch = scope.batch(instance=GLOW)
    batch.write(records(GLOW, len(colours), centre=gems.centres[taken], fill=colours * 0.88 + 0.12, **form))
    target.use()
    batch.draw(scope.gpu.program("jewels/glow", "jewels/glow"), DrawMode.OVERLAY, screen=target.size)


def _draw_table(scope: Scope, target: Target, plan: Layout, table: TableId) -> None:
    """The table smooths its own edges, so it skips the costly supersampling that pictures get."""
    width, height = target.size
    small = scope.target((width // SUPERSAMPLING, height // SUPERSAMPLING))
    draw_table(small, target.size, scope.child(), plan, THEMES[table])
    stretch(scope.gpu, small, target)
