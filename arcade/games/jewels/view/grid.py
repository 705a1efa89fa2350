"""The gems in the grid: at rest, landing, lit and bursting."""

import numpy as np
from numpy.typing import NDArray

from arcade.core.geometry import Point
from arcade.games.jewels.layout import Layout
from arcade.games.jewels.rules.cells import CAGED, GEMS, holding
from arcade.games.jewels.rules.grid import CELLS, SIDE, Cell
from arcade.games.jewels.view.gems import GEM, LIGHTINGS_A_ROW
from arcade.games.jewels.view.tiles import CAGE, KINDS
from arcade.gfx.batches import Records, records

LANDING_SECONDS = 0.3
SLIDE_SECONDS = 0.07
SWELL_SECONDS = 0.16
WAVE_SECONDS_A_CELL = 0.032
NO_GEM = -1
NO_SHADOW = -1

Cells = NDArray[np.bool_]
_ROWS, _COLUMNS = np.divmod(np.arange(CELLS), SIDE)
_LIGHTINGS = _COLUMNS + LIGHTINGS_A_ROW * _ROWS


def kind_of(letter: str) -> int:
    """Return a letter's row in the sheet, or NO_GEM."""
    return KINDS.find(letter.upper() if letter in CAGED else letter)


_KIND_OF_LETTER = np.array([kind_of(chr(code)) for code in range(128)])


def cells_in(mask: int) -> Cells:
    return np.unpackbits(np.frombuffer(mask.to_bytes(CELLS // 8, "little"), np.uint8), bitorder="little").view(bool)


class GridGems:
    def __init__(self, plan: Layout) -> None:
        self.cell = plan.cell
        self.centres = np.column_stack([_COLUMNS + 0.5, _ROWS + 0.5]) * plan.cell + plan.grid[:2]
        self.grid, self.kinds = "", np.full(CELLS, NO_GEM)
        self.in_motion = False
        self._caged = cells_in(0)
        self._landed_for = np.full(CELLS, np.inf)
        self._slide = np.zeros((CELLS, 2))
        self._bursting_kinds = np.full(CELLS, NO_GEM)
        self._bursts_in = np.zeros(CELLS)

    def update(self, dt: float, grid: str) -> None:
        if grid != self.grid:
            self.grid, self.kinds = grid, _KIND_OF_LETTER[np.frombuffer(grid.encode(), np.uint8)]
            self._caged = cells_in(holding(grid, CAGED))
        if self.in_motion:
            self._landed_for += dt
            self._bursts_in -= dt
            self.in_motion = bool(self._landed_for.min() < LANDING_SECONDS or self._bursts_in.max() > 0)

    def land(self, mask: int, offset: Point) -> None:
        """These cells' gems slide home from where they were let go."""
        cells = cells_in(mask)
        self._landed_for[cells], self._slide[cells] = 0.0, offset
        self.in_motion = True

    def burst(self, gems: dict[Cell, str], origin: Point) -> tuple[Records, NDArray[np.float64]]:
        """Start a wave from the origin. Return the gems, and the seconds until each shatters."""
        cells = np.array([row * SIDE + column for row, column in gems])
        distance = np.linalg.norm(self.centres[cells] - origin, axis=1) / self.cell
        self._bursting_kinds[cells] = [kind_of(gem) for gem in gems.values()]
        self._bursts_in[cells] = SWELL_SECONDS + distance * WAVE_SECONDS_A_CELL
        self.in_motion = True
        return self._gems(cells, self._bursting_kinds), self._bursts_in[cells]

    @property
    def landing(self) -> bytes:
        """This value changes whenever a gem sets off or comes to rest."""
        return (self._landed_for < LANDING_SECONDS).tobytes().rstrip(b"\0") if self.in_motion else b""

    def resting(self, dim: float) -> Records:
        gems = self._gems((self.kinds != NO_GEM) & (self._landed_for >= LANDING_SECONDS), self.kinds)
        if self._caged.any():
            cages = self._gems(self._caged, np.full(CELLS, KINDS.index(CAGE)))
            cages["height"] = NO_SHADOW
            gems = np.concatenate([gems, cages])
        gems["dim"] = dim
        return gems

    def lit(self, mask: int, gem: str, seconds: float) -> Records:
        """Return what a clear would strike, glittering. The gems among it take the colour of the piece in hand."""
        kinds = np.where(self.kinds < len(GEMS), GEMS.index(gem), self.kinds)
        gems = self._gems(cells_in(mask) & (self.kinds != NO_GEM) & ~self._caged, kinds)
        gems["flash"] = 0.14 + 0.08 * np.sin(seconds * 8 - gems["lighting"])
        gems["lighting"] += seconds * 5
        return gems

    def moving(self) -> Records:
        landing, bursting = (self._landed_for < LANDING_SECONDS) & (self.kinds != NO_GEM), self._bursts_in > 0
        falling, age = self._gems(landing, self.kinds), self._landed_for[landing]
        left = 1 - age / LANDING_SECONDS
        falling["size"] *= 1 - 0.1 * left * np.sin(age / LANDING_SECONDS * 2 * np.pi)
        falling["flash"] = 0.45 * left**2
        swelling = self._gems(bursting, self._bursting_kinds)
        heat = np.clip(1 - self._bursts_in[bursting] / SWELL_SECONDS, 0, 1)
        swelling["size"] *= 1 + 0.16 * heat**2
        swelling["flash"] = 0.15 + 0.8 * heat**2
        return np.concatenate([swelling, falling])

    def _gems(self, cells: Cells | NDArray[np.int_], kinds: NDArray[np.int_]) -> Records:
        sliding = np.clip(1 - self._landed_for[cells] / SLIDE_SECONDS, 0, 1) ** 2
        return records(
            GEM,
            len(sliding),
            centre=self.centres[cells] + self._slide[cells] * sliding[:, None],
            size=self.cell,
            kind=kinds[cells],
            lighting=_LIGHTINGS[cells],
        )
