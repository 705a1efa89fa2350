"""The player's grid for the launcher, with the light wandering over it."""

from arcade.games.jewels.layout import grid_alone
from arcade.games.jewels.rules.save import Save
from arcade.games.jewels.rules.shapes import EMPTY
from arcade.games.jewels.view.gems import GemPainter
from arcade.games.jewels.view.grid import GridGems
from arcade.games.jewels.view.table import bake_table
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ON_DISPLAY = "......AA.EE....A.EE..T......TTT.RRR...SSR.AA..SSR.AAEEE.TTT.SERR"
"""Shown while the player's own grid is empty."""


class GridMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        own = "".join(save.endless.position.board) if save else ""
        self._grid = own if own.strip(EMPTY) else ON_DISPLAY
        self._scope = scope
        self._baked: tuple[Target, GemPainter, GridGems] | None = None

    def draw(self, target: Target, seconds: float) -> None:
        if self._baked is None:
            plan = grid_alone(*target.size)
            self._baked = (
                bake_table(self._scope, plan, target.size),
                GemPainter(self._scope, plan.cell),
                GridGems(plan),
            )
        table, painter, grid = self._baked
        painter.sheet.catch_up(seconds / 3)  # A miniature is drawn in every third frame.
        grid.update(0, self._grid)
        gems = grid.resting(0)
        gems["lighting"] += seconds * 1.2 % 8
        target.copy_from(table)
        painter.gems(target, gems, shadows=False)
