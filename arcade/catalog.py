"""The games, in the launcher's order. Each name is a folder in `games/` whose `game.py` defines `GAME`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arcade.stage.game import Game

GAME_IDS = (
    "blocks",
    "jewels",
    "planet",
)


def load_games() -> "tuple[Game[Any], ...]":
    """Imported only now, so that the command line can name the games without loading them."""
    return tuple(import_module(f"arcade.games.{name}.game").GAME for name in GAME_IDS)
