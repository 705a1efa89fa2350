"""Where the grid, the tray, the plaques and the buttons lie. The view, the HUD and the controls all go by it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from arcade.core.easing import clamp, lerp
from arcade.core.geometry import Point, Rect
from arcade.games.jewels.rules.grid import SIDE
from arcade.games.jewels.rules.position import SLOTS
from arcade.games.jewels.rules.shapes import Shape
from arcade.ui import layout
from arcade.ui.layout import FILL, Share
from arcade.ui.theme import Screen
from arcade.ui.widgets import pause_corner

RIM, THIN_RIM = 0.36, 0.2
"""The wood around the grid is this many cells wide. The smallest screens have the thin one."""
BED_MARGIN = 0.5
LARGEST_TRAY_CELL = 0.8
SMALLEST_TRAY_CELL = 14
"""This is in pixels, where the other measures are in cells."""
LONGEST_PIECE = 5
ASIDE = 1.1
"""A bar that is longer than its bed lies this far off the middle, which just clears another bar."""
FINGER_CLEARANCE = 1.1
EDGE_SHARE = 0.05
"""A finger never needs to come nearer than this to an edge of the screen."""
SCORES_SHARE, GRID_SHARE = 0.15, 0.60
NOWHERE = Rect(-1e4, -1e4, 1, 1)


class Buttons(Struct, frozen=True):
    """Where the buttons beside the grid lie. Only a level shows them all."""

    modes_alone: Rect = NOWHERE
    modes: Rect = NOWHERE
    undo: Rect = NOWHERE
    hint: Rect = NOWHERE
    retry: Rect | None = None


class Layout(Struct, frozen=True, cache_hash=True):
    cell: int
    grid: Rect
    """This is exactly the 8x8 cells."""
    rim: float = RIM
    tray: Rect = NOWHERE
    slots: tuple[Rect, ...] = (NOWHERE,) * SLOTS
    """A piece can be picked up anywhere in its slot, which is a whole third of the tray's strip."""
    plaques: tuple[Rect, ...] = (NOWHERE,) * 3
    title: Rect = NOWHERE
    buttons: Buttons = Buttons()
    lowest_finger: float = 0.0
    leaf_lengths: tuple[float, float] = (0.0, 0.0)
    """The first is for the left corner, and the second for the right."""

    @property
    def slab(self) -> Rect:
        return self.grid.inset(-self.rim * self.cell)

    @property
    def beds(self) -> list[Rect]:
        """Each piece lies in a third of the tray."""
        return self.tray.columns(SLOTS) if self.tray.w > self.tray.h else self.tray.rows(SLOTS)

    def pixel(self, row: float, column: float) -> Point:
        """Return the top left corner of a cell."""
        return self.grid.x + column * self.cell, self.grid.y + row * self.cell

    def centre_of(self, shape: Shape, corner: tuple[float, float]) -> Point:
        return self.pixel(corner[0] + shape.height / 2, corner[1] + shape.width / 2)

    def tray_cell(self, shapes: Iterable[Shape]) -> int:
        """Return the one size at which all of a tray's pieces lie in their beds."""
        bed = self.beds[0]
        sizes = (min(bed.w / (shape.width + BED_MARGIN), bed.h / (shape.height + BED_MARGIN)) for shape in shapes)
        smallest = min(SMALLEST_TRAY_CELL, (min(self.tray.w, self.tray.h) - 2) // LONGEST_PIECE)
        return int(max(smallest, min([self.cell * LARGEST_TRAY_CELL, *sizes])))

    def resting_place(self, slot: int, shape: Shape, tray_cell: int) -> Point:
        """On a tiny screen an upright bar is longer than its bed, so it lies to one side, clear of the next."""
        bed, half = self.beds[slot], shape.height * tray_cell / 2
        x, y = bed.centre
        if 2 * half + 2 <= bed.h or self.tray.w > self.tray.h:
            return x, y
        return x + (ASIDE if slot == 1 else -ASIDE) * tray_cell, clamp(
            y, self.tray.y + half + 2, self.tray.bottom - half - 2
        )

    def finger_gap(self, y: float) -> float:
        """Return how far above a finger its piece floats. The gap closes where the last row would be out of reach."""
        full = FINGER_CLEARANCE * self.cell
        least = min(full, self.lowest_finger - self.grid.bottom + 0.3 * self.cell)
        return lerp(least, full, clamp((self.lowest_finger - y) / (3 * self.cell)))

    def goal_places(self, count: int) -> list[Rect]:
        """A level's goals share the first plaque."""
        room = self.plaques[0].inset(min(self.plaques[0][2:]) * 0.07)
        return room.columns(count) if room.w > room.h * 1.15 else room.rows(count)


@lru_cache(maxsize=2)
def lay_out(screen: Screen, tray_on_left: bool = False) -> Layout:
    return _portrait(screen) if screen.upright else _landscape(screen, tray_on_left)


def grid_alone(width: int, height: int) -> Layout:
    cell = int(min(width, height) / (SIDE + 2 * RIM + 0.5))
    leaf = cell * 0.9 + (height - SIDE * cell) / 2
    return Layout(cell, _grid((width / 2, height / 2), cell), leaf_lengths=(leaf, leaf))


def _grid(centre: Point, cell: int) -> Rect:
    return Rect(round(centre[0] - SIDE * cell / 2), round(centre[1] - SIDE * cell / 2), SIDE * cell, SIDE * cell)


def _portrait(screen: Screen) -> Layout:
    top, rest = screen.rect.cut_top(screen.height * SCORES_SHARE)
    middle, strip = rest.cut_top(screen.height * GRID_SHARE)
    cell = int(min(middle.w - screen.gap, middle.h - 2) / (SIDE + 2 * RIM))
    grid, margin = _grid(middle.centre, cell), screen.gap if min(screen.size) >= 320 else 2
    tray = layout.centred(strip, min(strip.w - 2 * margin, strip.h * 3), strip.h - 3 * margin)
    strip = Rect.around(strip.centre, min(strip.w, tray.w + 2 * margin), strip.h)
    pause = pause_corner(screen)
    room = layout.centred(top, min(2 * (pause.x - margin) - screen.width, cell * 8), top.h - margin)
    title, plaques = layout.rows(layout.centred(room, room.w, cell * 2.2), screen.px(20), FILL, gap=screen.px(2))
    return Layout(
        cell=cell,
        grid=grid,
        tray=tray,
        slots=tuple(slot.snapped() for slot in strip.columns(SLOTS)),
        plaques=tuple(layout.columns(plaques, Share(1.6), FILL, FILL, gap=max(2, margin * 0.75))),
        title=title,
        buttons=_portrait_buttons(screen, top, grid.inset(-RIM * cell)),
        lowest_finger=screen.height * (1 - EDGE_SHARE),
        leaf_lengths=(min(plaques.x * 1.6, cell * 2.8),) * 2,
    )


def _portrait_buttons(screen: Screen, top: Rect, slab: Rect) -> Buttons:
    """They stand beside the grid where there is room, and otherwise round the plaques."""
    pause, side = pause_corner(screen), screen.target
    modes = pause._replace(x=screen.width - pause.right)
    lower = Rect(modes.x, pause.bottom + screen.px(5), side, side)
    if slab.x < side + 2 and lower.bottom <= top.bottom + side * 0.25:
        return Buttons(modes, modes, lower, lower._replace(x=pause.x))
    width = min(side, slab.x - 2)
    left = Rect(max(1, slab.x - width - screen.gap), slab.bottom - side, width, side).snapped()
    right = left._replace(x=screen.width - left.right)
    return Buttons(modes, modes, left, right, left.moved(0, -side - screen.gap))


def _landscape(screen: Screen, tray_on_left: bool) -> Layout:
    tiny = screen.height < 300
    rim, least_tray = THIN_RIM if tiny else RIM, LONGEST_PIECE * SMALLEST_TRAY_CELL + 10
    slab_cells, scores_cells, tray_cells = SIDE + 2 * rim, 2.0, 2.6
    cell = int(
        min(
            screen.height / (slab_cells + 0.3),
            screen.width / (slab_cells + scores_cells + tray_cells),
            (screen.width - least_tray) / (slab_cells + scores_cells),
        )
    )
    spare = screen.width - slab_cells * cell
    tray_side = max(spare / 2, tray_cells * cell, least_tray)
    grid = _grid(((tray_side if tray_on_left else spare - tray_side) + slab_cells * cell / 2, screen.height / 2), cell)
    slab, margin = grid.inset(-rim * cell), 2 if tiny else max(screen.gap * 0.7, cell * 0.2)
    top, bottom = (margin, screen.height - margin) if tiny else (slab.y, slab.bottom)
    under_pause, widest = max(top, pause_corner(screen).bottom + margin), cell * 3.4 + 2 * margin
    left_width, right_width = min(slab.x, widest), min(screen.width - slab.right, widest)
    left_top = under_pause if tray_on_left and not tiny else top
    left = Rect(slab.x - left_width, left_top, left_width, bottom - left_top)
    right = Rect(slab.right, under_pause, right_width, bottom - under_pause)
    strip, scores = (left, right) if tray_on_left else (right, left)
    over_slab = Rect(slab.x, 0, slab.w, slab.y)
    title_height = 0 if over_slab.h >= screen.px(22) else screen.px(38)
    title, plaques, buttons = _scores_column(screen, scores.inset(margin, 0), cell, margin, title_height)
    return Layout(
        cell=cell,
        grid=grid,
        rim=rim,
        tray=strip.inset(margin, 0).snapped(),
        slots=tuple(slot.snapped() for slot in strip.rows(SLOTS)),
        plaques=tuple(plaques),
        title=title if title_height else over_slab,
        buttons=buttons,
        lowest_finger=screen.height * (1 - EDGE_SHARE),
        leaf_lengths=(cell * (3.3 if tiny else 1.85 if tray_on_left else 2.5), cell * 1.85),
    )


def _scores_column(
    screen: Screen, room: Rect, cell: int, margin: float, title_height: int
) -> tuple[Rect, list[Rect], Buttons]:
    gap, side = max(2, round(margin * 0.6)), screen.target
    two_across = room.w >= 2 * side + gap
    plaque = max(cell * 1.1, screen.px(52))
    heights = title_height, max(cell * 1.6, screen.px(100)), plaque, plaque
    buttons_height = 2 * side + gap if two_across else 3 * side + 2 * gap
    spare = max(0, room.h - sum(heights) - buttons_height - 4 * gap)
    above, pad = layout.rows(room.cut_top(spare * 0.9)[1]._replace(h=room.h - spare), FILL, buttons_height, gap=gap)
    title, *plaques = layout.rows(above, *heights, gap=gap)
    alone = pad._replace(h=side)
    if two_across:
        undo, hint, retry, modes = layout.grid(pad, 4, 2, gap)
        return title, plaques, Buttons(alone, modes, undo, hint, retry)
    undo, hint, modes = layout.grid(pad, 3, 1, gap)
    return title, plaques, Buttons(alone, modes, undo, hint)
