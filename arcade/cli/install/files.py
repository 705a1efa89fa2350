"""Writes and removes installed files. Each carries a checksum of itself, which shows whether it has been edited."""

import hashlib
import os
import re
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

from arcade.core.errors import StartupError

MARK = "Written by facet-arcade install"
_SEAL = re.compile(rb"%s, checksum [0-9a-f]{12}" % MARK.encode())


class Origin(Enum):
    MISSING = auto()
    OURS = auto()
    RELEASE_0_1 = auto()
    """That release wrote no checksum, so the file may or may not have been edited."""
    EDITED = auto()
    FOREIGN = auto()


def sealed(content: bytes) -> bytes:
    checksum = hashlib.sha256(content).hexdigest()[:12]
    return content.replace(MARK.encode(), f"{MARK}, checksum {checksum}".encode(), 1)


def origin(path: Path) -> Origin:
    if not os.path.lexists(path):
        return Origin.MISSING
    content = path.read_bytes() if path.is_file() else b""
    if _SEAL.search(content):
        return Origin.OURS if sealed(_SEAL.sub(MARK.encode(), content, count=1)) == content else Origin.EDITED
    return Origin.RELEASE_0_1 if MARK.encode() in content[:300] else Origin.FOREIGN


def require_ours(paths: Iterable[Path]) -> None:
    for path in paths:
        if origin(path) is Origin.FOREIGN:
            raise StartupError(f"{path} was not written by the arcade: move it away first.")
        if origin(path) is Origin.EDITED:
            raise StartupError(f"{path} has been edited, so nothing was changed: move it away first.")


def write(path: Path, content: bytes) -> str:
    """Returns a line for the user."""
    found = origin(path)
    if found in (Origin.EDITED, Origin.FOREIGN):
        return f"Left your own {path}"
    kept = f", and kept the old one as {_set_aside(path).name}" if found is Origin.RELEASE_0_1 else ""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(sealed(content))
    path.chmod(0o755 if content.startswith(b"#!") else 0o644)
    return f"Wrote {path}{kept}"


def remove(path: Path) -> str:
    """Returns a line for the user."""
    match origin(path):
        case Origin.MISSING:
            return f"{path} is not there"
        case Origin.OURS:
            path.unlink()
            return f"Removed {path}"
        case Origin.RELEASE_0_1:
            return f"Removed {path}, and kept it as {_set_aside(path).name}"
    return f"Left your own {path}"


def _set_aside(path: Path) -> Path:
    """No menu, launcher or systemd reads a file with this ending."""
    while os.path.lexists(spare := path.with_name(path.name + ".old")):
        _set_aside(spare)
    return path.rename(spare)
