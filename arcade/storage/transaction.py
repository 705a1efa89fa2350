"""Replaces several files of one folder so that a kill leaves all the old ones or all the new."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from arcade.storage.atomic import sync_folder, write_atomically

_DRAFT, _COMMITTED = ".together.draft", ".together"


def write_together(folder: Path, contents: Mapping[str, bytes]) -> None:
    """The files are written to a draft folder, and one rename of that folder commits them. Raises OSError."""
    finish_writing(folder)
    draft = folder / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir(parents=True)
        for name, content in contents.items():
            write_atomically(draft / name, content)
        draft.rename(folder / _COMMITTED)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    sync_folder(folder)
    finish_writing(folder)


def finish_writing(folder: Path) -> None:
    """Move any committed files into place. Call it before reading the folder. Raises OSError."""
    committed = folder / _COMMITTED
    if committed.exists():
        for path in sorted(committed.iterdir()):
            path.replace(folder / path.name)
        sync_folder(folder)
        committed.rmdir()
