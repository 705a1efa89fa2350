"""The state of a game, and the level that its count of blocks gives."""

from msgspec import Struct, field

from arcade.games.blocks.rules.body import START, Body
from arcade.games.blocks.rules.world import HOTBAR, Material, World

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

    @property
    def material(self) -> Material:
        return HOTBAR[self.slot - 1]


def level_for(placed: int) -> int:
    return 1 + placed // BLOCKS_PER_LEVEL
