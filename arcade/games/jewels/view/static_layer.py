"""The table with everything that is at rest, as one picture. A change repaints only the patch around it."""

import numpy as np

from arcade.games.jewels.view.gems import GEM, GLOW, GemPainter
from arcade.gfx.batches import Records
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

SHADOW_REACH = 1.0
"""A resting gem's shadow lies within this many of its own sizes from its centre."""


def _rows(items: Records) -> set[bytes]:
    return set(items.view(f"V{items.itemsize}").tolist())


class StaticLayer:
    def __init__(self, scope: Scope, table: Target, painter: GemPainter) -> None:
        self.picture = scope.backdrop(table.size)
        self.picture.copy_from(table)
        self.painter = painter
        self._table = table
        self._gems: set[bytes] = set()
        self._glows: set[bytes] = set()
        self._lightings = 0

    def show(self, gems: Records, glows: Records) -> None:
        """The glows lie on the table, under the gems."""
        wanted, lightings = _rows(gems), self.painter.sheet.ready
        changed = wanted ^ self._gems if lightings == self._lightings else wanted | self._gems
        spots, marks = np.frombuffer(b"".join(changed), GEM), np.frombuffer(b"".join(_rows(glows) ^ self._glows), GLOW)
        self._gems, self._glows, self._lightings = wanted, _rows(glows), lightings
        if not len(spots) + len(marks):
            return
        centres = np.concatenate([spots["centre"], marks["centre"]])
        gem_reach = spots["size"][:, None].repeat(2, axis=1) * SHADOW_REACH
        reach = np.concatenate([gem_reach, marks["half_size"] + 1.5 * marks["blur"][:, None] + 2])
        left, top = np.maximum((centres - reach).min(axis=0), 0).astype(int).tolist()
        right, bottom = np.minimum((centres + reach).max(axis=0) + 1, self.picture.size).astype(int).tolist()
        area = left, self.picture.size[1] - bottom, right - left, bottom - top
        self.picture.copy_patch(self._table, area)
        with self.picture.patch(*area):
            self.painter.glows(self.picture, glows)
            self.painter.gems(self.picture, gems)
