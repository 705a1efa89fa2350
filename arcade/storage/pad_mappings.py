"""Reads files of pad mappings in SDL's format. A damaged file costs only its bad lines."""

import sys
from pathlib import Path
from typing import NamedTuple

from arcade.input.pad_mapping import PadMapping

NAME = "gamecontrollerdb.txt"
RETROPIE_FILE = Path("/opt/retropie/configs/all/sdl2_gamecontrollerdb.txt")
_PLATFORM = {"win32": "Windows", "darwin": "MacOSX"}.get(sys.platform, "Linux")


class MappingFile(NamedTuple):
    path: Path
    lines: list[str]
    """These are the good lines that are for this system."""
    problems: list[str]


def read_mapping_files(data_folder: Path | None) -> list[MappingFile]:
    """Returns those that exist. The data folder's comes last, so that its mappings replace RetroPie's."""
    paths = (RETROPIE_FILE, data_folder / NAME) if data_folder else (RETROPIE_FILE,)
    return [file for file in map(_read, paths) if file]


def _read(path: Path) -> MappingFile | None:
    file = MappingFile(path, [], [])
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return MappingFile(path, [], [f"it cannot be read: {error.strerror}"])
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        try:
            if line and not line.startswith("#") and PadMapping.parse(line).platform in ("", _PLATFORM):
                file.lines.append(line)
        except ValueError as error:
            file.problems.append(f"line {number}: {error}")
    return file
