"""Finds the shipped files, which lie beside the package in a checkout and inside it in a wheel."""

import os
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent

SHADERS = _ROOT / "shaders"
SOUNDS = _ROOT / "sounds"
LOCALES = _PACKAGE / "locales"
GAMES = _PACKAGE / "games"
ARTWORK = _PACKAGE / "artwork"

IS_CHECKOUT = _ROOT != _PACKAGE
PROGRAM = (str(_ROOT / "main.py"),) if IS_CHECKOUT else ("-P", "-m", "arcade")
"""These arguments make Python start the arcade."""


def has_namesake() -> bool:
    """Whether PyPI's unrelated `arcade` was installed into this same folder, mixing its files with ours."""
    return not IS_CHECKOUT and any(_PACKAGE.parent.glob("arcade-*.dist-info"))


def sdl_path(path: Path) -> bytes:
    """Every path that is handed to SDL goes through here. pygame would encode it as UTF-8, whatever the locale."""
    return os.fsencode(path)


def sound_file(name: str) -> Path:
    """Returns the file of `owner/sound`. A game with no folder under `sounds/` keeps its sounds in its own."""
    owner, _, sound = name.partition("/")
    folder = SOUNDS / owner if (SOUNDS / owner).is_dir() else GAMES / owner / "sounds"
    return folder / f"{sound}.ogg"


def font_file(family: str = "varela_round") -> Path | None:
    """Returns the font's file, or None if its package is not installed."""
    package = find_spec(f"fontpkg_{family}")
    return next(Path(package.origin).parent.rglob("*.ttf"), None) if package and package.origin else None


def banner_file(board_id: str) -> Path | None:
    """Returns the board's picture for the wall page, which its game keeps as `banners/BOARD.jpg`."""
    return next(GAMES.glob(f"*/banners/{board_id}.jpg"), None)
