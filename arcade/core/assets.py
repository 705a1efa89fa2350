"""Where the shipped files are: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent

SHADERS = _ROOT / "shaders"
SOUNDS = _ROOT / "sounds"
CHECKOUT_MAIN = None if _ROOT == _PACKAGE else _ROOT / "main.py"
LOCALES = _PACKAGE / "locales"
