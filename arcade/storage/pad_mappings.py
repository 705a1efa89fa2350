"""Reads files of pad mappings in SDL's format. A damaged file costs only its bad lines."""

import sys
from pathlib import Path
from typing import NamedTuple

from arcade.core.text_files import typed_lines
from arcade.input.pad_mapping import PadMapping

NAME = "gamecontrollerdb.txt"
RETROPIE_FILE = Path("/opt/retropie/configs/all/sdl2_gamecontrollerdb.txt")
MAX_BYTES = 4_000_000
MAX_PROBLEMS = 20
_PLATFORM = {"win32": "windows", "darwin": "macosx"}.get(sys.platform, "linux")


class MappingFile(NamedTuple):
    path: Path
    lines: list[str]
    """These are the good lines that are for this system, written anew so that SDL reads only what was checked."""
    problems: list[str]


def read_mapping_files(data_folder: Path | None) -> list[MappingFile]:
    """Returns those that exist. The data folder's comes last, so that its mappings replace RetroPie's."""
    paths = (RETROPIE_FILE, data_folder / NAME) if data_folder else (RETROPIE_FILE,)
    return [file for file in map(_read, paths) if file]


def _read(path: Path) -> MappingFile | None:
    file = MappingFile(path, [], [])
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return MappingFile(path, [], [f"it cannot be read: {error.strerror}"])
    if len(content) > MAX_BYTES:
        return MappingFile(path, [], [f"it is larger than {MAX_BYTES // 1_000_000} MB"])
    for number, line in enumerate(map(str.strip, typed_lines(content)), start=1):
        try:
            if line and not line.startswith("#") and (mapping := PadMapping.parse(line)).platform in ("", _PLATFORM):
                file.lines.append(str(mapping))
        except ValueError as error:
            file.problems.append(f"line {number}: {error}")
    if (more := len(file.problems) - MAX_PROBLEMS) > 0:
        file.problems[MAX_PROBLEMS:] = [f"further bad lines: {more}"]
    return file
