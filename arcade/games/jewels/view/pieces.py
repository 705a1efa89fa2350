"""The tray's pieces: dealt, waiting, lifted, shaking and gliding back."""

import cmath
import math
from functools import cache

import numpy as np
from msgspec import Struct

from arcade.core.easing import approach, clamp, lerp, overshoot
from arcade.core.geometry import Point
from arcade.games.jewels.controls import Grip, Held
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.cells import GEMS
from arcade.games.jewels.rules.shapes import Piece, Shape
from arcade.games.jewels.view.gems import GEM, LIGHTINGS_A_ROW
from arcade.gfx.batches import Records

LIFT_RATE, RETURN_RATE, LEAN_RATE = 30, 15, 14
DEAL_SECONDS, DEAL_STAGGER = 0.3, 0.07
LIFTED_SIZE, LIFTED_HEIGHT = 1.09, 0.34
RAISED_GROWTH = 1.14
"""A piece that waits over its own slot grows by this much."""
HOVER = (-0.2, -0.27)
"""A lifted piece floats this many cells off its place, so that the ghost shows beside it."""
MAX_SQUARE_OVERHANG = 0.07
"""Keys and the pad have no pointer, so they keep a piece over its own cells, to within this much of a cell."""
TILT_FOR_A_CELL_A_SECOND, MAX_TILT = 0.011, 0.17
SHAKE_HERTZ, SHAKE_REACH = 11, 0.14


@cache
def _offsets(shape: Shape) -> list[complex]:
    """Return each cell's centre, from the middle of the shape, as x + yj."""
    return [complex(column + 0.5 - shape.width / 2, row + 0.5 - shape.height / 2) for row, column in shape.cells]


class LoosePiece(Struct):
    piece: Piece
    tray_cell: int
    goal: Point
    dealt_for: float
    dim: float = 0.0
    red: float = 0.0
    lift: float = 0.0
    growth: float = 0.0
    """This runs from 0 at the tray's size to 1 at the size in hand."""
    lag: Point = (0.0, 0.0)
    """This is its distance from the goal. Only a jump of the goal adds to it, so a dragged piece follows exactly."""
    lean: Point = (0.0, 0.0)
    shake_left: float = 0.0
    carried: bool = False
    is_square: bool = False

    @property
    def centre(self) -> Point:
        return self.goal[0] + self.lag[0], self.goal[1] + self.lag[1]

    @property
    def at_rest(self) -> bool:
        still = self.lag == self.lean == (0, 0) and self.lift == self.growth == self.red == self.shake_left == 0
        return still and self.dim in (0, 1) and not self.carried and self.dealt_for >= DEAL_SECONDS

    def update(self, dt: float, plan: Layout, rest: Point, held: Held | None, dim: float) -> None:
        self.dealt_for += dt
        self.shake_left = max(0.0, self.shake_left - dt)
        self.dim = approach(self.dim, dim, 12, dt, 0.02)
        if self.shake_left and not held:  # A piece that was refused shakes where it was dropped, and then goes back.
            self.carried = False
            return
        goal = plan.centre_of(held.shape, held.corner) if held and held.corner else rest
        before = self.centre
        if not (held and held.grip is Grip.DRAG and self.carried):
            self.lag = before[0] - goal[0], before[1] - goal[1]
        self.goal, self.carried = goal, held is not None
        self.is_square = held.grip is Grip.KEYS if held else self.is_square
        rate = LIFT_RATE if held else RETURN_RATE
        self.lag = approach(self.lag[0], 0, rate, dt, 0.4), approach(self.lag[1], 0, rate, dt, 0.4)
        raised = (self.tray_cell * (RAISED_GROWTH - 1)) / (plan.cell * LIFTED_SIZE - self.tray_cell)
        self.growth = approach(self.growth, (1.0 if held.corner else raised) if held else 0.0, rate, dt, 0.005)
        self.lift = approach(self.lift, 1.0 if held else 0.0, rate, dt, 0.005)
        self.red = approach(self.red, 1.0 if held and held.is_blocked else 0.0, 18, dt, 0.02)
        if dt:
            across, down = (
                clamp((now - then) / plan.cell / dt * TILT_FOR_A_CELL_A_SECOND, -MAX_TILT, MAX_TILT)
                for now, then in zip(self.centre, before, strict=True)
            )
            self.lean = approach(self.lean[0], across, LEAN_RATE, dt), approach(self.lean[1], down, LEAN_RATE, dt)

    def gems(self, plan: Layout, *, steady: bool = False) -> Records:
        """The piece swings toward where it is going, and its leading edge dips. A steady one does neither."""
        shape, (across, down) = self.piece.shape, (0, 0) if steady else self.lean
        lifted, hover = LIFTED_SIZE, HOVER
        if self.is_square:
            lifted, hover = min(lifted, 1 + 2 * MAX_SQUARE_OVERHANG / max(shape.width, shape.height)), (0, 0)
        size = lerp(self.tray_cell, plan.cell * lifted, self.growth) * overshoot(self.dealt_for / DEAL_SECONDS)
        shake = math.sin(self.shake_left * SHAKE_HERTZ * math.tau) * SHAKE_REACH * min(1, self.shake_left * 8)
        span = complex(shape.width, shape.height)
        corner = complex(*self.centre) - span * size / 2 + (complex(*hover) * self.growth + shake) * plan.cell
        middle = complex(round(corner.real), round(corner.imag)) + span * size / 2
        turn, first_cell = size * cmath.exp(1j * across), complex(*plan.pixel(0.5, 0.5))
        kind, height = GEMS.index(self.piece.gem), 0.03 + LIFTED_HEIGHT * math.sqrt(self.lift)
        gems = []
        for offset in _offsets(shape):  # For so few cells, plain arithmetic is quicker than arrays.
            nearness = 1 - 0.28 * (offset * complex(across, -down)).real
            point = middle + offset * nearness * turn
            cell = (point - first_cell) / plan.cell
            lighting = cell.real + LIGHTINGS_A_ROW * cell.imag
            lighting = lighting if self.lift else round(lighting)
            gems.append(
                (point.real, point.imag, size * nearness, kind, lighting, 0, self.dim, height, across, self.red)
            )
        return np.array(gems, np.float32).ravel().view(GEM)
