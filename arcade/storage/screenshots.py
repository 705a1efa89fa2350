"""Where F12's pictures go."""

from pathlib import Path

from arcade.storage.savefile import unused_name


def keep_screenshot(data_folder: Path, png: bytes) -> Path:
    """Raises OSError."""
    (folder := data_folder / "screenshots").mkdir(exist_ok=True)
    (path := unused_name(folder / "screenshot.png")).write_bytes(png)
    return path
