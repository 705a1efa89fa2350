"""Writing a file so that a power cut leaves the old one or the new one, never a mixture."""

import contextlib
import os
import sys
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    draft = _draft_of(path)
    try:
        draft.unlink(missing_ok=True)  # A leftover may be a second name for a good save.
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def duplicate(source: Path, path: Path) -> None:
    """Give `path` the content of `source`: as a second name, which costs no write, where the disk can."""
    draft = _draft_of(path)
    draft.unlink(missing_ok=True)
    try:
        draft.hardlink_to(source)
    except OSError:
        write_atomically(path, source.read_bytes())
    else:
        draft.replace(path)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
