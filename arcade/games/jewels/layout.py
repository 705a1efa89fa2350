"""Where the grid, the tray and the scores lie. The view, the HUD and the controls all go by it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from arcade.core.geometry import Point, Rect
from arcade.games.jewels.rules.dealer import SLOTS
from arcade.games.jewels.rules.grid import SIDE
from arcade.games.jewels.rules.shapes import Shape
from arcade.ui.theme import Screen
from arcade.ui.widgets import pause_corner

RIM = 0.36
"""The wood around the grid, in cells."""
SLAB = SIDE + 2 * RIM
BED_MARGIN = 0.55
LARGEST_TRAY_CELL = 0.72
FINGER_CLEARANCE = 1.1
"""Between a finger and the piece above it, in cells."""
SCORES_SHARE, GRID_SHARE = 0.15, 0.60
NOWHERE = Rect(-1e4, -1e4, 1, 1)


class Layout(Struct, frozen=True):
    cell: int
    grid: Rect
    """Exactly the 8x8 cells."""
    tray: Rect = NOWHERE
    slots: tuple[Rect, ...] = (NOWHERE,) * SLOTS
    """Where each piece can be picked up: a whole third of the strip."""
    beds: tuple[Rect, ...] = (NOWHERE,) * SLOTS
    """Where each piece lies: a third of the tray."""
    score: Rect = NOWHERE
    best: Rect = NOWHERE
    finger_gap: float = 0.0
    leaf_lengths: tuple[float, float] = (0.0, 0.0)
    """In the left corner and in the right."""

    def pixel(self, row: float, column: float) -> Point:
        """Of a cell's top left corner."""
        return self.grid.x + column * self.cell, self.grid.y + row * self.cell

    def tray_cell(self, shapes: Iterable[Shape]) -> int:
        """The one size at which all of a tray's pieces fit their beds."""
        bed = self.beds[0]
        sizes = (min(bed.w / (shape.width + BED_MARGIN), bed.h / (shape.height + BED_MARGIN)) for shape in shapes)
        return int(min([self.cell * LARGEST_TRAY_CELL, *sizes]))


@lru_cache(maxsize=2)
def lay_out(screen: Screen) -> Layout:
    return _portrait(screen) if screen.upright else _landscape(screen)


def grid_alone(width: int, height: int) -> Layout:
    cell = int(min(width, height) / (SLAB + 0.5))
    return Layout(
        cell, _grid((width / 2, height / 2), cell), leaf_lengths=(cell * 0.9 + (height - SIDE * cell) / 2,) * 2
    )


def _grid(centre: Point, cell: int) -> Rect:
    return Rect(round(centre[0] - SIDE * cell / 2), round(centre[1] - SIDE * cell / 2), SIDE * cell, SIDE * cell)


def _portrait(screen: Screen) -> Layout:
    top, rest = screen.rect.cut_top(screen.height * SCORES_SHARE)
    middle, strip = rest.cut_top(screen.height * GRID_SHARE)
    cell = int(min(middle.w - screen.gap, middle.h - 2) / SLAB)
    tray = Rect.around(strip.centre, min(strip.w - 2 * screen.gap, strip.h * 3), strip.h - 3 * screen.gap).snapped()
    strip = Rect.around(strip.centre, min(strip.w, tray.w + 2 * screen.gap), strip.h)
    room = min(2 * (pause_corner(screen).x - screen.gap) - screen.width, cell * 6)
    plaques = Rect.around(top.centre, room, min(top.h - 2 * screen.gap, cell * 1.55))
    score, best = plaques.cut_left(room * 0.56, screen.gap)
    grid = _grid(middle.centre, cell)
    return _finished(screen, grid, tray, strip.columns(SLOTS), tray.columns(SLOTS), score, best)


def _landscape(screen: Screen) -> Layout:
    least_scores, least_tray = 1.95, 2.6
    cell = int(min(screen.height / (SLAB + 0.3), screen.width / (SLAB + least_scores + least_tray)))
    spare = screen.width - SLAB * cell
    right = max(spare / 2, least_tray * cell)
    left = spare - right
    grid = _grid((left + SLAB * cell / 2, screen.height / 2), cell)
    slab, margin = grid.inset(-RIM * cell), max(screen.gap * 0.7, cell * 0.2)
    top = max(slab.y, pause_corner(screen).bottom + screen.gap)
    tray = Rect(slab.right + margin, top, min(right - 2 * margin, cell * 3.4), slab.bottom - top).snapped()
    strip = Rect(slab.right, top, min(right, tray.w + 2 * margin), tray.h)
    width = min(left - 2 * margin, cell * 3.4)
    heights = max(cell * 1.55, screen.px(62)), max(cell * 1.15, screen.px(52))
    score = Rect(slab.x - margin - width, (screen.height - sum(heights) - margin) / 2, width, heights[0])
    best = Rect(score.x, score.bottom + margin, width, heights[1])
    return _finished(screen, grid, tray, strip.rows(SLOTS), tray.rows(SLOTS), score, best)


def _finished(
    screen: Screen, grid: Rect, tray: Rect, slots: list[Rect], beds: list[Rect], score: Rect, best: Rect
) -> Layout:
    cell = int(grid.w) // SIDE
    return Layout(
        cell=cell,
        grid=grid,
        tray=tray,
        slots=tuple(slot.snapped() for slot in slots),
        beds=tuple(beds),
        score=score.snapped(),
        best=best.snapped(),
        # Where the grid nearly touches the screen's edge, a full gap would put its last row out of reach.
        finger_gap=min(FINGER_CLEARANCE * cell, screen.height - grid.bottom + 0.1 * cell),
        leaf_lengths=(min(score.x * 1.25, cell * 2.8),) * 2 if screen.upright else (cell * 3.0, cell * 1.85),
    )
