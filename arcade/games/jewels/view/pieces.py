"""The tray's pieces: dealt, waiting, lifted, and gliding back."""

import math

import numpy as np
from msgspec import Struct

from arcade.core.easing import approach, lerp, overshoot
from arcade.core.geometry import Point
from arcade.games.jewels.controls import Held
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.shapes import GEMS, Piece
from arcade.games.jewels.view.gems import GEM, lighting_at
from arcade.gfx.batches import Records, records

LIFT_RATE, RETURN_RATE = 30, 15
DEAL_SECONDS, DEAL_STAGGER = 0.3, 0.07
LIFTED_HEIGHT = 0.3
LIFTED_GAP = 0.11
"""Lifted gems stand a little apart, so that the ghost shows between them."""
HOVER = (-0.14, -0.2)
"""Under keys a piece floats this far off its cells, so that the ghost shows beneath it."""


class LoosePiece(Struct):
    piece: Piece
    tray_cell: int
    goal: Point
    dealt_for: float
    dim: float = 0.0
    lift: float = 0.0
    lag: Point = (0.0, 0.0)
    """From its goal. Only a jump of the goal adds to it, so a dragged piece follows one to one."""
    carried: bool = False

    @property
    def centre(self) -> Point:
        return self.goal[0] + self.lag[0], self.goal[1] + self.lag[1]

    @property
    def at_rest(self) -> bool:
        settled = self.lift == 0 and self.lag == (0, 0) and self.dim in (0, 1)
        return settled and not self.carried and self.dealt_for >= DEAL_SECONDS

    def update(self, dt: float, plan: Layout, rest: Point, held: Held | None, fits: bool) -> None:
        goal = _held_centre(held, plan) if held else rest
        if not (held and held.pointer and self.carried):
            self.lag = self.centre[0] - goal[0], self.centre[1] - goal[1]
        self.goal, self.carried = goal, held is not None
        rate = LIFT_RATE if held else RETURN_RATE
        self.lag = approach(self.lag[0], 0, rate, dt, 0.4), approach(self.lag[1], 0, rate, dt, 0.4)
        self.lift = approach(self.lift, self.carried, rate, dt, 0.005)
        self.dim = approach(self.dim, float(not fits), 12, dt, 0.02)
        self.dealt_for += dt

    def gems(self, plan: Layout) -> Records:
        shape = self.piece.shape
        size = lerp(self.tray_cell, plan.cell, self.lift) * overshoot(self.dealt_for / DEAL_SECONDS)
        span = np.array([shape.width, shape.height]) * size
        centres = np.round(self.centre - span / 2) + (np.array(shape.cells)[:, ::-1] + 0.5) * size
        columns, rows = ((centres - plan.grid[:2]) / plan.cell - 0.5).T
        lighting = lighting_at(rows, columns)
        return records(
            GEM,
            len(centres),
            centre=centres,
            size=size * (1 - LIFTED_GAP * self.lift),
            kind=GEMS.index(self.piece.gem),
            lighting=lighting if self.lift else lighting.round(),
            dim=self.dim,
            height=0.03 + LIFTED_HEIGHT * math.sqrt(self.lift),
        )


def _held_centre(held: Held, plan: Layout) -> Point:
    across, down = (0, 0) if held.pointer else HOVER
    return plan.pixel(held.corner[0] + held.shape.height / 2 + down, held.corner[1] + held.shape.width / 2 + across)
