"""Finds the shipped files, which lie beside the package in a checkout and inside it in a wheel."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent

SHADERS = _ROOT / "shaders"
SOUNDS = _ROOT / "sounds"
LOCALES = _PACKAGE / "locales"
GAMES = _PACKAGE / "games"

IS_CHECKOUT = _ROOT != _PACKAGE
PROGRAM = (str(_ROOT / "main.py"),) if IS_CHECKOUT else ("-P", "-m", "arcade")
"""These arguments make Python start the arcade."""


def has_namesake() -> bool:
    """Whether PyPI's unrelated `arcade` was installed into this same folder, mixing its files with ours."""
    return not IS_CHECKOUT and any(_PACKAGE.parent.glob("arcade-*.dist-info"))


def sound_file(name: str) -> Path:
    """The file of `owner/sound`. A game that has no folder under `sounds/` keeps its sounds in its own folder."""
    owner, _, sound = name.partition("/")
    folder = SOUNDS / owner if (SOUNDS / owner).is_dir() else GAMES / owner / "sounds"
    return folder / f"{sound}.ogg"


def font_file() -> Path | None:
    """Varela Round, or else None for pygame's own font. Both cover Turkish."""
    package = find_spec("fontpkg_varela_round")
    return next(Path(package.origin).parent.rglob("*.ttf"), None) if package and package.origin else None
