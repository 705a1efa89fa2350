"""The whole picture: a baked layer of everything at rest, and over it what moves."""

import math
from typing import NamedTuple

import numpy as np

from arcade.core.colour import Colour
from arcade.core.easing import approach
from arcade.core.geometry import Point, Rect, Size
from arcade.games.jewels.controls import Held
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.cells import BOMB, GEMS
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import Cleared, IvyGrew, JewelsEvent, Placed
from arcade.games.jewels.rules.position import Position
from arcade.games.jewels.view import marks
from arcade.games.jewels.view.effects import Effects
from arcade.games.jewels.view.flights import Flights
from arcade.games.jewels.view.gems import NO_GLOWS, GemPainter
from arcade.games.jewels.view.grid import GridGems
from arcade.games.jewels.view.pieces import DEAL_SECONDS, DEAL_STAGGER, LoosePiece
from arcade.games.jewels.view.sheet import Sheet
from arcade.games.jewels.view.static_layer import StaticLayer
from arcade.games.jewels.view.table import bake_table
from arcade.games.jewels.view.themes import TableTheme
from arcade.games.jewels.view.tiles import OBSTACLE_TINTS
from arcade.gfx.batches import Records
from arcade.gfx.painter import Painter
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Shape

GLINT_SECONDS = 0.6
SECONDS_BETWEEN_GLINTS = (3.5, 14.0)
"""Glints grow rarer while nobody plays, because each one needs frames that a still picture does not."""


class TableSetup(NamedTuple):
    """All that the baked pictures depend on."""

    plan: Layout
    size: Size
    theme: TableTheme

    @property
    def for_the_gems(self) -> object:
        """Tables that agree in this share one sheet."""
        return self.plan.cell, self.theme.tiles


class Shown(NamedTuple):
    """What is on the table in one frame."""

    position: Position
    held: Held | None = None
    marked: int | None = None
    """This slot has a ring round it."""
    suggested: Place | None = None
    multiplier: int = 1
    dim: float = 0.0
    glints: bool = True
    turn: Colour | None = None
    """In a Duel the rim takes the colour of the player to move."""
    hinted: int | None = None
    """This slot glows as the hint's cells do."""


class Counter(NamedTuple):
    """A goal's counter, to which up to `wanted` gems with these letters fly."""

    goal: int
    letters: str
    wanted: int
    at: Point
    size: float


class TableView:
    def __init__(self, scope: Scope, painter: Painter, setup: TableSetup) -> None:
        self._hud_painter = painter
        self.reduced_motion = False
        self.last_move: Point = (0, 0)
        self._last_gem = GEMS[0]
        self._setup = setup
        self._table_scope, self._gems_scope = scope.child(), scope.child()
        self._gem_painter: GemPainter | None = None
        self._layer: StaticLayer | None = None
        self._effects = Effects(scope)
        self._shown = Shown(Position())
        self._seconds = self._dim = 0.0
        self._frames_undrawn = 0
        self.reset()

    def change_setup(self, setup: TableSetup) -> None:
        if setup.for_the_gems != self._setup.for_the_gems:
            self._gem_painter, self._frames_undrawn = None, 0
            self._gems_scope.release()
        if setup != self._setup:
            self._setup, self._layer = setup, None
            self._table_scope.release()
            self.reset()

    def reset(self) -> None:
        """Forget all motion, because another position is about to be shown."""
        self._layer_shows: object = None
        self._traced_grid = ""
        self._grid = GridGems(self.plan)
        self._pieces: dict[int, LoosePiece] = {}
        self._tray_shake = self._since_glint = 0.0
        self._glints = 0
        self.flights = Flights()

    def take_back(self) -> None:
        """A move was undone. The pieces that never left the tray stay as they are."""
        self._grid, self.flights = GridGems(self.plan), Flights()

    def clear_tray(self) -> None:
        self._pieces = {}

    @property
    def plan(self) -> Layout:
        return self._setup.plan

    def shake(self, seconds: float, slot: int) -> None:
        if slot in self._pieces and not self.reduced_motion:
            self._pieces[slot].shake_left = seconds

    def shake_tray(self, seconds: float) -> None:
        """The shake begins at the next update, so that it takes in a tray that has only just been dealt."""
        self._tray_shake = seconds

    def celebrate(self, delay: float = 0.0) -> None:
        plan = self.plan
        if not self.reduced_motion:
            self._effects.fireworks(plan.grid.inset(plan.cell), plan.cell, delay)

    def celebrate_win(self, grid: Rect) -> None:
        """The table has made room for the end card, so the grid now lies here."""
        if not self.reduced_motion:
            self._effects.fireworks(grid.inset(self.plan.cell), self.plan.cell, 0.3)
            self._effects.shower(grid, self.plan.cell, self._setup.theme.tints)

    def sparkle(self, area: Rect) -> None:
        if not self.reduced_motion:
            self._effects.sparkle(area)

    @property
    def is_glinting(self) -> bool:
        return self._glints > 0 and self._since_glint < GLINT_SECONDS

    def react(self, event: JewelsEvent, counters: list[Counter]) -> None:
        plan = self.plan
        match event:
            case Placed(slot, piece, corner):
                home, loose = plan.centre_of(piece.shape, corner), self._pieces.pop(slot, None)
                x, y = loose.centre if loose and math.dist(loose.centre, home) < 2 * plan.cell else home
                self._grid.land(piece.shape.at(corner), (x - home[0], y - home[1]))
                self.last_move, self._last_gem, self._glints = home, piece.gem, 0
            case IvyGrew(cells):
                self._grid.land(cells, (0, plan.cell))
            case Cleared():
                self._clear(event, counters)

    def _clear(self, event: Cleared, counters: list[Counter]) -> None:
        cell, letters = self.plan.cell, np.array(list(event.clear.struck.values()))
        struck = event.clear.struck
        if not counters:  # Where no gems are being collected, the lines keep the colour that the piece gave them.
            struck = {cell: self._last_gem if letter in GEMS else letter for cell, letter in struck.items()}
        gems, delays = self._grid.burst(struck, self.last_move)
        if self.reduced_motion:
            return
        shattering = np.ones(len(gems), bool)
        for counter in counters:
            flying = np.flatnonzero(np.isin(letters, list(counter.letters)))[: counter.wanted]
            self.flights.launch(gems[flying], delays[flying], counter.goal, counter.at, counter.size)
            shattering[flying] = False
        if shattering.any():
            self._effects.shatter(gems[shattering], delays[shattering], cell, self._setup.theme.tints + OBSTACLE_TINTS)
        if (bombs := letters == BOMB).any():
            self._effects.blast(gems["centre"][bombs], delays[bombs], cell)
        if event.emptied:
            self._effects.ripple(self._grid.centres, self.last_move, cell)

    def update(self, dt: float, shown: Shown) -> None:
        plan, position = self.plan, shown.position
        self._seconds += dt
        self._shown = shown
        if dt:
            self._frames_undrawn += 1
        self._dim = approach(self._dim, shown.dim, 14, dt, 0.05)
        self._grid.update(dt, position.grid)
        self._effects.update(dt)
        self._glint(dt)
        if any(piece and slot not in self._pieces for slot, piece in enumerate(position.tray)):
            self._lay_pieces(position)
        for slot, loose in self._pieces.items():
            if self._tray_shake:
                self.shake(self._tray_shake, slot)
            held = shown.held if shown.held and shown.held.slot == slot else None
            dim = 0.0 if position.spots(slot) else 1.0
            if held or not loose.at_rest or loose.dim != dim:
                loose.update(dt, plan, plan.resting_place(slot, loose.piece.shape, loose.tray_cell), held, dim)
        self._tray_shake = 0.0

    def _lay_pieces(self, position: Position) -> None:
        plan = self.plan
        size = plan.tray_cell(position.shapes.values())
        for slot, piece in enumerate(position.tray):
            if piece:
                age = DEAL_SECONDS if self.reduced_motion else -slot * DEAL_STAGGER
                fresh = LoosePiece(piece, size, plan.resting_place(slot, piece.shape, size), age)
                self._pieces.setdefault(slot, fresh).tray_cell = size

    def _glint(self, dt: float) -> None:
        self._since_glint += dt
        soon, late = SECONDS_BETWEEN_GLINTS
        if self._since_glint < min(soon + self._glints * 2, late) or self.reduced_motion or not self._shown.glints:
            return
        self._since_glint, cell = 0.0, self.plan.cell
        if len(gems := np.flatnonzero((self._grid.kinds >= 0) & (self._grid.kinds < len(GEMS)))):
            self._glints += 1
            x, y = self._grid.centres[gems[int(self._seconds * 7919) % len(gems)]]
            self._effects.glint((x - cell * 0.18, y - cell * 0.2), cell)

    def draw(self, target: Target, still_hud: tuple[Shape, ...], shift: tuple[int, int]) -> None:
        """Draw what lies under the live part of the HUD. The table is shifted to make room for the end card."""
        layer, plan, shown = self._layer or self._bake(), self.plan, self._shown
        painter, position = layer.painter, shown.position
        waiting = [piece for piece in self._pieces.values() if piece.at_rest]
        in_tray = [(piece.piece, piece.centre, piece.dim, piece.tray_cell) for piece in waiting]
        heat = min(shown.multiplier, marks.HOTTEST_MULTIPLIER)
        if position.grid != self._traced_grid:
            self._traced_grid = position.grid
            painter.sheet.include(self._setup.theme.tiles_for(position.grid))
        if self._frames_undrawn > 1:
            painter.sheet.trace_more(self._frames_undrawn - 1)
        static = position.grid, self._grid.landing, self._dim, in_tray, heat, shown.turn, painter.sheet.is_complete
        if static != self._layer_shows:
            self._layer_shows = static
            gems = [self._grid.resting(self._dim), *(piece.gems(plan) for piece in waiting)]
            rim = marks.hot_rim(plan, heat) if shown.turn is None else marks.rim(plan, shown.turn, 0.2)
            glows = [rim, marks.buds(plan, self._grid.centres, position.ivy_shoots)]
            layer.show(np.concatenate(gems), np.concatenate(glows))
        layer.show_hud(still_hud)
        if not layer.repaint() and self._frames_undrawn:  # Both in one frame would be too many passes for a tiled GPU.
            painter.sheet.trace_more(1)
        self._frames_undrawn = 0
        target.copy_from(layer.picture)
        if any(shift):
            target.copy_from(layer.picture, (shift[0], -shift[1], *target.pixels))
            return
        if shown.hinted is not None:
            painter.glows(target, marks.hinted_slot(plan, shown.hinted, marks.pulse(self._seconds)))
        if shown.marked is not None:
            painter.glows(target, marks.around_slot(plan, shown.marked))
        if shown.suggested and (piece := position.tray[shown.suggested.slot]):
            covered = piece.shape.at((shown.suggested.row, shown.suggested.column))
            glow = marks.on_cells(plan, covered, self._tint(piece.gem), marks.pulse(self._seconds))
            painter.glows(target, np.concatenate([glow, marks.outline(plan, covered, marks.HINTED, 0.05)]))
        self._draw_lit_lines(target, painter)
        if self._grid.in_motion:
            painter.gems(target, self._grid.moving())

    def _draw_lit_lines(self, target: Target, painter: GemPainter) -> None:
        position, held = self._shown.position, self._shown.held
        if held and held.ghost and (piece := position.tray[held.slot]):
            covered = held.shape.at(held.ghost)
            if struck := position.would_strike(covered):
                painter.glows(target, marks.lit_lines(self.plan, position.filled | covered, self._tint(piece.gem)))
                painter.gems(target, self._grid.lit(struck, piece.gem, self._seconds), shadows=False)

    def draw_above(self, target: Target) -> None:
        """Draw what flies over the HUD."""
        painter, plan = (self._layer or self._bake()).painter, self.plan
        for piece in sorted(self._pieces.values(), key=lambda piece: piece.lift):
            if not piece.at_rest:
                gems = piece.gems(plan, steady=self.reduced_motion)
                backing = marks.behind_refused(plan, gems, piece.red) if piece.red else NO_GLOWS
                under = np.concatenate([backing, self._ghost()]) if piece.carried else backing
                painter.gems(target, gems, between=under)
        if len(self.flights):
            painter.gems(target, self.flights.gems(), shadows=False)
        self._effects.draw(target, plan.cell)

    def _bake(self) -> StaticLayer:
        (plan, size, theme), scope = self._setup, self._table_scope
        if self._gem_painter is None:
            self._gem_painter = GemPainter(self._gems_scope, Sheet(self._gems_scope, plan.cell))
        self._layer = StaticLayer(scope, bake_table(scope, plan, size, theme), self._gem_painter, self._hud_painter)
        return self._layer

    def _tint(self, gem: str) -> Colour:
        return self._setup.theme.tints[GEMS.index(gem)]

    def _ghost(self) -> Records:
        held = self._shown.held
        if held is None or held.ghost is None:
            return NO_GLOWS
        ghost = marks.on_cells(self.plan, held.shape.at(held.ghost))
        if covered := held.cells_under_keys:  # The piece hides these cells, so a line round them shows as well.
            return np.concatenate([ghost, marks.outline(self.plan, covered, marks.FITS, 0.13)])
        return ghost
