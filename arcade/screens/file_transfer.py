"""Sending and receiving progress where no server is joined: by a file, or by joining one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.screens.message import Message
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import MenuId, Open, Push, Sound
from arcade.stage.scene import Scene
from arcade.storage.exports import EXPORT_NAME, exports_folder, list_exports, save_export
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.transfer import CANNOT_WRITE, Transfer, TransferError

WIDTH = 520
MAX_FILES, MAX_PATH_LETTERS = 2, 52
LOOK_SECONDS = 1.0
_SEND = mark("Carry your progress in a file. If both devices join a server, a short code does it instead.")
_SAVED = mark("Saved. Copy this file to the other device, and choose Receive there.")
_RECEIVE = mark("Drop the file that Send made on this window, or put it in this folder. A code needs a server.")


class _WithoutServer(WindowMenu):
    """Some advice, a place on the disk, what can be done with files, and the way to a server."""

    def lay_out(
        self, kit: Kit, title: str, icon: str, advice: str, path: Path | None, rows: int
    ) -> tuple[list[Widget], list[Rect]]:
        """Returns the widgets, and the places of this many rows."""
        heights = kit.px(30) if path else 0, *[kit.row_height] * (rows + 1)
        height = kit.px(70) + sum(heights) + kit.px(6) * len(heights)
        frame, room = self.window(kit, self.translate(title), WIDTH, height)
        words, place, *places, foot = layout.rows(room, FILL, *heights, gap=kit.px(6))
        frame.append(kit.message("message", words, icon, self.translate(advice)))
        if path:
            line = kit.text(place.inset(kit.gap, 0), _shortened(path), TextSize.SMALL + 1, kit.theme.accent, CENTRE)
            frame.append(Widget("path", place, (kit.well(place), line), text=str(path), tip=str(path)))
        join = partial(self.ask, Open(MenuId.SERVER_ADDRESS, replacing=1))
        return [*frame, kit.button("go_online", foot, self.translate("Join a server"), join, "globe")], places


class SendFile(_WithoutServer):
    name = "send_file"

    def __init__(self, services: Services, frame: Frame, transfer: Transfer, data_folder: Path | None) -> None:
        """A replay has no data folder. It writes nothing, but goes on as if it had."""
        super().__init__(services, frame, ARCADE_THEME)
        self._transfer, self._data_folder = transfer, data_folder
        self._saved: Path | None = None
        self.gui.focus = "save"

    def shown(self) -> object:
        return self._saved

    def build(self, kit: Kit) -> Sequence[Widget]:
        icon, advice = ("check", _SAVED) if self._saved else ("upload", _SEND)
        parts, (place,) = self.lay_out(kit, mark("Send to another device"), icon, advice, self._saved, 1)
        if self._saved:
            return [*parts, kit.button("save", place, self.translate("Done"), self.close, primary=True)]
        return [*parts, kit.button("save", place, self.translate("Save a file"), self._save, primary=True)]

    def _save(self) -> None:
        try:
            content = self._transfer.export()
            self._saved = save_export(self._data_folder, content) if self._data_folder else Path(EXPORT_NAME)
        except (TransferError, OSError) as error:
            cause = error.message if isinstance(error, TransferError) else CANNOT_WRITE
            self.ask(Sound("ui/refuse"), Push(Message(self.services, self.frame, mark("Nothing was saved"), cause)))


class ReceiveFile(_WithoutServer):
    name = "receive_file"

    def __init__(
        self, services: Services, frame: Frame, data_folder: Path | None, review: Callable[[Frame, Path], Scene]
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._data_folder, self._review = data_folder, review
        self._look()
        self.gui.focus = "file0"

    def animate(self, dt: float, blend: float) -> None:
        """A file may be copied in while this is open."""
        self._since_look += dt
        if self._since_look >= LOOK_SECONDS:
            self._look()

    def _look(self) -> None:
        self._files = list_exports(self._data_folder)[:MAX_FILES] if self._data_folder else []
        self._since_look = 0.0

    def shown(self) -> object:
        return self._files

    def build(self, kit: Kit) -> Sequence[Widget]:
        title, folder = mark("Receive from another device"), self._data_folder and exports_folder(self._data_folder)
        parts, places = self.lay_out(kit, title, "download", _RECEIVE, folder, len(self._files))
        return parts + [
            kit.row(f"file{n}", place, path.name, partial(self._open, path), icon="download")
            for n, (path, place) in enumerate(zip(self._files, places, strict=True))
        ]

    def _open(self, path: Path) -> None:
        self.ask(Push(self._review(self.frame, path), replacing=1))


def _shortened(path: Path) -> str:
    """A long path loses whole folders from its start."""
    shorter = (str(Path("…", *path.parts[first:])) for first in range(2, len(path.parts)))
    return next((each for each in (str(path), *shorter) if len(each) <= MAX_PATH_LETTERS), path.name)
