"""What one target of `install` writes, and what it tells the user."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arcade.cli.install.files import MARK


@dataclass(frozen=True)
class Plan:
    files: Mapping[Path, str]
    """Each holds `MARK` in a comment near its top. `--print` shows the first. If one was edited, nothing is changed."""
    next_step: str
    pictures: Mapping[Path, Path] = field(default_factory=dict)
    """Each is copied from a shipped file. One that the user has replaced is passed over."""
    cannot_write: str = ""
    """If there is one, this sentence stops the installation."""
    cannot_change: str = ""
    """If there is one, this sentence stops the removal too."""
    register: Callable[[], None] = lambda: None
    """Adds the arcade to the lists that other programs keep."""
    unregister: Callable[[], None] = lambda: None

    def contents(self) -> dict[Path, bytes]:
        texts = {path: text.encode() for path, text in self.files.items()}
        # Programs that read a picture ignore whatever follows its end.
        return texts | {path: source.read_bytes() + MARK.encode() for path, source in self.pictures.items()}


def home_folder(variable: str, usual: str) -> Path:
    """Returns one of the XDG folders."""
    return Path(os.environ.get(variable) or Path.home() / usual)


def with_flag(command: Sequence[str], flag: str) -> list[str]:
    return list(command) if flag in command else [*command, flag]
