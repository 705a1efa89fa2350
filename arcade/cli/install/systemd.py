"""What every systemd unit needs: its place, its user, and its own way to quote a command."""

import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from arcade.assets import PROGRAM
from arcade.cli.install.plan import home_folder

SYSTEM_UNITS = Path("/etc/systemd/system")


def user_units() -> Path:
    return home_folder("XDG_CONFIG_HOME", ".config") / "systemd/user"


def command_line(command: Sequence[str]) -> str:
    """It goes through `env`, because systemd refuses a program whose own path has quotes or backslashes."""
    return " ".join(["/usr/bin/env", *map(_quoted, command)])


def invoking_user() -> str:
    """Returns the name of the user who ran this command, with sudo or without."""
    import getpass

    return os.environ.get("SUDO_USER") or getpass.getuser()


def needs_root() -> str:
    """Returns the sentence for a user who may not change system units, or nothing."""
    if os.access(SYSTEM_UNITS, os.W_OK):
        return ""
    if not SYSTEM_UNITS.is_dir():
        return "This machine has no systemd: add --print, and give the unit's command to its own service manager."
    # sudo resets the search path, so the command is given in full.
    return f"Only root may change a system unit: run sudo {shlex.join([sys.executable, *PROGRAM, *sys.argv[1:]])}"


def _quoted(word: str) -> str:
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%").replace("$", "$$") + '"'
