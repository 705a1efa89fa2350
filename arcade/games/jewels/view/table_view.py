"""The whole picture: a baked layer of everything at rest, and over it what moves."""

import math

import numpy as np

from arcade.core.colour import WHITE, rgb
from arcade.core.easing import approach
from arcade.core.geometry import Point, Rect, Size
from arcade.games.jewels.controls import Held
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.events import BestBeaten, Cleared, JewelsEvent, Placed
from arcade.games.jewels.rules.grid import SIDE, cells_of, full_lines, in_full_lines
from arcade.games.jewels.rules.round import Position
from arcade.games.jewels.view.effects import Effects
from arcade.games.jewels.view.gems import GLOW, GemPainter
from arcade.games.jewels.view.grid import GridGems, cells_in
from arcade.games.jewels.view.pieces import DEAL_STAGGER, LoosePiece
from arcade.games.jewels.view.static_layer import StaticLayer
from arcade.games.jewels.view.table import bake_table
from arcade.gfx.batches import Records, records
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

BLOCKED = rgb(0xFF2A20)
ENDED_DIM = 0.8
_NO_GLOWS = records(GLOW, 0)


class TableView:
    def __init__(self, scope: Scope, plan: Layout, size: Size) -> None:
        self._sized = scope.child()
        self._effects = Effects(scope)
        self._position = Position()
        self._held: Held | None = None
        self._marked: int | None = None
        self._seconds = 0.0
        self._dim = 0.0
        self.last_move: Point = (0, 0)
        self.resize(plan, size)

    def resize(self, plan: Layout, size: Size) -> None:
        self._plan, self._size = plan, size
        self._sized.release()
        self._painter: GemPainter | None = None
        self._sized_at = self._seconds
        self.set_out()

    def set_out(self) -> None:
        """Forget all motion, because another position is about to be shown."""
        self._static_shows: object = None
        self._grid = GridGems(self._plan)
        self._pieces: dict[int, LoosePiece] = {}

    def put_back(self) -> None:
        self._held = None

    def react(self, event: JewelsEvent, *, reduced_motion: bool) -> None:
        plan = self._plan
        match event:
            case Placed(slot, piece, (row, column)):
                home = plan.pixel(row + piece.shape.height / 2, column + piece.shape.width / 2)
                loose = self._pieces.pop(slot, None)
                x, y = loose.centre if loose and math.dist(loose.centre, home) < 2 * plan.cell else home
                self._grid.land(piece.shape.at((row, column)), (x - home[0], y - home[1]))
                self.last_move = home
            case Cleared(gems=gems):
                bursting = self._grid.burst(gems, self.last_move)
                if not reduced_motion:
                    self._effects.shatter(*bursting, plan.cell)
            case BestBeaten() if not reduced_motion:
                self._effects.fireworks(plan.grid.inset(plan.cell), plan.cell)

    def update(
        self,
        dt: float,
        position: Position,
        held: Held | None,
        *,
        marked: int | None = None,
        ended: bool = False,
    ) -> None:
        self._seconds += dt
        self._position, self._held, self._marked = position, held, marked
        self._dim = approach(self._dim, ENDED_DIM if ended else 0, 4 if ended else 14, dt, 0.02)
        self._grid.update(dt, position.grid)
        self._effects.update(dt)
        if not self._pieces:
            self._tray_cell = self._plan.tray_cell(piece.shape for piece in position.tray if piece)
        for slot, (piece, bed) in enumerate(zip(position.tray, self._plan.beds, strict=True)):
            if piece:
                loose = self._pieces.setdefault(
                    slot, LoosePiece(piece, self._tray_cell, bed.centre, -slot * DEAL_STAGGER)
                )
                in_hand = held if held and held.slot == slot else None
                loose.update(dt, self._plan, bed.centre, in_hand, fits=bool(position.spots(slot)))

    def draw(self, target: Target) -> None:
        """What lies under the HUD."""
        painter = self._painter or self._bake()
        painter.sheet.catch_up(self._seconds - self._sized_at)
        waiting = [piece for piece in self._pieces.values() if piece.at_rest]
        docked = [(piece.piece, piece.centre, piece.dim) for piece in waiting]
        still = self._grid.grid, self._grid.landing, self._dim, docked, painter.sheet.ready
        if still != self._static_shows:
            self._static_shows = still
            gems = [self._grid.resting(self._dim), *(piece.gems(self._plan) for piece in waiting)]
            self._static.show(np.concatenate(gems))
        target.copy_from(self._static.picture)

        held = self._held
        ghost = held.shape.at(held.ghost) if held and held.ghost else 0
        if self._marked is not None:
            painter.glows(target, self._marker(self._marked))
        if lit := in_full_lines(self._position.filled | ghost):
            painter.glows(target, self._lit_lines(ghost))
            painter.gems(target, self._grid.lit(lit, self._seconds), shadows=False)
        if self._grid.in_motion:
            painter.gems(target, self._grid.moving())

    def draw_above(self, target: Target) -> None:
        """What flies over the HUD."""
        painter = self._painter or self._bake()
        for piece in sorted(self._pieces.values(), key=lambda piece: piece.lift):
            if not piece.at_rest:
                painter.gems(target, piece.gems(self._plan), between=self._ghost() if piece.carried else None)
        self._effects.draw(target, self._plan.cell)

    def _bake(self) -> GemPainter:
        self._painter = GemPainter(self._sized, self._plan.cell)
        self._static = StaticLayer(self._sized, bake_table(self._sized, self._plan, self._size), self._painter)
        return self._painter

    def _ghost(self) -> Records:
        """White where the piece will land. Under keys, red where it will not fit."""
        held, cell = self._held, self._plan.cell
        if held is None or (held.ghost is None and held.pointer):
            return _NO_GLOWS
        centres = self._grid.centres[cells_in(held.shape.at(held.ghost or (int(held.corner[0]), int(held.corner[1]))))]
        colour = np.array(WHITE if held.ghost else BLOCKED)
        form = {"half_size": cell * 0.48, "radius": cell * 0.11}
        return records(GLOW, len(centres), centre=centres, fill=colour * 0.5, rim=colour, **form)

    def _lit_lines(self, ghost: int) -> Records:
        plan, (rows, columns) = self._plan, full_lines(self._position.filled | ghost)
        lines = [Rect(*plan.pixel(row, 0), SIDE * plan.cell, plan.cell) for row, _ in cells_of(rows)]
        lines += [Rect(*plan.pixel(0, column), plan.cell, SIDE * plan.cell) for _, column in cells_of(columns)]
        return _glows(lines, plan.cell * 0.15, plan.cell * 0.22, fill=(1.0, 0.68, 0.2, 0.1), rim=0.0)

    def _marker(self, slot: int) -> Records:
        """The focus ring, round the slot that keys and pad have chosen."""
        around = self._plan.beds[slot].inset(self._plan.cell * 0.06).snapped()
        return _glows([around], self._plan.cell * 0.16, 0, fill=(0.07, 0.07, 0.04, 0.04), rim=(1.0, 0.93, 0.72, 1.0))


def _glows(rects: list[Rect], radius: float, blur: float, **colours: np.typing.ArrayLike) -> Records:
    centres, halves = [rect.centre for rect in rects], [(rect.w / 2, rect.h / 2) for rect in rects]
    return records(GLOW, len(rects), centre=centres, half_size=halves, radius=radius, blur=blur, **colours)
