"""The folder in which the menus put an export, and look for one."""

from pathlib import Path

from arcade.storage.atomic import write_atomically
from arcade.storage.savefile import unused_name

EXPORT_NAME = "progress.json"


def exports_folder(data_folder: Path) -> Path:
    return data_folder / "exports"


def save_export(data_folder: Path, content: bytes) -> Path:
    """It overwrites no earlier one. Raises OSError."""
    folder = exports_folder(data_folder)
    folder.mkdir(exist_ok=True)
    path = unused_name(folder / EXPORT_NAME)
    write_atomically(path, content)
    return path


def list_exports(data_folder: Path) -> list[Path]:
    """Returns the newest first, and makes the folder so that a player finds it. One that is unreadable holds none."""
    try:
        exports_folder(data_folder).mkdir(exist_ok=True)
        files = [path for path in exports_folder(data_folder).glob("*.json") if path.is_file()]
        return sorted(files, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)
    except OSError:
        return []
