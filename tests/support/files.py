"""The checkout's own files, and copies of them for a test to change."""

import errno
import re
import shutil
from pathlib import Path

from arcade.catalog import GAME_IDS

ROOT = Path(__file__).resolve().parents[2]


def copy_of_checkout(folder):
    """As it stands, committed or not."""
    for name in ("arcade", "shaders", "sounds", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def copy_saves(folder, games=GAME_IDS):
    """Give a data folder the fixtures' games in progress."""
    folder.mkdir(exist_ok=True)
    for game in games:
        shutil.copy(ROOT / "tests" / "saves" / f"{game}.v1.json", folder / f"{game}.json")


FIXTURES = ROOT / "tests" / "saves"
RELEASED = ROOT / "tests" / "released"


def with_pebbles(folder):
    copy_of_checkout(folder)
    page = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        assert name.startswith(("arcade/games/pebbles/", "tests/saves/"))
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    catalogue = folder / "arcade" / "catalog.py"
    catalogue.write_text(catalogue.read_text().replace('"planet",\n', '"planet",\n    "pebbles",\n'))
    return folder


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")
