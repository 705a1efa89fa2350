"""The checkout's own files, and copies of them for a test to change."""

import errno
import re
import shutil
from pathlib import Path

from arcade.catalog import GAME_IDS

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "saves"
RELEASED = ROOT / "tests" / "released"
RELEASES = sorted(path.name for path in RELEASED.iterdir() if path.is_dir())
GAMES_WITH_FIXTURES = [game for game in GAME_IDS if (FIXTURES / f"{game}.v1.json").exists()]
"""A new game needs no fixture until its format changes."""


def copy_of_checkout(folder):
    """Copies the checkout as it stands, committed or not."""
    for name in ("arcade", "docs", "shaders", "sounds", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def copy_saves(folder, names=GAME_IDS):
    """Gives a data folder the fixtures' games in progress."""
    folder.mkdir(exist_ok=True)
    for name in names:
        if name not in GAME_IDS or name in GAMES_WITH_FIXTURES:
            shutil.copy(FIXTURES / f"{name}.v1.json", folder / f"{name}.json")


def manual_example(folder):
    """Writes the files of the example game, as the manual gives them today."""
    page = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        assert name.startswith("arcade/games/pebbles/")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def with_pebbles(folder, release=None):
    """Copies the checkout, and adds the manual's example game as it is today or as it was in a release."""
    copy_of_checkout(folder)
    shutil.rmtree(folder / "arcade" / "games" / "pebbles", ignore_errors=True)
    if release:
        shutil.copytree(RELEASED / release / "pebbles", folder, dirs_exist_ok=True)
    else:
        manual_example(folder)
    if "pebbles" not in GAME_IDS:
        catalogue = folder / "arcade" / "catalog.py"
        catalogue.write_text(catalogue.read_text().replace('"planet",\n', '"planet",\n    "pebbles",\n'))
    return folder


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")
