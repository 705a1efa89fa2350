"""The player's board for the launcher, with the light wandering over it."""

from arcade.games.jewels.layout import board_alone
from arcade.games.jewels.rules.save import Save
from arcade.games.jewels.rules.shapes import EMPTY
from arcade.games.jewels.view.board import BoardGems
from arcade.games.jewels.view.furniture import bake_furniture
from arcade.games.jewels.view.gems import GemPainter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ON_DISPLAY = "......AA.EE....A.EE..T......TTT.RRR...SSR.AA..SSR.AAEEE.TTT.SERR"
"""Shown while the player's own board is empty."""


class BoardMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        own = "".join(save.endless.position.board) if save else ""
        self._board = own if own.strip(EMPTY) else ON_DISPLAY
        self._scope = scope
        self._baked: tuple[Target, GemPainter, BoardGems] | None = None

    def draw(self, target: Target, seconds: float) -> None:
        if self._baked is None:
            plan = board_alone(*target.size)
            self._baked = (
                bake_furniture(self._scope, plan, target.size),
                GemPainter(self._scope, plan.cell),
                BoardGems(plan),
            )
        furniture, painter, board = self._baked
        painter.sheet.catch_up(seconds / 3)  # A miniature is drawn in every third frame.
        board.update(0, self._board)
        gems = board.resting(0)
        gems["lighting"] += seconds * 1.2 % 8
        target.copy_from(furniture)
        painter.gems(target, gems, shadows=False)
