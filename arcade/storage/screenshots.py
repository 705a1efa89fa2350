"""Saves the pictures that F12 takes."""

from pathlib import Path

from arcade.storage.atomic import write_atomically
from arcade.storage.savefile import unused_name


def save_screenshot(data_folder: Path, png: bytes) -> Path:
    """Raises OSError."""
    folder = data_folder / "screenshots"
    folder.mkdir(parents=True, exist_ok=True)
    path = unused_name(folder / "screenshot.png")
    write_atomically(path, png)
    return path
