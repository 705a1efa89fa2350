"""The table with everything that is at rest, as one picture. A change repaints only the patch around it."""

import numpy as np
from numpy.typing import NDArray

from arcade.core.geometry import Rect
from arcade.games.jewels.view.gems import GEM, GLOW, GemPainter
from arcade.gfx.batches import Records
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Shape, Text

SHADOW_REACH = 1.0
"""A resting gem's shadow lies within this many of its own sizes from its centre."""
SHAPE_REACH = 8
"""A shape's ink lies within this many pixels of its rectangle."""
SETTLING_FRAMES = 8


class HudLayers:
    """Sorts the HUD's shapes into those that are baked into the static layer, and those drawn in every frame."""

    def __init__(self) -> None:
        self.still: tuple[Shape, ...] = ()
        self.live: tuple[Shape, ...] = ()
        self._shapes: tuple[Shape, ...] = ()
        self._unchanged_for = 0

    def show(self, shapes: tuple[Shape, ...], moving: Rect) -> None:
        """What overlaps the moving area stays live. So does a figure that has just changed, until it stops counting."""
        self._unchanged_for = self._unchanged_for + 1 if shapes is self._shapes else 0
        if self._unchanged_for not in (0, SETTLING_FRAMES):
            return
        still, live = list[Shape](), list[Shape]()
        for shape in shapes:
            is_counting = isinstance(shape, Text) and shape.bold and shape not in self._shapes
            (live if is_counting or shape.rect.overlaps(moving) else still).append(shape)
        self._shapes, self.still, self.live = shapes, tuple(still), tuple(live)


def _rows(items: Records) -> set[bytes]:
    return set(items.view(f"V{items.itemsize}").tolist())


class StaticLayer:
    def __init__(self, scope: Scope, table: Target, painter: GemPainter, hud_painter: Painter) -> None:
        self.picture = scope.backdrop(table.size)
        self.picture.copy_from(table)
        self.painter = painter
        self._table, self._hud_painter = table, hud_painter
        self._gems, self._glows = np.zeros(0, GEM), np.zeros(0, GLOW)
        self._hud: tuple[Shape, ...] = ()
        self._is_lit = False
        self._changed: list[NDArray[np.float64]] = []
        """Each row is a corner of something that has changed since the last repainting."""

    def show(self, gems: Records, glows: Records) -> None:
        """The glows lie on the table, under the gems."""
        wanted, shown, is_lit = _rows(gems), _rows(self._gems), self.painter.sheet.is_complete
        spots = np.frombuffer(b"".join(wanted ^ shown if is_lit == self._is_lit else wanted | shown), GEM)
        marks = np.frombuffer(b"".join(_rows(glows) ^ _rows(self._glows)), GLOW)
        self._gems, self._glows, self._is_lit = gems, glows, is_lit
        gem_reach = spots["size"][:, None].repeat(2, axis=1) * SHADOW_REACH
        mark_reach = marks["half_size"] + 1.5 * marks["blur"][:, None] + 2
        self._note(np.concatenate([spots["centre"], marks["centre"]]), np.concatenate([gem_reach, mark_reach]))

    def show_hud(self, shapes: tuple[Shape, ...]) -> None:
        if shapes is not self._hud and shapes != self._hud:
            rects = np.array([shape.rect for shape in set(shapes) ^ set(self._hud)]).reshape(-1, 4)
            self._hud = shapes
            self._note(rects[:, :2] + rects[:, 2:] / 2, rects[:, 2:] * 0.55 + SHAPE_REACH)

    def repaint(self) -> bool:
        """Paint all changes as one patch, since each costs a tiled GPU two passes. Returns whether there were any."""
        if not self._changed:
            return False
        corners, self._changed = np.concatenate(self._changed), []
        left, top = np.maximum(corners.min(axis=0), 0).astype(int).tolist()
        right, bottom = np.minimum(corners.max(axis=0) + 1, self.picture.size).astype(int).tolist()
        area = left, self.picture.size[1] - bottom, max(0, right - left), max(0, bottom - top)
        self.picture.copy_patch(self._table, area)
        with self.picture.patch(*area):
            self.painter.glows(self.picture, self._glows)
            self.painter.gems(self.picture, self._gems)
            self._hud_painter.paint(self.picture, self._hud)
        return True

    def _note(self, centres: NDArray[np.float64], reach: NDArray[np.float64]) -> None:
        if len(centres):
            self._changed += [centres - reach, centres + reach]
