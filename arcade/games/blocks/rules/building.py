"""Breaking and placing: single blocks, pillars, and the rows that a held button lays."""

from typing import NamedTuple

from arcade.games.blocks.rules.body import cells_beneath, cells_under, head_of
from arcade.games.blocks.rules.events import BlocksEvent, Broke, LevelRose, Placed, Reason, Refused
from arcade.games.blocks.rules.picking import Aim, Hit, target
from arcade.games.blocks.rules.state import BLOCKS_PER_LEVEL, State, level_for
from arcade.games.blocks.rules.world import TOP, Cell, Material, inside

REPEAT_SECONDS = 0.25
STRAIGHT_DOWN = -0.98
"""An aim whose direction has a lower y than this builds a pillar. That is within 11 degrees of straight down."""


class Ghost(NamedTuple):
    """Where a block would go, and why it would be refused there."""

    cell: Cell
    material: Material
    refusal: Reason | None


def break_block(state: State, aim: Aim) -> list[BlocksEvent]:
    hit = target(state.world, aim, head_of(state.body.feet))
    if hit is None:
        return [Refused(None, Reason.OUT_OF_REACH)]
    if hit.cell[1] == 0:
        return [Refused(hit.cell, Reason.FLOOR)]
    material = Material(state.world.at(hit.cell))
    state.world.put(hit.cell, Material.AIR)
    return [Broke(hit.cell, material)]


def place(state: State, aim: Aim) -> list[BlocksEvent]:
    """Answer a fresh press, which also begins a new row."""
    state.row, state.repeat_in = [], REPEAT_SECONDS
    hit = target(state.world, aim, head_of(state.body.feet))
    if hit is None:
        return [Refused(None, Reason.OUT_OF_REACH)]
    if not _is_allowed(state, hit.before) or hit.before == state.pending:
        return [Refused(hit.before, _obstacle(state, hit.before))]
    return _put_when_clear(state, hit.before)


def keep_placing(state: State, aim: Aim) -> list[BlocksEvent]:
    """Answer a button that is still held. It waits in silence until the aim moves to a cell of its row."""
    if state.repeat_in > 0 or state.pending:
        return []
    cell = _next_in_row(state, aim, target(state.world, aim, head_of(state.body.feet)))
    if cell is None or not _is_allowed(state, cell):
        return []
    state.repeat_in = REPEAT_SECONDS
    skipped = _skipped_cell(state, cell)
    events = _put(state, skipped) if skipped and _is_free(state, skipped) else []
    return events + _put_when_clear(state, cell)


def settle_pending(state: State) -> list[BlocksEvent]:
    """Place the block that waits under a jump once the feet are clear of it, or refuse it if they never will be."""
    cell = state.pending
    if cell is None or _will_clear(state, cell):
        return []
    state.pending = None
    return _put(state, cell) if _is_free(state, cell) else [Refused(cell, _obstacle(state, cell))]


def ghost(state: State, aim: Aim, hit: Hit | None, *, held: bool) -> Ghost | None:
    """Return what the place button would do now, given the target of this aim."""
    cell = state.pending or (_next_in_row(state, aim, hit) if held else hit and hit.before)
    if cell is None or state.world.at(cell):
        return None
    return Ghost(cell, state.material, None if _is_allowed(state, cell) else _obstacle(state, cell))


def _next_in_row(state: State, aim: Aim, hit: Hit | None) -> Cell | None:
    if hit is None:
        return None
    if not state.row or aim.ray.direction[1] < STRAIGHT_DOWN:
        return hit.before
    # The row hides the ground that it stands on, so the aim looks through it. Only a bridge grows from its own end.
    if hit.cell in state.row and hit.cell not in cells_beneath(state.body.feet):
        hit = target(state.world, aim, head_of(state.body.feet), ignored=state.row)
    if hit is None:
        return None
    (x, y, z), layer = hit.cell, state.row[0][1]
    # A wall's top is a thin mark from the ground, so an aim that slips onto its side still lays the next course.
    if y == hit.before[1] == layer - 1:
        return x, layer, z
    return hit.before if hit.before[1] == layer else None


def _skipped_cell(state: State, cell: Cell) -> Cell | None:
    """Return the one cell that a sweep has passed over between two repeats. At a walk it passes one in nine."""
    if not state.row:
        return None
    x, y, z = state.row[-1]
    if y != cell[1] or sorted((abs(cell[0] - x), abs(cell[2] - z))) != [0, 2]:
        return None
    return (x + cell[0]) // 2, y, (z + cell[2]) // 2


def _obstacle(state: State, cell: Cell) -> Reason:
    """Return why a cell is not free."""
    if not inside(cell):
        return Reason.TOO_HIGH if cell[1] > TOP else Reason.OUTSIDE
    return Reason.OCCUPIED if state.world.at(cell) else Reason.AVATAR


def _is_free(state: State, cell: Cell) -> bool:
    return inside(cell) and not state.world.at(cell) and cell not in cells_under(state.body.feet)


def _will_clear(state: State, cell: Cell) -> bool:
    """Return whether the body is in the cell now, and a jump is about to lift it out."""
    return inside(cell) and cell in cells_under(state.body.feet) and state.body.peak >= cell[1] + 1


def _is_allowed(state: State, cell: Cell) -> bool:
    return _is_free(state, cell) or _will_clear(state, cell)


def _put_when_clear(state: State, cell: Cell) -> list[BlocksEvent]:
    if _is_free(state, cell):
        return _put(state, cell)
    state.pending = cell
    return []


def _put(state: State, cell: Cell) -> list[BlocksEvent]:
    state.world.put(cell, state.material)
    state.row.append(cell)
    state.placed += 1
    events: list[BlocksEvent] = [Placed(cell, state.material)]
    if state.placed % BLOCKS_PER_LEVEL == 0:
        events.append(LevelRose(level_for(state.placed)))
    return events
