"""Writes play down as drive lines, which replay to the same state."""

import json
import logging
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.core.errors import StartupError
from arcade.userdata import bundle
from arcade.userdata.players import roster_of
from arcade.userdata.registry import PLAYERS, SETTINGS

log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, path: Path, hardware: Hardware, context: Context, now: float, first_game: str | None) -> None:
        """Make it before the first scene opens, so that it sees the saves as they were. Raises StartupError."""
        try:
            self._file = path.open("x", encoding="utf-8", buffering=1)
        except OSError as error:
            raise StartupError(
                f"Cannot record to {path} ({error.strerror}): name a new file in a writable folder."
            ) from error
        self._window, self._now = hardware.window, now
        self._size, self._can_capture = self._window.size, True
        self._journal = hardware.devices.keep_journal()
        userdata = context.userdata
        # The settings and the player in force may come from flags.
        saves = {name: userdata.load(name) for name in userdata.registry}
        saves |= {SETTINGS: context.preferences.now, PLAYERS: replace(roster_of(userdata), current=userdata.player)}
        self.write({"do": "resize", "width": self._size[0], "height": self._size[1]})
        self.write(
            {
                "do": "restore",
                "seed": context.services.seed,
                "now": now,
                "language": context.system_language,
                "game": first_game,
                **bundle.pack(userdata.registry, saves),
            }
        )
        if self._file.closed:
            path.unlink()
            raise StartupError(f"Cannot record to {path}: name a file on a disk with room.")

    def frame(self, dt: float, now: float) -> None:
        """Called once the frame's input has been read."""
        window = self._window
        if window.size != self._size:
            self._size = window.size
            self.write({"do": "resize", "width": self._size[0], "height": self._size[1]})
        if window.can_capture != self._can_capture:
            self._can_capture = window.can_capture
            self.write({"do": "capture", "works": window.can_capture})
        for line in self._journal:
            self.write(line)
        self._journal.clear()
        if shift := now - (self._now + dt):
            self.write({"do": "clock", "shift": shift})
        self._now = now
        self.write({"do": "step", "seconds": 0, "fps": round(1 / dt, 6)})

    def write(self, line: dict[str, Any]) -> None:
        if not self._file.closed:
            try:
                self._file.write(json.dumps(line) + "\n")
            except OSError as error:
                log.warning("The recording has stopped: %s", error)
                self.close()

    def close(self) -> None:
        try:
            self._file.close()
        except OSError as error:
            log.warning("The recording is cut short: %s", error)
