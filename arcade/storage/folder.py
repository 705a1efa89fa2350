"""The data folder, held by one arcade at a time."""

import os
import shutil
import sys
from pathlib import Path

import platformdirs

from arcade.core.errors import StartupError

APP_NAME = "facet-arcade"


def default_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def free_bytes(folder: Path) -> int:
    """Returns 0 if the folder's disk is gone."""
    try:
        return shutil.disk_usage(folder if folder.exists() else folder.parent).free
    except OSError:
        return 0


class FolderInUseError(StartupError):
    """Another arcade is running on this data folder."""


class DataFolder:
    """Makes and locks the folder. Raises StartupError."""

    def __init__(self, path: Path | None) -> None:
        self.path = path or default_folder()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = _lock(self.path)
        except BlockingIOError as error:
            raise FolderInUseError(
                f"Another Facet Arcade is using {self.path}: close it, or give this one its own --data-dir."
            ) from error
        except OSError as error:
            raise StartupError(self._remedy(error)) from error

    def write_problem(self) -> str | None:
        """Returns why saving will fail, if it will. Play can go on all the same."""
        probe = self.path / ".probe"
        try:
            probe.touch()
            probe.unlink()
        except OSError as error:
            return self._remedy(error)
        return None

    def remake(self) -> None:
        """Make and lock the folder again if it has been removed. Raises OSError."""
        if not self.path.exists():
            self.path.mkdir(parents=True)
            stale, self._lock = self._lock, _lock(self.path)
            os.close(stale)

    def close(self) -> None:
        os.close(self._lock)

    def _remedy(self, error: OSError) -> str:
        return (
            f"The data folder {self.path} cannot be written ({error.strerror}): "
            "make it a writable folder, or choose another with --data-dir."
        )


if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path) -> int:
        descriptor = os.open(folder / ".lock", os.O_CREAT | os.O_RDWR)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            os.close(descriptor)
            raise BlockingIOError from error
        return descriptor

else:
    import fcntl

    def _lock(folder: Path) -> int:
        """Locks the folder itself: that needs no write, and the system lets go if the arcade is killed."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            raise
        except OSError:
            pass  # Some network file systems have no locks.
        return descriptor
