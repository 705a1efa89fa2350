"""The glows that tell the player something: the ghost, lit lines, the focus, a hint, the rim and the ivy's buds."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from arcade.core.colour import WHITE, Colour, tinted
from arcade.core.geometry import Rect
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.grid import SIDE, cells_of, full_lines
from arcade.games.jewels.view.gems import GLOW, NO_GLOWS, glows_over
from arcade.games.jewels.view.grid import cells_in
from arcade.gfx.batches import Records, records

HOTTEST_MULTIPLIER = 9
FITS, HINTED = (0.82, 0.82, 0.82, 0.85), (1.0, 0.9, 0.55, 1.0)
GOLD = (1.0, 0.72, 0.15, 1.0)
Centres = NDArray[np.float64]


@lru_cache(maxsize=2)
def on_cells(plan: Layout, mask: int, colour: Colour = WHITE, strength: float = 0.52) -> Records:
    where, rim = [plan.pixel(row + 0.5, column + 0.5) for row, column in cells_of(mask)], np.array(colour)
    return records(
        GLOW,
        len(where),
        centre=where,
        half_size=plan.cell * 0.49,
        radius=plan.cell * 0.11,
        fill=rim * strength,
        rim=rim,
    )


@lru_cache(maxsize=2)
def outline(plan: Layout, mask: int, colour: Colour, width: float) -> Records:
    """A line runs round the cells, `width` cells wide. Its dark edge sets it off from any gem."""
    width = max(2, round(width * plan.cell))
    lines = ((width + max(1, plan.cell // 32), (0.0, 0.0, 0.0, 0.5)), (width, colour))
    return np.concatenate([glows_over(_outer_sides(plan, mask, each), each / 2, 0, fill=fill) for each, fill in lines])


def _outer_sides(plan: Layout, mask: int, width: float) -> list[Rect]:
    cells, sides = set(cells_of(mask)), []
    for row, column in sorted(cells):
        left, up, right, down = (
            0 if (row + rows, column + columns) in cells else width
            for rows, columns in ((0, -1), (-1, 0), (0, 1), (1, 0))
        )
        (x, y), side = plan.pixel(row, column), plan.cell
        sides += [
            Rect(x - left, y - up, left + side + right, up),
            Rect(x - left, y + side, left + side + right, down),
            Rect(x - left, y - up, left, up + side + down),
            Rect(x + side, y - up, right, up + side + down),
        ]
    return [rect for rect in sides if rect.w and rect.h]


def pulse(seconds: float) -> float:
    return 0.45 + 0.25 * math.sin(seconds * 6)


@lru_cache(maxsize=1)
def lit_lines(plan: Layout, filled: int, colour: Colour) -> Records:
    rows, columns = full_lines(filled)
    lines = [Rect(*plan.pixel(row, 0), SIDE * plan.cell, plan.cell) for row, _ in cells_of(rows)]
    lines += [Rect(*plan.pixel(0, column), plan.cell, SIDE * plan.cell) for _, column in cells_of(columns)]
    return glows_over(lines, plan.cell * 0.15, plan.cell * 0.2, fill=(*colour[:3], 0.35))


def around_slot(plan: Layout, slot: int) -> Records:
    around = plan.beds[slot].inset(plan.cell * 0.06).snapped()
    return glows_over([around], plan.cell * 0.16, 0, fill=(0.07, 0.07, 0.04, 0.04), rim=(1.0, 0.93, 0.72, 1.0))


def hinted_slot(plan: Layout, slot: int, strength: float) -> Records:
    """A gold frame glows round the slot. It is hollow, so that the piece keeps its colour."""
    return _glowing_frame(plan, plan.beds[slot].inset(plan.cell * 0.08), GOLD, strength)


def behind_refused(plan: Layout, gems: Records, strength: float) -> Records:
    """A reddened piece lies on black with a pale edge, which sets it off from rubies and from the wood."""
    layers = ((0.14, (1.0, 0.86, 0.82, 1.0)), (0.08, (0.06, 0.0, 0.0, 1.0)))
    return np.concatenate(
        [
            records(
                GLOW,
                len(gems),
                centre=gems["centre"],
                half_size=gems["size"].reshape(-1, 1) / 2 + plan.cell * margin,
                radius=plan.cell * (0.05 + margin),
                fill=np.multiply(colour, strength),
            )
            for margin, colour in layers
        ]
    )


def hot_rim(plan: Layout, multiplier: int) -> Records:
    """The rim glows from a dull red to a bright gold as the multiplier climbs."""
    if multiplier == 1:
        return NO_GLOWS
    heat = min(multiplier, HOTTEST_MULTIPLIER) / HOTTEST_MULTIPLIER
    return rim(plan, (1.0, 0.15 + 0.4 * heat, 0.05, 1.0), heat)


def rim(plan: Layout, colour: Colour, heat: float) -> Records:
    """More heat spreads the glow, and whitens its core."""
    return _glowing_frame(plan, plan.grid.inset(-plan.rim * 0.45 * plan.cell), colour, heat)


def _glowing_frame(plan: Layout, wire: Rect, colour: Colour, heat: float) -> Records:
    width = plan.cell * 0.05
    sides = [Rect.around((wire.centre[0], y), wire.w, width) for y in (wire.y, wire.bottom)]
    sides += [Rect.around((x, wire.centre[1]), width, wire.h) for x in (wire.x, wire.right)]
    halo = glows_over(sides, width * 3, plan.cell * (0.1 + 0.2 * heat), fill=(*colour[:3], 0.3))
    core = glows_over(sides, width, plan.cell * 0.04, fill=(*tinted(colour, WHITE, 0.2 + 0.4 * heat)[:3], 0.6))
    return np.concatenate([halo, core])


def buds(plan: Layout, centres: Centres, shoots: int) -> Records:
    """A bud shows in each cell into which the ivy will climb."""
    if not shoots:
        return NO_GLOWS
    where, cell, green = centres[cells_in(shoots)], plan.cell, (0.42, 0.78, 0.22, 1.0)
    parts = (((0, 0.34), (0.022, 0.14)), ((-0.09, 0.2), (0.09, 0.052)), ((0.09, 0.14), (0.09, 0.052)))
    return np.concatenate(
        [
            records(
                GLOW,
                len(where),
                centre=where + np.multiply(at, cell),
                half_size=np.multiply(half, cell),
                radius=min(half) * cell,
                fill=green,
            )
            for at, half in parts
        ]
    )
