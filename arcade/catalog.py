"""The games, in the launcher's order. Each name is a folder in `games/` whose `game.py` defines `GAME`."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arcade.core.boards import Board
    from arcade.stage.game import Game

GAME_IDS = (
    "blocks",
    "jewels",
    "planet",
)


class Catalog(Mapping[str, "Game[Any]"]):
    """Imports a game when it is first asked for, so that a start pays only for what it shows."""

    def __getitem__(self, name: str) -> "Game[Any]":
        if name not in GAME_IDS:
            raise KeyError(name)
        game: Game[Any] = import_module(f"arcade.games.{name}.game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(GAME_IDS)

    def __len__(self) -> int:
        return len(GAME_IDS)


def load_boards() -> dict[str, "Board"]:
    """Reads each game's `boards.py`, if it has one. That module imports no device, so a server can load it."""
    modules = (f"arcade.games.{name}.boards" for name in GAME_IDS)
    return {board.id: board for module in modules if find_spec(module) for board in import_module(module).BOARDS}
