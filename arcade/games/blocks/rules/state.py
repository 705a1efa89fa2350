"""The state of a game, and the level that its count of blocks gives."""

from msgspec import Struct, field

from arcade.games.blocks.rules.body import START, Body
from arcade.games.blocks.rules.world import HOTBAR, Cell, Material, World

BLOCKS_PER_LEVEL = 8
STRIDE = 1.55
"""The avatar walks this far from one footstep to the next."""


class State(Struct):
    """Everything that the rules read and change: the world, the avatar's body, the chosen slot and the count."""

    world: World = field(default_factory=World)
    body: Body = field(default_factory=lambda: Body(START))
    slot: int = 1
    placed: int = 0
    since_footstep: float = STRIDE / 2
    pending: Cell | None = None
    """A block waits to go here until a jump has lifted the feet clear."""
    row: list[Cell] = []
    """These blocks were laid since the place button went down."""
    repeat_in: float = 0.0
    """A held place button waits this many seconds more."""
    ripple_in: float = 0.0
    """The edge waits this many seconds more before it ripples again."""

    @property
    def material(self) -> Material:
        return HOTBAR[self.slot - 1]


def level_for(placed: int) -> int:
    return 1 + placed // BLOCKS_PER_LEVEL
