"""Writes files so that a failure or a power cut never leaves half of one."""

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
    sync_folder(path.parent)


def replace_durably(draft: Path, path: Path) -> None:
    """Give a finished file its name, once its contents are on the disk."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def write_or_remove(path: Path, content: bytes) -> None:
    """Write to a path that a user chose, which may be a link or a pipe and so is not replaced. Raises OSError."""
    file = path.open("wb")
    try:
        with file:
            file.write(content)
    except OSError:
        if path.is_file():
            path.unlink()
        raise


def duplicate(source: Path, path: Path) -> None:
    """Give `path` the content of `source`. A hard link is used where the disk allows, since it costs no write."""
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


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
