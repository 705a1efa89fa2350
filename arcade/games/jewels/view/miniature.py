"""The player's grid for the launcher, with the light wandering over it."""

from arcade.games.jewels.layout import grid_alone
from arcade.games.jewels.rules.cells import EMPTY
from arcade.games.jewels.rules.commands import TableId
from arcade.games.jewels.rules.save import Save, load_state
from arcade.games.jewels.view.gems import GemPainter
from arcade.games.jewels.view.grid import GridGems
from arcade.games.jewels.view.sheet import Sheet
from arcade.games.jewels.view.table import bake_table
from arcade.games.jewels.view.themes import THEMES
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ON_DISPLAY = "......AA.EE....A.EE..T......TTT.RRR...SSR.AA..SSR.AAEEE.TTT.SERR"
"""This grid is shown while the player's own is empty."""


class GridMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        state = load_state(save) if save else None
        own = state.round.position.grid if state else ""
        self._grid = own if own.strip(EMPTY) else ON_DISPLAY
        self._theme = THEMES[state.table if state else TableId.MAHOGANY]
        self._scope = scope
        self._baked: tuple[Target, GemPainter, GridGems] | None = None

    def draw(self, target: Target, seconds: float) -> None:
        if self._baked is None:
            plan = grid_alone(*target.size)
            sheet = Sheet(self._scope, plan.cell)
            sheet.include(self._theme.tiles_for(self._grid))
            self._baked = (
                bake_table(self._scope, plan, target.size, self._theme),
                GemPainter(self._scope, sheet, ["BLENDED"]),
                GridGems(plan),
            )
        table, painter, grid = self._baked
        painter.sheet.trace_more(1)
        grid.update(0, self._grid)
        gems = grid.resting(0)
        gems["lighting"] += seconds * 1.2 % 8
        target.copy_from(table)
        painter.gems(target, gems, shadows=False)
