"""The table with every gem that is at rest, as one picture. A change repaints only the patch around it."""

import numpy as np

from arcade.games.jewels.view.gems import GEM, GemPainter
from arcade.gfx.batches import Records
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SHADOW_REACH = 1.0
"""From a resting gem's centre, in its own sizes."""


class StaticLayer:
    def __init__(self, scope: Scope, table: Target, painter: GemPainter) -> None:
        self.picture = scope.backdrop(table.size)
        self.picture.copy_from(table)
        self._table, self._painter = table, painter
        self._shown: set[bytes] = set()
        self._lightings = 0

    def show(self, gems: Records) -> None:
        wanted, lightings = set(gems.view(f"V{GEM.itemsize}").tolist()), self._painter.sheet.ready
        changed = wanted ^ self._shown if lightings == self._lightings else wanted | self._shown
        self._shown, self._lightings = wanted, lightings
        if not changed:
            return
        spots = np.frombuffer(b"".join(changed), GEM)
        reach = spots["size"][:, None] * SHADOW_REACH
        low, high = (spots["centre"] - reach).min(axis=0), (spots["centre"] + reach).max(axis=0)
        left, top = np.maximum(low, 0).astype(int).tolist()
        right, bottom = np.minimum(high + 1, self.picture.size).astype(int).tolist()
        self.picture.copy_patch(self._table, area := (left, self.picture.size[1] - bottom, right - left, bottom - top))
        with self.picture.patch(*area):
            self._painter.gems(self.picture, gems)
