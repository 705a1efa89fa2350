"""Collects the `SOUNDS` of every recipe module, so that no list is shared between games."""

from importlib import import_module
from pathlib import Path

from arcade.assets import GAMES
from sounds.generator.sound import Sound

_SHIPPED = sorted(Path(__file__).with_name("recipes").glob("[!_]*.py"))
_IN_GAME_FOLDERS = sorted(GAMES.glob("*/sound_recipes.py"))
_MODULES = [
    *(f"sounds.generator.recipes.{path.stem}" for path in _SHIPPED),
    *(f"arcade.games.{path.parent.name}.sound_recipes" for path in _IN_GAME_FOLDERS),
]

SOUNDS: tuple[Sound, ...] = tuple(sound for module in _MODULES for sound in import_module(module).SOUNDS)
