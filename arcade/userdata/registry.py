"""The one list of saved files. Saving, backups, recording, restoring and `doctor` all go through it."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.ids import FIRST_PLAYER
from arcade.core.journal import Journal
from arcade.core.schema import SaveFormat
from arcade.leaderboard.outbox import OUTBOX_FORMAT
from arcade.leaderboard.score_file import OUTBOX, SCORES, SCORES_FORMAT
from arcade.leaderboard.usage import USAGE_FORMAT
from arcade.stage.game import Game
from arcade.storage.journal_file import JournalFile
from arcade.storage.savefile import SaveFile
from arcade.userdata.pads import PADS_FORMAT
from arcade.userdata.records import RECORDS_FORMAT
from arcade.userdata.roster import ROSTER_FORMAT
from arcade.userdata.settings import SETTINGS_FORMAT

S = TypeVar("S")


class Owner(StrEnum):
    DEVICE = auto()
    PLAYER = auto()


class SavedFile(Struct, Generic[S], frozen=True):
    format: SaveFormat[S]
    owner: Owner
    redact: Callable[[S], S] = lambda save: save
    """Removes what must not leave the device, since recordings are passed around."""
    file_type: type[SaveFile[Any]] = SaveFile

    def file(self, folder: Path, name: str) -> SaveFile[S]:
        return self.file_type(folder, name, self.format)


SETTINGS, USAGE, PADS, PLAYERS, RECORDS = "settings", "usage", "pads", "players", "records"

_SHARED_FILES: dict[str, SavedFile[Any]] = {
    SETTINGS: SavedFile(SETTINGS_FORMAT, Owner.DEVICE, lambda settings: replace(settings, leaderboard_url="")),
    SCORES: SavedFile(SCORES_FORMAT, Owner.DEVICE, lambda scores: replace(scores, secret="none", outbox=())),
    OUTBOX: SavedFile(OUTBOX_FORMAT, Owner.DEVICE, lambda _: Journal(), JournalFile),
    USAGE: SavedFile(USAGE_FORMAT, Owner.DEVICE, file_type=JournalFile),
    PADS: SavedFile(PADS_FORMAT, Owner.DEVICE),
    PLAYERS: SavedFile(ROSTER_FORMAT, Owner.DEVICE),
    RECORDS: SavedFile(RECORDS_FORMAT, Owner.PLAYER, lambda records: replace(records, entries={})),
}


def player_folder(player: int) -> Path:
    """Returns the folder within the data folder. The first player's files are in the data folder itself."""
    return Path() if player == FIRST_PLAYER else Path("players", str(player))


class Registry(Mapping[str, SavedFile[Any]]):
    """Every saved file, by its name without `.json`. Each game adds one, and is imported only when that is needed."""

    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games

    def __getitem__(self, name: str) -> SavedFile[Any]:
        return _SHARED_FILES.get(name) or SavedFile(self._games[name].save_format, Owner.PLAYER)

    def owner(self, name: str) -> Owner:
        """This does not import the game."""
        return _SHARED_FILES[name].owner if name in _SHARED_FILES else Owner.PLAYER

    def __iter__(self) -> Iterator[str]:
        return iter([*_SHARED_FILES, *self._games])

    def __len__(self) -> int:
        return len(_SHARED_FILES) + len(self._games)
