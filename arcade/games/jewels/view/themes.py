"""How each table looks. Its materials are in its shader, and everything is baked, so all cost the same in a frame."""

from collections.abc import Callable

from msgspec import Struct

from arcade.core.colour import Colour, rgb
from arcade.core.language import mark
from arcade.games.jewels.rules.cells import OBSTACLES, holding
from arcade.games.jewels.rules.commands import TableId
from arcade.games.jewels.view.cuts import TINTS
from arcade.games.jewels.view.tiles import CONTRAST_TINTS, Tile, contrast_tiles, gem_tiles, obstacle_tiles


class TableTheme(Struct, frozen=True, eq=False):
    name: str
    shader: str
    metal: Colour
    """The wire round the grid and the recesses is of this."""
    lining: Colour
    plaque: Colour
    tiles: Callable[[], tuple[Tile, ...]] = gem_tiles
    tints: tuple[Colour, ...] = TINTS

    def tiles_for(self, grid: str) -> tuple[Tile, ...]:
        """Obstacles are traced only for a grid that has some."""
        return self.tiles() + (obstacle_tiles() if holding(grid, OBSTACLES) else ())


THEMES = {
    TableId.MAHOGANY: TableTheme(
        mark("Mahogany"), "jewels/tables/mahogany", rgb(0xFABD47), rgb(0x07221B), rgb(0x160806)
    ),
    TableId.MARBLE: TableTheme(mark("Marble"), "jewels/tables/marble", rgb(0xE4ECF4), rgb(0x141C38), rgb(0x0A171B)),
    TableId.SLATE: TableTheme(mark("Slate"), "jewels/tables/slate", rgb(0xF0905A), rgb(0x27160C), rgb(0x0F1114)),
    TableId.BAMBOO: TableTheme(mark("Bamboo"), "jewels/tables/bamboo", rgb(0xFAC85A), rgb(0x2B0709), rgb(0x110A08)),
    TableId.LAPIS: TableTheme(mark("Lapis"), "jewels/tables/lapis", rgb(0xFFD470), rgb(0x150A2B), rgb(0x06071A)),
    TableId.CONTRAST: TableTheme(
        mark("High contrast"),
        "jewels/tables/contrast",
        rgb(0xFFFFFF),
        rgb(0x000000),
        rgb(0x000000),
        contrast_tiles,
        CONTRAST_TINTS,
    ),
}
