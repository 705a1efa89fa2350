"""Answers drawn into the world: the target's outline, the ghost, flashes, debris and the edge's ripple."""

import struct
from typing import Any

import numpy as np

from arcade.core.colour import CLEAR, WHITE, Colour, rgb, tinted
from arcade.games.blocks.rules.body import HALF_WIDTH
from arcade.games.blocks.rules.building import Ghost
from arcade.games.blocks.rules.events import Reason
from arcade.games.blocks.rules.world import Cell, Material, Vector
from arcade.games.blocks.view.materials import LOOKS
from arcade.gfx.batches import layout
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import box, faceted
from arcade.gfx.particles import Particles
from arcade.gfx.scope import Scope

FLASH_SECONDS = 0.35
RIPPLE_SECONDS = 0.85
REFUSAL = rgb(0xFF2E22)
MARK = layout(cell=3, line=4, wash=4, top_wash=3, dark_border=1, size=1)
RIPPLE = layout(centre=3, outward=2, progress=1)
_pack_mark = struct.Struct(f"{MARK.itemsize // 4}f").pack
_CUBE = faceted(box((0, 0, 0), (1, 1, 1)))


def _ghost_row(ghost: Ghost) -> tuple[float, ...]:
    if ghost.refusal:
        # Round the avatar it is little more than a frame, so that the avatar shows through.
        line, wash = (*REFUSAL[:3], 1.0), 0.06 if ghost.refusal is Reason.AVATAR else 0.32
        side = top = REFUSAL
    else:
        # Grass has sides of dirt, and so shows on a lawn.
        side = LOOKS[Material.DIRT if ghost.material is Material.GRASS else ghost.material].light
        top = LOOKS[ghost.material].light
        line, wash = (*tinted(top, WHITE, 0.55)[:3], 0.8), 0.32
    return *ghost.cell, *line, *side[:3], wash, *top[:3], 0, 0.94


class Marks:
    def __init__(self, scope: Scope) -> None:
        self._boxes, self._box_program = (
            scope.batch(_CUBE, MARK),
            scope.gpu.program("blocks/mark", "blocks/mark"),
        )
        self._debris, self._debris_program = (
            Particles(scope, _CUBE),
            scope.gpu.program("blocks/debris", "blocks/lit"),
        )
        self._rings, self._ring_program = (
            scope.batch(instance=RIPPLE),
            scope.gpu.program("blocks/ripple", "blocks/ripple"),
        )
        self._ripples: list[tuple[tuple[float, ...], float]] = []
        self.throws_debris = True
        self._rows: list[tuple[float, ...]] = []
        self._flashes: dict[Cell, tuple[Colour, float]] = {}

    def flash(self, cell: Cell, colour: Colour) -> None:
        self._flashes[cell] = colour, 1.0

    def ripple(self, feet: Vector, outward: tuple[int, int]) -> None:
        """Start rings on the world's edge, in front of the avatar's chest."""
        (x, y, z), (east, south), reach = feet, outward, HALF_WIDTH + 0.02
        self._ripples.append(((x + east * reach, y + 1.1, z + south * reach, east, south), 0.0))

    def crumble(self, cell: Cell, material: Material) -> None:
        spread = self._debris.random.uniform(-0.4, 0.4, (22, 3))
        self._throw(np.add(cell, 0.5) + spread, spread * (5, 3, 5) + (0, 3.6, 0), material, 0.22)

    def puff(self, floor: Vector, radius: float, material: Material, count: int) -> None:
        """Throw crumbs in a ring, as from a landing."""
        turns = self._debris.random.uniform(0, 2 * np.pi, count)
        outward = np.column_stack([np.cos(turns), np.zeros(count), np.sin(turns)])
        self._throw(floor + outward * radius + (0, 0.06, 0), outward * 1.4 + (0, 2.8, 0), material, 0.11)

    def update(self, dt: float) -> None:
        self._debris.update(dt)
        step = dt / FLASH_SECONDS
        self._flashes = {cell: (colour, left - step) for cell, (colour, left) in self._flashes.items() if left > step}
        step = dt / RIPPLE_SECONDS
        self._ripples = [(place, progress + step) for place, progress in self._ripples if progress + step < 1]

    def draw_debris(self, shadows: object) -> None:
        self._debris.draw(self._debris_program, DrawMode.SOLID, opacity=1.0, shadows=shadows)

    def draw(self, outlined: Cell | None, ghost: Ghost | None, line_width: float) -> None:
        rows: list[tuple[float, ...]] = []
        if ghost:
            rows.append(_ghost_row(ghost))
        if outlined:
            rows.append((*outlined, *WHITE, *CLEAR, *CLEAR[:3], 1, 1.016))
        for cell, (colour, left) in self._flashes.items():
            rows.append((*cell, *colour[:3], left, *colour[:3], 0.55 * left, *colour[:3], 0, 1.012 + 0.08 * left))
        if rows != self._rows:
            self._rows = rows
            self._boxes.write(b"".join(_pack_mark(*row) for row in rows))
        self._boxes.draw(self._box_program, DrawMode.GLASS, line_width=line_width)
        if self._ripples:
            # The wall is drawn from both sides, since the camera can be outside it.
            sides = [
                (*place[:3], way * place[3], way * place[4], age) for place, age in self._ripples for way in (1, -1)
            ]
            self._rings.write(np.array(sides, "f4").tobytes())
            self._rings.draw(self._ring_program, DrawMode.GLASS)

    def _throw(self, origins: Any, velocities: Any, material: Material, size: float) -> None:
        if not self.throws_debris:
            return
        random, count, look = self._debris.random, len(origins), LOOKS[material]
        tints = look.dark + np.subtract(look.light, look.dark) * random.random((count, 1))
        if material is Material.GRASS:
            tints[::2] = LOOKS[Material.DIRT].light
        sizes, lives = size * random.uniform(0.5, 1, count), random.uniform(0.45, 0.8, count)
        self._debris.emit(count, origin=origins, velocity=velocities, tint=tints, size=sizes, life=lives)
