"""Everything that is saved: the latest of each, and when it is next due on disk."""

import math
from pathlib import Path
from typing import Any, TypeVar

from arcade.core.language import mark
from arcade.core.schema import SaveFormat
from arcade.screens.notices import Notices
from arcade.stage.game import GameScene
from arcade.stage.requests import KeepBackup
from arcade.storage.savefile import LoadProblem, SaveFile
from arcade.storage.writer import Writer

S = TypeVar("S")

_TROUBLES = {
    LoadProblem.RESTORED: mark("{file} was damaged. It has been kept aside, and its latest backup is in use."),
    LoadProblem.LOST: mark("{file} was damaged and had no good backup. It has been kept aside, and starts afresh."),
    LoadProblem.NEWER: mark("{file} is from a newer Facet Arcade, so it will not be saved to. Update the arcade."),
    LoadProblem.UNREADABLE: mark(
        "{file} cannot be used, so it will not be saved to. Check its permissions, and the free space."
    ),
}
CANNOT_SAVE = mark("Progress cannot be saved. Free some disk space, or make the data folder writable.")


class Saves:
    def __init__(self, folder: Path | None, notices: Notices) -> None:
        """With no folder, saves are kept in memory alone."""
        self.folder = folder
        self._notices = notices
        self._files: dict[str, SaveFile[Any]] = {}
        self._latest: dict[str, Any] = {}
        self._writer = Writer()
        self._due_in = math.inf
        self._warned = False

    def load(self, name: str, format: SaveFormat[S]) -> S | None:
        """The latest save, read from the disk only the first time."""
        if name not in self._latest and self.folder:
            file = self._files[name] = SaveFile(self.folder, name, format)
            loaded = file.load()
            self._latest[name] = loaded.save
            if loaded.problem:
                self._notices.post(_TROUBLES[loaded.problem], file=file.path.name)
        latest: S | None = self._latest.get(name)
        return latest

    def keep(self, name: str, save: object) -> None:
        if save != self._latest.get(name):
            self._latest[name] = save
            if name in self._files:
                self._writer.submit(self._files[name], save)

    def keep_aside(self, name: str, request: KeepBackup) -> None:
        if name in self._files:
            self._writer.submit(self._files[name].aside(request.label, numbered=request.numbered), request.save)

    @property
    def is_settled(self) -> bool:
        """Whether all that was kept is on the disk, or cannot be put there."""
        return not self._writer.is_busy or self._writer.failure is not None

    def save_within(self, seconds: float) -> None:
        self._due_in = min(self._due_in, seconds)

    def save_now(self, scene: GameScene[Any] | None) -> None:
        if scene and self._due_in < math.inf:
            self.keep(scene.name, scene.snapshot())
        self._due_in = math.inf

    def update(self, dt: float, scene: GameScene[Any] | None) -> None:
        self._due_in -= dt
        if self._due_in <= 0:
            self.save_now(scene)
        failing = self._writer.failure is not None
        if failing and not self._warned:
            self._notices.post(CANNOT_SAVE)
        self._warned = failing

    def close(self) -> OSError | None:
        """Wait for the disk. Returns why something could not be written, if so."""
        self._writer.close()
        return self._writer.failure
