"""Keeps a HUD as a picture, for a CPU on which blending that picture is far cheaper than painting its shapes."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from arcade.core.geometry import Rect, Size
from arcade.gfx.blitter import Blitter
from arcade.gfx.gpu import DrawMode
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Clipped, Picture, Shape

TILE = 16
MAX_PATCHES = 6
"""More changed places than this are painted as one."""

Tiles = tuple[int, int, int, int]
"""These are the left, top, right and bottom of a block of tiles. The last two lie just outside it."""


class HudLayer:
    """Paints again only the tiles where a shape has changed, and blends only the tiles that hold something."""

    def __init__(self, scope: Scope, painter: Painter, size: Size) -> None:
        self._painter, self._blitter = painter, Blitter(scope)
        self.picture = scope.surface(size)
        self.picture.clear()
        self.picture.read_without_smoothing()
        self._shapes: Sequence[Shape] = ()
        self._order: dict[Hashable, int] = {}
        self._places: list[Tiles] = []
        self._live: list[Tiles] = []
        self._shapes_on_tile = np.zeros((-(-size[1] // TILE), -(-size[0] // TILE)), np.int32)
        self._baked = np.zeros(self._shapes_on_tile.shape, bool)
        """These tiles are on the target already."""

    def draw(self, target: Target, shapes: Sequence[Shape]) -> None:
        self.update(shapes)
        self.blend(target)

    def update(self, shapes: Sequence[Shape]) -> list[Tiles]:
        """Bring the picture up to date, and return where it has changed."""
        changed = self._live if shapes is self._shapes else self._take(shapes)
        if changed:
            self._repaint(changed)
        return changed

    def blend(self, target: Target) -> None:
        self._blitter.draw(target, self.picture, DrawMode.OVERLAY)

    def _take(self, shapes: Sequence[Shape]) -> list[Tiles]:
        """Make these the shapes of the picture, and return where it is now out of date."""
        before, old_places = self._order, self._places
        order, places, added, kept = dict[Hashable, int](), list[Tiles](), list[Tiles](), list[int]()
        for index, shape in enumerate(shapes):
            key: Hashable = shape
            while order.setdefault(key, index) != index:
                key = (key,)  # A shape that comes twice gets a key for each time.
            if (old_index := before.pop(key, None)) is None:
                added.append(self._tiles_of(shape))
                places.append(added[-1])
            else:
                kept.append(old_index)
                places.append(old_places[old_index])
        removed = [old_places[index] for index in before.values()]
        self._shapes, self._order, self._places = shapes, order, places
        self._live = [place for shape, place in zip(shapes, places, strict=True) if _is_live(shape)]
        self._count(added, removed)
        return [*added, *removed, *(self._live if kept == sorted(kept) else places)]

    def _count(self, added: list[Tiles], removed: list[Tiles]) -> None:
        was_used = self._shapes_on_tile > 0
        for blocks, step in ((added, 1), (removed, -1)):
            for left, top, right, bottom in blocks:
                self._shapes_on_tile[top:bottom, left:right] += step
        if not np.array_equal(self._shapes_on_tile > 0, was_used):
            self._cover_unbaked()

    def _cover_unbaked(self) -> None:
        self._cover(self._blitter, (self._shapes_on_tile > 0) & ~self._baked)

    def _cover(self, blitter: Blitter, tiles: NDArray[np.bool_]) -> None:
        blitter.cover([self._pixels_of(block) for block in blocks_of(tiles)])

    def _repaint(self, changed: list[Tiles]) -> None:
        patches = _joined(changed)
        if len(patches) > MAX_PATCHES:
            patches = [_around(patches)]
        places, height = self._places, self.picture.size[1]
        for patch in patches:
            x, y, w, h = self._pixels_of(patch)
            with self.picture.patch(x, height - y - h, w, h):
                self.picture.clear()
            inside = tuple(shape for shape, place in zip(self._shapes, places, strict=True) if _touch(place, patch))
            self._painter.paint(self.picture, [Clipped(Rect(x, y, w, h), inside)])

    def _tiles_of(self, shape: Shape) -> Tiles:
        bounds, (rows, columns) = self._painter.bounds(shape), self._shapes_on_tile.shape
        left, right = (min(max(int(x // TILE), 0), columns) for x in (bounds.x, bounds.right + TILE))
        top, bottom = (min(max(int(y // TILE), 0), rows) for y in (bounds.y, bounds.bottom + TILE))
        return left, top, right, bottom

    def _pixels_of(self, block: Tiles) -> tuple[int, int, int, int]:
        (left, top, right, bottom), (width, height) = (edge * TILE for edge in block), self.picture.size
        return left, top, min(right, width) - left, min(bottom, height) - top


def blocks_of(mask: NDArray[np.bool_]) -> list[Tiles]:
    """Return blocks that cover exactly the true tiles, and do not overlap."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    tops: dict[tuple[int, int, int], int] = {}
    for row, left, right in zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True):
        tops[left, right, row + 1] = tops.pop((left, right, row), row)
    return [(left, top, right, bottom) for (left, right, bottom), top in tops.items()]


def _joined(blocks: list[Tiles]) -> list[Tiles]:
    """Return fewer blocks that cover these. Empty ones are left out."""
    joined: list[Tiles] = []
    for block in blocks:
        if _touch(block, block):
            near = [other for other in joined if _touch(other, block)]
            joined = [*(other for other in joined if other not in near), _around([block, *near])]
    return joined


def _around(blocks: list[Tiles]) -> Tiles:
    lefts, tops, rights, bottoms = zip(*blocks, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _touch(one: Tiles, other: Tiles) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _is_live(shape: Shape) -> bool:
    """A picture of a render target can change while its shape stays the same."""
    if type(shape) is Clipped:
        return any(map(_is_live, shape.shapes))
    return type(shape) is Picture and isinstance(shape.source, Target)
