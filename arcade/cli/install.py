"""`install`: a menu entry, a RetroPie port, or a systemd unit. Each format has its own way to quote a path."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from arcade.assets import IS_CHECKOUT, PROGRAM
from arcade.bootstrap.shortcut import BASE_PYTHON
from arcade.core.errors import StartupError

MARK = "Written by facet-arcade install"
"""A file without these words near its top is somebody else's, and is left alone."""


class Plan(NamedTuple):
    files: dict[Path, str]
    next_step: str


def _home(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / usual)


def _desktop(command: Sequence[str]) -> Plan:
    from arcade.ui.emblem import emblem_svg

    def quoted(word: str) -> str:
        # Once for the command's own quoting, and once more because the whole value is an escaped string.
        return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%") + '"'

    data = _home("XDG_DATA_HOME", ".local/share")
    entry = f"""\
[Desktop Entry]
# {MARK}.
Type=Application
Name=Facet Arcade
Comment=Three 3D games in one window
Comment[tr]=Tek pencerede üç 3B oyun
Exec={" ".join(map(quoted, command))}
Icon=facet-arcade
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass=facet-arcade
"""
    files = {
        data / "applications" / "facet-arcade.desktop": entry,
        data / "icons/hicolor/scalable/apps/facet-arcade.svg": f"<!-- {MARK}. -->\n{emblem_svg()}\n",
    }
    return Plan(files, "It is in the Games menu, and Steam lists it under Add a Non-Steam Game.")


def _retropie(command: Sequence[str]) -> Plan:
    script = f"#!/bin/sh\n# {MARK}.\nexec {shlex.join([*command, '--fullscreen'])}\n"
    return Plan(
        {Path.home() / "RetroPie/roms/ports/Facet Arcade.sh": script}, "Restart EmulationStation, and look in Ports."
    )


def _kiosk(command: Sequence[str]) -> Plan:
    def quoted(word: str) -> str:
        return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%").replace("$", "$$") + '"'

    # A start may take long, since after an update it can mean compiling moderngl again.
    # Through `env`, because systemd refuses a program whose own path has quotes or backslashes.
    unit = f"""\
# {MARK}.
[Unit]
Description=Facet Arcade kiosk
StartLimitIntervalSec=0

[Service]
Type=notify
TimeoutStartSec=1800
WatchdogSec=30
ExecStart=/usr/bin/env {" ".join(map(quoted, [*command, "--kiosk"]))}
Restart=always
RestartSec=3

[Install]
WantedBy=default.target
"""
    path = _home("XDG_CONFIG_HOME", ".config") / "systemd/user/facet-arcade.service"
    return Plan({path: unit}, "Start it with: loginctl enable-linger && systemctl --user enable --now facet-arcade")


TARGETS: dict[str, Callable[[Sequence[str]], Plan]] = {"desktop": _desktop, "retropie": _retropie, "kiosk": _kiosk}


def install(target: str, flags: Sequence[str], *, show: bool, remove: bool) -> int:
    """`flags` are passed on to the arcade. Raises StartupError."""
    # A checkout is started by the system's Python, which rebuilds `.venv` if an update has broken it.
    python = _system_python() if IS_CHECKOUT else sys.executable
    command = [python, *PROGRAM, *flags]
    if not all(word.isprintable() for word in command):
        raise StartupError("A path holds a line break or another control character: rename it.")
    plan = TARGETS[target](command)
    if show:
        print(next(iter(plan.files.values())), end="")
        return 0
    try:
        for path in plan.files:
            if os.path.lexists(path) and not (path.is_file() and MARK.encode() in path.read_bytes()[:300]):
                raise StartupError(f"{path} was not written by the arcade: move it away first.")
        for path, text in plan.files.items():
            print(_remove(path) if remove else _write(path, text))
    except OSError as error:
        raise StartupError(
            f"{error.filename} cannot be changed ({error.strerror}): check its folder's permissions."
        ) from error
    if not remove:
        print(plan.next_step)
    return 0


def _system_python() -> str:
    """By its unversioned name where that is the same program, so that it outlives an upgrade."""
    unversioned = Path(BASE_PYTHON).with_name("python3")
    return str(unversioned) if unversioned.exists() and unversioned.samefile(BASE_PYTHON) else BASE_PYTHON


def _write(path: Path, text: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755 if text.startswith("#!") else 0o644)
    return f"Wrote {path}"


def _remove(path: Path) -> str:
    if not path.exists():
        return f"{path} is not there"
    path.unlink()
    return f"Removed {path}"
